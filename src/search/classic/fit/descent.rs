//! Stochastic gradient descent on the cross-entropy between the network's ranks and the samples'.

use std::array::from_fn;

use multiversion::multiversion;

use super::super::network::{ROWS, WIDTH, cell_rows, family, outlook_row, output_row, target_row};
use super::super::node::Step;
use super::super::position::Position;
use super::samples::Sample;
use crate::search::bits::Bits;
use crate::search::shape::{Shape, Standard};

const EPOCHS: usize = 12;
const FIRST_RATE: f32 = 0.012;
/// A weight of 1 is stored as this.
const SCALE: f32 = 32.0;

type Layer = [f32; WIDTH];

pub(super) struct Model {
    rows: Vec<Layer>,
    /// What the rows of one [`family`] have in common, so that each learns from the others' samples.
    families: Vec<Layer>,
    /// Rows that no sample reads are stored as zeros, which the search relies on.
    used: Vec<bool>,
    random: fastrand::Rng,
}

#[inline(always)]
fn add_scaled(sum: &mut Layer, other: &Layer, scale: f32) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += other * scale;
    }
}

/// Sums in eight strands, which a compiler may not do of itself with floats.
#[inline(always)]
fn dot(a: &Layer, b: &Layer) -> f32 {
    let mut strands = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        strands = from_fn(|strand| strands[strand] + a[strand] * b[strand]);
    }
    strands.iter().sum()
}

impl Model {
    pub fn random() -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut noise =
            |size: f32| (0..ROWS).map(|_| from_fn(|_| (random.f32() - 0.5) * size)).collect();
        Self { rows: noise(0.15), families: noise(0.2), used: vec![false; ROWS], random }
    }

    #[inline(always)]
    fn row(&self, row: usize) -> Layer {
        let (own, common) = (&self.rows[row], &self.families[family(row)]);
        from_fn(|unit| own[unit] + common[unit])
    }

    #[inline(always)]
    fn nudge(&mut self, row: usize, slope: &Layer, scale: f32) {
        add_scaled(&mut self.rows[row], slope, scale);
        add_scaled(&mut self.families[family(row)], slope, scale * 0.3);
        self.used[row] = true;
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |row: usize| {
            self.row(row)
                .map(|weight| if self.used[row] { (weight * SCALE).round() as i8 as u8 } else { 0 })
        };
        (0..ROWS).flat_map(stored).collect()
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
        loss / samples.len() as f64
    }
}

/// One step of descent on a sample or its mirror image. Returns the loss before it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn(model: &mut Model, sample: &Sample, rate: f32) -> f32 {
    let mirrored = model.random.bool();
    let turned = |cells| if mirrored { Standard.mirror(cells) } else { cells };
    let from = Position::new(Standard, [sample.position.mover, sample.position.waiter].map(turned));
    let empties = from.empty(Standard).count() as i32;

    // What all moves share is summed once: the position after a pass.
    let passed = from.after(0, from.mover_threats);
    let rows_of = |position: &Position<u64>| cell_rows(position, empties - 1);
    let shared: Vec<usize> = rows_of(&passed).chain([target_row(sample.target, empties)]).collect();
    let mut base = [0.0; WIDTH];
    for &row in &shared {
        add_scaled(&mut base, &model.row(row), 1.0);
    }

    let mut moves = Vec::with_capacity(sample.moves.len());
    for &(step, wanted) in &sample.moves {
        let step = Step { cell: turned(step.cell), threats: turned(step.threats), ..step };
        let made = Position {
            waiter: step.cell,
            waiter_threats: step.threats & !from.mover_threats,
            ..Position::default()
        };
        let blocked =
            Position { mover_threats: step.cell & from.waiter_threats, ..Position::default() };
        let own = move || {
            let added = cell_rows(&made, empties - 1)
                .chain([outlook_row(&step, empties)])
                .map(|row| (row, 1.0));
            added.chain(cell_rows(&blocked, empties - 1).map(|row| (row, -1.0)))
        };
        let mut hidden = base;
        for (row, sign) in own() {
            add_scaled(&mut hidden, &model.row(row), sign);
        }
        let (hidden, output) = (hidden.map(|unit| unit.max(0.0)), output_row(&step, empties));
        moves.push((own, hidden, output, dot(&hidden, &model.row(output)).exp(), wanted));
    }

    let total: f32 = moves.iter().map(|&(.., odds, _)| odds).sum();
    let (mut loss, mut shared_slope) = (0.0, [0.0; WIDTH]);
    for (own, hidden, output, odds, wanted) in moves {
        loss -= wanted * (odds / total).ln();
        let push = (wanted - odds / total) * rate * sample.weight;
        let weights = model.row(output);
        let slope = from_fn(|unit| if hidden[unit] > 0.0 { weights[unit] * push } else { 0.0 });
        add_scaled(&mut shared_slope, &slope, 1.0);
        model.nudge(output, &hidden, push);
        for (row, sign) in own() {
            model.nudge(row, &slope, sign);
        }
    }
    for row in shared {
        model.nudge(row, &shared_slope, 1.0);
    }
    loss
}
