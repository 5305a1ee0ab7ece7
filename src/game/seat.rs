//! Who plays each side.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Game, Position};
use crate::board::Rules;
use crate::rules::{Player, Settings, Tie, words};

const HUMAN: &str = "human";

/// How well the computer plays, weakest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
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

impl Level {
    /// Whether this level never throws away a win or a draw that it has at `start`.
    pub fn is_flawless(self, start: &Position) -> bool {
        let Settings { rules, rows, cols, connect, players, tie, .. } = *start.settings();
        self == Self::Perfect
            && start.is_usual()
            && (rows, cols, connect, players) == (6, 7, 4, 2)
            && (rules == Rules::Classic || tie != Tie::Draw)
    }
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    #[default]
    Human,
    /// A person elsewhere. Links and saves do not tell them from one here.
    Remote,
    /// The computer.
    Computer(Level),
}

impl Seat {
    /// The level, if the computer sits here.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Human | Self::Remote => None,
        }
    }

    /// `human`, or the name of the level.
    pub fn name(self) -> &'static str {
        self.level().map_or(HUMAN, Into::into)
    }

    /// `seats` for the first of `players`, and a person here for each of the rest.
    pub(crate) fn fill(seats: &[Self], players: usize) -> Result<Seats, SeatsError> {
        if seats.len() > players {
            return Err(SeatsError::TooMany(players));
        }
        Ok(std::array::from_fn(|index| seats.get(index).copied().unwrap_or_default()))
    }
}

/// A seat for every possible player, in turn order.
pub(crate) type Seats = [Seat; Player::MAX_COUNT];

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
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

    /// Whether a person here plays this side, or no side has one.
    pub(crate) fn stops_for(&self, player: Player) -> bool {
        self.seat(player) == Seat::Human || !self.seats().contains(&Seat::Human)
    }
}

/// Why a seat, a level or a list of seats was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatsError {
    /// No seat has this name.
    #[error("a seat must be one of {HUMAN}, {all}, not \"{0}\"", all = words::choices::<Level>())]
    Unknown(String),
    /// There are more seats than the game's players, whose number this is.
    #[error("there are more seats than the {0} players")]
    TooMany(usize),
}

impl FromStr for Seat {
    type Err = SeatsError;

    fn from_str(name: &str) -> Result<Self, SeatsError> {
        let human = words::same(name, HUMAN).then_some(Self::Human);
        let seat = human.or_else(|| words::find(name).map(Self::Computer));
        seat.ok_or_else(|| SeatsError::Unknown(words::excerpt(name)))
    }
}
