//! A classic position as bitboards.

use crate::search::bits::Bits;
use crate::search::shape::{Shape, fours, gaps, spread};

/// The discs of both players, and each one's threats: the empty cells that complete a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Position<B> {
    pub mover: B,
    pub waiter: B,
    pub mover_threats: B,
    pub waiter_threats: B,
}

#[inline(always)]
pub(super) fn threats<S: Shape>(shape: S, discs: S::Bits, empty: S::Bits) -> S::Bits {
    let [falling, level, rising] = shape.sideways_steps();
    let vertical = discs << 1 & discs << 2 & discs << 3;
    empty & (vertical | gaps(discs, falling) | gaps(discs, level) | gaps(discs, rising))
}

/// The cells of the lines that lie within `room` and have an empty cell.
#[inline(always)]
fn unfinished_lines<S: Shape>(shape: S, room: S::Bits, filled: S::Bits) -> S::Bits {
    let mut cells = spread(fours(room, 1) & !fours(filled, 1), 1);
    for step in shape.sideways_steps() {
        cells = cells | spread(fours(room, step) & !fours(filled, step), step);
    }
    cells
}

impl<B: Bits> Position<B> {
    pub fn new(shape: impl Shape<Bits = B>, [mover, waiter]: [B; 2]) -> Self {
        let empty = shape.cells() ^ mover ^ waiter;
        let [mover_threats, waiter_threats] =
            [mover, waiter].map(|discs| threats(shape, discs, empty));
        Self { mover, waiter, mover_threats, waiter_threats }
    }

    #[inline(always)]
    pub fn filled(&self) -> B {
        self.mover | self.waiter
    }

    #[inline(always)]
    pub fn empty(&self, shape: impl Shape<Bits = B>) -> B {
        shape.cells() ^ self.filled()
    }

    #[inline(always)]
    pub fn playable(&self, shape: impl Shape<Bits = B>) -> B {
        (self.filled() + shape.bottom()) & shape.cells()
    }

    /// The playable cells that do not let the waiter win at once.
    #[inline(always)]
    pub fn safe_moves(&self, shape: impl Shape<Bits = B>) -> B {
        let playable = self.playable(shape);
        let blocks = playable & self.waiter_threats;
        let candidates = blocks | playable.when(!blocks.any());
        (candidates & !(self.waiter_threats >> 1)).when(!blocks.without_first().any())
    }

    #[inline(always)]
    pub fn play(&self, shape: impl Shape<Bits = B>, cell: B) -> Self {
        self.after(cell, threats(shape, self.mover | cell, self.empty(shape) ^ cell))
    }

    /// [`Self::play`] when the mover's threats after the move are known.
    #[inline(always)]
    pub fn after(&self, cell: B, threats: B) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover | cell,
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: threats,
        }
    }

    /// The same discs with the other player to move.
    #[inline(always)]
    pub fn pass(&self) -> Self {
        self.after(B::NONE, self.mover_threats)
    }

    /// No game goes on past a cell that wins for both, or past two that win for one.
    #[inline(always)]
    pub fn reachable(&self, shape: impl Shape<Bits = B>) -> B {
        let (own, other) = (self.mover_threats, self.waiter_threats);
        shape.up_to_lowest(own & (other | own << 1) | other & other << 1)
    }

    /// A key shared with the positions that differ only in dead discs.
    ///
    /// A disc of the mover matters if it is in a line that the mover may yet complete, or spoils
    /// a line of the waiter that no such disc spoils. The key counts the others as the waiter's.
    /// A line through one of the waiter's threats needs no spoiling, as that cell wins anyway.
    #[inline(always)]
    pub fn key(&self, shape: impl Shape<Bits = B>) -> B {
        let (filled, cells) = (self.filled(), self.reachable(shape));
        let useful = self.mover & unfinished_lines(shape, cells ^ self.waiter, filled);
        let room = (cells ^ useful) & !self.waiter_threats;
        let spoiling = self.mover & unfinished_lines(shape, room, filled);
        (useful | spoiling) + filled
    }
}

#[cfg(test)]
#[test]
fn a_disc_that_spoils_only_lines_through_a_threat_is_dead() {
    let key = |row: &str| {
        let game =
            crate::Game::from_link(&format!("rules=classic&rows=1&board={row}&turn=X")).unwrap();
        let shape = crate::search::shape::AnySize::<u64>::new(game.settings()).unwrap();
        Position::new(shape, shape.discs(&game)).key(shape)
    };
    assert_eq!(key("XOO.OOO"), key("OOO.OOO"));
    assert_ne!(key("XOO...."), key("OOO...."));
}
