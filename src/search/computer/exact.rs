//! The two exact solvers behind one face.

use crate::search::classic::plies_to_end;
use crate::search::rota::Rota;
use crate::search::shape::Layout;
use crate::search::{Budget, ClassicSolver, OutOfMemory, PushUpSolver, Unsupported, Verdict};
use crate::{Game, Rules, Settings};

/// The most nodes that an exact solver gets in a call with no limit: some seconds of work.
///
/// On 6 by 7 and small boards they are nearly always enough. A large board may be beyond any wait,
/// and its nodes cost more with each column.
pub(super) fn solver_patience(settings: &Settings) -> u64 {
    const SMALL_BOARD_CELLS: usize = 36;
    match Layout::of(settings, settings.rules) {
        Ok(Layout::Standard) => 100_000_000,
        _ if settings.rows * settings.cols <= SMALL_BOARD_CELLS => 20_000_000,
        _ => 16_000_000 / settings.cols as u64,
    }
}

/// An exact solver that is made at first need, since the lower levels have none.
pub(super) struct LazySolver {
    table_bytes: usize,
    made: Option<Exact>,
}

impl LazySolver {
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, made: None }
    }

    /// Makes the solver for these settings, if there is one that fits in a browser's worker.
    pub fn make(&mut self, settings: &Settings) -> Result<(), OutOfMemory> {
        let bytes = self.table_bytes;
        let made = match settings.rules {
            _ if self.made.is_some() => return Ok(()),
            Rules::Classic => ClassicSolver::new(settings, bytes).map(Exact::Classic),
            // Keys of 128 bits need 192 MiB of tables.
            Rules::PushUp if (settings.rows + 1) * settings.cols == 128 => return Ok(()),
            Rules::PushUp => PushUpSolver::new(settings, bytes).map(Exact::PushUp),
        };
        if let Err(Unsupported::Memory(lack)) = made {
            return Err(lack);
        }
        self.made = made.ok();
        Ok(())
    }

    /// The solver for a game, if it has been made.
    pub fn ready(&mut self, game: &Game) -> Option<&mut Exact> {
        // The exact solvers assume a board that play from the usual start can reach.
        self.made.as_mut().filter(|_| game.start().is_usual())
    }

    /// The solver for a game, if there is one. Making it takes time, so none is made too late.
    pub fn get(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Option<&mut Exact>, OutOfMemory> {
        if game.start().is_usual() && !budget.has_ended() {
            self.make(game.settings())?;
        }
        Ok(self.ready(game))
    }
}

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

/// The push-up solver, if there is time to start it: it first goes through the game's repetitions.
fn in_time<'a>(solver: &'a mut PushUpSolver, budget: &mut Budget) -> Option<&'a mut PushUpSolver> {
    (!budget.has_ended()).then_some(solver)
}

/// Its verdicts are never [`Verdict::Unknown`].
impl Exact {
    pub fn verdict(&mut self, game: &Game, budget: &mut Budget) -> Option<Verdict> {
        match self {
            Self::Classic(solver) => Some(verdict_of_score(game, solver.score(game, budget).ok()?)),
            Self::PushUp(solver) => {
                in_time(solver, budget)?.verdict(game, None, budget).ok()?.proved()
            }
        }
    }

    pub fn verdict_of_move(
        &mut self,
        game: &Game,
        col: usize,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        match self {
            Self::Classic(solver) => {
                Some(verdict_of_score(game, solver.score_move(game, col, budget).ok()?))
            }
            Self::PushUp(solver) => {
                in_time(solver, budget)?.verdict_of_move(game, col, None, budget).ok()?.proved()
            }
        }
    }

    /// One of `columns`, the earlier the better, that is proved to keep the game's `verdict`.
    pub fn move_keeping(
        &mut self,
        game: &Game,
        verdict: Verdict,
        columns: &[usize],
        budget: &mut Budget,
    ) -> Option<usize> {
        match (self, verdict) {
            (Self::Classic(solver), _) => solver.best_move(game, columns, budget),
            (Self::PushUp(solver), Verdict::Win(plies) | Verdict::Loss(plies)) => {
                columns.iter().copied().find(|&col| {
                    in_time(solver, budget).is_some_and(|solver| {
                        solver.verdict_of_move(game, col, Some(plies), budget) == Ok(verdict)
                    })
                })
            }
            (Self::PushUp(solver), _) => {
                safe_push(solver, game, &mut Rota::new(columns.iter().copied()), budget)
            }
        }
    }
}

/// The first push of `open` to be proved never to lose. Those that are shown to lose leave it.
pub(super) fn safe_push(
    solver: &mut PushUpSolver,
    game: &Game,
    open: &mut Rota,
    budget: &mut Budget,
) -> Option<usize> {
    let mut is_safe =
        |col, budget: &mut Budget| in_time(solver, budget)?.is_safe(game, col, budget);
    std::iter::from_fn(|| open.next_answer(budget, &mut is_safe))
        .find_map(|(col, is_safe)| is_safe.then_some(col))
}
