//! Why a move was a mistake.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::why::{self, Reason};

/// The reason for a mistake, and what shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Explanation {
    pub kind: Reason,
    /// Whether it is about the mover's own win along `better`, and not about `refutation`.
    pub missed: bool,
    /// Whether a player can see it on the board, and not only at the end of a long line.
    pub visible: bool,
    /// Who wins, or would have won.
    pub player: u8,
    /// The columns that the kind names.
    pub columns: Vec<usize>,
    /// The row of the winning cell, where the kind is about one.
    pub row: Option<usize>,
    /// How many moves `player` makes in the line that it is about.
    pub moves: usize,
    /// How many of those prepare the attack or the winning cell.
    pub preparation: usize,
    /// Each is a row and a column, on the board after the move played, or if `missed` before it.
    pub cells: Vec<(usize, usize)>,
    /// Best play after the move played.
    pub refutation: Vec<usize>,
    /// Best play in place of the move played.
    pub better: Vec<usize>,
}

impl From<why::Explanation> for Explanation {
    fn from(found: why::Explanation) -> Self {
        Self {
            kind: found.reason,
            visible: found.is_visible(),
            missed: found.is_missed,
            player: found.player.number(),
            columns: found.columns,
            row: found.row,
            moves: found.moves,
            preparation: found.preparation,
            cells: found.cells.iter().map(|cell| (cell.row, cell.col)).collect(),
            refutation: found.refutation,
            better: found.better,
        }
    }
}
