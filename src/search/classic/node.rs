//! Positions and moves as the search sees them.

use super::position::Position;
use super::score::win_in;
use crate::search::bits::Bits;
use crate::search::shape::Shape;

/// A move that the search is about to try.
#[derive(Clone, Copy, Default)]
pub(in crate::search) struct Step<B> {
    pub cell: B,
    /// All the mover's threats after it.
    pub threats: B,
    /// The opponent's safe moves after it.
    pub replies: B,
    /// Whether following up gives the mover at least a draw after it.
    pub holds: bool,
}

/// A position in which the mover cannot win at once and has a safe move.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub position: Position<B>,
    pub moves: B,
    pub empties: i32,
}

impl<B: Bits> Node<B> {
    /// The node of a position, or its score if the game ends within two plies.
    pub fn new(shape: impl Shape<Bits = B>, position: Position<B>) -> Result<Self, i32> {
        let empties = position.empty(shape).count() as i32;
        let moves = position.safe_moves(shape);
        if (position.playable(shape) & position.mover_threats).any() {
            Err(win_in(1, empties))
        } else if moves.any() {
            Ok(Self { position, moves, empties })
        } else {
            Err(-win_in(2, empties))
        }
    }

    #[inline(always)]
    pub fn after(&self, step: &Step<B>) -> Self {
        let position = self.position.after(step.cell, step.threats);
        Self { position, moves: step.replies, empties: self.empties - 1 }
    }
}
