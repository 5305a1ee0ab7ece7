//! Gradient descent with Adam on the cross-entropy of values and of moves.

use std::array::from_fn;
use std::iter::zip;

use multiversion::multiversion;

use super::super::features::{self, Features};
use super::super::network::{
    Activations, BYTE_SCALE, Layer, Network, POLICY, POOLED, ROWS, SUM_SCALE, VALUE, WIDTH,
    add_scaled, dot, softmax,
};
use super::self_play::Sample;

/// Moves and values share the columns' layer, and values matter more.
const POLICY_WEIGHT: f32 = 0.4;
/// How much of the gradient's mean, and of its square's, is kept at a step.
const DECAYS: [f32; 2] = [0.9, 0.995];
/// Damps the steps of inputs that are seldom on.
const DAMPING: f32 = 0.02;

pub(super) struct Learner {
    pub network: Network,
    gradient: Vec<Layer>,
    moments: [Vec<Layer>; 2],
    activations: Vec<Activations>,
}

/// A network that knows nothing.
pub(super) fn random_network(random: &mut fastrand::Rng) -> Network {
    // A cell's weights start at zero, so that those never met stay so, and compress.
    let row = |row| match features::CELL_ROWS.contains(&row) {
        true => [0.0; WIDTH],
        false => from_fn(|_| (random.f32() - 0.5) * 0.4),
    };
    Network((0..ROWS).map(row).collect())
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        let moments = [zeros.clone(), zeros.clone()];
        Self { network, moments, gradient: zeros, activations: Vec::new() }
    }

    /// Adds a sample to the gradient, and returns its losses in values and in moves.
    pub fn study(&mut self, sample: &Sample) -> [f32; 2] {
        study(self, sample)
    }

    /// Moves the weights against the gradient so far.
    pub fn step(&mut self, rate: f32) {
        const LIMIT: f32 = i8::MAX as f32 / BYTE_SCALE;
        let [means, squares] = self.moments.each_mut().map(|rows| rows.as_flattened_mut());
        let weights = zip(self.network.0.as_flattened_mut(), self.gradient.as_flattened_mut());
        for ((weight, slope), (mean, square)) in zip(weights, zip(means, squares)) {
            // Left to decay, a moment would become subnormal, which is very slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean = DECAYS[0] * *mean + (1.0 - DECAYS[0]) * slope;
            *square = DECAYS[1] * *square + (1.0 - DECAYS[1]) * slope * slope;
            *weight = (*weight - rate * *mean / (square.sqrt() + DAMPING)).clamp(-LIMIT, LIMIT);
        }
    }

    /// Adds to the gradient, given the loss's slope in the position's score and in each move's.
    #[inline(always)]
    fn propagate(&mut self, features: &Features, side: usize, slope: f32, move_slopes: &[f32]) {
        let Self { network: Network(weights), gradient, activations, .. } = self;
        let Activations { columns, pooled, hidden } = &activations[side];
        let gated = |layer: &Layer, slopes: Layer| -> Layer {
            from_fn(|unit| if layer[unit] > 0.0 { slopes[unit] } else { 0.0 })
        };
        add_scaled(&mut gradient[VALUE], hidden, slope);
        let at_hidden = gated(hidden, weights[VALUE].map(|weight| weight * slope));
        for row in features.game {
            add_scaled(&mut gradient[usize::from(row)], &at_hidden, 1.0);
        }
        let mut at_pooled = [[0.0; WIDTH]; 2];
        for (row, (slope, &unit)) in
            (POOLED..).zip(zip(at_pooled.as_flattened_mut(), pooled.as_flattened()))
        {
            *slope = dot(&weights[row], &at_hidden);
            add_scaled(&mut gradient[row], &at_hidden, unit);
        }
        for (col, ((rows, is_active), layer)) in zip(features.columns(), columns).enumerate() {
            let mut slopes = [0.0; WIDTH];
            if is_active {
                slopes =
                    from_fn(|unit| at_pooled[1][unit] * f32::from(layer[unit] == pooled[1][unit]));
                add_scaled(&mut slopes, &at_pooled[0], SUM_SCALE);
            }
            if let Some(&slope) = move_slopes.get(col) {
                add_scaled(&mut slopes, &weights[POLICY], slope);
                add_scaled(&mut gradient[POLICY], layer, slope);
            }
            let slopes = gated(layer, slopes);
            for &row in rows {
                add_scaled(&mut gradient[usize::from(row)], &slopes, 1.0);
            }
        }
    }
}

/// Turns scores into the loss's slopes in them, and returns the loss above the least possible.
#[inline(always)]
fn cross_entropy(scores: &mut [f32], targets: impl Iterator<Item = f32>) -> f32 {
    softmax(scores);
    let mut loss = 0.0;
    for (share, target) in zip(scores, targets) {
        loss += if target > 0.0 { target * (target / share.max(1e-9)).ln() } else { 0.0 };
        *share -= target;
    }
    loss
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn study(learner: &mut Learner, Sample { features, values, shares }: &Sample) -> [f32; 2] {
    let Learner { network, activations, .. } = learner;
    activations.resize_with(activations.len().max(features.len()), Activations::default);
    let sign = |side| if side == 0 { 1.0 } else { -1.0 };
    let mut scores = vec![0.0; values.len()];
    for (side, features) in features.iter().enumerate() {
        scores[side] = sign(side) * network.run(features, &mut activations[side]);
    }
    let value_loss = cross_entropy(&mut scores, values.iter().copied());

    let mut move_scores: Vec<_> =
        shares.iter().map(|&(col, _)| network.move_score(&activations[0], col)).collect();
    let policy_loss = cross_entropy(&mut move_scores, shares.iter().map(|&(_, share)| share));
    let mut move_slopes = vec![0.0; activations[0].columns.len()];
    for (&(col, _), slope) in zip(shares, move_scores) {
        move_slopes[col] = POLICY_WEIGHT * slope;
    }
    for (side, features) in features.iter().enumerate() {
        let move_slopes = if side == 0 { &move_slopes[..] } else { &[] };
        learner.propagate(features, side, sign(side) * scores[side], move_slopes);
    }
    [value_loss, policy_loss]
}
