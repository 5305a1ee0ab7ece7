//! Training the network by self-play.

mod descent;
mod self_play;
mod thinning;

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;

use self::descent::{Learner, first_network};
use self::self_play::{BOARDS, SMALL_BOARDS};
use super::network::{BYTE_SCALE, Network, SIGNATURE};

const GAMES_PER_ROUND: u32 = 100;
/// The latest positions that are learnt from.
const REMEMBERED: usize = 200_000;
/// How often a position is learnt from, on average.
const REUSE: usize = 8;
const BATCH: usize = 256;

struct Stage {
    boards: &'static [&'static str],
    /// The rate of learning, which falls from this to zero.
    first_rate: f32,
    /// The visits behind a move in the first round and the last.
    visits: [f32; 2],
}

/// Short games teach most for their time, but leave the network lost among tall columns.
const STAGES: [Stage; 2] = [
    Stage { boards: BOARDS.split_at(SMALL_BOARDS).0, first_rate: 0.004, visits: [24.0, 100.0] },
    Stage { boards: &BOARDS, first_rate: 0.002, visits: [60.0, 100.0] },
];

/// Whether these bytes are weights, perhaps for other inputs than today's.
pub fn is_evaluation(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Trains a network and returns it as the bytes of `network.bin`.
///
/// `rounds` has those of each stage, and `report` hears of each round. The result does not depend
/// on the threads.
pub fn train_evaluation(rounds: [u32; 2], seed: u64, mut report: impl FnMut(&str)) -> Vec<u8> {
    let mut bytes: Option<Vec<u8>> = None;
    for (stage, rounds) in STAGES.iter().zip(rounds) {
        let random = &mut fastrand::Rng::with_seed(seed);
        // A stage begins with the weights as a file has them, and so can be repeated alone.
        let network = bytes.as_deref().map_or_else(|| first_network(random), Network::from_bytes);
        bytes = Some(train(Learner::new(network), stage, rounds, random, &mut report));
    }
    let mut bytes = bytes.expect("there are stages");
    thinning::thin(&mut bytes, rounds.into_iter().map(u64::from).sum());
    bytes
}

fn train(
    mut learner: Learner,
    &Stage { boards, first_rate, visits: [least, most] }: &Stage,
    rounds: u32,
    random: &mut fastrand::Rng,
    mut report: impl FnMut(&str),
) -> Vec<u8> {
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let visits = (least + (most - least) * done) as u32;
        let network = Arc::new(learner.network.clone());
        let seeds: Vec<_> = (0..GAMES_PER_ROUND).map(|_| random.u64(..)).collect();
        let play = |seed| self_play::play(&network, boards, visits, seed);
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
            learner.step(first_rate * (1.0 - done));
        }
        let [value, policy] = losses.map(|loss| loss / (batches * BATCH) as f32);
        report(&format!("round {}: loss {value:.4} in values, {policy:.4} in moves", round + 1));
    }
    let weights = learner.network.0.as_flattened().iter();
    let bytes = weights.map(|weight| (weight * BYTE_SCALE).round() as i8 as u8);
    SIGNATURE.iter().copied().chain(bytes).collect()
}
