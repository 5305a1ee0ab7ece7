//! All that has been found out about the columns of one position.

use std::iter::from_fn;

use super::Hint;
use super::estimates::Estimates;
use super::forced_wins::ShortProofs;
use super::mcts::Candidate;
use crate::Game;
use crate::search::round_robin::RoundRobin;
use crate::search::{Budget, Solver, Verdict};

/// The nodes that short proofs and estimates each get at a turn.
const TURN_NODES: u64 = 1 << 12;
/// What those two get before an exact solver starts, since it may use up the budget.
const HEAD_START_NODES: u64 = 30_000;
/// After that they get one node for this many of the solver's.
const SOLVER_SHARE: u64 = 16;

/// Each call must be given the analysis's game, and goes on where the last one stopped.
pub(super) struct Analysis {
    estimates: Estimates,
    pub proofs: ShortProofs,
    /// The columns that the exact solver is to work on, and those of them that it has yet to.
    chosen: Vec<usize>,
    unsolved: RoundRobin,
    solved: Vec<Option<Verdict>>,
    lookahead_nodes: u64,
    solver_nodes: u64,
}

impl Analysis {
    pub fn new(game: &mut Game) -> Self {
        Self {
            chosen: Vec::new(),
            unsolved: RoundRobin::new([]),
            estimates: Estimates::new(game),
            proofs: ShortProofs::new(game),
            solved: vec![None; game.settings().cols],
            lookahead_nodes: 0,
            solver_nodes: 0,
        }
    }

    /// With verdicts that were proved earlier, by column.
    pub fn knowing(self, solved: Vec<Option<Verdict>>) -> Self {
        Self { solved, ..self }
    }

    /// The columns that have a proof.
    pub fn verdicts(&self) -> impl Iterator<Item = (usize, Verdict)> {
        self.hints().filter_map(|(col, hint)| match hint {
            Hint::Proof(verdict) => Some((col, verdict)),
            Hint::Estimate(_) => None,
        })
    }

    /// That of the position, if it is proved to the ply.
    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        let Hint::Proof(best) = self.best(None).1 else { return None };
        let is_no_better = |(col, hint)| match (hint, best) {
            (Hint::Proof(_), _) => true,
            (_, Verdict::Win(plies)) => self.proofs.rules_out_win(game, col, plies - 1),
            _ => false,
        };
        self.hints().all(is_no_better).then_some(best)
    }

    /// Picks the columns for the exact solver. Their turns go on if they are the same as before.
    pub fn choose(&mut self, is_chosen: &dyn Fn(usize) -> bool) {
        let columns: Vec<_> =
            self.hints().map(|(col, _)| col).filter(|&col| is_chosen(col)).collect();
        if columns.len() != self.chosen.len() || !self.chosen.iter().all(|&col| is_chosen(col)) {
            self.unsolved = RoundRobin::new(columns.iter().copied());
            self.chosen = columns;
        }
    }

    /// Each playable column with its hint, in the order of the estimates.
    pub fn hints(&self) -> impl Iterator<Item = (usize, Hint)> {
        self.estimates.candidates.iter().map(|&Candidate { col, value, .. }| {
            let estimate = Hint::Estimate(2.0 * value - 1.0);
            (col, self.solved[col].or(self.proofs.verdict(col)).map_or(estimate, Hint::Proof))
        })
    }

    /// The column with the best hint. Of equals it is `preferred`, if that is one of them.
    pub fn best(&self, preferred: Option<usize>) -> (usize, Hint) {
        let merit = |(col, hint): (usize, Hint)| (hint.outlook(), Some(col) == preferred);
        let better = |best, next| if merit(next) > merit(best) { next } else { best };
        self.hints().reduce(better).expect("a game that goes on has a move")
    }

    /// Whether every column has a proof.
    pub fn is_settled(&self) -> bool {
        self.hints().all(|(_, hint)| matches!(hint, Hint::Proof(_)))
    }

    /// Gives short proofs and estimates a turn each, and says whether another would be of use.
    pub fn look_ahead(&mut self, game: &mut Game, budget: &mut Budget) -> bool {
        if self.is_settled() {
            return false;
        }
        let Self { estimates, proofs, .. } = self;
        let before = budget.spent();
        let turns = [
            estimates.begin(budget),
            budget.limited(TURN_NODES, |budget| proofs.deepen(game, budget)).0,
            budget.limited(TURN_NODES, |budget| estimates.refine(budget)).0,
        ];
        self.lookahead_nodes += budget.spent() - before;
        turns.iter().any(Result::is_err) && !budget.is_spent()
    }

    /// Looks ahead for as long as is due beside the exact solver.
    pub fn catch_up(&mut self, game: &mut Game, budget: &mut Budget) {
        let due = HEAD_START_NODES + self.solver_nodes / SOLVER_SHARE;
        while self.lookahead_nodes < due && self.look_ahead(game, budget) {}
    }

    /// Lets the exact solver work on the columns that have no proof.
    pub fn solve(&mut self, exact: &mut Solver, game: &mut Game, budget: &mut Budget) {
        // A column that it leaves open needs some estimate.
        let _ = self.estimates.begin(budget);
        let before = budget.spent();
        let mut ask = |col: usize, budget: &mut Budget| {
            self.solved[col]
                .or(self.proofs.verdict(col))
                .or_else(|| exact.try_move(game, col, None, budget).ok()?.proved())
        };
        let answers: Vec<_> = from_fn(|| self.unsolved.next_answer(budget, &mut ask)).collect();
        answers.into_iter().for_each(|(col, verdict)| self.solved[col] = Some(verdict));
        self.solver_nodes += budget.spent() - before;
    }
}
