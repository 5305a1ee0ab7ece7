//! Which push to try first. The weights minimise the nodes searched on a sample of positions.

use super::contest::{Contest, Node};
use crate::search::bits::Bits;
use crate::search::shape::Shape;

/// How good the move from `from` to `child` looks for the player who makes it.
#[inline(always)]
pub(super) fn rank<S: Shape>(
    contest: &Contest<S>,
    from: &Node<S::Bits>,
    child: &Node<S::Bits>,
    attacking: bool,
) -> i32 {
    let shape = contest.shape;
    let Node { position, quiet: replies, last, .. } = *child;
    let col = shape.col_of(last);
    let centrality = col.min(shape.cols() - 1 - col) as i32;
    let height = ((position.mover | position.waiter) & shape.column_above(last)).count() as i32;
    let copies = i32::from(last == from.last);
    let if_passed = contest.node(position.pass(), last, attacking);
    let threatens = i32::from(if_passed.decisive.any());
    let common = 16 * centrality - 97 * height;
    if attacking {
        common + 666 * threatens - 97 * copies - 57 * replies.count() as i32
    } else {
        common + 449 * threatens + 66 * copies
            - 38 * replies.count() as i32
            - 97 * if_passed.quiet.count() as i32
            + 30 * (position.waiter & shape.bottom()).count() as i32
    }
}
