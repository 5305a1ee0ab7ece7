//! The [`Solver`] in the terms of one set of rules.

use super::{Budget, SolveError, Solver, Stopped, Unsupported, Verdict, classic_score};
use crate::{Game, Rules, Settings};

fn solver(rules: Rules, settings: &Settings, table_bytes: usize) -> Result<Solver, Unsupported> {
    settings.validate()?;
    if settings.rules != rules {
        return Err(Unsupported::Rules(rules));
    }
    Solver::new(settings, table_bytes)
}

/// A [`Solver`] for classic rules that answers in scores.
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
pub struct ClassicSolver(Solver);

fn score(game: &Game, verdict: Verdict) -> Result<i32, Stopped> {
    classic_score(game, verdict).ok_or(Stopped)
}

impl ClassicSolver {
    /// See [`Solver::new`].
    pub fn new(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        solver(Rules::Classic, settings, table_bytes).map(Self)
    }

    /// A solver that only searches.
    pub fn without_book(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        Ok(Self(Self::new(settings, table_bytes)?.0.without_book()))
    }

    /// See [`Solver::clear`].
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The score of the position.
    pub fn score(&mut self, game: &Game, budget: &mut Budget) -> Result<i32, SolveError> {
        Ok(score(game, self.0.verdict(game, None, budget)?)?)
    }

    /// The mover's score for playing a column.
    pub fn score_move(
        &mut self,
        game: &Game,
        col: usize,
        budget: &mut Budget,
    ) -> Result<i32, SolveError> {
        Ok(score(game, self.0.verdict_of_move(game, col, None, budget)?)?)
    }

    /// [`Self::score_move`] for every column, with `None` for a full one.
    pub fn score_moves(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Result<i32, Stopped>>>, SolveError> {
        let verdicts = self.0.verdicts(game, None, budget)?;
        Ok(verdicts.into_iter().map(|verdict| Some(score(game, verdict?))).collect())
    }
}

/// A [`Solver`] for push-up rules, where no column is ever full.
pub struct PushUpSolver(Solver);

impl PushUpSolver {
    /// See [`Solver::new`].
    pub fn new(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        solver(Rules::PushUp, settings, table_bytes).map(Self)
    }

    /// See [`Solver::clear`].
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// See [`Solver::verdict`].
    pub fn verdict(
        &mut self,
        game: &Game,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        self.0.verdict(game, max_plies, budget)
    }

    /// See [`Solver::verdict_of_move`].
    pub fn verdict_of_move(
        &mut self,
        game: &Game,
        col: usize,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        self.0.verdict_of_move(game, col, max_plies, budget)
    }

    /// See [`Solver::verdicts`].
    pub fn verdicts(
        &mut self,
        game: &Game,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Vec<Verdict>, SolveError> {
        Ok(self.0.verdicts(game, max_plies, budget)?.into_iter().flatten().collect())
    }
}
