//! Four in a row where a disc enters at the bottom of a column and pushes it up.
//!
//! - [`Game`] plays by [`Settings`]: push-up or classic, any size, line length and number of players.
//! - [`Position`] is where a game starts, and a [`Record`] holds all its lines.
//! - [`Board`] and [`SparseBoard`] hold discs with no turns and no result.
//! - [`winner`] judges a list of columns, and [`fair_start`] deals an even opening.
//!
//! Rows and columns count from 0, and row 0 is the bottom row. Only move strings count from 1.

mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod club;
mod game;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod live;
mod record;
mod rules;
#[cfg(feature = "search")]
pub mod search;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod session;
#[cfg(feature = "page")]
mod store;
#[cfg(feature = "bindings")]
mod view;
#[cfg(feature = "bindings")]
pub mod web;
#[cfg(any(feature = "search", feature = "page"))]
pub mod why;

pub use board::{
    Board, BoardError, Cell, Change, Columns, Dense, Direction, Grid, Line, MAX_DENSE_COLS,
    MAX_SNAPSHOT_CELLS, Rules, Sparse, SparseBoard,
};
pub use game::{
    Game, Level, MAX_MOVES, Move, MovesError, Position, Refusal, Seat, SeatsError, Setup,
    SetupError, WinnerError, fair_start, format_moves, parse_moves, winner,
};
pub use record::{LinkError, MAX_LINK_BYTES, Record, SaveError};
pub use rules::{
    Accuracy, DrawReason, FullBoard, Grade, Judged, MAX_SIDE, Player, Setting, Settings,
    SettingsError, Status, Tie, Values,
};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
