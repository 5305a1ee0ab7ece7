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
use crate::search::shape::{Shape, fours};

/// The waiter is sure of nothing.
pub(super) const NO_GUARANTEE: i32 = -64;

/// The least score that the waiter gets, or [`NO_GUARANTEE`].
#[inline(always)]
pub(super) fn guarantee<S: Shape>(
    shape: S,
    position: &Position<S::Bits>,
    empties_odd: bool,
) -> i32 {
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
    for step in shape.sideways_steps() {
        let lines = fours(waiter, step);
        mover_lines = mover_lines | fours(mover, step) & shape.up_to_lowest(lines);
        waiter_lines = waiter_lines | lines;
    }

    let score = (empty ^ reached).count() as i32 / 2 + i32::from(waiter_lines.any());
    if pairs_off & !mover_lines.any() { score } else { NO_GUARANTEE }
}
