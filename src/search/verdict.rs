//! What a solver answers.

use std::fmt;

use crate::{Game, Player, Status};

/// The value of a position for the player to move. Numbers are plies under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover can force a win this soon and no sooner.
    Win(u32),
    /// The mover can put off a loss this long and no longer.
    Loss(u32),
    /// Proved: neither player can force a win.
    Draw,
    /// Neither player can force a win within this many plies. No more is known.
    Unknown(u32),
}

impl Verdict {
    /// The verdict of `mover`'s move, which led to `game`, if it ended the game.
    pub(super) fn of_last_move(game: &Game, mover: Player) -> Option<Self> {
        match game.status() {
            Status::Won(winner) if winner == mover => Some(Self::Win(1)),
            Status::Won(_) => Some(Self::Loss(1)),
            Status::Drawn(_) => Some(Self::Draw),
            Status::NotStarted | Status::InProgress => None,
        }
    }

    pub(super) fn proved(self) -> Option<Self> {
        (!matches!(self, Self::Unknown(_))).then_some(self)
    }

    /// The verdict of the position after a best move.
    pub(super) fn for_next_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies - 1),
            Self::Loss(plies) => Self::Win(plies - 1),
            Self::Draw => Self::Draw,
            Self::Unknown(plies) => Self::Unknown(plies.saturating_sub(1)),
        }
    }

    /// The verdict of the move that led to a position with this one.
    pub(super) fn for_previous_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Unknown(plies) => Self::Unknown(plies.saturating_add(1)),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Unknown(plies) => write!(f, "unknown {plies}"),
        }
    }
}
