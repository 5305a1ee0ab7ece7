//! Fitting the networks that order moves.

mod descent;
mod samples;

use std::convert::identity;
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::descent::{Model, Rows};
use self::samples::{Sampler, Samples};
use super::network::{CELL_WIDTH, FEATURE_WIDTH, SIGNATURE, Weights};
use super::{cells, features};
use crate::Settings;
use crate::search::OutOfMemory;
use crate::search::pair::Pair;
use crate::search::shape::{AnySize, Shape, Standard};

/// The rows and columns of the boards to learn from, besides 6 by 7.
const OTHER_BOARDS: [(usize, usize); 9] =
    [(5, 8), (5, 9), (6, 8), (7, 7), (8, 6), (6, 9), (7, 8), (5, 10), (7, 9)];
/// One position in this many is on one of them.
const OTHER_SHARE: u64 = 2;
/// Longer keys allow a small table only in two words, and a table is cleared for every move tried.
const SMALL_TABLE_KEY_BITS: u32 = 56;
/// The file has each network's weights only this finely. Finer ones save no nodes.
const FILE_STEPS: [f32; 2] = [3.0, 7.0];

/// Fits the networks and returns them as the bytes of `network.bin`.
///
/// Each entry of `rounds` is a number of random positions to search with the networks so far, which
/// at first know nothing. `report` hears of each step. The result does not depend on the threads.
pub fn fit_network(rounds: &[u64], mut report: impl FnMut(&str)) -> Result<Vec<u8>> {
    let mut by_cells = Model::<CELL_WIDTH>::random(Rows {
        count: cells::ROWS,
        is_blank: cells::is_blank,
        family: cells::family,
        mirror: cells::mirror,
    });
    let mut by_features = Model::<FEATURE_WIDTH>::random(Rows {
        count: features::ROWS,
        is_blank: |_| false,
        family: identity,
        mirror: identity,
    });
    let (mut samples, mut seeds) = (Samples::default(), 0..0u64);
    for (round, &roots) in (1..).zip(rounds) {
        seeds = seeds.end..seeds.end.saturating_add(roots);
        let weights = Weights::from_bytes(&to_bytes(&by_cells, &by_features, [1.0; 2]));
        let standard = seeds.clone().filter(|seed| seed % OTHER_SHARE != 0);
        explore(Standard, standard, &weights, &mut samples)?;
        for (turn, (rows, cols)) in (0..).zip(OTHER_BOARDS) {
            let settings = Settings { rows, cols, ..Settings::classic() };
            let cycle = OTHER_SHARE * OTHER_BOARDS.len() as u64;
            let own = seeds.clone().filter(|seed| seed % cycle == OTHER_SHARE * turn);
            let wide = AnySize::<Pair>::new(&settings).expect("it fits in two words");
            match AnySize::<u64>::new(&settings).filter(|_| wide.key_bits() <= SMALL_TABLE_KEY_BITS)
            {
                Some(narrow) => explore(narrow, own, &weights, &mut samples)?,
                None => explore(wide, own, &weights, &mut samples)?,
            }
        }
        let counts = [samples.cells.len(), samples.features.len()];
        ensure!(
            counts != [0; 2],
            "round {round} found nothing to learn from; give it more positions"
        );
        let losses =
            rayon::join(|| by_cells.train(&samples.cells), || by_features.train(&samples.features));
        report(&format!(
            "round {round}: cells, {} samples, loss {:.4}; features, {} samples, loss {:.4}",
            counts[0], losses.0, counts[1], losses.1
        ));
    }
    Ok(to_bytes(&by_cells, &by_features, FILE_STEPS))
}

fn to_bytes(
    by_cells: &Model<CELL_WIDTH>,
    by_features: &Model<FEATURE_WIDTH>,
    [cell_step, feature_step]: [f32; 2],
) -> Vec<u8> {
    let weights = by_cells.bytes(cell_step).chain(by_features.bytes(feature_step));
    SIGNATURE.iter().copied().chain(weights).collect()
}

/// Adds the samples from the position of each seed.
fn explore<S: Shape>(
    shape: S,
    seeds: impl Iterator<Item = u64>,
    weights: &Arc<Weights>,
    samples: &mut Samples,
) -> Result<(), OutOfMemory> {
    let explore = |sampler: &mut Result<Sampler<S>, _>, seed| match sampler {
        Ok(sampler) => Ok(sampler.explore(seed)),
        Err(lack) => Err(*lack),
    };
    let seeds = seeds.collect::<Vec<_>>().into_par_iter();
    let found: Vec<_> = seeds.map_init(|| Sampler::new(shape, weights), explore).collect();
    found.into_iter().try_for_each(|found| found.map(|found| samples.append(found)))
}
