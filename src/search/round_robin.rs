//! Sharing a budget between columns, so that a hard one starves no other.

use std::collections::VecDeque;

use super::Budget;

const FIRST_ALLOWANCE: u64 = 1 << 16;

/// Columns take turns on ever larger allowances. A turn that a budget cuts short goes on in the next.
pub(super) struct RoundRobin {
    /// Each column with its allowance. The first has the turn.
    waiting: VecDeque<(usize, u64)>,
    spent_in_turn: u64,
}

impl RoundRobin {
    pub fn new(columns: impl IntoIterator<Item = usize>) -> Self {
        let waiting = columns.into_iter().map(|col| (col, FIRST_ALLOWANCE)).collect();
        Self { waiting, spent_in_turn: 0 }
    }

    pub fn is_waiting(&self, col: usize) -> bool {
        self.waiting.iter().any(|&(waiting, _)| waiting == col)
    }

    /// The next column for which `ask` has an answer, or `None` once the budget or the columns run out.
    ///
    /// A column leaves once it has an answer, or has none with nodes to spare.
    pub fn next_answer<T>(
        &mut self,
        budget: &mut Budget,
        mut ask: impl FnMut(usize, &mut Budget) -> Option<T>,
    ) -> Option<(usize, T)> {
        loop {
            let &(col, allowance) = self.waiting.front()?;
            let before = budget.spent();
            let (answer, was_cut_short) =
                budget.limited(allowance - self.spent_in_turn, |budget| ask(col, budget));
            self.spent_in_turn += budget.spent() - before;
            let needs_more = answer.is_none() && was_cut_short;
            if needs_more && self.spent_in_turn < allowance {
                return None;
            }
            self.spent_in_turn = 0;
            self.waiting.pop_front();
            self.waiting.extend(needs_more.then_some((col, allowance.saturating_mul(4))));
            if let Some(answer) = answer {
                return Some((col, answer));
            }
        }
    }
}
