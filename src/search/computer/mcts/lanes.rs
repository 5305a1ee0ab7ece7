//! The words of neighbouring columns, worked on at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use ethnum::U256;
use wide::{u16x16, u32x8};

/// Explicit vectors, so that the scan does not depend on what a compiler finds for each target.
pub(super) trait Lanes<C>:
    Copy + Send + Sync + Not<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const COUNT: usize;
    const NONE: Self;

    /// The first [`Self::COUNT`] of `words`.
    fn load(words: &[C]) -> Self;

    fn words(&self) -> &[C];

    /// Each word with the cell `up` rows higher in the place of each.
    fn shifted(self, up: i32) -> Self;

    fn is_empty(self) -> bool;
}

macro_rules! vector {
    ($vector:ident, $word:ident, $count:literal) => {
        impl Lanes<$word> for $vector {
            const COUNT: usize = $count;
            const NONE: Self = Self::ZERO;

            #[inline(always)]
            fn load(words: &[$word]) -> Self {
                Self::from_array(*words.first_chunk().expect("planes have margins"))
            }

            #[inline(always)]
            fn words(&self) -> &[$word] {
                self.as_array()
            }

            #[inline(always)]
            fn shifted(self, up: i32) -> Self {
                if up >= 0 { self >> up as u32 } else { self << up.unsigned_abs() }
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self == Self::ZERO
            }
        }
    };
}

vector!(u16x16, u16, 16);
vector!(u32x8, u32, 8);

/// For columns too tall for a vector's lanes.
#[derive(Clone, Copy)]
pub(super) struct TallLanes([U256; 8]);

impl Not for TallLanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl BitAnd for TallLanes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl BitOr for TallLanes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl Lanes<U256> for TallLanes {
    const COUNT: usize = 8;
    const NONE: Self = Self([U256::ZERO; _]);

    fn load(words: &[U256]) -> Self {
        Self(*words.first_chunk().expect("planes have margins"))
    }

    fn words(&self) -> &[U256] {
        &self.0
    }

    fn shifted(self, up: i32) -> Self {
        Self(self.0.map(|word| if up >= 0 { word >> up as u32 } else { word << up.unsigned_abs() }))
    }

    fn is_empty(self) -> bool {
        self.0 == Self::NONE.0
    }
}
