//! How discs enter and leave a column.

use std::ops::Range;

use strum::{Display, IntoStaticStr, VariantArray};

use super::Columns;

/// How a disc enters a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    /// At the bottom, lifting the column. A full column ejects its top disc.
    #[default]
    PushUp,
    /// On top. A full column takes no more.
    Classic,
}

/// A place on the board. Row 0 is the bottom row and column 0 the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the bottom.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

/// What one move did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change<D> {
    /// The disc that entered.
    pub disc: D,
    /// Where it came to rest.
    pub cell: Cell,
    /// How many discs rose by one row and are still on the board.
    pub lifted: usize,
    /// The disc that left through the top.
    pub ejected: Option<D>,
}

impl<D> Change<D> {
    /// The rows of the played column that hold the new disc or a lifted one.
    pub fn rows(&self) -> Range<usize> {
        self.cell.row..self.cell.row + self.lifted + 1
    }

    /// Makes this change to the discs of its column, bottom first.
    pub(crate) fn apply_to(self, column: &mut Vec<D>) {
        column.truncate(self.cell.row + self.lifted);
        column.insert(self.cell.row, self.disc);
    }
}

/// The discs on a board. Every read is O(1) unless it returns many cells.
///
/// A [`Board`](super::Board) and a [`Game`](crate::Game) each own one and make the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<S> {
    rules: Rules,
    rows: usize,
    cols: usize,
    disc_count: usize,
    columns: S,
}

impl<S: Columns> Grid<S> {
    pub(crate) fn new(rules: Rules, rows: usize, cols: usize) -> Self {
        Self { rules, rows, cols, disc_count: 0, columns: S::empty(cols) }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of discs on the board.
    pub fn disc_count(&self) -> usize {
        self.disc_count
    }

    /// The discs of a column, bottom first. A column that is out of range has none.
    pub fn column(&self, col: usize) -> &[S::Disc] {
        self.columns.column(col)
    }

    /// The disc in a cell, or `None` if the cell is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<S::Disc> {
        self.column(cell.col).get(cell.row).copied()
    }

    /// The number of discs in a column.
    pub fn height(&self, col: usize) -> usize {
        self.column(col).len()
    }

    /// Whether a column has a disc in every row.
    pub fn is_column_full(&self, col: usize) -> bool {
        self.height(col) == self.rows
    }

    /// Whether every cell has a disc.
    pub fn is_full(&self) -> bool {
        self.rows.checked_mul(self.cols) == Some(self.disc_count)
    }

    /// The given columns as text, top row first.
    pub(crate) fn picture(
        &self,
        cols: Range<usize>,
        mark: impl Fn(Option<S::Disc>) -> char,
    ) -> Vec<String> {
        let text = |row| cols.clone().map(|col| mark(self.get(Cell { row, col }))).collect();
        (0..self.rows).rev().map(text).collect()
    }

    /// What playing `disc` in a column would do, or `None` for a full classic column.
    pub(crate) fn plan(&self, disc: S::Disc, col: usize) -> Option<Change<S::Disc>> {
        let column = self.column(col);
        let top = column.get(self.rows - 1).copied();
        let (row, lifted) = match self.rules {
            Rules::Classic if top.is_some() => return None,
            Rules::Classic => (column.len(), 0),
            Rules::PushUp => (0, column.len().min(self.rows - 1)),
        };
        Some(Change { disc, cell: Cell { row, col }, lifted, ejected: top })
    }

    /// Carries out a change that [`Self::plan`] gave for the present discs.
    pub(crate) fn apply(&mut self, change: &Change<S::Disc>) {
        change.apply_to(self.columns.column_mut(change.cell.col));
        self.disc_count += usize::from(change.ejected.is_none());
    }

    /// Reverses the last change applied.
    pub(crate) fn revert(&mut self, change: &Change<S::Disc>) {
        let column = self.columns.column_mut(change.cell.col);
        column.remove(change.cell.row);
        match change.ejected {
            Some(disc) => column.push(disc),
            None => self.disc_count -= 1,
        }
    }
}
