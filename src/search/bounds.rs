//! What is known of a number that a search narrows down.

use super::bits::Bits;
use super::table::{Slot, TranspositionTable};

const END_BITS: u32 = 7;
const SPAN: i32 = (1 << END_BITS) - 1;

/// A least and a greatest value, from `FLOOR` to 127 above it, packed so that 0 means nothing is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds<const FLOOR: i32>(u32);

impl<const FLOOR: i32> Bounds<FLOOR> {
    #[inline(always)]
    pub fn new(least: i32, most: i32) -> Self {
        Self((least - FLOOR) as u32 | ((FLOOR + SPAN - most) as u32) << END_BITS)
    }

    #[inline(always)]
    pub fn read<B: Bits>(table: &TranspositionTable<B>, slot: Slot<B>) -> Self {
        Self(table.get(slot))
    }

    #[inline(always)]
    pub fn write<B: Bits>(self, table: &TranspositionTable<B>, slot: Slot<B>, nodes: u64) {
        table.put(slot, self.0, nodes);
    }

    #[inline(always)]
    pub fn least(self) -> i32 {
        FLOOR + (self.0 as i32 & SPAN)
    }

    #[inline(always)]
    pub fn most(self) -> i32 {
        FLOOR + SPAN - (self.0 >> END_BITS) as i32
    }

    /// The bound that tells whether the value reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        let bound = if self.least() >= target { self.least() } else { self.most() };
        (self.least() >= target || self.most() < target).then_some(bound)
    }

    /// These bounds and a new [`Self::answer`] for `target`.
    #[inline(always)]
    pub fn with_answer(self, target: i32, bound: i32) -> Self {
        if bound >= target { Self::new(bound, self.most()) } else { Self::new(self.least(), bound) }
    }
}
