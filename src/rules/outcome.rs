//! The states of a game, and who wins when several players have a line.

use std::iter::successors;

use strum::{Display, IntoStaticStr, VariantArray};

use super::Player;
use crate::board::Line;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No move has been made.
    NotStarted,
    /// Moves have been made and more are allowed.
    InProgress,
    /// Over, with a winner, who need not be the last mover.
    Won(Player),
    /// Over, with no winner.
    Drawn(DrawReason),
}

impl Status {
    /// Whether the game is won or drawn.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn(_))
    }

    /// The winner, if there is one.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            _ => None,
        }
    }
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawReason {
    /// One push gave several players a line, under [`Tie::Draw`].
    Tie,
    /// Every cell has a disc.
    FullBoard,
    /// The position occurred too often.
    Repetition,
    /// The allowed moves ran out.
    MoveCap,
}

/// Who wins when one push gives several players a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Tie {
    /// The first owner in turn order, starting with the mover.
    #[default]
    PusherWins,
    /// The first owner in turn order, starting after the mover.
    PusherLoses,
    /// Nobody.
    Draw,
}

impl Tie {
    /// The result of a move by `mover` that left `lines` on the board, or `None` if there are none.
    pub(crate) fn judge(
        self,
        lines: &[Line<Player>],
        mover: Player,
        players: usize,
    ) -> Option<Status> {
        let some_owner = lines.first()?.owner;
        let first = match self {
            Self::Draw if lines.iter().any(|line| line.owner != some_owner) => {
                return Some(Status::Drawn(DrawReason::Tie));
            }
            Self::PusherLoses => mover.next(players),
            _ => mover,
        };
        successors(Some(first), |player| Some(player.next(players)))
            .find(|&player| lines.iter().any(|line| line.owner == player))
            .map(Status::Won)
    }
}
