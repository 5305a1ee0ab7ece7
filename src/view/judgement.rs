//! What the computer says of a move.

use serde::Serialize;
use tsify::Tsify;

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    Estimate,
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Hint {
    pub verdict: Verdict,
    /// For a win or a loss: the plies until the end, this move included. Otherwise 0.
    pub plies: u32,
    /// The same, counted in rounds of play.
    pub moves: u32,
    /// From -1 (lost) to 1 (won).
    pub outlook: f32,
    /// The score of the public solvers, for a proved verdict under classic rules.
    #[tsify(type = "number | null")]
    pub score: Option<i32>,
}

/// What a mistake threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Thrown {
    Win,
    Draw,
    Chance,
}

/// The judgement of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Review {
    pub played: Hint,
    pub best: Hint,
    pub best_column: usize,
    pub mistake: Option<Thrown>,
}
