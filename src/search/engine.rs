//! What a [`Solver`](super::Solver) needs of the search for one set of rules and one shape.

use std::borrow::Cow;

use super::book::Book;
use super::{Budget, OutOfMemory, Verdict};
use crate::Game;

/// How far ahead a win counts.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    /// What the caller asked for.
    max_plies: u32,
    /// The plies until the move cap draws the game.
    plies_to_cap: u32,
}

impl Horizon {
    pub fn new(game: &Game, max_plies: Option<u32>) -> Self {
        let cap = game.settings().move_cap;
        let plies_to_cap = if cap == 0 { u32::MAX } else { (cap - game.moves().len()) as u32 };
        Self { max_plies: max_plies.unwrap_or(u32::MAX), plies_to_cap }
    }

    pub fn plies(self) -> u32 {
        self.max_plies.min(self.plies_to_cap)
    }

    /// The verdict of a position that nobody wins within the horizon.
    pub fn undecided(self) -> Verdict {
        if self.max_plies < self.plies_to_cap {
            Verdict::Unknown(self.max_plies)
        } else {
            Verdict::Draw
        }
    }
}

/// One thread's search. Its callers have checked that the game is its kind, and not over.
pub(super) trait Engine: Send {
    fn verdict(&mut self, game: &Game, horizon: Horizon, budget: &mut Budget) -> Verdict;

    /// Whether the mover can do no better than `limit`, if the budget is enough to tell.
    fn is_at_most(&mut self, game: &Game, limit: Verdict, budget: &mut Budget) -> Option<bool>;

    /// An engine for another thread, with the same tables and book, and its own scratch space.
    ///
    /// A team is made by asking each new engine for the next.
    fn share(&mut self) -> Result<Box<dyn Engine>, OutOfMemory>;

    fn set_book(&mut self, book: Cow<'static, Book>);

    fn clear(&mut self);
}
