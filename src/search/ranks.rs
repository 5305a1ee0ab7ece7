//! Picking the next move to try.

use std::hint::select_unpredictable;

/// The rank of a move that needs no more search.
pub(super) const SETTLED: i32 = i32::MIN;

/// The index and value of the highest rank, which becomes [`SETTLED`], or `None` if all are.
///
/// Most nodes need one move or all, so this beats sorting.
#[inline(always)]
pub(super) fn take_highest<'a>(ranks: impl Iterator<Item = &'a mut i32>) -> Option<(usize, i32)> {
    let mut none = SETTLED;
    let (mut highest, mut found) = (SETTLED, (0, &mut none));
    for (index, rank) in ranks.enumerate() {
        let is_higher = *rank > highest;
        highest = highest.max(*rank);
        found = select_unpredictable(is_higher, (index, rank), found);
    }
    *found.1 = SETTLED;
    (highest != SETTLED).then_some((found.0, highest))
}
