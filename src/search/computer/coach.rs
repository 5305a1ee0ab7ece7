//! Hints, and the judgement of a move that was played.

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

/// What a bad move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// A proved win, for a move that is proved not to win, or not to win nearly as soon.
    Win,
    /// A proved draw.
    Draw,
    /// The move provably loses, and another was not shown to.
    Chance,
}

impl Mistake {
    /// What a move that is worth `played` threw away. Every review is decided here.
    ///
    /// `rules_out_win` says whether that move is shown not to win nearly as soon as in some plies.
    pub(super) fn of(
        best: Hint,
        played: Hint,
        rules_out_win: impl Fn(u32) -> bool,
    ) -> Option<Self> {
        use Hint::{Estimate, Proof};
        use Verdict::{Draw, Loss, Win};
        match (best, played) {
            (Proof(Win(_)), Proof(Draw | Loss(_))) => Some(Self::Win),
            (Proof(Win(plies)), Estimate(_)) if plies == 1 || rules_out_win(plies) => {
                Some(Self::Win)
            }
            (Proof(Draw), Proof(Loss(_))) => Some(Self::Draw),
            (Estimate(_), Proof(Loss(_))) => Some(Self::Chance),
            _ => None,
        }
    }
}

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// What the move was worth to its player.
    pub played: Hint,
    /// The best column, and what it was worth.
    pub best: (usize, Hint),
    /// What the move threw away, if anything.
    pub mistake: Option<Mistake>,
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

    /// Judges the last move of `game`, by the hints for the position before it.
    pub fn review(&mut self, game: &Game, budget: &mut Budget) -> Result<Review, SolveError> {
        let mut before = game.clone();
        let col = before.undo()?.cell.col;
        let analysis = self.analyse(&before, &|_| true, budget)?;
        let (_, played) = analysis.hints().find(|hint| hint.0 == col).expect("it was played");
        let best = analysis.best(Some(col));
        let round = game.settings().players as u32;
        // The search may have stopped just short of the played move's own win.
        let mistake = Mistake::of(best.1, played, |plies| {
            analysis.proofs.rules_out_win(&before, col, plies + round)
        });
        Ok(Review { played, best, mistake })
    }

    /// Takes the analysis of `game` as far as one call may.
    fn analyse(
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
            let analysis = Analysis::new(&mut game);
            (game, analysis)
        });
        analysis.choose(chosen);
        if let Some(exact) = self.solver.ready() {
            budget.limited(QUICK_SOLVE_NODES, |budget| analysis.solve(exact, game, budget));
        }
        analysis.catch_up(game, budget);
        if analysis.is_settled() {
            return Ok(analysis);
        }
        if let Some(exact) = self.solver.get(game, budget)? {
            budget.bounded(solver_patience(game.settings()), |budget| {
                analysis.solve(exact, game, budget)
            });
            analysis.catch_up(game, budget);
        } else {
            budget.bounded(LOOKAHEAD_PATIENCE, |budget| while analysis.look_ahead(game, budget) {});
        }
        Ok(analysis)
    }
}
