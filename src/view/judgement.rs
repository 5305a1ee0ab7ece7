//! What the computer says of a move.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Grade;

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    Estimate,
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Hint {
    pub verdict: Verdict,
    /// For a win or a loss: the plies until the end, this move included. Otherwise 0.
    pub plies: u32,
    /// The same, counted in rounds of play.
    pub moves: u32,
    /// From -1 (lost) to 1 (won).
    pub outlook: f32,
    /// The mover's expected score, from 0 to 1, between players like `strong`.
    pub chance: f32,
    /// The score of the public solvers, for a proved verdict under classic rules.
    #[tsify(type = "number | null")]
    pub score: Option<i32>,
}

/// What a mistake threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    Win,
    Draw,
    Chance,
}

/// Why a move does not solve a puzzle that asks for the quickest win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    NoWin,
    Slower,
    OtherColumn,
    /// These two are for puzzles with another goal.
    Loses,
    SameMove,
}

/// The judgement of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Review {
    pub played: Hint,
    pub best: Hint,
    pub best_column: usize,
    pub mistake: Option<Mistake>,
    pub slip: Option<Slip>,
    /// That of `played`.
    pub chance: f32,
    pub grade: Option<Grade>,
    /// Whether `played` and `best` are both proved.
    pub proved: bool,
}

impl From<Review> for crate::Judged {
    fn from(review: Review) -> Self {
        Self { best_chance: review.best.chance, chance: review.chance, grade: review.grade }
    }
}

#[cfg(feature = "search")]
mod from_search {
    use super::{Hint, Mistake, Review, Slip, Verdict};
    use crate::{Game, Rules, search};

    impl Hint {
        /// For the move in `col` from the position of `game`.
        pub fn new(game: &Game, col: usize, hint: search::Hint) -> Self {
            let (verdict, plies) = match hint {
                search::Hint::Proof(search::Verdict::Win(plies)) => (Verdict::Win, plies),
                search::Hint::Proof(search::Verdict::Loss(plies)) => (Verdict::Loss, plies),
                search::Hint::Proof(_) => (Verdict::Draw, 0),
                search::Hint::Estimate(_) => (Verdict::Estimate, 0),
            };
            let score = match hint {
                search::Hint::Proof(verdict) if game.settings().rules == Rules::Classic => {
                    search::classic_score(game, verdict)
                }
                _ => None,
            };
            let moves = plies.div_ceil(game.settings().players as u32);
            Self {
                verdict,
                plies,
                moves,
                outlook: hint.outlook(),
                chance: hint.chance(game, col),
                score,
            }
        }

        /// For each column of `game`.
        pub fn of_columns(game: &Game, hints: Vec<Option<search::Hint>>) -> Vec<Option<Self>> {
            (0..).zip(hints).map(|(col, hint)| Some(Self::new(game, col, hint?))).collect()
        }
    }

    impl Review {
        /// For the move in `col` from the position of `game`.
        pub fn new(game: &Game, col: usize, review: search::Review) -> Self {
            let search::Review {
                played,
                best: (best_column, best),
                mistake,
                chance,
                grade,
                proved,
                ..
            } = review;
            let (played, best) = (Hint::new(game, col, played), Hint::new(game, best_column, best));
            let slip = match (played.verdict, best.verdict) {
                (Verdict::Win, _) => (played.moves > best.moves).then_some(Slip::Slower),
                // A shared puzzle may be beyond what this device proves in time. Then play decides.
                (Verdict::Estimate, Verdict::Win) => Some(Slip::OtherColumn),
                (Verdict::Estimate, _) => None,
                _ => Some(Slip::NoWin),
            };
            let mistake = mistake.map(|mistake| match mistake {
                search::Mistake::Win => Mistake::Win,
                search::Mistake::Draw => Mistake::Draw,
                search::Mistake::Chance => Mistake::Chance,
            });
            Self { played, best, best_column, mistake, slip, chance, grade, proved }
        }
    }
}
