//! Working on several moves at once, in loops that compile to vector instructions.

use super::bits::Bits;

/// The moves that one pass of a vector loop handles.
pub(super) const LANES: usize = 4;

/// The cells of `moves`, one to a lane. The last batch is filled up with empty sets.
#[inline(always)]
pub(super) fn batches<B: Bits>(mut moves: B) -> impl Iterator<Item = [B; LANES]> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let mut batch = [B::NONE; LANES];
            for cell in &mut batch {
                (*cell, moves) = (moves.first(), moves.without_first());
            }
            batch[0].any().then_some(batch)
        },
    )
}
