//! Which move to try first. The more plies are left, the more a good order is worth working for.
//!
//! Higher ranks are tried first. A move that is twice as promising ranks about 700 higher.

use std::sync::Arc;

use multiversion::multiversion;

use super::cells;
use super::features::Scene;
use super::history::History;
use super::network::{CellLayer, FeatureLayer, Weights};
use super::node::{Child, Node, Step};
use crate::search::bits::Bits;
use crate::search::ranks::SETTLED;
use crate::search::shape::Shape;

/// With more plies left than this, moves on 6 by 7 are ranked by the network of [`cells`].
const CELL_PLIES: i32 = 7;
/// With more than this, a move that succeeds is worth remembering.
const HISTORY_PLIES: i32 = 8;

pub(super) struct Ordering<S> {
    shape: S,
    pub weights: Arc<Weights>,
    history: History,
    /// On 6 by 7, the sum of the cells' rows for each node on the path, by its number of empty cells.
    sums: Vec<CellLayer>,
}

impl<S: Shape> Ordering<S> {
    /// With more plies left than this, a node is worth [`Self::rank_by_features`].
    pub const FEATURE_PLIES: i32 = if S::IS_STANDARD { 17 } else { 14 };

    pub fn new(shape: S, weights: Arc<Weights>) -> Self {
        let sums =
            vec![CellLayer::ZERO; if S::IS_STANDARD { shape.key_bits() as usize } else { 0 }];
        Self { shape, weights, history: History::new(shape.key_bits()), sums }
    }

    pub fn clear(&mut self) {
        self.history.clear();
    }

    /// Begins a search at `node`, which has `plies` left.
    pub fn start(&mut self, node: &Node<S::Bits>, target: i32, plies: i32) {
        if S::IS_STANDARD && plies > CELL_PLIES {
            let sum = &mut self.sums[node.empties as usize];
            *sum = CellLayer::ZERO;
            cells::describe(node, target, |row| sum.add(&self.weights.cells[row]));
        }
    }

    /// Notes that the search goes on from `node` through `step`.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node<S::Bits>, step: &Step<S::Bits>, plies: i32) {
        self.history.enter(step.cell, node.empties);
        if S::IS_STANDARD && plies - 1 > CELL_PLIES {
            let empties = node.empties as usize;
            self.sums[empties - 1] = cells::advance(&self.weights, self.sums[empties], node, step);
        }
    }

    /// Notes that the move to `cell` reached the target.
    #[inline(always)]
    pub fn succeed(&mut self, node: &Node<S::Bits>, cell: S::Bits, plies: i32) {
        if plies > HISTORY_PLIES && node.moves != cell {
            self.history.learn(node.moves, cell, node.empties);
        }
    }

    /// Gives each child a first rank.
    #[inline(always)]
    pub fn rank(&self, node: &Node<S::Bits>, plies: i32, children: &mut [Child<S::Bits>]) {
        if let [only] = children {
            only.rank = 0;
            return;
        }
        let bonus = self.history.bonuses(node.empties);
        for Child { step, rank, .. } in children {
            let liking = if S::IS_STANDARD && plies > CELL_PLIES {
                self.liking_by_cells(node, step)
            } else {
                let gives_up_threat = (step.cell << 1 & node.position.mover_threats).any();
                3 * forcefulness(step) / 2
                    + 256 * (step.threats.count() as i32 + i32::from(step.holds))
                    - 256 * i32::from(gives_up_threat)
            };
            *rank = liking + forcefulness(step) + bonus(step.cell);
        }
    }

    #[inline(always)]
    fn liking_by_cells(&self, node: &Node<S::Bits>, step: &Step<S::Bits>) -> i32 {
        let (rows, mut hidden) = (&self.weights.cells, self.sums[node.empties as usize]);
        cells::describe_move(
            node,
            step,
            #[inline(always)]
            |row| hidden.add(&rows[row]),
        );
        hidden.rectified_dot(&rows[cells::output_row(step, node.empties)])
    }

    /// Ranks the children again, with more care, but for those that are settled.
    #[inline(always)]
    pub fn rank_by_features(
        &self,
        node: &Node<S::Bits>,
        target: i32,
        children: &mut [Child<S::Bits>],
    ) {
        rank_by_features(self, node, target, children);
    }
}

/// The networks learn from proofs on an empty table. Whole searches do better to force more.
#[inline(always)]
fn forcefulness(step: &Step<impl Bits>) -> i32 {
    160 * step.threats.count() as i32 - 48 * step.replies.count() as i32
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
#[inline(never)]
fn rank_by_features<S: Shape>(
    ordering: &Ordering<S>,
    node: &Node<S::Bits>,
    target: i32,
    children: &mut [Child<S::Bits>],
) {
    let Ordering { shape, weights, history, .. } = ordering;
    let scene = Scene::new(*shape, node, target, history.last_cell(node.empties));
    let (rows, mut shared) = (&weights.features, FeatureLayer::ZERO);
    scene.describe(
        #[inline(always)]
        |row| shared.add(&rows[row]),
    );
    let bonus = history.bonuses(node.empties);
    for Child { step, rank, .. } in children.iter_mut().filter(|child| child.rank != SETTLED) {
        let mut hidden = shared;
        scene.describe_move(
            step,
            #[inline(always)]
            |row| hidden.add(&rows[row]),
        );
        let liking = hidden.rectified_dot(&rows[scene.output_row()]);
        let new_rank = liking + forcefulness(step) + bonus(step.cell);
        // The two networks err in different ways.
        *rank = if S::IS_STANDARD { (*rank + new_rank) / 2 } else { new_rank };
    }
}
