//! Stochastic gradient descent on what the network's order of moves costs in the samples.

use std::array::from_fn;

use multiversion::multiversion;

use super::samples::{Outcome, Sample};

const EPOCHS: usize = 8;
const FIRST_RATE: f32 = 0.012;
/// Many samples read the weights of a family, so they learn more slowly.
const FAMILY_RATE: f32 = 0.3;
/// A weight of 1 is stored as this.
const SCALE: f32 = 32.0;

/// What is known beforehand of a network's rows.
pub(super) struct Rows {
    pub count: usize,
    /// Whether a row must stay zeros.
    pub is_blank: fn(usize) -> bool,
    /// A row that stands for all that are alike, so that each learns from the others' samples.
    pub family: fn(usize) -> usize,
    /// The row for the same input with left and right swapped.
    pub mirror: fn(usize) -> usize,
}

#[derive(Clone, Copy)]
struct Row {
    is_blank: bool,
    family: usize,
    mirror: usize,
    /// Rows that no sample reads are stored as zeros, which compress.
    is_used: bool,
}

pub(super) struct Model<const WIDTH: usize> {
    rows: Vec<Row>,
    /// A row's weights are its own plus its family's.
    own: Vec<[f32; WIDTH]>,
    families: Vec<[f32; WIDTH]>,
    /// Whether the sample in hand is read as its mirror image.
    is_mirrored: bool,
    random: fastrand::Rng,
}

#[inline(always)]
fn add_scaled<const WIDTH: usize>(sum: &mut [f32; WIDTH], other: &[f32; WIDTH], scale: f32) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += other * scale;
    }
}

/// Sums in eight strands, which a compiler may not do of itself with floats.
#[inline(always)]
fn dot<const WIDTH: usize>(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    let mut strands = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        strands = from_fn(|strand| strands[strand] + a[strand] * b[strand]);
    }
    strands.iter().sum()
}

impl<const WIDTH: usize> Model<WIDTH> {
    pub fn random(Rows { count, is_blank, family, mirror }: Rows) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut noise = || (0..count).map(|_| from_fn(|_| (random.f32() - 0.5) * 0.12)).collect();
        let (own, families) = (noise(), noise());
        let row = |row| Row {
            is_blank: is_blank(row),
            family: family(row),
            mirror: mirror(row),
            is_used: false,
        };
        Self { rows: (0..count).map(row).collect(), own, families, is_mirrored: false, random }
    }

    /// The index of a sample's row, unless it is blank.
    #[inline(always)]
    fn find(&self, row: u16) -> Option<usize> {
        let Row { is_blank, mirror, .. } = self.rows[usize::from(row)];
        (!is_blank).then_some(if self.is_mirrored { mirror } else { row.into() })
    }

    #[inline(always)]
    fn sum(&self, mut sum: [f32; WIDTH], rows: &[u16]) -> [f32; WIDTH] {
        for &row in rows {
            let Some(row) = self.find(row) else { continue };
            add_scaled(&mut sum, &self.own[row], 1.0);
            add_scaled(&mut sum, &self.families[self.rows[row].family], 1.0);
        }
        sum
    }

    #[inline(always)]
    fn nudge(&mut self, rows: &[u16], change: &[f32; WIDTH]) {
        for &row in rows {
            let Some(row) = self.find(row) else { continue };
            add_scaled(&mut self.own[row], change, 1.0);
            add_scaled(&mut self.families[self.rows[row].family], change, FAMILY_RATE);
            self.rows[row].is_used = true;
        }
    }

    /// The weights as signed bytes, which are multiples of `step`.
    pub fn bytes(&self, step: f32) -> impl Iterator<Item = u8> {
        self.rows.iter().zip(&self.own).flat_map(move |(row, own)| {
            let scale = if row.is_used { SCALE } else { 0.0 };
            let stored = move |(own, common): (&f32, f32)| {
                let exact = ((own + common) * scale).round() as i8;
                ((f32::from(exact) / step).round() * step) as i8 as u8
            };
            own.iter().zip(self.families[row.family]).map(stored)
        })
    }

    /// Returns the mean loss of the last epoch.
    pub fn train(&mut self, samples: &[Sample]) -> f64 {
        let mut order: Vec<&Sample> = samples.iter().collect();
        let mut loss = 0.0;
        for epoch in 0..EPOCHS {
            self.random.shuffle(&mut order);
            loss = 0.0;
            for (index, sample) in order.iter().enumerate() {
                let done = (epoch as f32 + index as f32 / order.len() as f32) / EPOCHS as f32;
                loss += f64::from(learn(self, sample, FIRST_RATE * (1.0 - done)));
            }
        }
        loss / samples.len().max(1) as f64
    }
}

/// The share of preference that a move deserves among those that succeed.
fn liking(outcome: &Outcome) -> f32 {
    if outcome.succeeds { outcome.cost.powi(-3) } else { 0.0 }
}

/// How much it matters that a move which fails comes after those that succeed.
fn harm(outcome: &Outcome) -> f32 {
    if outcome.succeeds { 0.0 } else { (outcome.cost / 2.0).min(1.5) }
}

/// One step of descent on a sample or its mirror image. Returns the loss before it.
///
/// The loss is the cross-entropy among the moves that succeed, plus that of each other move
/// against them all, by its [`harm`].
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn<const WIDTH: usize>(model: &mut Model<WIDTH>, sample: &Sample, rate: f32) -> f32 {
    model.is_mirrored = model.random.bool();
    let base = model.sum([0.0; WIDTH], &sample.rows);
    let mut moves = Vec::with_capacity(sample.moves.len());
    let (mut good_odds, mut all_liking) = (0.0, 0.0);
    for outcome in &sample.moves {
        let hidden = model.sum(base, &outcome.rows).map(|unit| unit.max(0.0));
        let output = model.sum([0.0; WIDTH], &[outcome.output_row]);
        let odds = dot(&hidden, &output).clamp(-40.0, 40.0).exp();
        good_odds += if outcome.succeeds { odds } else { 0.0 };
        all_liking += liking(outcome);
        moves.push((outcome, hidden, output, odds));
    }
    let risk = |outcome, odds: f32| harm(outcome) * odds / (odds + good_odds);
    let all_risk: f32 = moves.iter().map(|&(outcome, .., odds)| risk(outcome, odds)).sum();

    let (mut loss, mut shared_change) = (0.0, [0.0; WIDTH]);
    for (outcome, hidden, output, odds) in moves {
        let (wanted, share) = (liking(outcome) / all_liking, odds / good_odds);
        loss += if outcome.succeeds { -wanted * share.ln() } else { harm(outcome) * share.ln_1p() };
        let slope =
            if outcome.succeeds { wanted + share * (all_risk - 1.0) } else { -risk(outcome, odds) };
        let push = slope * rate * sample.weight;
        let change = from_fn(|unit| if hidden[unit] > 0.0 { output[unit] * push } else { 0.0 });
        add_scaled(&mut shared_change, &change, 1.0);
        model.nudge(&outcome.rows, &change);
        model.nudge(&[outcome.output_row], &hidden.map(|unit| unit * push));
    }
    model.nudge(&sample.rows, &shared_change);
    loss
}
