//! Positions and moves as the search sees them.

use super::position::Position;
use super::score::{Scores, win_in};
use crate::search::bits::Bits;
use crate::search::book::Lookup;
use crate::search::lanes::LANES;
use crate::search::shape::Shape;
use crate::search::table::Slot;

/// A move that the search is about to try.
#[derive(Clone, Copy, Default)]
pub(super) struct Step<B> {
    pub cell: B,
    /// All the mover's threats after it.
    pub threats: B,
    /// The opponent's safe moves after it.
    pub replies: B,
    /// Whether following up gives the mover at least a draw after it.
    pub holds: bool,
}

/// A move, and what the search has found out about the position after it.
#[derive(Clone, Copy, Default)]
pub(super) struct Child<B> {
    pub step: Step<B>,
    pub slot: Slot<B>,
    /// Of the child's own score.
    pub known: Scores,
    pub rank: i32,
}

/// Several moves from one position, with the fields of a [`Step`] for each lane.
pub(super) struct Batch<B> {
    pub cells: [B; LANES],
    pub threats: [B; LANES],
    pub replies: [B; LANES],
}

impl<B: Bits> Batch<B> {
    #[inline(always)]
    pub fn new(shape: impl Shape<Bits = B>, position: &Position<B>, cells: [B; LANES]) -> Self {
        let (mut threats, mut replies) = (cells, cells);
        for lane in 0..LANES {
            let next = position.play(shape, cells[lane]);
            (threats[lane], replies[lane]) = (next.waiter_threats, next.safe_moves(shape));
        }
        Self { cells, threats, replies }
    }

    /// Whether one of the moves leaves no safe reply.
    #[inline(always)]
    pub fn has_win(&self) -> bool {
        let wins = |lane: usize| self.cells[lane].any() & !self.replies[lane].any();
        (0..LANES).fold(false, |found, lane| found | wins(lane))
    }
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
    pub fn score_in(&self, book: &Lookup) -> Option<i32> {
        book.value(self.position.mover, self.position.waiter, self.empties)
    }

    /// The plies within which one player must win, for the search to go their way.
    ///
    /// A `target` above 0 asks for the mover's win, and any other that the waiter has none so soon.
    #[inline(always)]
    pub fn plies_left(&self, target: i32) -> i32 {
        let plies = self.empties + 1 - (2 * target - 1).abs();
        // The winner has the last of them.
        plies - ((plies ^ i32::from(target > 0)) & 1)
    }

    #[inline(always)]
    pub fn after(&self, step: &Step<B>) -> Self {
        let position = self.position.after(step.cell, step.threats);
        Self { position, moves: step.replies, empties: self.empties - 1 }
    }
}
