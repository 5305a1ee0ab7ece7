//! The weights of the two small networks that rank moves, which `upfour fit` finds.
//!
//! One reads [`cells`], and is quick, but only for 6 by 7. The other reads [`features`], on any
//! board. Each has one hidden layer, the sum of a row of weights for each input. They can change
//! the search's speed only.

use std::array::from_fn;
use std::iter::zip;
use std::sync::{Arc, LazyLock};

use super::{cells, features};

pub(super) const CELL_WIDTH: usize = 64;
pub(super) const FEATURE_WIDTH: usize = 32;
/// As a file, this is followed by the rows of the one network and then the other, as signed bytes.
pub(super) const SIGNATURE: &[u8] = b"upfour network\n";

/// Whether these bytes are weights, perhaps for other inputs than today's.
#[cfg(feature = "cli")]
pub fn is_network(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Layer<const WIDTH: usize>([i16; WIDTH]);

pub(super) type CellLayer = Layer<CELL_WIDTH>;
pub(super) type FeatureLayer = Layer<FEATURE_WIDTH>;

impl<const WIDTH: usize> Layer<WIDTH> {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = from_fn(|unit| self.0[unit].wrapping_add(other.0[unit]));
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        self.0 = from_fn(|unit| self.0[unit].wrapping_sub(other.0[unit]));
    }

    /// The dot product of the positive units with `weights`.
    #[cfg(not(target_arch = "wasm32"))]
    #[inline(always)]
    pub fn rectified_dot(&self, weights: &Self) -> i32 {
        let product = |(unit, weight): (i16, i16)| i32::from(unit.max(0)) * i32::from(weight);
        zip(self.0, weights.0).map(product).fold(0, i32::wrapping_add)
    }

    /// For wasm the compiler does not find the instruction.
    #[cfg(target_arch = "wasm32")]
    #[target_feature(enable = "simd128")]
    #[inline]
    pub fn rectified_dot(&self, weights: &Self) -> i32 {
        use std::arch::wasm32::{i16x8_max, i16x8_splat, i32x4_add, i32x4_dot_i16x8, v128};
        let zero = i16x8_splat(0);
        let mut sum = zero;
        for (&units, &weights) in zip(self.0.as_chunks::<8>().0, weights.0.as_chunks::<8>().0) {
            let [units, weights] = [units, weights].map(bytemuck::cast::<_, v128>);
            sum = i32x4_add(sum, i32x4_dot_i16x8(i16x8_max(units, zero), weights));
        }
        bytemuck::cast::<_, [i32; 4]>(sum).into_iter().sum()
    }
}

pub(super) struct Weights {
    pub cells: Box<[CellLayer; cells::ROWS]>,
    pub features: Box<[FeatureLayer; features::ROWS]>,
}

fn read_rows<const WIDTH: usize, const ROWS: usize>(
    bytes: &mut impl Iterator<Item = u8>,
) -> Box<[Layer<WIDTH>; ROWS]> {
    let mut row = |_| Layer(from_fn(|_| bytes.next().map_or(0, |byte| (byte as i8).into())));
    (0..ROWS).map(&mut row).collect::<Box<_>>().try_into().ok().expect("they were counted")
}

impl Weights {
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Weights>> =
            LazyLock::new(|| Weights::from_bytes(include_bytes!("network.bin")));
        FITTED.clone()
    }

    /// Reads a file of weights. Any that are missing are zeros.
    pub fn from_bytes(bytes: &[u8]) -> Arc<Self> {
        let bytes = &mut bytes.iter().copied().skip(SIGNATURE.len());
        Arc::new(Self { cells: read_rows(bytes), features: read_rows(bytes) })
    }
}
