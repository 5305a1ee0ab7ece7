//! `upfour review` against `upfour solve --analyze` on every position of the same seeded games.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use rayon::prelude::*;
use upfour::{Game, Level};

mod games;

const LEVELS: [Level; 3] = [Level::Beginner, Level::Casual, Level::Strong];

#[derive(Parser)]
struct Options {
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    #[arg(long, default_value = "classic")]
    rules: String,
    /// The commands to time
    #[arg(long, default_values = ["review", "solve --analyze"])]
    command: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// The position before each move, in the order of the game.
fn positions(game: &Game) -> Vec<String> {
    let mut game = game.clone();
    let earlier = || game.undo().ok().map(|_| game.move_string());
    let mut positions: Vec<_> = std::iter::from_fn(earlier).collect();
    positions.reverse();
    positions
}

fn seconds(command: &str, rules: &str, lines: &[String]) -> f64 {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_upfour"))
        .args(command.split(' ').chain(["--rules", rules]))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(lines.join("\n").as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    start.elapsed().as_secs_f64()
}

fn main() {
    let Options { seed, games, rules, command, .. } = Options::parse();
    let start = Game::from_link(&format!("rules={rules}")).unwrap();
    let play = |number| games::between_levels(&start, &LEVELS, seed, number);
    let played: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let whole: Vec<_> = played.iter().map(Game::move_string).collect();
    let positions: Vec<_> = played.iter().flat_map(positions).collect();
    let threads = rayon::current_num_threads();
    println!("{games} {rules} games, {} positions, {threads} threads", positions.len());
    for command in command {
        let lines = if command.starts_with("review") { &whole } else { &positions };
        println!("{command}: {:.1} s", seconds(&command, &rules, lines));
    }
}
