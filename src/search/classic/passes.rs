//! Narrowing down a score, by one null-window search after another.

use super::node::Node;
use super::position::Position;
use super::score::{Scores, win_in};
use super::search::Search;
use crate::search::bits::Bits;
use crate::search::shape::Shape;
use crate::search::{Budget, Stopped};

/// With more empty cells than this, a position's parents are worth looking up.
const PARENT_EMPTIES: i32 = 20;

impl<S: Shape> Search<S> {
    /// The exact score of a position that is not won.
    #[cfg(feature = "cli")]
    pub fn solve(
        &mut self,
        position: Position<S::Bits>,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        self.solve_between(position, Scores::default(), budget)
    }

    /// The score if it is within `window`, and otherwise a bound at or past the nearer end.
    pub fn solve_between(
        &mut self,
        position: Position<S::Bits>,
        window: Scores,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let node = match Node::new(self.shape, position) {
            Ok(node) => node,
            Err(score) => return Ok(score),
        };
        if let Some(score) = node.score_in(&self.book) {
            return Ok(score);
        }
        let mut least = window.least().max(-win_in(4, node.empties));
        let mut most = window.most().min(win_in(3, node.empties));
        if node.empties > PARENT_EMPTIES {
            self.prepare(budget)?;
            least = least.max(self.least_by_parents(&node));
        }
        while least < most {
            let target = next_target(least, most, node.empties);
            let score = self.test(&node, target, budget)?;
            if score >= target { least = score } else { most = score }
        }
        Ok(least)
    }

    /// No move is better than the position that it is made from, and some of those may be known.
    fn least_by_parents(&self, node: &Node<S::Bits>) -> i32 {
        let Position { mover, waiter, .. } = node.position;
        let parent_at_most = |top: S::Bits| {
            let parent =
                Node::new(self.shape, Position::new(self.shape, [waiter ^ top, mover])).ok()?;
            Some(parent.score_in(&self.book).unwrap_or_else(|| self.stored(&parent).most()))
        };
        let tops = waiter & !(node.position.filled() >> 1);
        -tops.each().filter_map(parent_at_most).fold(Scores::default().most(), i32::min)
    }
}

/// The score to test for next, when the true one is from `least` to `most`.
///
/// Quick wins are cheap to find or rule out, so they come first. After them most scores are near
/// a draw, so the tests start there and creep outwards.
fn next_target(least: i32, most: i32, empties: i32) -> i32 {
    let slowest_quick_win = win_in(14, empties).max(1) + 1;
    let middle = (least + most + 1).div_euclid(2);
    if empties > 14 && most >= slowest_quick_win.max(-least) {
        middle.max(most - 1)
    } else if empties > 14 && -least >= slowest_quick_win {
        middle.min(least + 2)
    } else if most <= 0 {
        most - (most - least - 1) / 12
    } else if least >= 0 {
        least + 1 + (most - least - 1) / 12
    } else {
        // Does the player who moves last lose?
        (empties + 1) % 2
    }
}
