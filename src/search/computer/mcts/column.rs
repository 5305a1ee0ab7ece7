//! The cells of one column as bits, the lowest for row 0.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use ethnum::U256;
use wide::{u16x16, u32x8};

use super::lanes::{Lanes, TallLanes};

/// A word with more bits than the board has rows.
pub(super) trait Column:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    type Lanes: Lanes<Self>;

    const NONE: Self;
    const BOTTOM: Self;
    const BITS: u32;
    /// The time of work on these words, against that on the narrowest.
    const COST: usize;

    fn lowest_row(self) -> u32;

    /// The cells of the lowest 32 rows.
    fn low_bits(self) -> u32;

    /// The lowest `count` cells, or as many as leave one bit spare.
    #[inline(always)]
    fn lowest(count: u32) -> Self {
        !(!Self::NONE << count.min(Self::BITS - 1))
    }

    /// 1 if it has the cell in `row`, and otherwise 0.
    #[inline(always)]
    fn bit(self, row: u32) -> usize {
        (self >> row).low_bits() as usize & 1
    }
}

macro_rules! narrow {
    ($word:ident, $lanes:ident) => {
        impl Column for $word {
            type Lanes = $lanes;

            const NONE: Self = 0;
            const BOTTOM: Self = 1;
            const BITS: u32 = $word::BITS;
            const COST: usize = 1;

            #[inline(always)]
            fn lowest_row(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn low_bits(self) -> u32 {
                self.into()
            }
        }
    };
}

narrow!(u16, u16x16);
narrow!(u32, u32x8);

impl Column for U256 {
    type Lanes = TallLanes;

    const NONE: Self = Self::ZERO;
    const BOTTOM: Self = Self::ONE;
    const BITS: u32 = U256::BITS;
    const COST: usize = 24;

    fn lowest_row(self) -> u32 {
        self.trailing_zeros()
    }

    fn low_bits(self) -> u32 {
        self.as_u32()
    }
}
