//! The line of best play after a move.

use super::analysis::Analysis;
use super::exact::solver_patience;
use super::forced_wins::centre_first;
use super::{Computer, Hint};
use crate::Game;
use crate::search::{Budget, SolveError, Solver, Verdict};

/// The moves shown of a line that nobody is proved to win.
const UNDECIDED_PLIES: usize = 5;
/// The nodes behind each move that no exact solver finds.
const MOVE_NODES: u64 = 3_000_000;

impl Computer {
    /// The columns of best play after `col`, that one included: to the end if the game is decided.
    ///
    /// When the budget ends, the line stops short.
    pub fn line(
        &mut self,
        game: &Game,
        col: usize,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, SolveError> {
        self.check(game)?;
        let mut line =
            PrincipalVariation { game: game.clone(), columns: vec![col], is_decided: false };
        line.game.play(col)?;
        if line.goes_on() {
            let patience = solver_patience(game.settings());
            let exact = self.solver.get(game, budget)?;
            let solve = |exact| budget.bounded(patience, |budget| line.solve(exact, budget));
            if !exact.is_some_and(solve) {
                line.look_ahead(budget);
            }
        }
        Ok(line.columns)
    }
}

struct PrincipalVariation {
    /// The game after `columns`.
    game: Game,
    columns: Vec<usize>,
    is_decided: bool,
}

impl PrincipalVariation {
    fn goes_on(&self) -> bool {
        self.game.check_open().is_ok() && (self.is_decided || self.columns.len() < UNDECIDED_PLIES)
    }

    fn push(&mut self, col: usize) {
        self.game.play(col).expect("the search played it");
        self.columns.push(col);
    }

    /// Adds moves that are proved best, and says whether the solver had a verdict.
    fn solve(&mut self, exact: &mut Solver, budget: &mut Budget) -> bool {
        let Some(mut verdict) = exact.proof(&self.game, budget) else { return false };
        self.is_decided = verdict != Verdict::Draw;
        while self.goes_on() {
            let (game, cols) = (&self.game, self.game.settings().cols);
            // Not by the network, or training would change the solutions of puzzles.
            let mut columns: Vec<_> =
                (0..cols).filter(|&col| game.preview(game.turn(), col).is_ok()).collect();
            columns.sort_by_key(|&col| centre_first(col, cols));
            let Some(col) = exact.move_keeping(game, verdict, &columns, budget) else {
                break;
            };
            self.push(col);
            verdict = verdict.for_next_mover();
        }
        true
    }

    /// Adds moves that a short search proves best, or likes best once it has had all its nodes.
    fn look_ahead(&mut self, budget: &mut Budget) {
        let has_proof = |analysis: &Analysis| {
            analysis.is_settled() || matches!(analysis.best(None).1, Hint::Proof(Verdict::Win(_)))
        };
        while self.goes_on() {
            let game = &mut self.game;
            let mut analysis = Analysis::new(game);
            budget.limited(MOVE_NODES, |budget| {
                while !has_proof(&analysis) && analysis.look_ahead(game, budget) {}
            });
            if !has_proof(&analysis) && (self.is_decided || budget.is_spent()) {
                break;
            }
            let (col, hint) = analysis.best(None);
            self.is_decided = matches!(hint, Hint::Proof(Verdict::Win(_) | Verdict::Loss(_)));
            self.push(col);
        }
    }
}
