//! The integers that hold a set of cells.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// `u64` or `u128`, with one bit a cell.
pub(super) trait Bits:
    bytemuck::Pod
    + Default
    + Ord
    + Send
    + Sync
    + Into<u128>
    + From<bool>
    + From<u32>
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
    /// `>>` that gives no cells when the shift is too long, as on a narrow, tall board.
    fn down(self, shift: u32) -> Self;
    /// `<<` likewise.
    fn up(self, shift: u32) -> Self;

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

    /// These cells if `condition` holds and none otherwise, without a branch.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        self & Self::NONE.wrapping_sub(condition.into())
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

macro_rules! impl_bits {
    ($word:ty, $odd_multiplier:expr) => {
        impl Bits for $word {
            const BITS: u32 = <$word>::BITS;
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
                self as u64
            }
            #[inline(always)]
            fn high_word(self) -> u64 {
                (self >> (Self::BITS - 64)) as u64
            }
            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn scramble(self) -> Self {
                self.wrapping_mul($odd_multiplier)
            }
            #[inline(always)]
            fn down(self, shift: u32) -> Self {
                self.unbounded_shr(shift)
            }
            #[inline(always)]
            fn up(self, shift: u32) -> Self {
                self.unbounded_shl(shift)
            }
        }
    };
}

impl_bits!(u64, 0xD6E8_FEB8_6659_FD93);
impl_bits!(u128, 0xA076_1D64_78BD_642F_D6E8_FEB8_6659_FD93);
