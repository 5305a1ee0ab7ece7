//! The null-window search.
//!
//! A node works out all its children at once, in loops that compile to vector instructions: their
//! threats, safe replies, follow-up guarantees and keys. Any of these, or a child's table entry,
//! may settle the node before a child is entered.

use std::borrow::Cow;
use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::book::{Book, Lookup};
use super::follow_up::guarantee;
use super::node::{Node, Step};
use super::ordering::Ordering;
use super::position::Position;
use super::refutations::Refutations;
use super::score::{FLOOR, Scores, next_target, win_in};
use crate::search::bits::Bits;
use crate::search::crowd::{Crowd, DEFERRED, Question, Seeker};
use crate::search::lanes::{LANES, batches};
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;
use crate::search::table::{Slot, Table};
use crate::search::{Budget, OutOfMemory, Stopped};

/// With this many empty cells or fewer, searching is quicker than ranking with care or looking up.
const ENDGAME_EMPTIES: i32 = 10;
/// A whole search from this many is over before the tables and the network would be in the cache.
const SHORT_SEARCH_EMPTIES: i32 = 14;
/// With this many or fewer, entries go to a table of [`LEAF_TABLE_BYTES`], which stays in the cache.
const LEAF_EMPTIES: i32 = 20;
/// With more than this many, a node is worth sharing between threads.
const CROWD_EMPTIES: i32 = 22;
/// The index of the table for all other positions.
const MAIN: usize = 1;
const LEAF_TABLE_BYTES: usize = 4 << 20;
/// A result that took fewer nodes is not worth an entry.
const LEAST_WORK: u64 = 3;

#[derive(Clone, Copy, Default)]
struct Child<B> {
    step: Step<B>,
    slot: Slot<B>,
    /// Of the child's own score.
    known: Scores,
    rank: i32,
}

pub(super) struct Search<S: Shape, O> {
    pub shape: S,
    pub ordering: O,
    /// For positions near the leaves, and for the rest.
    tables: [Table<S::Bits>; 2],
    leaf_empties: i32,
    endgame_empties: i32,
    pub book: Lookup,
    refutations: Refutations,
    crowd: Crowd<S::Bits>,
    /// The children of each node on the path, found by its number of empty cells.
    children: Vec<Child<S::Bits>>,
}

impl<S: Shape, O: Ordering<S>> Search<S, O> {
    pub fn new(shape: S, ordering: O, table_bytes: usize) -> Result<Self, OutOfMemory> {
        let leaf_bytes = LEAF_TABLE_BYTES.min(table_bytes / 2);
        let has_leaf_table = Table::<S::Bits>::least_bytes(shape.key_bits()) <= leaf_bytes;
        let leaf_table = if has_leaf_table {
            Table::new(leaf_bytes, shape.key_bits())
        } else {
            Table::new(0, 1)
        }?;
        let main_bytes = table_bytes - if has_leaf_table { leaf_bytes } else { 0 };
        let tables = [leaf_table, Table::new(main_bytes, shape.key_bits())?];
        let leaf_empties = if has_leaf_table { LEAF_EMPTIES } else { 0 };
        Ok(Self::with_tables(shape, ordering, tables, leaf_empties))
    }

    fn with_tables(shape: S, ordering: O, tables: [Table<S::Bits>; 2], leaf_empties: i32) -> Self {
        Self {
            shape,
            ordering,
            tables,
            leaf_empties,
            endgame_empties: ENDGAME_EMPTIES,
            book: Lookup::new(Cow::default()),
            refutations: Refutations::new(),
            crowd: Crowd::default(),
            children: vec![Child::default(); (shape.key_bits() * shape.cols()) as usize],
        }
    }

    /// A search for another thread, with the same tables and book.
    pub fn share(&mut self) -> Self {
        let tables = self.tables.each_mut().map(Table::share);
        let search =
            Self::with_tables(self.shape, self.ordering.clone(), tables, self.leaf_empties);
        Self { book: self.book.clone(), crowd: self.crowd.share(), ..search }
    }

    /// Consults `book` from now on. The shape must be 6 by 7.
    pub fn set_book(&mut self, book: Cow<'static, Book>) {
        self.book = Lookup::new(book);
    }

    pub fn clear(&mut self) {
        self.tables.iter_mut().rev().for_each(Table::clear);
        self.refutations = Refutations::new();
    }

    /// The exact score of a position that is not won.
    #[cfg(feature = "cli")]
    pub fn solve(
        &mut self,
        position: Position<S::Bits>,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        self.solve_between(position, Scores::default(), budget)
    }

    /// The score if it is within `window`, and otherwise a bound at or past the nearer end.
    pub fn solve_between(
        &mut self,
        position: Position<S::Bits>,
        window: Scores,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let node = match Node::new(self.shape, position) {
            Ok(node) => node,
            Err(score) => return Ok(score),
        };
        if let Some(score) = self.book.score(&node) {
            return Ok(score);
        }
        let mut least = window.least().max(-win_in(4, node.empties));
        let mut most = window.most().min(win_in(3, node.empties));
        while least < most {
            let target = next_target(least, most, node.empties);
            let score = self.test(&node, target, budget)?;
            if score >= target { least = score } else { most = score }
        }
        Ok(least)
    }

    /// A lower bound on the score that is at least `target`, or an upper bound that is below it.
    pub fn test(
        &mut self,
        node: &Node<S::Bits>,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        self.tables.iter_mut().try_for_each(|table| table.prepare(budget))?;
        self.endgame_empties = if node.empties <= SHORT_SEARCH_EMPTIES {
            SHORT_SEARCH_EMPTIES
        } else {
            ENDGAME_EMPTIES
        };
        let summary = if node.empties > self.endgame_empties {
            self.ordering.summarise(&node.position, target)
        } else {
            O::Summary::default()
        };
        if node.empties <= CROWD_EMPTIES {
            return test(self, node, &summary, target, budget);
        }
        let slot = self.tables[MAIN].locate(node.position.key(self.shape));
        self.test_in_company(node, slot, &summary, target, budget)
    }

    /// [`test`] for a node that another thread may settle first. It stores the result in `slot`.
    #[inline(never)]
    fn test_in_company(
        &mut self,
        node: &Node<S::Bits>,
        slot: Slot<S::Bits>,
        summary: &O::Summary,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let question = Question { table: MAIN, slot, target };
        question.ask::<FLOOR, _>(self, budget, |search, budget| {
            test(search, node, summary, target, budget)
        })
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
        let children = &mut self.children[empties as usize * shape.cols() as usize..];
        let total = moves.count() as usize;
        let needs_win_in_three = target > win_in(5, empties);
        for (first, cells) in (0..).step_by(LANES).zip(batches(moves)) {
            let lanes = LANES.min(total - first);
            let (mut threats, mut replies, mut keys) = (cells, cells, cells);
            for lane in 0..LANES {
                let next = position.play(shape, cells[lane]);
                (threats[lane], replies[lane]) = (next.waiter_threats, next.safe_moves(shape));
            }
            if (0..LANES)
                .fold(false, |wins, lane| wins | (cells[lane].any() & !replies[lane].any()))
            {
                return Err(win_in(3, empties));
            }
            if needs_win_in_three {
                continue;
            }
            let mut sure = [0; LANES];
            for lane in 0..LANES {
                let next = position.after(cells[lane], threats[lane]);
                let score = guarantee(shape, &next, empties % 2 == 0);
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
            for (lane, child) in children[first..first + lanes].iter_mut().enumerate() {
                let holds = sure[lane] >= 0;
                child.step = Step {
                    cell: cells[lane],
                    threats: threats[lane],
                    replies: replies[lane],
                    holds,
                };
                if let Some(table) = table {
                    child.slot = self.tables[table].locate(keys[lane]);
                }
            }
        }
        if needs_win_in_three { Err(win_in(5, empties)) } else { Ok(total) }
    }
}

impl<S: Shape, O> Seeker<S::Bits> for Search<S, O> {
    fn company(&mut self) -> (&mut Crowd<S::Bits>, &[Table<S::Bits>]) {
        (&mut self.crowd, &self.tables)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn test<S: Shape, O: Ordering<S>>(
    search: &mut Search<S, O>,
    node: &Node<S::Bits>,
    summary: &O::Summary,
    target: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    budget.spend()?;
    let (empties, endgame_empties) = (node.empties, search.endgame_empties);
    let mut best = -win_in(4, empties);
    if best >= target {
        return Ok(best);
    }
    let table = (empties > endgame_empties).then_some(usize::from(empties > search.leaf_empties));
    let first = empties as usize * search.shape.cols() as usize;
    let count = match search.expand(node, target, table) {
        Ok(count) => count,
        Err(bound) => return Ok(bound),
    };

    // Ranking goes on while the entries are on their way from memory.
    let Search { children, ordering, refutations, .. } = search;
    let children = &mut children[first..first + count];
    for child in children.iter_mut() {
        let step = &child.step;
        child.known = Scores::default();
        child.rank = if empties > endgame_empties && count > 1 {
            ordering.rank(summary, &node.position, step, empties)
                + refutations.bonus(step.cell, empties)
        } else {
            step.threats.count() as i32 - step.replies.count() as i32
        };
    }
    if let Some(table) = table {
        for child in children {
            child.known = match search.book.score(&node.after(&child.step)) {
                Some(score) => Scores::new(score, score),
                None => Scores::read(&search.tables[table], child.slot),
            };
            let (least, most) = (-child.known.most(), -child.known.least());
            if least >= target {
                return Ok(least);
            }
            child.rank = select_unpredictable(most < target, SETTLED, child.rank);
            best = select_unpredictable(most < target, best.max(most), best);
        }
    }

    let has_company = empties > CROWD_EMPTIES + 1 && search.crowd.is_present();
    let mut is_eldest = true;
    loop {
        let children = &mut search.children[first..first + count];
        let Some((index, rank)) = take_highest(children.iter_mut().map(|child| &mut child.rank))
        else {
            return Ok(best);
        };
        let Child { step, slot, known, .. } = children[index];
        if has_company && !is_eldest && rank != DEFERRED && search.crowd.is_at(slot) {
            children[index].rank = DEFERRED;
            continue;
        }
        is_eldest = false;
        let advanced;
        let summary = if empties - 1 > endgame_empties {
            advanced = search.ordering.advance(summary, &node.position, &step, empties);
            &advanced
        } else {
            summary
        };
        search.refutations.enter(step.cell, empties);
        let (next, before) = (node.after(&step), budget.spent());
        let score = if has_company {
            -search.test_in_company(&next, slot, summary, 1 - target, budget)?
        } else {
            let bound = test(search, &next, summary, 1 - target, budget)?;
            let work = budget.spent() - before;
            if let Some(table) = table.filter(|_| work >= LEAST_WORK) {
                known.with_answer(1 - target, bound).write(&search.tables[table], slot, work);
            }
            -bound
        };
        if score >= target {
            search.refutations.succeed(empties);
            return Ok(score);
        }
        best = best.max(score);
    }
}
