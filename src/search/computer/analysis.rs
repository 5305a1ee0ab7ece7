//! All that has been found out about the columns of one position.

use super::Hint;
use super::alpha_beta::MAX_DEPTH;
use super::forced_wins::ShortProofs;
use super::lookahead::{Choice, Lookahead, Scored};
use crate::Game;
use crate::search::round_robin::RoundRobin;
use crate::search::{Budget, Solver, Verdict};

/// The nodes that short proofs and estimates each get at a turn.
const TURN_NODES: u64 = 1 << 12;
/// What those two get before an exact solver starts, since it may use up the budget.
const HEAD_START_NODES: u64 = 30_000;
/// After that they get one node for this many of the solver's.
const SOLVER_SHARE: u64 = 16;
/// The score that is estimated as halfway to a win.
const HALFWAY_SCORE: f32 = 40.0;

/// Each call must be given the analysis's game, and goes on where the last one stopped.
pub(super) struct Analysis {
    lookahead: Lookahead,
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
        let lookahead = Lookahead::new(game, Scored::All, || 0);
        Self {
            chosen: Vec::new(),
            unsolved: RoundRobin::new([]),
            lookahead,
            proofs: ShortProofs::new(game),
            solved: vec![None; game.settings().cols],
            lookahead_nodes: 0,
            solver_nodes: 0,
        }
    }

    /// Picks the columns for the exact solver. Their turns go on if they are the same as before.
    pub fn choose(&mut self, is_chosen: &dyn Fn(usize) -> bool) {
        let mut columns = self.lookahead.columns();
        columns.retain(|&col| is_chosen(col));
        if columns.len() != self.chosen.len() || !self.chosen.iter().all(|&col| is_chosen(col)) {
            self.unsolved = RoundRobin::new(columns.iter().copied());
            self.chosen = columns;
        }
    }

    /// Each playable column with its hint, in the order that the lookahead likes them.
    pub fn hints(&self) -> impl Iterator<Item = (usize, Hint)> {
        self.lookahead.choices().iter().map(|&Choice { col, score, .. }| {
            let estimate = Hint::Estimate(score as f32 / (score.abs() as f32 + HALFWAY_SCORE));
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
        let Self { lookahead, proofs, .. } = self;
        let before = budget.spent();
        let turns = [
            lookahead.deepen(game, 1, budget),
            budget.limited(TURN_NODES, |budget| proofs.deepen(game, budget)).0,
            budget.limited(TURN_NODES, |budget| lookahead.deepen(game, MAX_DEPTH, budget)).0,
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
        let _ = self.lookahead.deepen(game, 1, budget);
        let before = budget.spent();
        let mut ask = |col, budget: &mut Budget| {
            self.proofs
                .verdict(col)
                .or_else(|| exact.try_move(game, col, None, budget).ok()?.proved())
        };
        while let Some((col, verdict)) = self.unsolved.next_answer(budget, &mut ask) {
            self.solved[col] = Some(verdict);
        }
        self.solver_nodes += budget.spent() - before;
    }
}
