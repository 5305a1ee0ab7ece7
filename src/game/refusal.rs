//! The reasons why a game turns a request down.

use crate::rules::Player;

/// The most moves in one game.
pub const MAX_MOVES: usize = 1_000_000;

/// Why a move, an undo or a redo was refused. The game is unchanged.
///
/// A move is checked in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game is won or drawn.
    #[error("the game is over")]
    Over,
    /// The column is out of range.
    #[error("the board has no such column")]
    Column,
    /// It is the turn of the player named.
    #[error("it is {0}'s turn")]
    Turn(Player),
    /// The column is full, under classic rules.
    #[error("the column is full")]
    Full,
    /// The game already has [`MAX_MOVES`] moves.
    #[error("a game has at most 1,000,000 moves")]
    Limit,
    /// No move has been made.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been undone.
    #[error("there is nothing to redo")]
    NothingToRedo,
}

impl Refusal {
    /// The stable name that the tool and the wasm facade use, such as `COLUMN`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Over => "OVER",
            Self::Column => "COLUMN",
            Self::Turn(_) => "TURN",
            Self::Full => "FULL",
            Self::Limit => "LIMIT",
            Self::NothingToUndo => "NOTHING_TO_UNDO",
            Self::NothingToRedo => "NOTHING_TO_REDO",
        }
    }
}
