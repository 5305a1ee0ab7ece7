//! Whether the defender is safe by always answering in the attacker's column.
//!
//! Under that strategy each column goes its own way, and any line lies in a *window* of as many
//! columns as it has discs. So the defender is safe if the attacker cannot win in any one window,
//! played as a board of its own. A window has a few hundred such positions, where 6 by 7 has 16,384.
//!
//! The defender may also leave the rule to make a line, which never loses unless the pusher loses a
//! tie. Under that tie rule copying fails anyway, so it is not tried.

use super::contest::Contest;
use super::position::Position;
use crate::search::bits::Bits;
use crate::search::shape::Shape;
use crate::search::table::TranspositionTable;
use crate::search::{Budget, OutOfMemory, Stopped};

const FAILS: u32 = 1;
const HOLDS: u32 = 2;

pub(super) struct Copying<B> {
    /// By the key of a window moved to the left edge. No game's history bears on it.
    known: TranspositionTable<B>,
    /// The cells of the first window.
    window: B,
    windows: u32,
}

impl<B: Bits> Copying<B> {
    /// It is `None` where it would be of no use.
    pub fn new(
        contest: &Contest<impl Shape<Bits = B>>,
        table_bytes: usize,
    ) -> Result<Option<Self>, OutOfMemory> {
        let (shape, width) = (contest.shape, contest.shape.connect());
        if contest.pusher_loses() || shape.cols() <= width {
            return Ok(None);
        }
        Ok(Some(Self {
            known: TranspositionTable::new(table_bytes, width * shape.stride())?,
            window: shape.cells() & ((B::ONE << (width * shape.stride())) - B::ONE),
            windows: shape.cols() - width + 1,
        }))
    }

    pub fn clear(&mut self) {
        self.known.clear();
    }

    /// This must succeed before each proof that asks [`Self::holds`].
    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        self.known.prepare(budget)
    }

    /// Whether copying is shown never to lose from `position`, where the attacker is to move.
    #[inline(always)]
    pub fn holds(
        &self,
        contest: &Contest<impl Shape<Bits = B>>,
        mut position: Position<B>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        for _ in 0..self.windows {
            let Position { mover, waiter } = position;
            let window = Position { mover: mover & self.window, waiter: waiter & self.window };
            if !self.holds_in(contest, window, budget)? {
                return Ok(false);
            }
            let step = contest.shape.step_across();
            position = Position { mover: mover.down(step), waiter: waiter.down(step) };
        }
        Ok(true)
    }

    #[inline(always)]
    fn holds_in(
        &self,
        contest: &Contest<impl Shape<Bits = B>>,
        window: Position<B>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let slot = self.known.locate(window.key());
        let known = self.known.get(slot);
        if known != 0 {
            return Ok(known == HOLDS);
        }
        let before = budget.spent();
        let holds = self.try_every_push(contest, window, budget)?;
        self.known.put(slot, if holds { HOLDS } else { FAILS }, budget.spent() - before);
        Ok(holds)
    }

    #[inline(never)]
    fn try_every_push(
        &self,
        contest: &Contest<impl Shape<Bits = B>>,
        window: Position<B>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        budget.spend()?;
        let (shape, node) = (contest.shape, contest.node(window, B::NONE, true));
        if (node.decisive & self.window).any() {
            return Ok(false);
        }
        for column in (node.quiet & self.window).each() {
            let attack = contest.node(window.push(shape, column), column, false);
            let next = attack.position.push(shape, column);
            // A column that is full of answered pushes no longer changes.
            let is_answered = (attack.decisive & self.window).any()
                || (attack.quiet & column).any()
                    && (next.key() == window.key() || self.holds_in(contest, next, budget)?);
            if !is_answered {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
