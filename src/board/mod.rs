//! Cells, columns and lines. Nothing here knows about turns or results.

mod bare;
mod columns;
mod grid;
mod lines;

pub use bare::{Board, BoardError, MAX_DENSE_COLS, MAX_SNAPSHOT_CELLS, SparseBoard};
pub use columns::{Columns, Dense, Sparse};
pub use grid::{Cell, Change, Grid, Rules};
pub use lines::{Direction, Line};
