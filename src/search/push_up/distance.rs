//! The search for a forced win within a number of plies.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::contest::{Contest, Node};
use super::ordering::rank;
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;
use crate::search::table::{Slot, Table};
use crate::search::{Budget, OutOfMemory, Stopped};

/// The distance of a win that the attacker cannot force.
pub(super) const NEVER: u32 = 127;
/// The least distance of a node that its next move does not settle.
const NEAREST: u32 = 2;
/// With fewer plies left than this, searching is quicker than looking up.
const TABLE_PLIES: u32 = 4;
/// What a move's rank gains for each ply that earlier searches took to give up on it.
const ENDURANCE: i32 = 16;

/// What is known of the plies to the attacker's win, packed so that 0 means nothing.
#[derive(Clone, Copy, Default)]
struct Known(u32);

impl Known {
    #[inline(always)]
    fn new(least: u32, most: u32) -> Self {
        Self(least | (NEVER - most) << 7)
    }

    #[inline(always)]
    fn least(self) -> u32 {
        self.0 & NEVER
    }

    #[inline(always)]
    fn most(self) -> u32 {
        NEVER - (self.0 >> 7)
    }
}

#[derive(Clone, Copy, Default)]
struct Child<B> {
    node: Node<B>,
    slot: Slot<B>,
    known: Known,
    rank: i32,
}

pub(super) struct Search<S: Shape> {
    pub contest: Contest<S>,
    /// For positions with the defender to move, and with the attacker.
    tables: [Table<S::Bits>; 2],
    /// The children of each node on the path, found by its remaining plies.
    children: Vec<Child<S::Bits>>,
}

impl<S: Shape> Search<S> {
    pub fn new(contest: Contest<S>, table_bytes: usize) -> Result<Self, OutOfMemory> {
        let shape = contest.shape;
        let table = || Table::new(table_bytes / 2, shape.key_bits());
        let children = vec![Child::default(); (NEVER * shape.cols()) as usize];
        Ok(Self { contest, tables: [table()?, table()?], children })
    }

    pub fn clear(&mut self) {
        self.tables.iter_mut().for_each(Table::clear);
    }

    /// A bound on the plies to the attacker's win: from above if it is within `plies`, else from below.
    pub fn bound(
        &mut self,
        node: &Node<S::Bits>,
        attacking: bool,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<u32, Stopped> {
        match node.outcome() {
            Some(succeeds) => Ok(if succeeds == attacking { 1 } else { NEVER }),
            None if plies < NEAREST => Ok(NEAREST),
            None => {
                self.tables.iter_mut().try_for_each(|table| table.prepare(budget))?;
                let bound = if attacking { bound::<S, true> } else { bound::<S, false> };
                bound(self, node, plies, budget)
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn bound<S: Shape, const ATTACKING: bool>(
    search: &mut Search<S>,
    node: &Node<S::Bits>,
    plies: u32,
    budget: &mut Budget,
) -> Result<u32, Stopped> {
    budget.spend()?;
    let left = plies - 1;
    let suits_mover = |distance: u32| (distance <= left) == ATTACKING;
    let better = |a: u32, b: u32| if ATTACKING { a.min(b) } else { a.max(b) };
    let one_more = |distance: u32| Ok(NEVER.min(distance + 1));
    let mut best = if ATTACKING { NEVER } else { 1 };

    let Search { contest, tables, children } = search;
    let table = (left >= TABLE_PLIES).then_some(&tables[usize::from(!ATTACKING)]);
    let first = (plies * contest.shape.cols()) as usize;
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
            child.known = Known(table.get(child.slot));
            let (least, most) = (child.known.least(), child.known.most());
            if least > left || most <= left {
                let distance = if least > left { least } else { most };
                if suits_mover(distance) {
                    return one_more(distance);
                }
                (best, child.rank) = (better(best, distance), SETTLED);
            }
        }
    }
    if is_ranked {
        for child in children[first..end].iter_mut().filter(|child| child.rank != SETTLED) {
            child.rank = rank(contest, node, &child.node, ATTACKING)
                + ENDURANCE * child.known.least() as i32;
        }
    }

    let has_table = table.is_some();
    loop {
        let children = &mut search.children[first..end];
        let Some(index) = take_highest(children.iter_mut().map(|child| &mut child.rank)) else {
            return one_more(best);
        };
        let Child { node, slot, known, .. } = children[index];
        let before = budget.spent();
        let distance = if ATTACKING {
            bound::<S, false>(search, &node, left, budget)?
        } else {
            bound::<S, true>(search, &node, left, budget)?
        };
        if has_table {
            let (least, most) =
                if distance > left { (distance, known.most()) } else { (known.least(), distance) };
            search.tables[usize::from(!ATTACKING)].put(
                slot,
                Known::new(least, most).0,
                budget.spent() - before,
            );
        }
        if suits_mover(distance) {
            return one_more(distance);
        }
        best = better(best, distance);
    }
}
