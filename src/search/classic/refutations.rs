//! The moves that last ended a node's search. Trying them again makes branches transpose.

use crate::search::bits::Bits;

/// What each match adds to a move's rank.
const BONUS: i32 = 300;

/// Cells by bit index. Nodes on the path are found by their number of empty cells.
pub(super) struct Refutations {
    path: [u8; 256],
    by_depth: [u8; 256],
    by_last_move: [u8; 256],
}

impl Refutations {
    pub fn new() -> Self {
        Self { path: [0; 256], by_depth: [u8::MAX; 256], by_last_move: [u8::MAX; 256] }
    }

    /// The side to move and the cell that the opponent has just played.
    #[inline(always)]
    fn last_move(&self, empties: u8) -> usize {
        usize::from(self.path[usize::from(empties.wrapping_add(1))] | empties << 7)
    }

    #[inline(always)]
    pub fn bonus(&self, cell: impl Bits, empties: i32) -> i32 {
        let (cell, empties) = (cell.first_index() as u8, empties as u8);
        BONUS
            * (i32::from(cell == self.by_depth[usize::from(empties)])
                + i32::from(cell == self.by_last_move[self.last_move(empties)]))
    }

    /// Notes that the search goes on through `cell`.
    #[inline(always)]
    pub fn enter(&mut self, cell: impl Bits, empties: i32) {
        self.path[usize::from(empties as u8)] = cell.first_index() as u8;
    }

    /// Notes that the cell last entered reached the target.
    #[inline(always)]
    pub fn succeed(&mut self, empties: i32) {
        let cell = self.path[usize::from(empties as u8)];
        self.by_depth[usize::from(empties as u8)] = cell;
        self.by_last_move[self.last_move(empties as u8)] = cell;
    }
}
