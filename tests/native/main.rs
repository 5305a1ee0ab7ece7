//! The native tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod board;
#[cfg(feature = "cli")]
mod bots;
#[cfg(feature = "search")]
mod classic_solver;
#[cfg(feature = "search")]
mod coach;
#[cfg(feature = "search")]
mod computer;
#[cfg(feature = "cli")]
mod data_files;
#[cfg(feature = "search")]
mod fair_starts;
mod game;
#[cfg(feature = "search")]
mod habits;
#[cfg(feature = "page")]
mod live;
mod naive;
mod pasted;
mod properties;
#[cfg(feature = "search")]
mod push_up_solver;
#[cfg(feature = "search")]
mod puzzles;
mod record;
#[cfg(feature = "search")]
mod retrograde;
#[cfg(feature = "search")]
mod review;
#[cfg(all(feature = "page", feature = "search"))]
mod session;
#[cfg(feature = "search")]
mod short_wins;
mod text;
#[cfg(feature = "cli")]
mod tool;
#[cfg(feature = "cli")]
mod tool_input;
#[cfg(feature = "search")]
mod why;

use upfour::Game;

fn game(link: &str) -> Game {
    Game::from_link(link).unwrap()
}
