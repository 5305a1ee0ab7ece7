//! The null-window search.
//!
//! A node works out all its children at once, in loops that compile to vector instructions: their
//! threats, safe replies, follow-up guarantees and keys. Any of these, or a child's table entry,
//! may settle the node before a child is entered.

use std::borrow::Cow;
use std::hint::select_unpredictable;
use std::sync::Arc;

use multiversion::multiversion;

use super::follow_up::FollowUp;
use super::frontier;
use super::network::Weights;
use super::node::{Batch, Child, Node, Step};
use super::ordering::Ordering;
use super::score::{FLOOR, Scores, win_in};
use crate::search::bits::Bits;
use crate::search::book::Lookup;
use crate::search::lanes::{LANES, batches};
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;
use crate::search::table::{Slot, TranspositionTable};
use crate::search::team::{DEFERRED, NullWindowTest, ParallelSearch, Team};
use crate::search::{Budget, OutOfMemory, Stopped};

/// With this many plies left or fewer, the [`frontier`] search is quicker.
const FRONTIER_PLIES: i32 = 5;
/// With this many or fewer, searching is quicker than looking up.
const UNSTORED_PLIES: i32 = 6;
/// A whole search of this many is over before the tables would be in the cache.
const SHORT_SEARCH_PLIES: i32 = 10;
/// With this many or fewer, entries go to a table of [`LEAF_TABLE_BYTES`], which stays in the cache.
const LEAF_PLIES: i32 = 16;
/// With more than this many, a node is worth sharing between threads.
const PARALLEL_PLIES: i32 = 17;
/// The index of the table for all other positions.
const MAIN: usize = 1;
const LEAF_TABLE_BYTES: usize = 4 << 20;
/// With more discs than this share of the cells, a position seldom meets its mirror image.
const MIRRORED_SHARE: u32 = 3;

pub(super) struct Search<S: Shape> {
    pub shape: S,
    ordering: Ordering<S>,
    /// For positions near the leaves, and for the rest.
    tables: [TranspositionTable<S::Bits>; 2],
    leaf_plies: i32,
    is_short: bool,
    pub book: Lookup,
    team: Team<S::Bits>,
    /// The children of each node on the path, found by its number of empty cells.
    children: Vec<Child<S::Bits>>,
}

impl<S: Shape> Search<S> {
    pub fn new(shape: S, weights: Arc<Weights>, table_bytes: usize) -> Result<Self, OutOfMemory> {
        let leaf_bytes = LEAF_TABLE_BYTES.min(table_bytes / 2);
        let has_leaf_table =
            TranspositionTable::<S::Bits>::least_bytes(shape.key_bits()) <= leaf_bytes;
        let leaf_table = if has_leaf_table {
            TranspositionTable::new(leaf_bytes, shape.key_bits())
        } else {
            TranspositionTable::new(0, 1)
        }?;
        let main_bytes = table_bytes - if has_leaf_table { leaf_bytes } else { 0 };
        let tables = [leaf_table, TranspositionTable::new(main_bytes, shape.key_bits())?];
        let leaf_plies = if has_leaf_table { LEAF_PLIES } else { 0 };
        Ok(Self::with_tables(shape, weights, tables, leaf_plies))
    }

    fn with_tables(
        shape: S,
        weights: Arc<Weights>,
        tables: [TranspositionTable<S::Bits>; 2],
        leaf_plies: i32,
    ) -> Self {
        Self {
            shape,
            ordering: Ordering::new(shape, weights),
            tables,
            leaf_plies,
            is_short: false,
            book: Lookup::new(Cow::default()),
            team: Team::default(),
            children: vec![Child::default(); (shape.key_bits() * shape.cols()) as usize],
        }
    }

    /// A search for another thread, with the same tables and book.
    pub fn share(&mut self) -> Self {
        let tables = self.tables.each_mut().map(TranspositionTable::share);
        let search =
            Self::with_tables(self.shape, self.ordering.weights.clone(), tables, self.leaf_plies);
        Self { book: self.book.clone(), team: self.team.share(), ..search }
    }

    pub fn clear(&mut self) {
        self.tables.iter_mut().rev().for_each(TranspositionTable::clear);
        self.ordering.clear();
    }

    /// This must succeed before the tables are read.
    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        self.tables.iter_mut().try_for_each(|table| table.prepare(budget))
    }

    /// What the main table knows of a node's score.
    pub fn stored(&self, node: &Node<S::Bits>) -> Scores {
        Scores::read(&self.tables[MAIN], self.slot(node))
    }

    fn slot(&self, node: &Node<S::Bits>) -> Slot<S::Bits> {
        self.tables[MAIN].locate(self.mirrored(node.position.key(self.shape), node.empties))
    }

    /// A lower bound on the score that is at least `target`, or an upper bound that is below it.
    pub fn test(
        &mut self,
        node: &Node<S::Bits>,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        self.prepare(budget)?;
        let plies = node.plies_left(target);
        self.is_short = plies <= SHORT_SEARCH_PLIES;
        if plies < 3 {
            // The mover can neither win at once nor be made to lose at once.
            return Ok(if target > 0 { win_in(3, node.empties) } else { -win_in(4, node.empties) });
        }
        self.ordering.start(node, target, plies);
        if plies <= PARALLEL_PLIES {
            return test(self, node, target, budget);
        }
        let slot = self.slot(node);
        self.test_in_parallel(node, slot, target, budget)
    }

    /// [`test`] for a node that another thread may settle first. It stores the result in `slot`.
    #[inline(never)]
    fn test_in_parallel(
        &mut self,
        node: &Node<S::Bits>,
        slot: Slot<S::Bits>,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let question = NullWindowTest { table: MAIN, slot, target };
        question.ask::<FLOOR, _>(self, budget, |search, budget| test(search, node, target, budget))
    }

    /// The key that a position with `empties` shares with its mirror image, where that pays.
    #[inline(always)]
    fn mirrored(&self, key: S::Bits, empties: i32) -> S::Bits {
        let cells = self.shape.rows() * self.shape.cols();
        let is_early = (cells - empties as u32) * MIRRORED_SHARE <= cells;
        if is_early { key.min(self.shape.mirror(key)) } else { key }
    }

    /// Lists the children of `node` and starts to fetch their entries, or returns its bound.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<S::Bits>,
        target: i32,
        table: Option<usize>,
    ) -> Result<usize, i32> {
        let Node { position, moves, empties } = *node;
        let shape = self.shape;
        let start = empties as usize * shape.cols() as usize;
        let total = moves.count() as usize;
        for (first, cells) in (0..).step_by(LANES).zip(batches(moves)) {
            let lanes = LANES.min(total - first);
            let batch = Batch::new(shape, &position, cells);
            if batch.has_win() {
                return Err(win_in(3, empties));
            }
            let (Batch { threats, replies, .. }, mut keys) = (batch, cells);
            let mut sure = [0; LANES];
            for lane in 0..LANES {
                let next = position.after(cells[lane], threats[lane]);
                let score = FollowUp::new(shape, &next, empties % 2 == 0).guarantee();
                sure[lane] = if cells[lane].any() { score } else { SETTLED };
            }
            let surest = sure.into_iter().fold(SETTLED, i32::max);
            if surest >= target {
                return Err(surest);
            }
            if table.is_some() {
                for lane in 0..LANES {
                    keys[lane] = position.after(cells[lane], threats[lane]).key(shape);
                }
            }
            for lane in 0..lanes {
                let (cell, holds) = (cells[lane], sure[lane] >= 0);
                let step = Step { cell, threats: threats[lane], replies: replies[lane], holds };
                self.children[start + first + lane].step = step;
                if let Some(table) = table {
                    let key = self.mirrored(keys[lane], empties - 1);
                    self.children[start + first + lane].slot = self.tables[table].locate(key);
                }
            }
        }
        Ok(total)
    }
}

impl<S: Shape> ParallelSearch<S::Bits> for Search<S> {
    fn team_and_tables(&mut self) -> (&mut Team<S::Bits>, &[TranspositionTable<S::Bits>]) {
        (&mut self.team, &self.tables)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn test<S: Shape>(
    search: &mut Search<S>,
    node: &Node<S::Bits>,
    target: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    let (empties, plies) = (node.empties, node.plies_left(target));
    if plies <= FRONTIER_PLIES {
        let mut nodes = 0;
        let succeeds =
            frontier::succeeds(search.shape, &node.position, node.moves, plies, &mut nodes);
        budget.spend_many(nodes)?;
        return Ok(target - i32::from(!succeeds));
    }
    budget.spend()?;
    let mut best = -win_in(4, empties);
    let is_stored = plies > UNSTORED_PLIES && !search.is_short;
    let table = is_stored.then_some(usize::from(plies - 1 > search.leaf_plies));
    let first = empties as usize * search.shape.cols() as usize;
    let count = match search.expand(node, target, table) {
        Ok(count) => count,
        Err(bound) => return Ok(bound),
    };

    // Ranking goes on while the entries are on their way from memory.
    let children = &mut search.children[first..first + count];
    search.ordering.rank(node, plies, children);
    if let Some(table) = table {
        let mut open = count;
        for child in children.iter_mut() {
            child.known = match node.after(&child.step).score_in(&search.book) {
                Some(score) => Scores::new(score, score),
                None => Scores::read(&search.tables[table], child.slot),
            };
            let (least, most) = (-child.known.most(), -child.known.least());
            if least >= target {
                return Ok(least);
            }
            child.rank = select_unpredictable(most < target, SETTLED, child.rank);
            best = select_unpredictable(most < target, best.max(most), best);
            open -= usize::from(most < target);
        }
        if plies > Ordering::<S>::FEATURE_PLIES && open > 1 {
            search.ordering.rank_by_features(node, target, children);
        }
    }

    let is_parallel = plies - 1 > PARALLEL_PLIES && search.team.is_present();
    let mut is_eldest = true;
    loop {
        let children = &mut search.children[first..first + count];
        let Some((index, rank)) = take_highest(children.iter_mut().map(|child| &mut child.rank))
        else {
            return Ok(best);
        };
        let Child { step, slot, known, .. } = children[index];
        if is_parallel && !is_eldest && rank != DEFERRED && search.team.is_at(slot) {
            children[index].rank = DEFERRED;
            continue;
        }
        is_eldest = false;
        search.ordering.enter(node, &step, plies);
        let (next, before) = (node.after(&step), budget.spent());
        let score = if is_parallel {
            -search.test_in_parallel(&next, slot, 1 - target, budget)?
        } else {
            let bound = test(search, &next, 1 - target, budget)?;
            if let Some(table) = table {
                let work = budget.spent() - before;
                known.with_answer(1 - target, bound).write(&search.tables[table], slot, work);
            }
            -bound
        };
        if score >= target {
            search.ordering.succeed(node, step.cell, plies);
            return Ok(score);
        }
        best = best.max(score);
    }
}
