//! Which moves have lately ended a node's search. Trying them again makes branches transpose.

use crate::search::bits::Bits;

/// What a move that always works adds to its rank, and one that never does takes off.
const REWARD: i16 = 512;
const CELLS: usize = 128;

/// Running means, by bit index. Nodes on the path are found by their number of empty cells.
pub(super) struct History {
    path: [u8; 2 * CELLS],
    /// For each side.
    by_cell: [[i16; CELLS]; 2],
    /// For each side, and each cell that the opponent has just played.
    by_reply: Vec<[i16; CELLS]>,
}

#[inline(always)]
fn index(cell: impl Bits) -> usize {
    cell.first_index() as usize % CELLS
}

impl History {
    /// A history for a board whose cells have `bits` indexes.
    pub fn new(bits: u32) -> Self {
        Self { path: [0; _], by_cell: [[0; _]; _], by_reply: vec![[0; _]; 2 * bits as usize] }
    }

    pub fn clear(&mut self) {
        self.path.fill(0);
        self.by_cell.as_flattened_mut().fill(0);
        self.by_reply.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    fn last_index(&self, empties: i32) -> usize {
        usize::from(self.path[usize::from(empties as u8 + 1)]) % CELLS
    }

    /// The cell that the opponent has just played. At a search's root it is a guess.
    #[inline(always)]
    pub fn last_cell<B: Bits>(&self, empties: i32) -> B {
        B::ONE << self.last_index(empties) as u32
    }

    /// Notes that the search goes on through `cell`.
    #[inline(always)]
    pub fn enter(&mut self, cell: impl Bits, empties: i32) {
        self.path[usize::from(empties as u8)] = index(cell) as u8;
    }

    /// What each cell adds to its rank at a node.
    #[inline(always)]
    pub fn bonuses<B: Bits>(&self, empties: i32) -> impl Fn(B) -> i32 {
        let side = empties as usize % 2;
        let (by_cell, by_reply) =
            (&self.by_cell[side], &self.by_reply[2 * self.last_index(empties) + side]);
        #[inline(always)]
        move |cell| i32::from(by_cell[index(cell)] + by_reply[index(cell)])
    }

    /// Notes that of `moves`, it was `best` that reached the target.
    #[inline(always)]
    pub fn learn<B: Bits>(&mut self, moves: B, best: B, empties: i32) {
        let (side, last) = (empties as usize % 2, self.last_index(empties));
        let (by_cell, by_reply) = (&mut self.by_cell[side], &mut self.by_reply[2 * last + side]);
        for cell in moves.each() {
            let reward = if cell == best { REWARD } else { -REWARD };
            let (slow, quick) = (&mut by_cell[index(cell)], &mut by_reply[index(cell)]);
            *slow += (reward - *slow) >> 3;
            *quick += (reward - *quick) >> 2;
        }
    }
}
