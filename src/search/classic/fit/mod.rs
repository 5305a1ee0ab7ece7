//! Fitting the network that orders moves on 6 by 7.

mod descent;
mod samples;

use rayon::prelude::*;

use super::network::Network;
use super::ordering::ByThreats;
use crate::search::shape::Standard;

/// Fits a network and returns it as the bytes of `network.bin`.
///
/// Each entry of `rounds` is a number of random positions to search with the network so far,
/// which at first is none. `report` hears of each step. The result does not depend on the threads.
pub fn fit_network(rounds: &[u64], mut report: impl FnMut(&str)) -> Vec<u8> {
    let mut model = descent::Model::random();
    let mut samples = Vec::new();
    let mut seeds = 0..0;
    for (round, &roots) in rounds.iter().enumerate() {
        seeds = seeds.end..seeds.end + roots;
        let bytes = model.to_bytes();
        let roots = seeds.clone().into_par_iter();
        if round == 0 {
            let sampler = || samples::Sampler::new(|| ByThreats::new(Standard));
            samples.par_extend(roots.map_init(sampler, samples::Sampler::explore).flatten_iter());
        } else {
            let sampler = || samples::Sampler::new(|| Network::from_bytes(&bytes));
            samples.par_extend(roots.map_init(sampler, samples::Sampler::explore).flatten_iter());
        }
        let loss = model.train(&samples);
        report(&format!("round {}: {} samples, loss {loss:.4}", round + 1, samples.len()));
    }
    model.to_bytes()
}
