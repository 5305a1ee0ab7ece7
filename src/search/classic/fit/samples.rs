//! Examples for the network: nodes of real proofs, with what each move there costs.

use std::cmp::Reverse;

use super::super::follow_up::guarantee;
use super::super::node::{Node, Step};
use super::super::ordering::Ordering;
use super::super::position::Position;
use super::super::search::Search;
use crate::search::bits::Bits;
use crate::search::shape::Standard;
use crate::search::{Budget, OutOfMemory};

/// Roots that take more nodes than this to solve are passed over.
const ROOT_NODES: u64 = 150_000;
/// Nodes with a smaller proof teach nothing that matters.
const LEAST_NODES: u64 = 8;
/// Below this, samples are cheap and the walk follows more branches.
const WIDE_WALK_NODES: u64 = 5000;
/// Each move is costed with an empty table. These sizes keep the clearing in proportion.
const TABLE_BYTES: [usize; 5] = [1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22];

/// A node at which some move reaches the target.
pub(super) struct Sample {
    pub position: Position<u64>,
    pub target: i32,
    /// Each move, and its share of the preference: more for a cheaper proof.
    pub moves: Vec<(Step<u64>, f32)>,
    pub weight: f32,
}

struct Trial {
    step: Step<u64>,
    succeeds: bool,
    nodes: u64,
}

pub(super) struct Sampler<O> {
    /// One for each of [`TABLE_BYTES`].
    searches: Vec<Search<Standard, O>>,
    random: fastrand::Rng,
    samples: Vec<Sample>,
}

impl<O: Ordering<Standard>> Sampler<O> {
    pub fn new(ordering: impl Fn() -> O) -> Result<Self, OutOfMemory> {
        let searches =
            TABLE_BYTES.into_iter().map(|bytes| Search::new(Standard, ordering(), bytes));
        let searches = searches.collect::<Result<_, _>>()?;
        Ok(Self { searches, random: fastrand::Rng::with_seed(0), samples: Vec::new() })
    }

    /// Samples from the two proofs that pin down the score of a random position.
    pub fn explore(&mut self, seed: u64) -> Vec<Sample> {
        self.random.seed(seed);
        let mut budget = Budget::nodes(ROOT_NODES);
        if let Some(root) = self.random_node()
            && let Ok(score) = self.cleared_search(ROOT_NODES).solve(root.position, &mut budget)
        {
            for target in [score, score + 1] {
                self.walk(&root, target, budget.spent());
            }
        }
        std::mem::take(&mut self.samples)
    }

    fn random_node(&mut self) -> Option<Node<u64>> {
        let mut node = Node::new(Standard, Position::default()).ok()?;
        for _ in 0..self.random.u32(7..19) {
            let cell = self.random.choice(node.moves.each().collect::<Vec<_>>())?;
            node = Node::new(Standard, node.position.play(Standard, cell)).ok()?;
        }
        Some(node)
    }

    fn cleared_search(&mut self, nodes: u64) -> &mut Search<Standard, O> {
        let size = TABLE_BYTES.iter().position(|&bytes| bytes as u64 >= 32 * nodes);
        let search = &mut self.searches[size.unwrap_or(TABLE_BYTES.len() - 1)];
        search.clear();
        search
    }

    /// Tries every move. `None` if the search would settle the node without ordering its moves.
    fn try_moves(&mut self, node: &Node<u64>, target: i32, expected: u64) -> Option<Vec<Trial>> {
        let try_move = |cell| {
            let next = Node::new(Standard, node.position.play(Standard, cell)).ok()?;
            let sure = guarantee(Standard, &next.position, next.empties % 2 == 1);
            let threats = next.position.waiter_threats;
            let step = Step { cell, threats, replies: next.moves, holds: sure >= 0 };
            let mut budget = Budget::nodes(3 * expected / 2 + 20);
            let answer = self.cleared_search(expected).test(&next, 1 - target, &mut budget);
            let succeeds = answer.is_ok_and(|score| -score >= target);
            (sure < target).then_some(Trial { step, succeeds, nodes: budget.spent() })
        };
        node.moves.each().map(try_move).collect()
    }

    fn walk(&mut self, node: &Node<u64>, target: i32, expected: u64) {
        if expected < LEAST_NODES {
            return;
        }
        let Some(mut trials) = self.try_moves(node, target, expected) else { return };
        trials.sort_by_key(|trial| (!trial.succeeds, trial.nodes));
        let followed = if trials[0].succeeds {
            self.record(node, target, &trials);
            1
        } else {
            // The costly branches hold most of a proof.
            trials.sort_by_cached_key(|trial| Reverse(trial.nodes * self.random.u64(1..8)));
            2 + usize::from(expected < WIDE_WALK_NODES)
        };
        for trial in trials.iter().take(followed) {
            self.walk(&node.after(&trial.step), 1 - target, trial.nodes);
        }
    }

    fn record(&mut self, node: &Node<u64>, target: i32, trials: &[Trial]) {
        if trials.len() == 1 {
            return;
        }
        // After a move that fails, the search still has to find one that does not.
        let cheapest = trials[0].nodes as f32 + 1.0;
        let cost = |trial: &Trial| {
            trial.nodes as f32 + 1.0 + if trial.succeeds { 0.0 } else { 2.0 * cheapest }
        };
        let liking = |trial: &Trial| (cheapest / cost(trial)).powi(3);
        let total: f32 = trials.iter().map(liking).sum();
        let moves = trials.iter().map(|trial| (trial.step, liking(trial) / total)).collect();
        self.samples.push(Sample {
            position: node.position,
            target,
            moves,
            weight: cheapest.ln() / 3.0,
        });
    }
}
