//! The games that the network learns from.

use std::sync::Arc;

use super::super::features::Features;
use super::super::network::Network;
use super::super::tree::{Candidate, Focus, Temper, Tree};
use crate::search::Budget;
use crate::{Game, Settings};

/// The boards of the second stage. The first has all but the last few, whose games are long.
pub(super) const BOARDS: [&str; 24] = [
    "rules=classic",
    "rules=classic&rows=7&cols=8",
    "rules=classic&rows=8&cols=9",
    "rules=classic&rows=7&cols=7",
    "rules=classic&rows=9&cols=10",
    "rules=classic&rows=6&cols=9&connect=5",
    "rules=classic&rows=9&cols=9&connect=5",
    "rules=classic&rows=10&cols=12&connect=5",
    "rules=classic&rows=11&cols=14&connect=6",
    "rules=classic&rows=7&cols=9&players=3",
    "rules=classic&rows=8&cols=10&players=3",
    "rules=push-up",
    "tie=pusher-loses",
    "rows=8&cols=10",
    "rows=8&cols=8&connect=5",
    "rows=8&cols=8&connect=5",
    "rows=6&cols=9&connect=5",
    "rows=7&cols=7&connect=5",
    "rows=7&cols=8&connect=5&tie=pusher-loses",
    "rows=10&cols=12&connect=6",
    "rows=7&cols=9&players=3",
    "rules=classic&rows=14&cols=15&connect=5",
    "rules=classic&rows=17&cols=18&connect=6",
    "rules=classic&rows=20&cols=20&connect=6",
];
pub(super) const SMALL_BOARDS: usize = 21;
/// A game is cut off after this many moves, or as many as its board has cells.
const MOST_MOVES: usize = 160;
const MOST_OPENING_MOVES: usize = 8;
/// Unsearched moves fill up to this share of the board.
const MOST_DEALT: f32 = 0.4;
/// The share of moves that are random, since a search meets mostly positions after bad moves.
const RANDOM_SHARE: f32 = 0.06;
/// A column's value is misjudged by up to this much, so that moves of little promise are tried.
const NOISE: f32 = 0.03;
/// The weight in a position's target of what followed, against that of its own search.
const HINDSIGHT: f32 = 0.7;
/// Its few visits must stay near the network's first choices, and the network would unlearn greed.
const TEMPER: Temper =
    Temper { exploration: 1.0, first_visit_doubt: 0.1, uncertainty: 0.6, greed: 0.0 };

/// A position, and what the network should have said. Players count from the mover.
pub(super) struct Sample {
    pub features: Vec<Features>,
    pub values: Vec<f32>,
    /// Columns with their shares of the search, or none if all lose.
    pub shares: Vec<(usize, f32)>,
}

fn shares(tree: &Tree, candidates: &[Candidate]) -> Vec<(usize, f32)> {
    let best = candidates[0].value;
    let weight = |candidate: &Candidate| match tree.is_decided() {
        true => f32::from(candidate.value == best),
        false => candidate.visits as f32 * f32::from(candidate.value > 0.0),
    };
    let total: f32 = candidates.iter().map(weight).sum();
    let share = |candidate: &Candidate| (candidate.col, weight(candidate) / total);
    if best > 0.0 && total > 0.0 { candidates.iter().map(share).collect() } else { Vec::new() }
}

/// Makes unsearched moves, with a different care for each player.
///
/// Between equals a large board stays even for long, which would not show what a lead looks like.
fn deal(game: &mut Game, network: &Arc<Network>, random: &mut fastrand::Rng) {
    let &Settings { rows, cols, players, .. } = game.settings();
    let moves = (random.f32() * MOST_DEALT * (rows * cols) as f32) as usize;
    let cares: Vec<_> = (0..players).map(|_| random.f32()).collect();
    while game.moves().len() < moves && !game.status().is_over() {
        let tree = Tree::with_network(game, Focus::Best, network.clone(), TEMPER);
        if tree.is_decided() {
            return;
        }
        let candidates = tree.candidates();
        let is_careful = random.f32() < cares[game.turn().index()];
        let col = if is_careful { candidates[0].col } else { random_column(&candidates, random) };
        game.play(col).expect("the search listed it");
    }
}

/// Moves that are known to lose would only cut the game short.
fn random_column(candidates: &[Candidate], random: &mut fastrand::Rng) -> usize {
    let open: Vec<_> = candidates.iter().filter(|candidate| candidate.value > 0.0).collect();
    random.choice(open).unwrap_or(&candidates[0]).col
}

pub(super) fn play(network: &Arc<Network>, boards: &[&str], visits: u32, seed: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let board = boards[random.usize(..boards.len())];
    let mut game = Game::from_link(board).expect("the boards are valid");
    deal(&mut game, network, &mut random);
    let opening = random.usize(..=MOST_OPENING_MOVES);
    let most_moves = MOST_MOVES.max(game.settings().rows * game.settings().cols);
    let mut history = Vec::new();
    while !game.status().is_over() && game.moves().len() < most_moves {
        let mut tree = Tree::with_network(&mut game, Focus::Best, network.clone(), TEMPER);
        let features = tree.evaluation.features.clone();
        tree.set_biases(|_| NOISE * random.f32());
        tree.search(visits, &mut Budget::unlimited()).expect("it has no limit");
        let candidates = tree.candidates();
        let sample = Sample {
            features,
            values: tree.root_values().into(),
            shares: shares(&tree, &candidates),
        };
        let best = candidates[0].col;
        let is_random = game.moves().len() < opening || random.f32() < RANDOM_SHARE;
        let col = if is_random { random_column(&candidates, &mut random) } else { best };
        history.push((sample, game.turn().index(), col == best));
        game.play(col).expect("the search played it");
    }
    let mut later: Option<Vec<f32>> = None;
    for (sample, mover, is_best) in history.iter_mut().rev() {
        for (value, later) in
            sample.values.iter_mut().zip(later.filter(|_| *is_best).iter().flatten())
        {
            *value += HINDSIGHT * (later - *value);
        }
        later = Some(sample.values.clone());
        sample.values.rotate_left(*mover);
    }
    history.into_iter().map(|(sample, ..)| sample).collect()
}
