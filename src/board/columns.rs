//! The two ways to store columns of discs.

use rustc_hash::FxHashMap;

/// Storage for a [`Grid`](super::Grid): each column is a stack of discs, bottom first.
pub trait Columns {
    /// What a cell holds.
    type Disc: Copy + Eq;

    /// Storage for `cols` empty columns.
    fn empty(cols: usize) -> Self;

    /// The discs of a column, bottom first. A column that is out of range has none.
    fn column(&self, col: usize) -> &[Self::Disc];

    /// The stack of a column that is in range.
    fn column_mut(&mut self, col: usize) -> &mut Vec<Self::Disc>;
}

/// Every column has a slot: the fastest reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dense<D>(Vec<Vec<D>>);

impl<D: Copy + Eq> Columns for Dense<D> {
    type Disc = D;

    fn empty(cols: usize) -> Self {
        Self(vec![Vec::new(); cols])
    }

    fn column(&self, col: usize) -> &[D] {
        self.0.get(col).map_or(&[], Vec::as_slice)
    }

    fn column_mut(&mut self, col: usize) -> &mut Vec<D> {
        &mut self.0[col]
    }
}

/// Only columns that have been played take memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sparse<D>(FxHashMap<usize, Vec<D>>);

impl<D: Copy + Eq> Columns for Sparse<D> {
    type Disc = D;

    fn empty(_cols: usize) -> Self {
        Self(FxHashMap::default())
    }

    fn column(&self, col: usize) -> &[D] {
        self.0.get(&col).map_or(&[], Vec::as_slice)
    }

    fn column_mut(&mut self, col: usize) -> &mut Vec<D> {
        self.0.entry(col).or_default()
    }
}
