//! Finding the lines that a move made.

use std::ops::ControlFlow;

use super::{Cell, Change, Columns, Grid};

/// The way a line runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up a column.
    Vertical,
    /// Along a row, to the right.
    Horizontal,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Vertical, Self::Horizontal, Self::Rising, Self::Falling];

    /// The rows up and the columns to the right from one cell of a line to the next.
    pub(crate) fn step(self) -> (isize, isize) {
        match self {
            Self::Vertical => (1, 0),
            Self::Horizontal => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (-1, 1),
        }
    }

    /// The cell `steps` along. Past the bottom or left edge it wraps to one that no board has.
    fn walk(self, from: Cell, steps: isize) -> Cell {
        let (up, right) = self.step();
        Cell {
            row: from.row.wrapping_add_signed(steps * up),
            col: from.col.wrapping_add_signed(steps * right),
        }
    }
}

/// A whole run of equal discs that is long enough to win: five in a row is one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line<D> {
    /// Whose discs these are.
    pub owner: D,
    /// The leftmost cell, or the lowest of a vertical line.
    pub start: Cell,
    /// The way it runs from `start`.
    pub direction: Direction,
    /// The number of discs.
    pub length: usize,
}

impl<D> Line<D> {
    /// The line's cells, from `start`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.length as isize).map(|steps| self.direction.walk(self.start, steps))
    }
}

impl<S: Columns> Grid<S> {
    /// The lines through the discs that `change` placed or lifted.
    pub(crate) fn lines_from(
        &self,
        change: &Change<S::Disc>,
        connect: usize,
    ) -> Vec<Line<S::Disc>> {
        let mut lines = Vec::new();
        let _ = self.visit_lines(change, connect, usize::MAX, |line| {
            lines.push(line);
            ControlFlow::Continue(())
        });
        lines
    }

    /// Whether [`Self::lines_from`] would find one, without following a long line to its ends.
    pub(crate) fn has_line_from(&self, change: &Change<S::Disc>, connect: usize) -> bool {
        self.visit_lines(change, connect, connect - 1, |_| ControlFlow::Break(())).is_break()
    }

    /// Visits each line once, following it at most `reach` cells each way from the changed disc.
    fn visit_lines(
        &self,
        change: &Change<S::Disc>,
        connect: usize,
        reach: usize,
        mut visit: impl FnMut(Line<S::Disc>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let col = change.cell.col;
        let column = self.column(col);
        let mut unseen_row = 0;
        for row in change.rows() {
            let (cell, owner) = (Cell { row, col }, column[row]);
            let mut follow = |direction: Direction| {
                let behind = self.run(cell, owner, direction, -1, reach);
                let ahead = self.run(cell, owner, direction, 1, reach);
                let length = behind + 1 + ahead;
                if length >= connect {
                    let start = direction.walk(cell, -(behind as isize));
                    visit(Line { owner, start, direction, length })?;
                }
                ControlFlow::Continue(ahead)
            };
            // Several changed discs can share a vertical line, but no other kind.
            if row >= unseen_row {
                unseen_row = row + 1 + follow(Direction::Vertical)?;
            }
            follow(Direction::Horizontal)?;
            follow(Direction::Rising)?;
            follow(Direction::Falling)?;
        }
        ControlFlow::Continue(())
    }

    /// How many of `owner`'s discs follow `from` without a gap, up to `reach`.
    #[inline(always)]
    fn run(&self, from: Cell, owner: S::Disc, way: Direction, sign: isize, reach: usize) -> usize {
        let matches =
            |seen: &usize| self.get(way.walk(from, sign * (*seen as isize + 1))) == Some(owner);
        (0..reach).take_while(matches).count()
    }
}
