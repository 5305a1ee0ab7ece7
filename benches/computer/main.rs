//! How well the computer plays and judges, in seeded games.

mod boards;
mod chances;
mod forecasts;
mod habits;
mod panel;
mod strength;

use clap::Parser;
use upfour::{Level, Seat};

const LEVELS: [Level; 5] =
    [Level::Beginner, Level::Casual, Level::Strong, Level::Expert, Level::Perfect];

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// The levels' scores against the strategies that people try
    Habits,
    /// How games of `strong` end after a move with each chance
    Chances,
    /// Each level's score against the one below, on many boards
    Levels,
    /// The top level's score against --program, on many boards
    Program,
}

#[derive(Parser)]
struct Options {
    #[arg(default_value = "habits")]
    subject: Subject,
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The games behind each score, or on each board
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
    /// The settings to play by, as a link, in place of the usual boards
    #[arg(long)]
    board: Vec<String>,
    /// A level that plays, in place of the usual ones
    #[arg(long, value_parser = level)]
    level: Vec<Level>,
    /// The only habit to play against
    #[arg(long, value_parser = ["copy", "mirror", "onecolumn", "centre"])]
    rule: Option<String>,
    /// A command that speaks UGI. It is given the rules, rows, columns and line length as arguments
    #[arg(long, required_if_eq("subject", "program"))]
    program: Option<String>,
    /// The most milliseconds for a move in a match
    #[arg(long, default_value_t = 20)]
    movetime: u32,
    /// The program has this many times as long
    #[arg(long, default_value_t = 1)]
    odds: u32,
    /// The budget for the hints behind a chance
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn level(name: &str) -> Result<Level, &'static str> {
    name.parse().ok().and_then(Seat::level).ok_or("it is no level")
}

impl Options {
    fn seeds(&self, count: u32) -> impl Iterator<Item = u64> {
        (u64::from(self.seed) << 32..).take(count as usize)
    }

    fn levels(&self, usual: &[Level]) -> Vec<Level> {
        if self.level.is_empty() { usual } else { &self.level }.to_vec()
    }

    fn boards<'a>(&'a self, usual: &[&[&'a str]]) -> Vec<&'a str> {
        if self.board.is_empty() {
            usual.concat()
        } else {
            self.board.iter().map(|link| &**link).collect()
        }
    }
}

fn main() {
    let options = Options::parse();
    match options.subject {
        Subject::Habits => habits::report(&options),
        Subject::Chances => chances::report(&options),
        Subject::Levels => strength::of_levels(&options),
        Subject::Program => strength::against_program(&options),
    }
}
