//! Which move to try first, on a board of any size.

use super::node::Step;
use super::position::Position;
use crate::search::bits::Bits;
use crate::search::shape::{Shape, fours, spread};

/// Ranks moves. It may keep a summary of the position, updated move by move.
pub(in crate::search) trait Ordering<S: Shape>: Clone + Send {
    type Summary: Copy + Default;

    /// The summary for a search that asks whether the mover scores at least `target`.
    fn summarise(&self, position: &Position<S::Bits>, target: i32) -> Self::Summary;

    fn advance(
        &self,
        summary: &Self::Summary,
        from: &Position<S::Bits>,
        step: &Step<S::Bits>,
        empties: i32,
    ) -> Self::Summary;

    /// Higher ranks are tried first. A move that is twice as promising ranks about 700 higher.
    fn rank(
        &self,
        summary: &Self::Summary,
        from: &Position<S::Bits>,
        step: &Step<S::Bits>,
        empties: i32,
    ) -> i32;
}

/// Prefers threats, above all those that zugzwang will favour, and then central cells.
#[derive(Clone)]
pub(in crate::search) struct ByThreats<S> {
    shape: S,
    lines_through: [u8; 128],
}

impl<S: Shape> ByThreats<S> {
    pub fn new(shape: S) -> Self {
        let mut lines_through = [0; 128];
        for step in [1].into_iter().chain(shape.sideways_steps()) {
            for cell in
                fours(shape.cells(), step).each().flat_map(|start| spread(start, step).each())
            {
                lines_through[cell.first_index() as usize] += 1;
            }
        }
        Self { shape, lines_through }
    }
}

impl<S: Shape> Ordering<S> for ByThreats<S> {
    type Summary = ();

    fn summarise(&self, _: &Position<S::Bits>, _: i32) {}

    #[inline(always)]
    fn advance(&self, (): &(), _: &Position<S::Bits>, _: &Step<S::Bits>, _: i32) {}

    #[inline(always)]
    fn rank(&self, (): &(), from: &Position<S::Bits>, step: &Step<S::Bits>, empties: i32) -> i32 {
        let shape = self.shape;
        let own_rows = if empties % 2 == 0 { !shape.even_rows() } else { shape.even_rows() };
        let reachable = step.threats & shape.up_to_lowest(from.waiter_threats & !step.cell);
        let stacked = step.threats & step.threats >> 1;
        let gives_up_threat = (step.cell << 1 & from.mover_threats).any();
        let points = 8 * (step.threats.count() + stacked.count() + u32::from(step.holds)) as i32
            + 4 * (reachable & own_rows).count() as i32
            + i32::from(self.lines_through[step.cell.first_index() as usize % 128])
            - 2 * step.replies.count() as i32
            - 8 * i32::from(gives_up_threat);
        64 * points
    }
}
