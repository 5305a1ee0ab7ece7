//! The sets of puzzles, and what each asks of the player.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use tsify::Tsify;

use crate::session::worksheet::Exercise;
use crate::{Game, Rules, parse_moves};

/// An address names one, so its name stays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Tsify,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleSet {
    Daily,
    Rated,
    /// The player's own mistakes, when they are due and straight from a review.
    Practice,
    Retry,
    Opening,
    Shared,
    /// The push, for a newcomer.
    Lessons,
    PushUpTactics,
    ClassicTactics,
    WinInOne,
    Blocks,
    Saves,
    DoubleThreats,
    StackedThreats,
    UnstoppableThreats,
    RunsOfThreats,
    QuietMoves,
    Ejections,
    Handovers,
    NoCopycats,
    /// All wins of more than one move.
    PushUp,
    Classic,
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "count", rename_all = "kebab-case")]
pub enum Goal {
    /// The quickest win, which takes this many moves, or 0 if that is not known.
    Win(usize),
    /// A move that does not lose at once.
    Block,
    /// A move that does not lose.
    Save,
    /// A move without a grade, and not in this column, from 1.
    Improve(usize),
    /// This many moves that each keep a won game.
    Keep(usize),
    /// The column of this lesson, from 0.
    Lesson(usize),
}

impl Goal {
    /// `number` is the address's `goal`.
    pub(super) fn new(set: PuzzleSet, number: usize) -> Self {
        match set {
            PuzzleSet::Blocks => Self::Block,
            PuzzleSet::Saves => Self::Save,
            PuzzleSet::Practice | PuzzleSet::Retry => Self::Improve(number),
            PuzzleSet::Opening => Self::Keep(number.max(1)),
            _ => Self::Win(number),
        }
    }

    pub(super) fn number(self) -> usize {
        match self {
            Self::Win(number) | Self::Improve(number) | Self::Keep(number) => number,
            Self::Block | Self::Save | Self::Lesson(_) => 0,
        }
    }
}

/// A puzzle of the site's collection, as `upfour puzzles` writes it.
#[derive(Deserialize, Tsify)]
pub struct KnownPuzzle {
    pub link: String,
    pub moves: usize,
    pub theme: String,
    #[tsify(optional)]
    pub idea: Option<String>,
    pub solution: String,
    pub rating: i32,
}

pub(super) fn rules_of(link: &str) -> Rules {
    if link.starts_with("rules=classic") { Rules::Classic } else { Rules::PushUp }
}

impl KnownPuzzle {
    pub(super) fn goal(&self) -> Goal {
        match &*self.theme {
            "block" => Goal::Block,
            "save" => Goal::Save,
            _ => Goal::Win(self.moves),
        }
    }

    pub(super) fn is_in(&self, set: PuzzleSet) -> bool {
        let has_idea =
            |ideas: &[&str]| self.idea.as_deref().is_some_and(|own| ideas.contains(&own));
        match (set, self.goal()) {
            (PuzzleSet::Blocks, Goal::Block) | (PuzzleSet::Saves, Goal::Save) => true,
            (PuzzleSet::Rated, Goal::Win(_)) | (PuzzleSet::WinInOne, Goal::Win(1)) => true,
            // It is the same for everyone, so it is one that a newcomer can solve.
            (PuzzleSet::Daily, Goal::Win(2..=3)) => true,
            (PuzzleSet::NoCopycats, _) => self.theme == "no-copycats",
            _ if self.theme == "no-copycats" => false,
            (PuzzleSet::Ejections, _) => self.theme == "ejection",
            (PuzzleSet::Handovers, _) => self.theme == "handover",
            (PuzzleSet::DoubleThreats, _) => has_idea(&["double-threat"]),
            (PuzzleSet::StackedThreats, _) => has_idea(&["stacked-threat"]),
            (PuzzleSet::UnstoppableThreats, _) => has_idea(&["unstoppable-threat"]),
            (PuzzleSet::RunsOfThreats, _) => has_idea(&["run-of-threats"]),
            (PuzzleSet::QuietMoves, _) => has_idea(&[
                "prepared-attack",
                "no-safe-move",
                "odd-threat",
                "even-threat",
                "waiting-threat",
            ]),
            (PuzzleSet::PushUp, Goal::Win(2..)) => rules_of(&self.link) == Rules::PushUp,
            (PuzzleSet::Classic, Goal::Win(2..)) => rules_of(&self.link) == Rules::Classic,
            _ => false,
        }
    }

    pub(in crate::session) fn exercise(&self) -> Option<Exercise> {
        let game = Game::from_link(&self.link).ok()?;
        let answer = parse_moves(&self.solution, game.settings().cols).ok()?;
        Some(Exercise { goal: Some(self.goal()), ..Exercise::new(&game, answer) })
    }
}
