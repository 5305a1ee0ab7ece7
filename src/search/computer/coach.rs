//! Hints.

use super::Computer;
use super::analysis::Analysis;
use super::exact::solver_patience;
use crate::Game;
use crate::search::{Budget, SolveError, Verdict};

/// An exact solver settles many positions in these nodes, which then need no estimates.
const QUICK_SOLVE_NODES: u64 = 10_000;
/// The most nodes in a call with no limit where no exact solver applies: a few seconds of work.
const LOOKAHEAD_PATIENCE: u64 = 30_000_000;

/// What playing a column is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// Proved. Never [`Verdict::Unknown`].
    Proof(Verdict),
    /// A guess, from -1 (lost) to 1 (won): twice the score that the engine expects against itself, less 1.
    Estimate(f32),
}

impl Hint {
    /// From -1 to 1. Only a proof reaches either end, and a sooner win is worth more.
    pub fn outlook(self) -> f32 {
        match self {
            Self::Proof(Verdict::Win(plies)) => 1.0 - plies as f32 / 1000.0,
            Self::Proof(Verdict::Loss(plies)) => plies as f32 / 1000.0 - 1.0,
            Self::Proof(_) => 0.0,
            Self::Estimate(guess) => 0.8 * guess,
        }
    }
}

impl Computer {
    /// A hint for each column, or `None` where it is full.
    ///
    /// With no limit it stops after some seconds of work. Asking again goes on from there.
    pub fn hints(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Hint>>, SolveError> {
        self.hints_for(game, |_| true, budget)
    }

    /// [`Self::hints`] with the exact solver working only on the columns that are `chosen`.
    ///
    /// The others keep any proof from an earlier call or a short search, and are otherwise estimates.
    pub fn hints_for(
        &mut self,
        game: &Game,
        chosen: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Hint>>, SolveError> {
        let mut hints = vec![None; game.settings().cols];
        self.analyse(game, &chosen, budget)?
            .hints()
            .for_each(|(col, hint)| hints[col] = Some(hint));
        Ok(hints)
    }

    /// Takes the analysis of `game` as far as one call may.
    pub(super) fn analyse(
        &mut self,
        game: &Game,
        chosen: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<&Analysis, SolveError> {
        self.check(game)?;
        self.analysed
            .take_if(|(last, _)| last.start() != game.start() || !last.moves().eq(game.moves()));
        let (game, analysis) = self.analysed.get_or_insert_with(|| {
            let mut game = game.clone();
            let analysis = Analysis::new(&mut game).knowing(self.proofs.of_columns(&game));
            (game, analysis)
        });
        analysis.choose(chosen);
        if let Some(exact) = self.solver.ready() {
            budget.limited(QUICK_SOLVE_NODES, |budget| analysis.solve(exact, game, budget));
        }
        analysis.catch_up(game, budget);
        if !analysis.is_settled() {
            if let Some(exact) = self.solver.get(game, budget)? {
                let patience = solver_patience(game.settings());
                budget.bounded(patience, |budget| analysis.solve(exact, game, budget));
                analysis.catch_up(game, budget);
            } else {
                let look_ahead = |budget: &mut Budget| while analysis.look_ahead(game, budget) {};
                budget.bounded(LOOKAHEAD_PATIENCE, look_ahead);
            }
        }
        self.proofs.learn(game, analysis.verdicts(), analysis.verdict(game));
        Ok(analysis)
    }
}
