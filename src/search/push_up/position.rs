//! A push-up position as bitboards. A move is named by the bottom cell of its column.

use crate::search::bits::Bits;
use crate::search::shape::{Shape, gaps};

#[derive(Clone, Copy, Default)]
pub(super) struct Position<B> {
    pub mover: B,
    pub waiter: B,
}

/// For every column at once, the lines that a push there would make.
#[derive(Clone, Copy)]
pub(super) struct LineMoves<B> {
    /// The moves that give the pusher a line.
    pub own: B,
    /// The moves that give the other player one.
    pub other: B,
}

impl<B: Bits> Position<B> {
    #[inline(always)]
    pub fn push(self, shape: impl Shape<Bits = B>, bottom: B) -> Self {
        let column = shape.column_above(bottom);
        // Adding a column's discs to themselves lifts them; the mask drops the ejected one.
        let lift = |discs: B| (discs + (discs & column)) & shape.cells();
        Self { mover: lift(self.waiter), waiter: lift(self.mover) | bottom }
    }

    /// The same discs with the other player to move.
    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }

    /// A new line has one disc in the pushed column and others that did not move, unless it is
    /// vertical, and then it starts with the new disc.
    #[inline(always)]
    pub fn lines(self, shape: impl Shape<Bits = B>) -> LineMoves<B> {
        let Self { mover, waiter } = self;
        let stacked = mover & mover >> 1 & mover >> (shape.connect() - 2);
        let vertical = (stacked & shape.bottom()).when(shape.rows() >= shape.connect());
        LineMoves {
            own: completing(shape, mover, mover << 1 | shape.bottom()) | vertical,
            other: completing(shape, waiter, waiter << 1),
        }
    }

    #[inline(always)]
    pub fn is_full(self, shape: impl Shape<Bits = B>) -> bool {
        self.mover | self.waiter == shape.cells()
    }

    /// Different for every position: a column's discs plus its filled cells cannot carry out of it.
    #[inline(always)]
    pub fn key(self) -> B {
        self.mover + (self.mover | self.waiter)
    }
}

/// The columns in which a disc of `lifted` would complete a line of `discs` in other columns.
#[inline(always)]
fn completing<S: Shape>(shape: S, discs: S::Bits, lifted: S::Bits) -> S::Bits {
    let [falling, level, rising] = shape.sideways_steps();
    let wanted = if shape.connect() == 4 {
        gaps(discs, falling) | gaps(discs, level) | gaps(discs, rising)
    } else {
        (gaps_of_three(discs, falling) | gaps_of_three(discs, level) | gaps_of_three(discs, rising))
            .when(shape.cols() >= 3)
    };
    let cells = wanted & lifted & shape.cells();
    ((cells + shape.cells()) & shape.spare()) >> shape.rows()
}

#[inline(always)]
fn gaps_of_three<B: Bits>(discs: B, step: u32) -> B {
    discs.up(step) & (discs.up(step).up(step) | discs.down(step))
        | discs.down(step) & discs.down(step).down(step)
}
