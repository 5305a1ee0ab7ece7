//! The exact solver for classic rules.

mod cells;
mod features;
#[cfg(feature = "cli")]
mod fit;
mod follow_up;
mod frontier;
mod history;
mod network;
mod node;
mod ordering;
mod passes;
mod position;
mod score;
mod search;

use std::borrow::Cow;

#[cfg(feature = "cli")]
pub use fit::fit_network;
#[cfg(feature = "cli")]
pub use network::is_network;
pub use score::classic_score;

use self::network::Weights;
use self::position::Position;
use self::score::{Scores, empties, verdict_of_score, win_in};
use self::search::Search;
use super::book::{Book, Lookup};
use super::engine::{Engine, Horizon};
use super::shape::Shape;
use super::{Budget, OutOfMemory, Stopped, Verdict};
use crate::Game;

pub(super) fn engine<S: Shape>(
    shape: S,
    table_bytes: usize,
) -> Result<Box<dyn Engine>, OutOfMemory> {
    Ok(Box::new(Search::new(shape, Weights::fitted(), table_bytes)?))
}

/// The least scores of the mover's wins within `plies`, and of the other player's.
fn slowest_wins(game: &Game, plies: u32) -> [i32; 2] {
    let plies = plies.min(empties(game) as u32) as i32;
    [(plies - 1) | 1, plies & !1].map(|plies| win_in(plies, empties(game)).max(1))
}

impl<S: Shape> Search<S> {
    fn score(&mut self, game: &Game, window: Scores, budget: &mut Budget) -> Result<i32, Stopped> {
        self.solve_between(Position::new(self.shape, self.shape.discs(game)), window, budget)
    }

    /// The score if the game is won within `plies`, and otherwise 0.
    fn score_within(
        &mut self,
        game: &Game,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        let all = Scores::default();
        if plies >= empties(game) as u32 {
            return self.score(game, all, budget);
        }
        let [win, loss] = slowest_wins(game, plies);
        let score = self.score(game, Scores::new(win - 1, all.most()), budget)?;
        if score >= win {
            return Ok(score);
        }
        let score = self.score(game, Scores::new(all.least(), 1 - loss), budget)?;
        Ok(if score <= -loss { score } else { 0 })
    }
}

impl<S: Shape> Engine for Search<S> {
    fn verdict(&mut self, game: &Game, horizon: Horizon, budget: &mut Budget) -> Verdict {
        match self.score_within(game, horizon.plies(), budget) {
            Err(Stopped) => Verdict::Unknown(0),
            Ok(0) if horizon.plies() < empties(game) as u32 => horizon.undecided(),
            Ok(score) => verdict_of_score(game, score),
        }
    }

    fn is_at_most(&mut self, game: &Game, limit: Verdict, budget: &mut Budget) -> Option<bool> {
        let [win, _] = slowest_wins(game, Horizon::new(game, None).plies());
        let most = if limit == Verdict::Draw { win - 1 } else { classic_score(game, limit)? };
        Some(self.score(game, Scores::new(most, most + 1), budget).ok()? <= most)
    }

    fn share(&mut self) -> Result<Box<dyn Engine>, OutOfMemory> {
        Ok(Box::new(self.share()))
    }

    fn set_book(&mut self, book: Cow<'static, Book>) {
        self.book = Lookup::new(book);
    }

    fn clear(&mut self) {
        self.clear();
    }
}
