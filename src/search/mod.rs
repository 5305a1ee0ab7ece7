//! The two exact solvers, and the [`Computer`] that plays and coaches with them.
//!
//! On wasm the solvers' hot functions turn SIMD on for themselves, since a crate cannot pass
//! compiler flags to one that depends on it.

mod bits;
mod budget;
mod classic;
mod computer;
mod memory;
mod push_up;
mod ranks;
mod rota;
mod shape;
mod table;

pub use budget::{Budget, Stopped};
#[cfg(feature = "cli")]
pub(crate) use classic::{Book, fit_network, is_network};
pub use classic::{ClassicSolver, classic_score};
pub use computer::{Computer, Hint, Mistake, Puzzle, Review, Theme};
pub use memory::OutOfMemory;
pub use push_up::{MAX_PLIES, PushUpSolver, Verdict};

use crate::{Game, Refusal, Rules, Settings, SettingsError};

/// 64 MiB.
pub const DEFAULT_TABLE_BYTES: usize = 64 << 20;

/// Why a solver cannot be made for some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    /// The settings are invalid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// This solver is for the other rules, which it names.
    #[error("this solver is for {0} rules")]
    Rules(Rules),
    /// More than two players, or a line of another length.
    #[error("the solvers are for two players and connect 4, and in push-up connect 3 too")]
    Variant,
    /// The board is too large.
    #[error("the solvers are for boards where (rows + 1) x columns is at most 128")]
    Size,
    /// The system has no room for the tables.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

/// Why a solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The game is over, or the column cannot be played.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The solver was made for other settings, or the game is [endless](Game::endless), or it is
    /// an exact solver and the game began at a set-up position.
    #[error("the solver was made for another kind of game")]
    OtherGame,
    /// The system has no room for the tables of a [`Computer`]'s solver.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

fn check_game(game: &Game, settings: &Settings) -> Result<(), SolveError> {
    if game.settings() != settings || game.is_endless() {
        Err(SolveError::OtherGame)
    } else if game.status().is_over() {
        Err(Refusal::Over.into())
    } else {
        Ok(())
    }
}

/// [`check_game`] for an exact solver, whose book, keys and parity rules assume the usual start.
fn check_solvable(game: &Game, settings: &Settings) -> Result<(), SolveError> {
    if game.start().is_usual() { check_game(game, settings) } else { Err(SolveError::OtherGame) }
}
