//! The last few plies of a search, where half of its nodes are. It stores nothing and learns nothing.

use multiversion::multiversion;

use super::node::Batch;
use super::position::Position;
use crate::search::bits::Bits;
use crate::search::lanes::{LANES, batches};
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;

/// Whether the mover, whose safe moves are `moves`, gets their way within `plies`, 3 or more.
///
/// If `plies` is odd they must win by then, and otherwise only last that long.
#[inline(always)]
pub(super) fn succeeds<S: Shape>(
    shape: S,
    position: &Position<S::Bits>,
    moves: S::Bits,
    plies: i32,
    nodes: &mut u64,
) -> bool {
    if plies > 3 {
        return has_good_move(&shape, position, moves, plies, nodes);
    }
    *nodes += 1;
    let mut wins = false;
    for cells in batches(moves) {
        wins |= Batch::new(shape, position, cells).has_win();
    }
    wins
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn has_good_move<S: Shape>(
    shape: &S,
    position: &Position<S::Bits>,
    moves: S::Bits,
    plies: i32,
    nodes: &mut u64,
) -> bool {
    *nodes += 1;
    for cells in batches(moves) {
        let batch = Batch::new(*shape, position, cells);
        if batch.has_win() {
            return true;
        }
        let mut ranks = [SETTLED; LANES];
        for lane in 0..LANES {
            let rank = batch.threats[lane].count() as i32 - batch.replies[lane].count() as i32;
            ranks[lane] = if cells[lane].any() { rank } else { SETTLED };
        }
        while let Some((lane, _)) = take_highest(ranks.iter_mut()) {
            let next = position.after(cells[lane % LANES], batch.threats[lane % LANES]);
            if !succeeds(*shape, &next, batch.replies[lane % LANES], plies - 1, nodes) {
                return true;
            }
        }
    }
    false
}
