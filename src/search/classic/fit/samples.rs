//! Examples for the networks: nodes of real proofs, with what each move there costs.

use std::cmp::Reverse;
use std::sync::Arc;

use super::super::cells;
use super::super::features::Scene;
use super::super::follow_up::FollowUp;
use super::super::network::Weights;
use super::super::node::{Node, Step};
use super::super::position::Position;
use super::super::search::Search;
use crate::search::bits::Bits;
use crate::search::shape::Shape;
use crate::search::{Budget, OutOfMemory};

/// A random game goes on until its position takes no more nodes than this to solve.
const ROOT_NODES: u64 = 100_000;
/// Its first such try is with this many empty cells, or up to 10 fewer.
const ROOT_EMPTIES: u32 = 37;
/// Nodes with a smaller proof, or fewer plies left, teach nothing that matters.
const LEAST_NODES: u64 = 8;
const LEAST_PLIES: i32 = 7;
/// Nodes with no more plies left than this are too unlike those that are ranked by features.
const LEAST_FEATURE_PLIES: i32 = 8;
/// Below this, samples are cheap and the walk follows more branches.
const WIDE_WALK_NODES: u64 = 5000;
/// Each move is costed with an empty table. These sizes keep the clearing in proportion.
const TABLE_BYTES: [usize; 5] = [1 << 11, 1 << 14, 1 << 17, 1 << 20, 1 << 22];

/// A node at which some move reaches the target, as rows of a network.
pub(super) struct Sample {
    pub rows: Box<[u16]>,
    pub moves: Vec<Outcome>,
    pub weight: f32,
}

/// What came of one move.
pub(super) struct Outcome {
    pub rows: Box<[u16]>,
    pub output_row: u16,
    pub succeeds: bool,
    /// Its nodes, as a multiple of those of the cheapest move that succeeds.
    pub cost: f32,
}

/// The samples for each network.
#[derive(Default)]
pub(super) struct Samples {
    pub cells: Vec<Sample>,
    pub features: Vec<Sample>,
}

impl Samples {
    pub fn append(&mut self, other: Self) {
        self.cells.extend(other.cells);
        self.features.extend(other.features);
    }
}

struct Trial<B> {
    step: Step<B>,
    succeeds: bool,
    nodes: u64,
}

pub(super) struct Sampler<S: Shape> {
    shape: S,
    /// One for each of [`TABLE_BYTES`].
    searches: Vec<Search<S>>,
    random: fastrand::Rng,
    samples: Samples,
}

impl<S: Shape> Sampler<S> {
    pub fn new(shape: S, weights: &Arc<Weights>) -> Result<Self, OutOfMemory> {
        let searches =
            TABLE_BYTES.into_iter().map(|bytes| Search::new(shape, weights.clone(), bytes));
        let searches = searches.collect::<Result<_, _>>()?;
        Ok(Self {
            shape,
            searches,
            random: fastrand::Rng::with_seed(0),
            samples: Samples::default(),
        })
    }

    /// Samples from the two proofs that pin down the score of a random position.
    pub fn explore(&mut self, seed: u64) -> Samples {
        self.random.seed(seed);
        let cells = self.shape.rows() * self.shape.cols();
        let empties = (ROOT_EMPTIES.min(cells - 6) - self.random.u32(..=10)) as i32;
        let mut node = Node::new(self.shape, Position::default()).ok();
        while let Some(from) = node {
            let cell =
                self.random.choice(from.moves.each().collect::<Vec<_>>()).unwrap_or_default();
            node = Node::new(self.shape, from.position.play(self.shape, cell)).ok();
            let Some(root) = node.filter(|root| root.empties <= empties) else { continue };
            let mut budget = Budget::nodes(ROOT_NODES);
            if let Ok(score) = self.cleared_search(ROOT_NODES).solve(root.position, &mut budget) {
                for target in [score, score + 1] {
                    self.walk(&root, cell, target, budget.spent());
                }
                break;
            }
        }
        std::mem::take(&mut self.samples)
    }

    fn cleared_search(&mut self, nodes: u64) -> &mut Search<S> {
        let size = TABLE_BYTES.iter().position(|&bytes| bytes as u64 >= 32 * nodes);
        let search = &mut self.searches[size.unwrap_or(TABLE_BYTES.len() - 1)];
        search.clear();
        search
    }

    /// Tries every move. `None` if the search would settle the node without ordering its moves.
    fn try_moves(
        &mut self,
        node: &Node<S::Bits>,
        target: i32,
        expected: u64,
    ) -> Option<Vec<Trial<S::Bits>>> {
        let try_move = |cell| {
            let next = Node::new(self.shape, node.position.play(self.shape, cell)).ok()?;
            let sure = FollowUp::new(self.shape, &next.position, next.empties % 2 == 1).guarantee();
            let threats = next.position.waiter_threats;
            let step = Step { cell, threats, replies: next.moves, holds: sure >= 0 };
            let mut budget = Budget::nodes(3 * expected / 2 + 20);
            let answer = self.cleared_search(expected).test(&next, 1 - target, &mut budget);
            let succeeds = answer.is_ok_and(|score| -score >= target);
            (sure < target).then_some(Trial { step, succeeds, nodes: budget.spent() })
        };
        node.moves.each().map(try_move).collect()
    }

    fn walk(&mut self, node: &Node<S::Bits>, last: S::Bits, target: i32, expected: u64) {
        if expected < LEAST_NODES || node.plies_left(target) < LEAST_PLIES {
            return;
        }
        let Some(mut trials) = self.try_moves(node, target, expected) else { return };
        trials.sort_by_key(|trial| (!trial.succeeds, trial.nodes));
        let followed = if trials[0].succeeds {
            self.record(node, last, target, &trials);
            1
        } else {
            // The costly branches hold most of a proof.
            trials.sort_by_cached_key(|trial| Reverse(trial.nodes * self.random.u64(1..8)));
            2 + usize::from(expected < WIDE_WALK_NODES)
        };
        for trial in trials.iter().take(followed) {
            self.walk(&node.after(&trial.step), trial.step.cell, 1 - target, trial.nodes);
        }
    }

    fn record(
        &mut self,
        node: &Node<S::Bits>,
        last: S::Bits,
        target: i32,
        trials: &[Trial<S::Bits>],
    ) {
        if trials.len() == 1 {
            return;
        }
        if S::IS_STANDARD {
            let shared = rows(|take| cells::describe(node, target, take));
            self.samples.cells.push(sample(shared, trials, |step| {
                (
                    rows(|take| cells::describe_move(node, step, take)),
                    cells::output_row(step, node.empties),
                )
            }));
        }
        if node.plies_left(target) > LEAST_FEATURE_PLIES {
            let scene = Scene::new(self.shape, node, target, last);
            self.samples.features.push(sample(rows(|take| scene.describe(take)), trials, |step| {
                (rows(|take| scene.describe_move(step, take)), scene.output_row())
            }));
        }
    }
}

fn rows(describe: impl FnOnce(&mut dyn FnMut(usize))) -> Box<[u16]> {
    let mut rows = Vec::with_capacity(64);
    describe(&mut |row| rows.push(row as u16));
    rows.as_slice().into()
}

/// `trials` begin with the cheapest that succeeds. `describe` gives a move's rows and its output row.
fn sample<B>(
    rows: Box<[u16]>,
    trials: &[Trial<B>],
    describe: impl Fn(&Step<B>) -> (Box<[u16]>, usize),
) -> Sample {
    let cheapest = trials[0].nodes as f32 + 1.0;
    let outcome = |trial: &Trial<B>| {
        let ((rows, output_row), cost) =
            (describe(&trial.step), (trial.nodes as f32 + 1.0) / cheapest);
        Outcome { rows, output_row: output_row as u16, succeeds: trial.succeeds, cost }
    };
    Sample { rows, moves: trials.iter().map(outcome).collect(), weight: cheapest.ln() / 3.0 }
}
