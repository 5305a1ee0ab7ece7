//! What the waiter is sure of by only ever answering: Allis's claimeven and its relatives.
//!
//! Each column ends at the waiter's lowest threat, or else at the top. Counting down from that
//! end, its cells pair off, and the waiter answers the lower of a pair with the upper. That leaves
//! some playable cells single; if their number is even, they pair with each other.
//!
//! ```text
//!  W . W      W  the waiter gets it      T  the waiter's threat
//!  m . m      m  the mover gets it       s  single: the mover may get it
//!  W T W      .  never reached
//!  m m m
//!  s s #
//! ```

use super::position::Position;
use crate::search::bits::Bits;
use crate::search::shape::{Shape, fours, spread};

/// The waiter is sure of nothing.
pub(super) const NO_GUARANTEE: i32 = -64;

/// How the game goes if the waiter follows up.
#[derive(Clone, Copy)]
pub(super) struct FollowUp<B> {
    /// Whether the waiter always has an answer.
    pub pairs_off: bool,
    /// The first cells of the lines that the mover may get.
    pub mover_lines: B,
    /// All the cells of those that are not vertical.
    pub mover_cells: B,
    /// A cell of each line that the waiter gets.
    pub waiter_lines: B,
    unreached: B,
}

impl<B: Bits> FollowUp<B> {
    #[inline(always)]
    pub fn new(shape: impl Shape<Bits = B>, position: &Position<B>, empties_odd: bool) -> Self {
        let (empty, playable) = (position.empty(shape), position.playable(shape));
        let even = shape.even_rows();

        // Ending a column on an odd row changes the number of singles by one.
        let threats = position.waiter_threats & !playable;
        let odd_ends = threats & shape.up_to_lowest(threats) & !even;
        let uneven = (odd_ends.count() & 1 == 1) != empties_odd;
        let pairs_off = !uneven | odd_ends.any();
        let shifted = shape.columns_of(odd_ends ^ odd_ends.first().when(uneven));
        let waiters_rows = even ^ shifted;
        let ends = threats & waiters_rows;

        let reached = shape.up_to_lowest(ends) & empty;
        let claimed = reached & waiters_rows & !playable;
        let (mover, waiter) = (position.mover | (reached ^ claimed), position.waiter | claimed);

        // A line of the mover comes too late if the waiter has the same line lower down.
        let (mut mover_lines, mut waiter_lines) = (fours(mover, 1), ends);
        let mut mover_cells = B::NONE;
        for step in shape.sideways_steps() {
            let lines = fours(waiter, step);
            let in_time = fours(mover, step) & shape.up_to_lowest(lines);
            mover_lines = mover_lines | in_time;
            mover_cells = mover_cells | spread(in_time, step);
            waiter_lines = waiter_lines | lines;
        }

        Self { pairs_off, mover_lines, mover_cells, waiter_lines, unreached: empty ^ reached }
    }

    /// The least score that the waiter gets, or [`NO_GUARANTEE`].
    #[inline(always)]
    pub fn guarantee(&self) -> i32 {
        let score = self.unreached.count() as i32 / 2 + i32::from(self.waiter_lines.any());
        if self.pairs_off & !self.mover_lines.any() { score } else { NO_GUARANTEE }
    }
}
