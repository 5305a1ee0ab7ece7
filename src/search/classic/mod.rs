//! The exact solver for classic rules.

mod book;
#[cfg(feature = "cli")]
mod book_builder;
mod bounds;
#[cfg(feature = "cli")]
mod fit;
mod follow_up;
mod network;
mod node;
mod ordering;
mod position;
mod refutations;
mod search;

use std::borrow::Cow;

pub use book::Book;
#[cfg(feature = "cli")]
pub use fit::fit_network;
#[cfg(feature = "cli")]
pub use network::is_network;

use self::bounds::{Bounds, win_in};
use self::network::Network;
use self::ordering::{ByThreats, Ordering};
use self::position::Position;
use self::search::Search;
use super::shape::{Layout, Shape, Standard};
use super::{Budget, SolveError, Stopped, Unsupported, Verdict, check_solvable};
use crate::{Game, Refusal, Rules, Settings, Status};

/// A [`Search`] of any shape.
trait Engine: Send {
    fn score(&mut self, game: &Game, window: Bounds, budget: &mut Budget) -> Result<i32, Stopped>;
    fn clear(&mut self);
}

impl<S: Shape, O: Ordering<S>> Engine for Search<S, O> {
    fn score(&mut self, game: &Game, window: Bounds, budget: &mut Budget) -> Result<i32, Stopped> {
        self.solve_between(Position::new(self.shape, self.shape.discs(game)), window, budget)
    }

    fn clear(&mut self) {
        self.clear();
    }
}

/// Exact scores under classic rules, for two players and connect 4.
///
/// A score is for the player to move: 0 for a draw, 1 for a win with their last disc, 2 for a win
/// with the one before, and so on, negative for a loss.
///
/// ```
/// use upfour::search::{Budget, ClassicSolver, DEFAULT_TABLE_BYTES};
/// use upfour::{Game, Settings};
///
/// let game = Game::new(Settings::classic())?.with_moves("4455")?;
/// let mut solver = ClassicSolver::new(game.settings(), DEFAULT_TABLE_BYTES)?;
/// assert_eq!(solver.score(&game, &mut Budget::unlimited())?, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ClassicSolver {
    settings: Settings,
    engine: Box<dyn Engine>,
}

impl ClassicSolver {
    /// A solver with the built-in book, for boards where (rows + 1) × columns is at most 128.
    pub fn new(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        Self::with_book(settings, table_bytes, Cow::Borrowed(Book::built_in()))
    }

    /// A solver that only searches.
    pub fn without_book(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        Self::with_book(settings, table_bytes, Cow::default())
    }

    fn with_book(
        settings: &Settings,
        bytes: usize,
        book: Cow<'static, Book>,
    ) -> Result<Self, Unsupported> {
        let engine: Box<dyn Engine> = match Layout::of(settings, Rules::Classic)? {
            Layout::Standard => {
                let mut search = Search::new(Standard, Network::fitted(), bytes)?;
                search.set_book(book);
                Box::new(search)
            }
            #[cfg(not(target_arch = "wasm32"))]
            Layout::Narrow(shape) => Box::new(Search::new(shape, ByThreats::new(shape), bytes)?),
            Layout::Wide(shape) => Box::new(Search::new(shape, ByThreats::new(shape), bytes)?),
        };
        Ok(Self { settings: *settings, engine })
    }

    /// Forgets what earlier searches found. Answers stay the same; this is for timing.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    /// The score of the position. What a stopped search found is kept for the next.
    pub fn score(&mut self, game: &Game, budget: &mut Budget) -> Result<i32, SolveError> {
        check_solvable(game, &self.settings)?;
        self.capped_score(game, Bounds::default(), budget)
    }

    /// The score, which without a move cap would be within `known`.
    fn capped_score(
        &mut self,
        game: &Game,
        known: Bounds,
        budget: &mut Budget,
    ) -> Result<i32, SolveError> {
        let score = self.engine.score(game, known, budget)?;
        let cap = self.settings.move_cap;
        let comes_too_late = cap != 0
            && plies_to_end(game, score).is_some_and(|plies| game.moves().len() + plies > cap);
        Ok(if comes_too_late { 0 } else { score })
    }

    /// The mover's score for playing a column.
    pub fn score_move(
        &mut self,
        game: &Game,
        col: usize,
        budget: &mut Budget,
    ) -> Result<i32, SolveError> {
        check_solvable(game, &self.settings)?;
        let mut next = game.clone();
        next.play(col)?;
        Ok(match next.status() {
            Status::Won(_) => win_in(1, empties(game)),
            Status::Drawn(_) => 0,
            _ => {
                // No move is better than the position, whose score the book may give for nothing.
                let best = self.engine.score(game, Bounds::default(), &mut Budget::nodes(0));
                let known = best
                    .map_or(Bounds::default(), |best| Bounds::new(-best, Bounds::default().most()));
                -self.capped_score(&next, known, budget)?
            }
        })
    }

    /// [`Self::score_move`] for every column, with `None` for a full one.
    pub fn score_moves(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Result<i32, Stopped>>>, SolveError> {
        let score = |col| match self.score_move(game, col, budget) {
            Err(SolveError::Refused(Refusal::Full)) => Ok(None),
            Err(SolveError::Stopped(stopped)) => Ok(Some(Err(stopped))),
            score => score.map(|score| Some(Ok(score))),
        };
        (0..game.settings().cols).map(score).collect()
    }

    /// The first of `columns` that keeps the position's score. It is cheaper than scoring them all.
    pub(super) fn best_move(
        &mut self,
        game: &Game,
        columns: &[usize],
        budget: &mut Budget,
    ) -> Option<usize> {
        let score = self.engine.score(game, Bounds::default(), budget).ok()?;
        let wins_at_once = score == win_in(1, empties(game));
        for &col in columns {
            let mut next = game.clone();
            next.play(col).ok()?;
            let keeps_score = match next.status() {
                Status::Won(_) => true,
                _ if wins_at_once => false,
                Status::Drawn(_) => true,
                _ => {
                    self.engine.score(&next, Bounds::new(-score, 1 - score), budget).ok()? <= -score
                }
            };
            if keeps_score {
                return Some(col);
            }
        }
        None
    }
}

/// The classic score that a verdict for the mover of `game` amounts to.
pub fn classic_score(game: &Game, verdict: Verdict) -> Option<i32> {
    match verdict {
        Verdict::Win(plies) => Some(win_in(plies as i32, empties(game))),
        Verdict::Loss(plies) => Some(-win_in(plies as i32, empties(game))),
        Verdict::Draw => Some(0),
        Verdict::Unknown(_) => None,
    }
}

fn empties(game: &Game) -> i32 {
    (game.settings().rows * game.settings().cols - game.grid().disc_count()) as i32
}

/// The plies until a game with this score is won, or `None` for a draw.
pub(super) fn plies_to_end(game: &Game, score: i32) -> Option<usize> {
    let winner_waits = i32::from(score < 0);
    let winners_discs = (empties(game) + 1 - winner_waits) / 2;
    (score != 0).then(|| (2 * (winners_discs - score.abs()) + 1 + winner_waits) as usize)
}
