//! Finding all the mistakes of a game with as few proofs as will do.
//!
//! [`Computer::review`] weighs every column. Where the exact solver proves the positions before
//! and after a move, those two verdicts are enough, which is about one proof for each move.

use std::collections::HashMap;

use super::exact::solver_patience;
use super::forced_wins::centre_first;
use super::{Computer, Hint, Mistake, Review};
use crate::Game;
use crate::search::{Budget, SolveError, Verdict};

/// The moves after which a position is unlikely to come again in another game.
const OPENING_MOVES: usize = 12;
/// An opening's verdict is remembered if it took this many nodes.
const COSTLY_NODES: u64 = 20_000;

/// Gives the budget for one question about a position.
type NewBudget<'a> = &'a dyn Fn() -> Budget<'static>;

/// What is known of a position, for the player to move.
#[derive(Clone, Copy)]
enum Known {
    Nothing,
    /// Its result. A win may come sooner than this says.
    Result(Verdict),
    /// A review could not prove it, so the solver would spend its time in vain.
    TooHard,
}

/// What is found of one move.
pub struct Finding {
    /// What it was worth. A win or a loss may come sooner than this says, unless it is a mistake.
    pub played: Hint,
    /// Its review, if it is a mistake.
    pub review: Option<Review>,
}

/// Reviews games with one set of settings.
pub struct MistakeFinder {
    pub computer: Computer,
    /// Verdicts by link, since many games share their openings.
    openings: HashMap<String, Verdict>,
}

impl MistakeFinder {
    pub fn new(computer: Computer) -> Self {
        Self { computer, openings: HashMap::new() }
    }

    /// Judges each move of `game`.
    pub fn find(&mut self, game: &Game, new_budget: NewBudget) -> Result<Vec<Finding>, SolveError> {
        self.computer.prepare()?;
        let (game, mut findings, mut known) = (&mut game.clone(), Vec::new(), Known::Nothing);
        // From the end: what is proved late in a game makes the earlier positions quick.
        while game.last_move().is_some() {
            let finding;
            (finding, known) = match self.by_proofs(game, known, new_budget) {
                Some((finding, before)) => (finding, Known::Result(before)),
                None => {
                    let review = self.computer.review(game, &mut new_budget())?;
                    let is_proved = matches!(review.best.1, Hint::Proof(_));
                    let played = review.played;
                    (
                        Finding { played, review: review.mistake.map(|_| review) },
                        if is_proved { Known::Nothing } else { Known::TooHard },
                    )
                }
            };
            findings.push(finding);
            game.undo()?;
        }
        findings.reverse();
        Ok(findings)
    }

    /// The last move's finding, and the result before it, if proofs can tell.
    fn by_proofs(
        &mut self,
        game: &mut Game,
        known: Known,
        new_budget: NewBudget,
    ) -> Option<(Finding, Verdict)> {
        self.computer.solver.ready()?;
        let played = match known {
            Known::Nothing => self.prove_last_move(game, new_budget)?,
            Known::Result(verdict) => verdict.for_previous_mover(),
            Known::TooHard => return None,
        };
        let faultless = Finding { played: Hint::Proof(played), review: None };
        if let Verdict::Win(_) = played {
            return Some((faultless, played));
        }
        let best = before_last_move(game, |before| self.prove(before, new_budget))?;
        let mistake = Mistake::of(Hint::Proof(best), Hint::Proof(played), |_| false);
        if mistake.is_none() {
            return Some((faultless, best));
        }
        // A reason needs the exact length of a loss.
        let played = Hint::Proof(self.prove_last_move(game, new_budget)?);
        let col = before_last_move(game, |before| self.best_move(before, best, new_budget))?;
        let review = Some(Review { played, best: (col, Hint::Proof(best)), mistake });
        Some((Finding { played, review }, best))
    }

    fn prove_last_move(&mut self, game: &Game, new_budget: NewBudget) -> Option<Verdict> {
        Verdict::of_last_move(game, game.last_move()?.disc)
            .or_else(|| self.prove(game, new_budget).map(Verdict::for_previous_mover))
    }

    fn prove(&mut self, game: &Game, new_budget: NewBudget) -> Option<Verdict> {
        let link = (game.moves().len() <= OPENING_MOVES).then(|| game.link());
        if let Some(&verdict) = link.as_ref().and_then(|link| self.openings.get(link)) {
            return Some(verdict);
        }
        let (solver, budget) = (self.computer.solver.ready()?, &mut new_budget());
        let verdict = budget
            .bounded(solver_patience(game.settings()), |budget| solver.proof(game, budget))?;
        if budget.spent() >= COSTLY_NODES {
            self.openings.extend(link.map(|link| (link, verdict)));
        }
        Some(verdict)
    }

    /// A column that keeps the position's verdict, the more central the better.
    fn best_move(&mut self, game: &Game, verdict: Verdict, new_budget: NewBudget) -> Option<usize> {
        let cols = game.settings().cols;
        let mut columns: Vec<_> =
            (0..cols).filter(|&col| game.preview(game.turn(), col).is_ok()).collect();
        columns.sort_by_key(|&col| centre_first(col, cols));
        let solver = self.computer.solver.ready()?;
        new_budget().bounded(solver_patience(game.settings()), |budget| {
            solver.move_keeping(game, verdict, &columns, budget)
        })
    }
}

fn before_last_move<T>(game: &mut Game, look: impl FnOnce(&Game) -> T) -> T {
    game.undo().expect("a move was played");
    let seen = look(game);
    game.redo().expect("it was just undone");
    seen
}
