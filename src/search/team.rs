//! How threads that share tables divide one position between them.
//!
//! Each searches as if alone, and marks the large nodes that it is in. After a node's first child,
//! it puts off those that are marked, so threads spread over the children and join up on the last.
//! A thread leaves a node as soon as it sees in the table that another has settled it.

use std::sync::Arc;
use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use super::bits::Bits;
use super::bounds::Bounds;
use super::ranks::SETTLED;
use super::table::{Slot, TranspositionTable};
use super::{Budget, Stopped};

/// The rank of a move that was put off. It is not put off again.
pub(super) const DEFERRED: i32 = SETTLED + 1;
/// Nodes that share a mark cost only a needless change of order.
const MARKS: usize = 1 << 14;
/// The nodes between two looks at whether the path has been settled.
const LOOK_INTERVAL: u64 = 512;

/// Whether the value of a node, which has this slot in one of a search's tables, reaches `target`.
#[derive(Clone, Copy)]
pub(super) struct NullWindowTest<B> {
    pub table: usize,
    pub slot: Slot<B>,
    pub target: i32,
}

/// One thread's view of the others.
#[derive(Default)]
pub(super) struct Team<B> {
    /// How many threads are in each node, by its bucket. A lone thread has none.
    marks: Option<Arc<[AtomicU16]>>,
    path: Vec<NullWindowTest<B>>,
    looked_at: u64,
}

/// A search that can work in a team.
pub(super) trait ParallelSearch<B> {
    fn team_and_tables(&mut self) -> (&mut Team<B>, &[TranspositionTable<B>]);
}

impl<B: Bits> Team<B> {
    /// The view for one more thread.
    pub fn share(&mut self) -> Self {
        self.marks.get_or_insert_with(|| (0..MARKS).map(|_| AtomicU16::new(0)).collect());
        Self { marks: self.marks.clone(), ..Self::default() }
    }

    /// Whether there are other threads. The wasm has none, which spares it the check.
    #[inline(always)]
    pub fn is_present(&self) -> bool {
        !cfg!(target_arch = "wasm32") && self.marks.is_some()
    }

    /// Whether some thread is in the node that has this slot.
    #[inline(always)]
    pub fn is_at(&self, slot: Slot<B>) -> bool {
        self.mark(slot).is_some_and(|mark| mark.load(Relaxed) != 0)
    }

    #[inline(always)]
    fn mark(&self, slot: Slot<B>) -> Option<&AtomicU16> {
        self.marks.as_ref().map(|marks| &marks[slot.bucket % MARKS])
    }

    /// Whether another thread is seen to have settled a node on the path.
    fn is_overtaken<const FLOOR: i32>(
        &mut self,
        tables: &[TranspositionTable<B>],
        nodes: u64,
    ) -> bool {
        if !self.is_present() || nodes.abs_diff(self.looked_at) < LOOK_INTERVAL {
            return false;
        }
        self.looked_at = nodes;
        self.path.iter().any(|question| question.answer::<FLOOR>(tables).is_some())
    }
}

impl<B: Bits> NullWindowTest<B> {
    fn known<const FLOOR: i32>(&self, tables: &[TranspositionTable<B>]) -> Bounds<FLOOR> {
        Bounds::read(&tables[self.table], self.slot)
    }

    fn answer<const FLOOR: i32>(&self, tables: &[TranspositionTable<B>]) -> Option<i32> {
        self.known::<FLOOR>(tables).answer(self.target)
    }

    /// The bound that answers the question, from the table or else from `search`.
    ///
    /// It is [`Stopped`] with budget to spare if a node further up has been settled.
    pub fn ask<const FLOOR: i32, S: ParallelSearch<B>>(
        self,
        searcher: &mut S,
        budget: &mut Budget,
        mut search: impl FnMut(&mut S, &mut Budget) -> Result<i32, Stopped>,
    ) -> Result<i32, Stopped> {
        let before = budget.spent();
        loop {
            let (team, tables) = searcher.team_and_tables();
            if let Some(bound) = self.answer::<FLOOR>(tables) {
                return Ok(bound);
            }
            if team.is_overtaken::<FLOOR>(tables, budget.spent()) {
                return Err(Stopped);
            }
            team.mark(self.slot).map(|mark| mark.fetch_add(1, Relaxed));
            team.path.push(self);
            let result = search(searcher, budget);
            let (team, tables) = searcher.team_and_tables();
            team.path.pop();
            if let Ok(bound) = result {
                let known = self.known::<FLOOR>(tables).with_answer(self.target, bound);
                known.write(&tables[self.table], self.slot, budget.spent() - before);
            }
            team.mark(self.slot).map(|mark| mark.fetch_sub(1, Relaxed));
            if result.is_ok() || budget.is_spent() {
                return result;
            }
            // The search was overtaken, here or further up. The next round looks again to tell which.
            team.looked_at = u64::MAX;
        }
    }
}
