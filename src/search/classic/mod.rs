//! The exact solver for classic rules.

mod book;
#[cfg(feature = "cli")]
mod book_builder;
#[cfg(feature = "cli")]
mod fit;
mod follow_up;
mod network;
mod node;
mod ordering;
mod position;
mod refutations;
mod score;
mod search;

use std::borrow::Cow;

pub use book::Book;
#[cfg(feature = "cli")]
pub use fit::fit_network;
pub(super) use network::Network;
#[cfg(feature = "cli")]
pub use network::is_network;
pub(super) use ordering::{ByThreats, Ordering};
pub use score::classic_score;

use self::node::Node;
use self::position::Position;
use self::score::{Scores, empties, verdict_of_score, win_in};
use self::search::Search;
use super::bits::Bits;
use super::engine::{Engine, Horizon};
use super::shape::{Shape, Standard};
use super::{Budget, OutOfMemory, Stopped, Verdict};
use crate::Game;

pub(super) fn engine<S: Shape>(
    shape: S,
    ordering: impl Ordering<S> + 'static,
    table_bytes: usize,
) -> Result<Box<dyn Engine>, OutOfMemory> {
    let mut search = Search::new(shape, ordering, table_bytes)?;
    if (shape.rows(), shape.cols()) == (Standard.rows(), Standard.cols()) {
        search.set_book(Cow::Borrowed(Book::built_in()));
    }
    Ok(Box::new(search))
}

/// The least scores of the mover's wins within `plies`, and of the other player's.
fn slowest_wins(game: &Game, plies: u32) -> [i32; 2] {
    let plies = plies.min(empties(game) as u32) as i32;
    [(plies - 1) | 1, plies & !1].map(|plies| win_in(plies, empties(game)).max(1))
}

impl<S: Shape, O: Ordering<S>> Search<S, O> {
    fn score(&mut self, game: &Game, window: Scores, budget: &mut Budget) -> Result<i32, Stopped> {
        self.solve_between(Position::new(self.shape, self.shape.discs(game)), window, budget)
    }

    /// No move is better than the position before it, whose score the book may give for nothing.
    fn least_by_book(&self, game: &Game) -> i32 {
        let earlier_score = game.last_move().and_then(|made| {
            let [mover, waiter] = self.shape.discs(game);
            let cell = made.cell.col as u32 * self.shape.stride() + made.cell.row as u32;
            let earlier = Position::new(self.shape, [waiter ^ S::Bits::ONE << cell, mover]);
            self.book.score(&Node::new(self.shape, earlier).ok()?)
        });
        earlier_score.map_or(Scores::default().least(), |score| -score)
    }

    /// The score if the game is won within `plies`, and otherwise 0. It is known to be within `known`.
    fn score_within(
        &mut self,
        game: &Game,
        plies: u32,
        known: Scores,
        budget: &mut Budget,
    ) -> Result<i32, Stopped> {
        if plies >= empties(game) as u32 {
            return self.score(game, known, budget);
        }
        let [win, loss] = slowest_wins(game, plies);
        let score = self.score(game, Scores::new(win - 1, known.most()), budget)?;
        if score >= win {
            return Ok(score);
        }
        let score = self.score(game, Scores::new(Scores::default().least(), 1 - loss), budget)?;
        Ok(if score <= -loss { score } else { 0 })
    }
}

impl<S: Shape, O: Ordering<S> + 'static> Engine for Search<S, O> {
    fn verdict(&mut self, game: &Game, horizon: Horizon, budget: &mut Budget) -> Verdict {
        let known = Scores::new(self.least_by_book(game), Scores::default().most());
        match self.score_within(game, horizon.plies(), known, budget) {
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

    fn close_book(&mut self) {
        self.set_book(Cow::default());
    }

    fn clear(&mut self) {
        self.clear();
    }
}
