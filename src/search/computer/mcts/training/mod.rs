//! Training the network by self-play, from no knowledge.

mod descent;
mod self_play;

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;

use self::descent::Learner;
use super::network::{BYTE_SCALE, SIGNATURE};

const GAMES_PER_ROUND: u32 = 100;
/// The latest positions that are learnt from.
const REMEMBERED: usize = 200_000;
/// How often a position is learnt from, on average.
const REUSE: usize = 8;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.004;
/// The visits behind a move in the first round and the last.
const VISITS: [f32; 2] = [24.0, 120.0];

/// Whether these bytes are weights, perhaps for other inputs than today's.
pub fn is_evaluation(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Trains a network and returns it as the bytes of `network.bin`.
///
/// `report` hears of each round. The result does not depend on the threads.
pub fn train_evaluation(rounds: u32, seed: u64, mut report: impl FnMut(&str)) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut learner = Learner::new(&mut random);
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let visits = (VISITS[0] + (VISITS[1] - VISITS[0]) * done) as u32;
        let network = Arc::new(learner.network.clone());
        let seeds: Vec<_> = (0..GAMES_PER_ROUND).map(|_| random.u64(..)).collect();
        let play = |seed| self_play::play(&network, visits, seed);
        let fresh: Vec<_> = seeds.into_par_iter().flat_map_iter(play).collect();
        let batches = (fresh.len() * REUSE).div_ceil(BATCH);
        samples.extend(fresh);
        samples.drain(..samples.len().saturating_sub(REMEMBERED));
        let mut losses = [0.0; 2];
        for _ in 0..batches {
            for _ in 0..BATCH {
                let [value, policy] = learner.study(&samples[random.usize(..samples.len())]);
                losses = [losses[0] + value, losses[1] + policy];
            }
            learner.step(FIRST_RATE * (1.0 - done));
        }
        let [value, policy] = losses.map(|loss| loss / (batches * BATCH) as f32);
        report(&format!("round {}: loss {value:.4} in values, {policy:.4} in moves", round + 1));
    }
    let weights = learner.network.0.as_flattened().iter();
    let bytes = weights.map(|weight| (weight * BYTE_SCALE).round() as i8 as u8);
    SIGNATURE.iter().copied().chain(bytes).collect()
}
