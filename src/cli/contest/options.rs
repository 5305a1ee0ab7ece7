//! The terms of a match.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use super::side::Side;
use crate::cli::options::SettingOptions;
use crate::{MAX_MOVES, Rules, Settings};

/// A game that may go on for ever is adjourned after this many moves for each cell of its board.
const MOVES_PER_CELL: usize = 4;
/// It gets at least this many.
const LEAST_MOVES: usize = 200;

#[derive(clap::Args)]
pub struct Options {
    /// The side whose score is printed: beginner, casual, strong, expert, perfect, random or ugi:COMMAND
    #[arg(value_parser = Side::read)]
    level: Side,
    /// The side in every other seat
    #[arg(value_parser = Side::read)]
    opponent: Side,
    /// The number of games
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Begin with this many random moves that decide nothing, the same for each seat that LEVEL takes
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    pub opening: usize,
    /// Stop a game after this many moves, and count it as drawn [default: never in classic or with
    /// --move-cap; otherwise 4 for each cell, and at least 200]
    #[arg(long, value_name = "PLIES", value_parser = value_parser!(u32).range(1..))]
    adjourn: Option<u32>,
    /// The time for a move [default: 100 for a program, and no limit for a level]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// The time for a move of LEVEL alone, in place of --movetime
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    level_movetime: Option<u32>,
    /// The time for a move of OPPONENT alone, in place of --movetime
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    opponent_movetime: Option<u32>,
    /// How late a program's move may be before it forfeits
    #[arg(long, default_value_t = 500, value_name = "MS")]
    margin: u32,
    /// The time that a program has to start and get ready for a game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    start_time: u32,
    /// Print the Elo difference between two levels too
    #[arg(long)]
    pub elo: bool,
    /// Add the games to this file, a link a line, for `upfour review`
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub settings: SettingOptions,
}

impl Options {
    pub fn sides(&self) -> [&Side; 2] {
        [&self.level, &self.opponent]
    }

    pub fn has_program(&self) -> bool {
        self.sides().iter().any(|side| matches!(side, Side::Program { .. }))
    }

    /// The time for a move of one of [`Self::sides`], if any was given.
    pub fn movetime(&self, side: usize) -> Option<Duration> {
        [self.level_movetime, self.opponent_movetime][side].or(self.movetime).map(milliseconds)
    }

    pub fn margin(&self) -> Duration {
        milliseconds(self.margin)
    }

    pub fn start_time(&self) -> Duration {
        milliseconds(self.start_time)
    }

    /// The moves after which a game is adjourned.
    pub fn most_moves(&self, settings: &Settings) -> usize {
        // In push-up the players can keep to full columns, so not even a full board is sure to come.
        let must_end = settings.rules == Rules::Classic || settings.move_cap != 0;
        match self.adjourn {
            Some(moves) => MAX_MOVES.min(moves as usize),
            None if must_end => MAX_MOVES,
            None => LEAST_MOVES.max(MOVES_PER_CELL * settings.rows * settings.cols),
        }
    }
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
