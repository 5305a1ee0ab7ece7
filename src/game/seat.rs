//! Who plays each side.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::Game;
use crate::board::Rules;
use crate::rules::{Player, Settings, Tie, words};

/// A person, or the computer at one of its levels, weakest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Seat {
    /// A person.
    #[default]
    Human,
    /// Often overlooks a threat.
    Beginner,
    /// Takes a win in one and avoids a loss in one.
    Casual,
    /// Looks a few moves ahead.
    Strong,
    /// Looks far ahead.
    Expert,
    /// Plays by the exact solvers where they reach.
    Perfect,
}

impl Seat {
    /// Whether this seat never throws away a win or a draw that it has from the start.
    pub fn is_flawless(self, settings: &Settings) -> bool {
        let Settings { rules, rows, cols, connect, players, tie, .. } = *settings;
        self == Self::Perfect
            && (rows, cols, connect, players) == (6, 7, 4, 2)
            && (rules == Rules::Classic || tie != Tie::Draw)
    }
}

impl Game {
    /// The moves to undo to reach a person's turn, or 0 if there is none. With no person, one move.
    pub fn undo_steps(&self) -> usize {
        let steps = self.moves().rev().position(|made| self.stops_for(made.disc));
        steps.map_or(0, |later| later + 1)
    }

    /// The moves to redo to reach a person's turn, or the end of the history.
    pub fn redo_steps(&self) -> usize {
        let steps = self.undone_moves().skip(1).position(|next| self.stops_for(next.disc));
        steps.map_or(self.undone_moves().len(), |earlier| earlier + 1)
    }

    fn stops_for(&self, player: Player) -> bool {
        self.seat(player) == Seat::Human || !self.seats().contains(&Seat::Human)
    }
}

/// Why a list of seats was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatsError {
    /// No seat has this name.
    #[error("a seat must be one of {all}, not \"{0}\"", all = words::choices::<Seat>())]
    Unknown(String),
    /// There are more seats than the game's players, whose number this is.
    #[error("there are more seats than the {0} players")]
    TooMany(usize),
}

impl FromStr for Seat {
    type Err = SeatsError;

    fn from_str(name: &str) -> Result<Self, SeatsError> {
        words::find(name).ok_or_else(|| SeatsError::Unknown(words::excerpt(name)))
    }
}
