//! The network that judges a position and its moves. `upfour train` finds its weights.
//!
//! Each column's inputs are summed into a hidden layer, which scores the move there. The sum and
//! the maximum of those layers pass through one more, which scores the position.

use std::iter::zip;
use std::sync::{Arc, LazyLock};

use super::features::{self, Features};

pub(super) const WIDTH: usize = 32;
pub(super) type Layer = [f32; WIDTH];

// The rows of weights that follow those of the inputs.
pub(super) const POOLED: usize = features::ROWS;
pub(super) const POLICY: usize = POOLED + 2 * WIDTH;
pub(super) const VALUE: usize = POLICY + 1;
#[cfg(feature = "cli")]
pub(super) const ROWS: usize = VALUE + 1;

/// Keeps the sum of the columns as small as their maximum.
pub(super) const SUM_SCALE: f32 = 0.25;
/// As a file, this is followed by the weights as signed bytes.
pub(super) const SIGNATURE: &[u8] = b"upfour evaluation\n";
/// The byte for a weight of 1.
pub(super) const BYTE_SCALE: f32 = 64.0;

#[derive(Clone)]
pub(super) struct Network(pub Vec<Layer>);

/// What the network computed for one position.
#[derive(Clone, Default)]
pub(super) struct Activations {
    pub columns: Vec<Layer>,
    /// The sum and the maximum of the columns.
    pub pooled: [Layer; 2],
    pub hidden: Layer,
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Layer, other: &Layer, scale: f32) {
    for unit in 0..WIDTH {
        sum[unit] += other[unit] * scale;
    }
}

/// Unlike `f32::max`, this is one instruction.
#[inline(always)]
fn raise(layer: &mut Layer, floor: &Layer) {
    for unit in 0..WIDTH {
        layer[unit] = if layer[unit] > floor[unit] { layer[unit] } else { floor[unit] };
    }
}

/// Sums in strands, which a compiler may not do of itself with floats.
#[inline(always)]
pub(super) fn dot(a: &Layer, b: &Layer) -> f32 {
    let mut strands = [0.0; 8];
    for (a, b) in zip(a.as_chunks::<8>().0, b.as_chunks::<8>().0) {
        for strand in 0..8 {
            strands[strand] += a[strand] * b[strand];
        }
    }
    strands.iter().sum()
}

/// Turns scores into shares that add up to 1.
#[inline(always)]
pub(super) fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
}

impl Network {
    pub fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));
        TRAINED.clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights = |row: &[u8; WIDTH]| row.map(|byte| f32::from(byte as i8) / BYTE_SCALE);
        Self(bytes[SIGNATURE.len()..].as_chunks().0.iter().map(weights).collect())
    }

    #[inline(always)]
    fn sum(&self, rows: &[u16]) -> Layer {
        let mut sum = [0.0; WIDTH];
        for &row in rows {
            add_scaled(&mut sum, &self.0[usize::from(row)], 1.0);
        }
        sum
    }

    /// The score of the side that has the move.
    #[inline(always)]
    pub fn run(&self, features: &Features, activations: &mut Activations) -> f32 {
        let [mut sum, mut maximum] = [[0.0; WIDTH]; 2];
        activations.columns.clear();
        for (rows, is_active) in features.columns() {
            let mut layer = self.sum(rows);
            raise(&mut layer, &[0.0; WIDTH]);
            if is_active {
                add_scaled(&mut sum, &layer, SUM_SCALE);
                raise(&mut maximum, &layer);
            }
            activations.columns.push(layer);
        }
        activations.pooled = [sum, maximum];
        let mut hidden = self.sum(&features.game);
        for (&unit, weights) in zip(activations.pooled.as_flattened(), &self.0[POOLED..POLICY]) {
            add_scaled(&mut hidden, weights, unit);
        }
        raise(&mut hidden, &[0.0; WIDTH]);
        activations.hidden = hidden;
        dot(&hidden, &self.0[VALUE])
    }

    /// The score of a move in the position that was run.
    #[inline(always)]
    pub fn move_score(&self, activations: &Activations, col: usize) -> f32 {
        dot(&activations.columns[col], &self.0[POLICY])
    }
}
