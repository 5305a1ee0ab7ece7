//! The two exact solvers behind one face.

use crate::search::classic::plies_to_end;
use crate::search::{Budget, ClassicSolver, PushUpSolver, Verdict};
use crate::{Game, Rules, Settings};

/// Its callers have checked that the game is theirs and not over.
pub(super) enum Exact {
    Classic(ClassicSolver),
    PushUp(PushUpSolver),
}

fn verdict_of_score(game: &Game, score: i32) -> Verdict {
    match plies_to_end(game, score) {
        None => Verdict::Draw,
        Some(plies) if score > 0 => Verdict::Win(plies as u32),
        Some(plies) => Verdict::Loss(plies as u32),
    }
}

impl Exact {
    /// The solver for these settings, if there is one that fits in a browser's worker.
    pub fn new(settings: &Settings, table_bytes: usize) -> Option<Self> {
        match settings.rules {
            Rules::Classic => ClassicSolver::new(settings, table_bytes).ok().map(Self::Classic),
            // Keys of 128 bits need 192 MiB of tables.
            Rules::PushUp if (settings.rows + 1) * settings.cols == 128 => None,
            Rules::PushUp => PushUpSolver::new(settings, table_bytes).ok().map(Self::PushUp),
        }
    }

    pub fn verdict(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        let verdict = match self {
            Self::Classic(solver) => {
                solver.score(game, budget).map(|score| verdict_of_score(game, score))
            }
            Self::PushUp(solver) => solver.verdict(game, None, budget),
        };
        verdict.unwrap_or(Verdict::Unknown(0))
    }

    /// The verdict of each column. A full one has `Unknown`.
    pub fn verdicts(&mut self, game: &Game, budget: &mut Budget) -> Vec<Verdict> {
        let verdicts = match self {
            Self::Classic(solver) => solver.score_moves(game, budget).map(|scores| {
                let verdict =
                    |score: Option<Result<i32, _>>| Some(verdict_of_score(game, score?.ok()?));
                scores
                    .into_iter()
                    .map(|score| verdict(score).unwrap_or(Verdict::Unknown(0)))
                    .collect()
            }),
            Self::PushUp(solver) => solver.verdicts(game, None, budget),
        };
        verdicts.expect("the game is this solver's")
    }

    /// The first of `columns` that wins soonest or loses latest, or in classic that keeps a draw.
    pub fn best_move(
        &mut self,
        game: &Game,
        columns: &[usize],
        budget: &mut Budget,
    ) -> Option<usize> {
        match self {
            Self::Classic(solver) => solver.best_move(game, columns, budget),
            Self::PushUp(solver) => {
                let best @ (Verdict::Win(plies) | Verdict::Loss(plies)) =
                    solver.verdict(game, None, budget).ok()?
                else {
                    return None;
                };
                // The proof just found is in the table, so this is short, and must not be cut off.
                let budget = &mut Budget::unlimited();
                columns
                    .iter()
                    .copied()
                    .find(|&col| solver.verdict_of_move(game, col, Some(plies), budget) == Ok(best))
            }
        }
    }
}
