//! 128 cells as two words. Unlike those of `u128`, its operations compile to vector instructions.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::bits::Bits;

#[derive(Clone, Copy, Default, PartialOrd, Ord, Eq)]
pub(super) struct Pair {
    high: u64,
    low: u64,
}

impl PartialEq for Pair {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.high ^ other.high | self.low ^ other.low == 0
    }
}

impl Pair {
    #[inline(always)]
    fn split(bits: u128) -> Self {
        Self { high: (bits >> 64) as u64, low: bits as u64 }
    }
}

impl From<Pair> for u128 {
    #[inline(always)]
    fn from(pair: Pair) -> Self {
        Self::from(pair.high) << 64 | Self::from(pair.low)
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { high: self.high.$method(other.high), low: self.low.$method(other.low) }
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { high: !self.high, low: !self.low }
    }
}

impl Add for Pair {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let low = self.low.wrapping_add(other.low);
        Self { high: self.high.wrapping_add(other.high).wrapping_add((low < self.low).into()), low }
    }
}

impl Sub for Pair {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
}

impl Shl<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shl(self, shift: u32) -> Self {
        let Self { high, low } = self;
        if shift < 64 {
            Self { high: high << shift | low >> 1 >> (63 - shift), low: low << shift }
        } else {
            Self { high: low << (shift - 64), low: 0 }
        }
    }
}

impl Shr<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shr(self, shift: u32) -> Self {
        let Self { high, low } = self;
        if shift < 64 {
            Self { high: high >> shift, low: low >> shift | high << 1 << (63 - shift) }
        } else {
            Self { high: 0, low: high >> (shift - 64) }
        }
    }
}

impl Bits for Pair {
    const BITS: u32 = 128;
    const NONE: Self = Self { high: 0, low: 0 };
    const ONE: Self = Self { high: 0, low: 1 };

    #[inline(always)]
    fn count(self) -> u32 {
        self.high.count_ones() + self.low.count_ones()
    }

    #[inline(always)]
    fn first_index(self) -> u32 {
        u128::from(self).trailing_zeros()
    }

    #[inline(always)]
    fn low_word(self) -> u64 {
        self.low
    }

    #[inline(always)]
    fn high_word(self) -> u64 {
        self.high
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        let high = self.high.wrapping_sub(other.high).wrapping_sub((self.low < other.low).into());
        Self { high, low: self.low.wrapping_sub(other.low) }
    }

    #[inline(always)]
    fn scramble(self) -> Self {
        Self::split(u128::from(self).wrapping_mul(0xA076_1D64_78BD_642F_D6E8_FEB8_6659_FD93))
    }

    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        Self { high: self.high.when(condition), low: self.low.when(condition) }
    }

    #[inline(always)]
    fn down(self, shift: u32) -> Self {
        Self { high: self.high.down(shift), low: self.low.down(shift) | self.high.up(64 - shift) }
    }

    #[inline(always)]
    fn up(self, shift: u32) -> Self {
        Self { high: self.high.up(shift) | self.low.down(64 - shift), low: self.low.up(shift) }
    }
}
