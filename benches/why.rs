//! In seeded games between the levels: the reasons of mistakes and blunders, and whose accuracy is higher.

use std::collections::BTreeMap;

use clap::Parser;
use rayon::prelude::*;
use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use upfour::why::{Explanation, explain};
use upfour::{Accuracy, Game, Grade, Level, Player};

#[path = "review/games.rs"]
mod games;

const LEVELS: [Level; 4] = [Level::Beginner, Level::Casual, Level::Strong, Level::Expert];
const REVIEW_NODES: u64 = 1_000_000;
const EXPLAINING_NODES: u64 = 10_000_000;

#[derive(Parser)]
struct Options {
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games of each of the 16 pairings
    #[arg(long, default_value_t = 4)]
    games: usize,
    /// The settings to play by, as a link
    #[arg(long, default_values = ["rules=classic", "rules=push-up"])]
    board: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn explained_mistakes(start: &Game, seed: u64, number: usize) -> Vec<Explanation> {
    let mut game = games::between_levels(start, &LEVELS, seed, number);
    let mut computer = Computer::new(start.settings(), DEFAULT_TABLE_BYTES);
    let mut found = Vec::new();
    while game.last_move().is_some() {
        let review = computer.review(&game, &mut Budget::nodes(REVIEW_NODES)).unwrap();
        if review.grade >= Some(Grade::Mistake) {
            let budget = &mut Budget::nodes(EXPLAINING_NODES);
            found.push(explain(&mut computer, &game, &review, budget).unwrap());
        }
        game.undo().unwrap();
    }
    found
}

/// The winner's accuracy less the loser's, in a game of `strong` against `beginner`.
fn winners_lead(start: &Game, seed: u64, number: usize) -> Option<i32> {
    let game = games::between_levels(
        start,
        &[Level::Strong, Level::Beginner],
        seed,
        4 * number + 1 + number % 2,
    );
    let mut computer = Computer::new(start.settings(), DEFAULT_TABLE_BYTES);
    let review = computer.review_game(&game, || Budget::nodes(REVIEW_NODES)).unwrap();
    let winner = game.status().winner()?;
    let signed = |&(player, own): &(Player, Accuracy)| {
        i32::from(own.percent) * if player == winner { 1 } else { -1 }
    };
    Some(review.accuracy.iter().map(signed).sum())
}

fn main() {
    let Options { seed, games, board, .. } = Options::parse();
    let games = games * LEVELS.len().pow(2);
    for link in board {
        let start = Game::from_link(&link).unwrap();
        let found: Vec<_> = (0..games)
            .into_par_iter()
            .flat_map_iter(|number| explained_mistakes(&start, seed, number))
            .collect();
        let print = |name: &str, count: usize| {
            println!("{name:>28} {count:5} {:5.1}%", 100.0 * count as f64 / found.len() as f64)
        };
        println!("{link}: {} mistakes in {games} games", found.len());
        let mut counts = BTreeMap::new();
        found.iter().for_each(|why| *counts.entry(why.reason).or_insert(0) += 1);
        counts.into_iter().for_each(|(reason, count)| print(reason.into(), count));
        print("seen on the board", found.iter().filter(|why| why.is_visible()).count());
        let leads: Vec<_> = (0..games)
            .into_par_iter()
            .filter_map(|number| winners_lead(&start, seed, number))
            .collect();
        let (ahead, mean) = (
            leads.iter().filter(|&&lead| lead > 0).count(),
            leads.iter().sum::<i32>() / leads.len() as i32,
        );
        println!(
            "strong against beginner: the winner's accuracy is higher in {ahead} of {}, by {mean} on average",
            leads.len()
        );
    }
}
