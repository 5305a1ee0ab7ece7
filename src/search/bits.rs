//! The integers that hold a set of cells.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// `u64` or a [`Pair`](super::pair::Pair) of them, with one bit a cell.
pub(super) trait Bits:
    Copy
    + 'static
    + Default
    + Ord
    + Send
    + Sync
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const NONE: Self;
    const ONE: Self;

    fn count(self) -> u32;
    fn first_index(self) -> u32;
    fn low_word(self) -> u64;
    fn high_word(self) -> u64;
    fn wrapping_sub(self, other: Self) -> Self;
    /// A one-to-one scramble whose high bits depend on every bit.
    fn scramble(self) -> Self;
    /// `>>` by 1 to 63, which is much quicker on two words.
    fn down(self, shift: u32) -> Self;
    /// `<<` likewise.
    fn up(self, shift: u32) -> Self;
    /// These cells if `condition` holds and none otherwise, without a branch.
    fn when(self, condition: bool) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & self.wrapping_sub(Self::ONE)
    }

    #[inline(always)]
    fn first(self) -> Self {
        self ^ self.without_first()
    }

    /// Each cell as a set of its own, lowest first.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self.without_first();
            first.any().then_some(first)
        })
    }
}

impl Bits for u64 {
    const BITS: u32 = 64;
    const NONE: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn first_index(self) -> u32 {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn low_word(self) -> u64 {
        self
    }

    #[inline(always)]
    fn high_word(self) -> u64 {
        self
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn scramble(self) -> Self {
        self.wrapping_mul(0xD6E8_FEB8_6659_FD93)
    }

    #[inline(always)]
    fn down(self, shift: u32) -> Self {
        self.wrapping_shr(shift)
    }

    #[inline(always)]
    fn up(self, shift: u32) -> Self {
        self.wrapping_shl(shift)
    }

    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        self & Self::from(condition).wrapping_neg()
    }
}
