//! Which move to try first on 6 by 7: a small network, fitted by `upfour fit`.
//!
//! Its one hidden layer is the sum of a row of weights for each disc, each threat and the score
//! sought, so a move updates it with a few additions. It can change the search's speed only.

use std::array::from_fn;
use std::iter::zip;

use super::node::Step;
use super::ordering::Ordering;
use super::position::Position;
use crate::search::bits::Bits;
use crate::search::shape::Standard;

pub(super) const WIDTH: usize = 64;

/// The rows of one plane: a bit index, where 64 stands for no cell and has a row of zeros.
const PLANE: usize = 65;
const TARGETS: usize = 6 * PLANE;
const TARGET_RANGE: i32 = 12;
const OUTLOOKS: usize = TARGETS + 2 * TARGET_RANGE as usize + 1;
pub(super) const ROWS: usize = OUTLOOKS + 32;

/// The first player moves when the number of empty cells is even.
#[inline(always)]
fn side(empties: i32) -> usize {
    empties as usize & 1
}

#[inline(always)]
fn disc_row(side: usize, cell: u64) -> usize {
    side * PLANE + cell.first_index() as usize
}

#[inline(always)]
fn threat_row(side: usize, cell: u64) -> usize {
    disc_row(2 + side, cell)
}

/// The weights that turn the hidden layer into the rank of a move.
#[inline(always)]
pub(super) fn output_row(step: &Step<u64>, empties: i32) -> usize {
    disc_row(4 + side(empties), step.cell)
}

/// The input that describes a move's prospects. It counts for that move's rank only.
#[inline(always)]
pub(super) fn outlook_row(step: &Step<u64>, empties: i32) -> usize {
    OUTLOOKS + side(empties) * 16 + usize::from(step.holds) * 8 + step.replies.count() as usize % 8
}

/// The input that says what score the mover seeks.
pub(super) fn target_row(target: i32, empties: i32) -> usize {
    let first_players = if side(empties) == 0 { target } else { 1 - target };
    TARGETS + (first_players.clamp(-TARGET_RANGE, TARGET_RANGE) + TARGET_RANGE) as usize
}

/// The inputs that describe a position's discs and threats.
#[inline(always)]
pub(super) fn cell_rows(
    position: &Position<u64>,
    empties: i32,
) -> impl Iterator<Item = usize> + use<> {
    let mover = side(empties);
    let sides = [
        (mover, position.mover, position.mover_threats),
        (1 - mover, position.waiter, position.waiter_threats),
    ];
    sides.into_iter().flat_map(|(side, discs, threats)| {
        let discs = discs.each().map(move |cell| disc_row(side, cell));
        discs.chain(threats.each().map(move |cell| threat_row(side, cell)))
    })
}

/// A row that stands for all that should be alike: inputs at one height, or one side's outputs.
#[cfg(feature = "cli")]
#[inline(always)]
pub(super) fn family(row: usize) -> usize {
    match row / PLANE {
        plane @ 0..4 => plane * PLANE + row % PLANE % 7,
        plane @ 4..6 => plane * PLANE,
        _ => row,
    }
}

/// Whether these bytes have the length of a network, and its row of zeros for no disc.
#[cfg(feature = "cli")]
pub fn is_network(bytes: &[u8]) -> bool {
    bytes.len() == ROWS * WIDTH && bytes[disc_row(0, 0) * WIDTH..][..WIDTH] == [0; WIDTH]
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::search) struct Layer([i16; WIDTH]);

impl Default for Layer {
    fn default() -> Self {
        Self([0; WIDTH])
    }
}

impl Layer {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_add(*weight);
        }
    }

    /// The dot product of the positive units with `weights`. Compilers do not find its instruction.
    #[cfg(not(target_arch = "wasm32"))]
    #[inline(always)]
    fn rectified_dot(&self, weights: &Self) -> i32 {
        use wide::{i16x8, i32x4};
        let [units, weights] = [self.0, weights.0].map(bytemuck::cast::<_, [i16x8; WIDTH / 8]>);
        let products =
            zip(units, weights).map(|(units, weights)| units.max(i16x8::ZERO).dot(weights));
        products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add()
    }

    /// On wasm `wide` has vectors only under a flag, which a crate that depends on this may lack.
    #[cfg(target_arch = "wasm32")]
    #[target_feature(enable = "simd128")]
    #[inline]
    fn rectified_dot(&self, weights: &Self) -> i32 {
        use std::arch::wasm32::{i16x8_max, i16x8_splat, i32x4_add, i32x4_dot_i16x8, v128};
        let [units, weights] = [self.0, weights.0].map(bytemuck::cast::<_, [v128; WIDTH / 8]>);
        let zero = i16x8_splat(0);
        let mut sum = zero;
        for (units, weights) in zip(units, weights) {
            sum = i32x4_add(sum, i32x4_dot_i16x8(i16x8_max(units, zero), weights));
        }
        bytemuck::cast::<_, [i32; 4]>(sum).into_iter().sum()
    }
}

#[derive(Clone)]
pub(in crate::search) struct Network(Box<[Layer; ROWS]>);

impl Network {
    pub fn fitted() -> Self {
        Self::from_bytes(include_bytes!("network.bin"))
    }

    /// Reads [`ROWS`] rows of [`WIDTH`] signed bytes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |row: usize, unit: usize| (bytes[row * WIDTH + unit] as i8).into();
        Self(Box::new(from_fn(|row| Layer(from_fn(|unit| weight(row, unit))))))
    }
}

impl Ordering<Standard> for Network {
    type Summary = Layer;

    fn summarise(&self, position: &Position<u64>, target: i32) -> Layer {
        let empties = position.empty(Standard).count() as i32;
        let mut sum = self.0[target_row(target, empties)];
        cell_rows(position, empties).for_each(|row| sum.add(&self.0[row]));
        sum
    }

    #[inline(always)]
    fn advance(
        &self,
        summary: &Layer,
        from: &Position<u64>,
        step: &Step<u64>,
        empties: i32,
    ) -> Layer {
        let side = side(empties);
        let blocked = &self.0[threat_row(1 - side, step.cell & from.waiter_threats)];
        let mut sum = Layer(from_fn(|unit| summary.0[unit].wrapping_sub(blocked.0[unit])));
        sum.add(&self.0[disc_row(side, step.cell)]);
        // Adding two rows of perhaps zeros is cheaper than a branch that cannot be predicted.
        let mut made = step.threats & !from.mover_threats;
        loop {
            sum.add(&self.0[threat_row(side, made)]);
            sum.add(&self.0[threat_row(side, made.without_first())]);
            made = made.without_first().without_first();
            if made == 0 {
                return sum;
            }
        }
    }

    #[inline(always)]
    fn rank(&self, summary: &Layer, from: &Position<u64>, step: &Step<u64>, empties: i32) -> i32 {
        let mut hidden = self.advance(summary, from, step, empties);
        hidden.add(&self.0[outlook_row(step, empties)]);
        let liking = hidden.rectified_dot(&self.0[output_row(step, empties)]);
        // Leaning further towards forcing moves saves nodes in whole searches.
        liking + 200 * step.threats.count() as i32 - 40 * step.replies.count() as i32
    }
}
