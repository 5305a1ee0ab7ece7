//! What the quick network is told on 6 by 7: each disc, each threat and the score sought.
//!
//! Each input is a row of weights, so a move updates their sum with a few additions.

use super::network::{CellLayer, Weights};
use super::node::{Node, Step};
use super::position::Position;
use crate::search::bits::Bits;

/// The rows of one plane: a bit index, where 64 stands for no cell and has a row of zeros.
const PLANE: usize = 65;
const TARGETS: usize = 6 * PLANE;
const TARGET_RANGE: i32 = 12;
const OUTLOOKS: usize = TARGETS + 2 * TARGET_RANGE as usize + 1;
pub(super) const ROWS: usize = OUTLOOKS + 32;

/// In a game from the usual start, side 0 is the first player.
#[inline(always)]
fn side(empties: i32) -> usize {
    empties as usize & 1
}

#[inline(always)]
fn disc_row(side: usize, cell: impl Bits) -> usize {
    side * PLANE + cell.low_word().first_index() as usize
}

#[inline(always)]
fn threat_row(side: usize, cell: impl Bits) -> usize {
    disc_row(2 + side, cell)
}

/// The weights that turn the hidden layer into the rank of a move.
#[inline(always)]
pub(super) fn output_row(step: &Step<impl Bits>, empties: i32) -> usize {
    disc_row(4 + side(empties), step.cell)
}

/// The input that describes a move's prospects. It counts for that move's rank only.
#[inline(always)]
fn outlook_row(step: &Step<impl Bits>, empties: i32) -> usize {
    OUTLOOKS + side(empties) * 16 + usize::from(step.holds) * 8 + step.replies.count() as usize % 8
}

/// Gives `take` the row of each input of a position.
pub(super) fn describe(node: &Node<impl Bits>, target: i32, mut take: impl FnMut(usize)) {
    let (Position { mover, waiter, mover_threats, waiter_threats }, own) =
        (node.position, side(node.empties));
    let side_zeros = if own == 0 { target } else { 1 - target };
    take(TARGETS + (side_zeros.clamp(-TARGET_RANGE, TARGET_RANGE) + TARGET_RANGE) as usize);
    for (side, discs, threats) in [(own, mover, mover_threats), (1 - own, waiter, waiter_threats)] {
        discs.each().for_each(|cell| take(disc_row(side, cell)));
        threats.each().for_each(|cell| take(threat_row(side, cell)));
    }
}

/// Gives `take` the row of each input that a move adds to the position.
#[inline(always)]
fn describe_change<B: Bits>(node: &Node<B>, step: &Step<B>, mut take: impl FnMut(usize)) {
    let side = side(node.empties);
    take(disc_row(side, step.cell));
    // Adding two rows of perhaps zeros is cheaper than a branch that cannot be predicted.
    let mut made = step.threats & !node.position.mover_threats;
    loop {
        take(threat_row(side, made));
        take(threat_row(side, made.without_first()));
        made = made.without_first().without_first();
        if !made.any() {
            return;
        }
    }
}

/// Gives `take` the row of each input of a move. A block is forced, and so is never ranked.
#[inline(always)]
pub(super) fn describe_move<B: Bits>(node: &Node<B>, step: &Step<B>, mut take: impl FnMut(usize)) {
    take(outlook_row(step, node.empties));
    describe_change(node, step, take);
}

/// The sum of a position's rows after a move, from their `sum` before it.
#[inline(always)]
pub(super) fn advance<B: Bits>(
    weights: &Weights,
    mut sum: CellLayer,
    node: &Node<B>,
    step: &Step<B>,
) -> CellLayer {
    let blocked = step.cell & node.position.waiter_threats;
    sum.subtract(&weights.cells[threat_row(1 - side(node.empties), blocked)]);
    describe_change(
        node,
        step,
        #[inline(always)]
        |row| sum.add(&weights.cells[row]),
    );
    sum
}

/// Whether this is one of the rows for no cell, which must stay zeros.
#[cfg(feature = "cli")]
pub(super) fn is_blank(row: usize) -> bool {
    row < TARGETS && row % PLANE == PLANE - 1
}

/// A row that stands for all that should be alike: inputs at one height, or one side's outputs.
#[cfg(feature = "cli")]
pub(super) fn family(row: usize) -> usize {
    match row / PLANE {
        plane @ 0..4 => plane * PLANE + row % PLANE % 7,
        plane @ 4..6 => plane * PLANE,
        _ => row,
    }
}

/// The same input with left and right swapped.
#[cfg(feature = "cli")]
pub(super) fn mirror(row: usize) -> usize {
    let col = row % PLANE / 7;
    if row < TARGETS && col < 7 { row + 7 * (6 - col) - 7 * col } else { row }
}
