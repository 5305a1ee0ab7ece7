//! When the computer has an exact solver, and how long it waits for it.

use crate::search::shape::Layout;
use crate::search::{Budget, OutOfMemory, Solver, Unsupported};
use crate::{Game, Rules, Settings};

/// The most nodes that an exact solver gets in a call with no limit: some seconds of work.
///
/// On 6 by 7 and small boards they are nearly always enough. A large board may be beyond any wait,
/// and its nodes cost more with each column.
pub(super) fn solver_patience(settings: &Settings) -> u64 {
    const SMALL_BOARD_CELLS: usize = 36;
    match Layout::of(settings) {
        Ok(Layout::Standard) => 100_000_000,
        _ if settings.rows * settings.cols <= SMALL_BOARD_CELLS => 20_000_000,
        _ => 16_000_000 / settings.cols as u64,
    }
}

/// An exact solver that is made at first need, since the lower levels have none.
pub(super) struct LazySolver {
    table_bytes: usize,
    made: Option<Solver>,
}

impl LazySolver {
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, made: None }
    }

    /// Makes the solver for these settings, if there is one that fits in a browser's worker.
    pub fn make(&mut self, settings: &Settings) -> Result<(), OutOfMemory> {
        // In push-up, keys of 128 bits need 192 MiB of tables.
        let is_too_large =
            settings.rules == Rules::PushUp && (settings.rows + 1) * settings.cols == 128;
        if self.made.is_some() || is_too_large {
            return Ok(());
        }
        let made = Solver::new(settings, self.table_bytes);
        if let Err(Unsupported::Memory(lack)) = made {
            return Err(lack);
        }
        self.made = made.ok();
        Ok(())
    }

    /// The solver, if it has been made.
    pub fn ready(&mut self) -> Option<&mut Solver> {
        self.made.as_mut()
    }

    /// The solver for a game, if there is one. Making it takes time, so none is made too late.
    pub fn get(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Option<&mut Solver>, OutOfMemory> {
        if !budget.has_ended() {
            self.make(game.settings())?;
        }
        Ok(self.ready())
    }
}
