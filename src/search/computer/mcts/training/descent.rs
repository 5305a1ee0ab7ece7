//! Gradient descent with Adam on the cross-entropy of values and of moves.

use std::array::from_fn;
use std::iter::zip;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::super::features::Features;
use super::super::features::meanings::{counts, families, is_cell};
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
/// Most inputs of cells are too rare to learn alone, so they take only this much of their own step.
const CELL_SHARE: f32 = 0.25;
/// An input takes this much of the step of each of its families.
const FAMILY_SHARE: f32 = 0.4;

pub(super) struct Learner {
    pub network: Network,
    /// The network's rows, and then one for each family.
    gradient: Vec<Layer>,
    moments: [Vec<Layer>; 2],
    /// The rows of an input and of a family that it is in.
    members: Vec<(usize, usize)>,
    activations: Vec<Activations>,
}

/// A network that counts open lines in classic, and is otherwise random.
///
/// From no knowledge, both players on a large board settle on stacking discs at the edges.
pub(super) fn first_network(random: &mut fastrand::Rng) -> Network {
    let row = |row| {
        let spread = if is_cell(row) {
            0.0
        } else if row < POLICY {
            0.4
        } else {
            0.02
        };
        from_fn(|_| (random.f32() - 0.5) * spread)
    };
    let mut weights: Vec<Layer> = (0..ROWS).map(row).collect();
    for (row, weights) in weights.iter_mut().enumerate() {
        match row {
            ..POOLED => weights[..4].copy_from_slice(&counts(row)),
            POOLED..POLICY => {
                weights[..2].copy_from_slice(&[0, 1].map(|side| f32::from(row == POOLED + side)))
            }
            POLICY => weights[2..4].copy_from_slice(&[1.9, -1.0]),
            _ => weights[..2].copy_from_slice(&[1.0, -1.0]),
        }
    }
    Network(weights)
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let (mut rows, mut members) = (FxHashMap::default(), Vec::new());
        for row in 0..POOLED {
            for family in families(row) {
                let fresh = ROWS + rows.len();
                members.push((row, *rows.entry(family).or_insert(fresh)));
            }
        }
        let zeros = vec![[0.0; WIDTH]; ROWS + rows.len()];
        let moments = [zeros.clone(), zeros.clone()];
        Self { network, moments, gradient: zeros, members, activations: Vec::new() }
    }

    /// Adds a sample to the gradient, and returns its losses in values and in moves.
    pub fn study(&mut self, sample: &Sample) -> [f32; 2] {
        study(self, sample)
    }

    /// Moves the weights against the gradient so far.
    pub fn step(&mut self, rate: f32) {
        step(self, rate);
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

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn step(learner: &mut Learner, rate: f32) {
    const LIMIT: f32 = i8::MAX as f32 / BYTE_SCALE;
    let Learner { network, gradient, moments, members, .. } = learner;
    for &(row, family) in &*members {
        let slopes = gradient[row];
        add_scaled(&mut gradient[family], &slopes, 1.0);
    }
    // From here on the gradient's place holds the steps.
    let [means, squares] = moments;
    for (row, (steps, (means, squares))) in zip(&mut *gradient, zip(means, squares)).enumerate() {
        let share = if is_cell(row) { CELL_SHARE } else { 1.0 };
        for (step, (mean, square)) in zip(steps, zip(means, squares)) {
            // Left to decay, a moment would become subnormal, which is very slow.
            let slope = *step + 1e-12;
            *mean = DECAYS[0] * *mean + (1.0 - DECAYS[0]) * slope;
            *square = DECAYS[1] * *square + (1.0 - DECAYS[1]) * slope * slope;
            *step = share * *mean / (square.sqrt() + DAMPING);
        }
    }
    for &(row, family) in &*members {
        let steps = gradient[family];
        add_scaled(&mut gradient[row], &steps, FAMILY_SHARE);
    }
    for (weight, step) in zip(network.0.as_flattened_mut(), gradient.as_flattened()) {
        *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
    }
    gradient.fill([0.0; WIDTH]);
}
