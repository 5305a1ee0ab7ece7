//! The board without a game: any discs, in any order.

use std::ops::{Deref, Range};

use super::{Change, Columns, Dense, Grid, Line, Rules, Sparse};

/// The widest [`Board`]. A [`SparseBoard`] has no such limit.
pub const MAX_DENSE_COLS: usize = 1 << 20;

/// The most cells that one snapshot holds.
pub const MAX_SNAPSHOT_CELLS: usize = 1 << 26;

/// Why a [`Board`] refused. The board is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// No rows or no columns.
    #[error("a board needs at least one row and one column")]
    NoCells,
    /// More than [`MAX_DENSE_COLS`] columns on a dense board.
    #[error("a dense board has at most {MAX_DENSE_COLS} columns; use a sparse board")]
    TooWide,
    /// The text is the empty mark, or is not one character.
    #[error("{0:?} is not a disc: a disc is one character other than the empty mark")]
    Disc(String),
    /// The column is out of range.
    #[error("there is no column {0}")]
    Column(usize),
    /// More than [`MAX_SNAPSHOT_CELLS`] cells in a snapshot.
    #[error("a snapshot holds at most {MAX_SNAPSHOT_CELLS} cells; ask for fewer columns")]
    SnapshotTooLarge,
}

/// A board with no turns and no result. It derefs to its [`Grid`] for reading cells and heights.
///
/// ```
/// use upfour::{Board, Rules};
///
/// let mut board = Board::new(Rules::Classic, 3, 4, '0')?;
/// board.drop('R', 1)?;
/// board.drop('Y', 1)?;
/// assert_eq!(board.snapshot()?, ["0000", "0Y00", "0R00"]);
/// assert_eq!(board.height(1), 2);
/// assert!(!board.made_line(4));
/// # Ok::<(), upfour::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<S = Dense<char>> {
    grid: Grid<S>,
    empty_mark: char,
    last_change: Option<Change<char>>,
}

/// A [`Board`] whose memory follows its discs, not its area.
pub type SparseBoard = Board<Sparse<char>>;

impl Board {
    /// An empty dense board whose snapshots show empty cells as `empty_mark`.
    pub fn new(
        rules: Rules,
        rows: usize,
        cols: usize,
        empty_mark: char,
    ) -> Result<Self, BoardError> {
        if cols > MAX_DENSE_COLS {
            return Err(BoardError::TooWide);
        }
        Self::empty(rules, rows, cols, empty_mark)
    }
}

impl SparseBoard {
    /// An empty sparse board whose snapshots show empty cells as `empty_mark`.
    pub fn sparse(
        rules: Rules,
        rows: usize,
        cols: usize,
        empty_mark: char,
    ) -> Result<Self, BoardError> {
        Self::empty(rules, rows, cols, empty_mark)
    }
}

impl<S: Columns<Disc = char>> Board<S> {
    fn empty(rules: Rules, rows: usize, cols: usize, empty_mark: char) -> Result<Self, BoardError> {
        if rows == 0 || cols == 0 {
            return Err(BoardError::NoCells);
        }
        Ok(Self { grid: Grid::new(rules, rows, cols), empty_mark, last_change: None })
    }

    /// Plays a disc and says what moved. A full classic column gives `None` and stays as it was.
    pub fn drop(&mut self, disc: char, col: usize) -> Result<Option<Change<char>>, BoardError> {
        if disc == self.empty_mark {
            return Err(BoardError::Disc(disc.into()));
        }
        if col >= self.cols() {
            return Err(BoardError::Column(col));
        }
        self.last_change = self.grid.plan(disc, col).inspect(|change| self.grid.apply(change));
        Ok(self.last_change)
    }

    /// [`Self::drop`] for a disc that arrives as text, which must be exactly one character.
    pub fn drop_text(
        &mut self,
        disc: &str,
        col: usize,
    ) -> Result<Option<Change<char>>, BoardError> {
        self.drop(disc.parse().map_err(|_| BoardError::Disc(disc.into()))?, col)
    }

    /// What the last drop moved: `None` before the first, and after one in a full classic column.
    pub fn last_change(&self) -> Option<Change<char>> {
        self.last_change
    }

    /// Whether a disc that the last drop placed or lifted is in a line of `connect` or more.
    pub fn made_line(&self, connect: usize) -> bool {
        self.last_change.is_some_and(|change| self.grid.has_line_from(&change, connect.max(1)))
    }

    /// The lines that [`Self::made_line`] speaks of, whoever owns them.
    pub fn lines_made(&self, connect: usize) -> Vec<Line<char>> {
        self.last_change.map_or_else(Vec::new, |change| self.grid.lines_from(&change, connect))
    }

    /// An independent copy of the cells, one string a row, top row first.
    pub fn snapshot(&self) -> Result<Vec<String>, BoardError> {
        self.snapshot_of(0..self.cols())
    }

    /// A snapshot of some columns, for boards too wide to copy whole.
    pub fn snapshot_of(&self, cols: Range<usize>) -> Result<Vec<String>, BoardError> {
        if cols.end > self.cols() {
            return Err(BoardError::Column(cols.end - 1));
        }
        if self.rows().saturating_mul(cols.len().max(1)) > MAX_SNAPSHOT_CELLS {
            return Err(BoardError::SnapshotTooLarge);
        }
        Ok(self.grid.picture(cols, |disc| disc.unwrap_or(self.empty_mark)))
    }
}

impl<S> Deref for Board<S> {
    type Target = Grid<S>;

    fn deref(&self) -> &Grid<S> {
        &self.grid
    }
}
