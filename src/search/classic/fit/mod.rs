//! Fitting the network that orders moves on 6 by 7.

mod descent;
mod samples;

use std::ops::Range;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use self::samples::{Sample, Sampler};
use super::network::Network;
use super::ordering::{ByThreats, Ordering};
use crate::search::OutOfMemory;
use crate::search::shape::Standard;

/// Fits a network and returns it as the bytes of `network.bin`.
///
/// Each entry of `rounds` is a number of random positions to search with the network so far,
/// which at first is none. `report` hears of each step. The result does not depend on the threads.
pub fn fit_network(rounds: &[u64], mut report: impl FnMut(&str)) -> Result<Vec<u8>> {
    let mut model = descent::Model::random();
    let mut samples = Vec::new();
    let mut seeds = 0..0u64;
    for (round, &roots) in (1..).zip(rounds) {
        seeds = seeds.end..seeds.end.saturating_add(roots);
        let bytes = model.to_bytes();
        let found = if round == 1 {
            explore(seeds.clone(), || ByThreats::new(Standard))
        } else {
            explore(seeds.clone(), || Network::from_bytes(&bytes))
        };
        samples.extend(found?.into_iter().flatten());
        ensure!(
            !samples.is_empty(),
            "round {round} found nothing to learn from; give it more positions"
        );
        let loss = model.train(&samples);
        report(&format!("round {round}: {} samples, loss {loss:.4}", samples.len()));
    }
    Ok(model.to_bytes())
}

/// The samples from the position of each seed.
fn explore<O: Ordering<Standard>>(
    seeds: Range<u64>,
    ordering: impl Fn() -> O + Sync,
) -> Result<Vec<Vec<Sample>>, OutOfMemory> {
    let explore = |sampler: &mut Result<Sampler<O>, _>, seed| match sampler {
        Ok(sampler) => Ok(sampler.explore(seed)),
        Err(lack) => Err(*lack),
    };
    seeds.into_par_iter().map_init(|| Sampler::new(&ordering), explore).collect()
}
