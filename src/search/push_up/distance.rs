//! The search for a forced win within a number of plies.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::contest::{Contest, Node};
use super::ordering::rank;
use crate::search::bounds::Bounds;
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;
use crate::search::table::{Slot, TranspositionTable};
use crate::search::team::{DEFERRED, NullWindowTest, ParallelSearch, Team};
use crate::search::{Budget, OutOfMemory, Stopped};

/// The distance of a win that the attacker cannot force.
pub(super) const NEVER: i32 = 127;
/// The least distance of a node that its next move does not settle.
const NEAREST: i32 = 2;
/// With fewer plies left than this, searching is quicker than looking up.
const TABLE_PLIES: i32 = 4;
/// What a move's rank gains for each ply that earlier searches took to give up on it.
const ENDURANCE: i32 = 16;
/// With more plies left than this, a node is worth sharing between threads.
const PARALLEL_PLIES: i32 = 9;

/// What is known of the plies to the attacker's win.
type Known = Bounds<0>;

#[derive(Clone, Copy, Default)]
struct Child<B> {
    node: Node<B>,
    slot: Slot<B>,
    known: Known,
    rank: i32,
}

/// For positions with the defender to move, and with the attacker.
type Tables<B> = [TranspositionTable<B>; 2];

pub(super) struct Search<S: Shape> {
    pub contest: Contest<S>,
    tables: Tables<S::Bits>,
    team: Team<S::Bits>,
    /// The children of each node on the path, found by its remaining plies.
    children: Vec<Child<S::Bits>>,
}

impl<S: Shape> Search<S> {
    pub fn new(contest: Contest<S>, table_bytes: usize) -> Result<Self, OutOfMemory> {
        let shape = contest.shape;
        let table = || TranspositionTable::new(table_bytes / 2, shape.key_bits());
        let children = vec![Child::default(); NEVER as usize * shape.cols() as usize];
        Ok(Self { contest, tables: [table()?, table()?], team: Team::default(), children })
    }

    /// A search for another thread, with the same tables. Neither may be given a game's history.
    pub fn share(&mut self) -> Self {
        Self {
            contest: self.contest.clone(),
            tables: self.tables.each_mut().map(TranspositionTable::share),
            team: self.team.share(),
            children: self.children.clone(),
        }
    }

    pub fn clear(&mut self) {
        self.tables.iter_mut().for_each(TranspositionTable::clear);
    }

    /// [`Self::clear`], with the slow part left to the next search's budget.
    pub fn forget(&mut self) {
        self.tables.iter_mut().for_each(TranspositionTable::forget);
    }

    /// A bound on the plies to the attacker's win: from above if it is within `plies`, else from below.
    pub fn bound(
        &mut self,
        node: &Node<S::Bits>,
        attacking: bool,
        plies: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        match node.outcome() {
            Some(succeeds) => Ok(if succeeds == attacking { 1 } else { NEVER }),
            None if plies < NEAREST => Ok(NEAREST),
            None => {
                self.tables.iter_mut().try_for_each(|table| table.prepare(budget))?;
                let slot = self.slot(node, attacking);
                self.bound_in_parallel(node, slot, attacking, plies, budget)
            }
        }
    }

    /// Notes a proof that the attacker never wins from `node`, for later searches and other threads.
    pub fn rule_out(&mut self, node: &Node<S::Bits>, attacking: bool, budget: &mut Budget) {
        let table = usize::from(attacking);
        if self.tables[table].prepare(budget).is_ok() {
            let slot = self.slot(node, attacking);
            Known::new(NEVER, NEVER).write(&self.tables[table], slot, u64::MAX);
        }
    }

    fn slot(&self, node: &Node<S::Bits>, attacking: bool) -> Slot<S::Bits> {
        self.tables[usize::from(attacking)].locate(self.contest.key(node.position))
    }

    /// [`bound`] for a node that another thread may settle first. It stores the result in `slot`.
    #[inline(never)]
    fn bound_in_parallel(
        &mut self,
        node: &Node<S::Bits>,
        slot: Slot<S::Bits>,
        attacking: bool,
        plies: i32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let question = NullWindowTest { table: usize::from(attacking), slot, target: plies + 1 };
        let bound = if attacking { bound::<S, true> } else { bound::<S, false> };
        question.ask::<0, _>(self, budget, |search, budget| bound(search, node, plies, budget))
    }
}

impl<S: Shape> ParallelSearch<S::Bits> for Search<S> {
    fn team_and_tables(&mut self) -> (&mut Team<S::Bits>, &[TranspositionTable<S::Bits>]) {
        (&mut self.team, &self.tables)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn bound<S: Shape, const ATTACKING: bool>(
    search: &mut Search<S>,
    node: &Node<S::Bits>,
    plies: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    budget.spend()?;
    let left = plies - 1;
    let suits_mover = |distance: i32| (distance <= left) == ATTACKING;
    let better = |a: i32, b: i32| if ATTACKING { a.min(b) } else { a.max(b) };
    let one_more = |distance: i32| Ok(NEVER.min(distance + 1));
    let mut best = if ATTACKING { NEVER } else { 1 };

    let Search { contest, tables, children, .. } = search;
    let table = (left >= TABLE_PLIES).then_some(&tables[usize::from(!ATTACKING)]);
    let first = plies as usize * contest.shape.cols() as usize;
    let mut end = first;
    let settled = contest.visit_children(
        node,
        ATTACKING,
        #[inline(always)]
        |child| {
            match child.outcome() {
                Some(true) => {}
                Some(false) => return ControlFlow::Break(if ATTACKING { 1 } else { NEVER }),
                None if left < NEAREST && !ATTACKING => return ControlFlow::Break(NEAREST),
                None if left < NEAREST => best = NEAREST,
                None => {
                    children[end].node = child;
                    if let Some(table) = table {
                        children[end].slot = table.locate(contest.key(child.position));
                    }
                    end += 1;
                }
            }
            ControlFlow::Continue(())
        },
    );
    if let ControlFlow::Break(distance) = settled {
        return one_more(distance);
    }

    let is_ranked = end - first > 1 && left > NEAREST;
    for child in &mut children[first..end] {
        child.known = Known::default();
        child.rank = 0;
        if let Some(table) = table {
            child.known = Known::read(table, child.slot);
            if let Some(distance) = child.known.answer(plies) {
                if suits_mover(distance) {
                    return one_more(distance);
                }
                (best, child.rank) = (better(best, distance), SETTLED);
            }
        }
    }
    if is_ranked {
        for child in children[first..end].iter_mut().filter(|child| child.rank != SETTLED) {
            child.rank =
                rank(contest, node, &child.node, ATTACKING) + ENDURANCE * child.known.least();
        }
    }

    let has_table = table.is_some();
    let is_parallel = left > PARALLEL_PLIES && search.team.is_present();
    let mut is_eldest = true;
    loop {
        let children = &mut search.children[first..end];
        let Some((index, rank)) = take_highest(children.iter_mut().map(|child| &mut child.rank))
        else {
            return one_more(best);
        };
        let Child { node, slot, known, .. } = children[index];
        if is_parallel && !is_eldest && rank != DEFERRED && search.team.is_at(slot) {
            children[index].rank = DEFERRED;
            continue;
        }
        is_eldest = false;
        let before = budget.spent();
        let distance = if is_parallel {
            search.bound_in_parallel(&node, slot, !ATTACKING, left, budget)?
        } else if ATTACKING {
            bound::<S, false>(search, &node, left, budget)?
        } else {
            bound::<S, true>(search, &node, left, budget)?
        };
        if has_table && !is_parallel {
            let (known, work) = (known.with_answer(plies, distance), budget.spent() - before);
            known.write(&search.tables[usize::from(!ATTACKING)], slot, work);
        }
        if suits_mover(distance) {
            return one_more(distance);
        }
        best = better(best, distance);
    }
}
