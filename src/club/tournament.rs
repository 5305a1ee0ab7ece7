//! A tournament's format, and how far it has come.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Number;

/// With more players than this, a round robin takes longer than a lesson or a lunch.
const FEW: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Format {
    /// Of a Swiss. A round robin has none.
    pub rounds: Option<usize>,
    pub has_fair_starts: bool,
}

impl Format {
    /// A Swiss has the rounds that leave one player unbeaten.
    pub fn suited_to(players: usize) -> Self {
        let rounds = (players > FEW).then(|| players.next_power_of_two().ilog2() as usize);
        Self { rounds, has_fair_starts: false }
    }

    /// The games of a pair in one round.
    pub fn legs(self) -> usize {
        1 + usize::from(self.has_fair_starts)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub format: Format,
    /// One for each round so far.
    pub byes: Vec<Option<Number>>,
    pub is_over: bool,
}

impl Tournament {
    pub(super) fn new(format: Format) -> Self {
        Self { format, byes: Vec::new(), is_over: false }
    }

    pub fn has_rounds_left(&self) -> bool {
        self.format.rounds.is_none_or(|rounds| self.byes.len() < rounds)
    }
}
