//! The exact [`Solver`], and the [`Computer`] that plays and coaches with it.
//!
//! On wasm the solvers' hot functions turn SIMD on for themselves, since a crate cannot pass
//! compiler flags to one that depends on it.

mod bits;
mod book;
mod bounds;
mod budget;
mod classic;
mod computer;
mod engine;
mod lanes;
mod memory;
mod pair;
mod push_up;
mod ranks;
mod round_robin;
mod shape;
mod solver;
mod table;
mod team;
mod verdict;

pub use budget::{Budget, Stopped};
pub use classic::classic_score;
pub use computer::{Computer, GameReview, Hint, Mistake, Puzzle, Review, Theme};
pub use memory::OutOfMemory;
pub use push_up::MAX_PLIES;
pub use solver::Solver;
pub use verdict::Verdict;
#[cfg(feature = "cli")]
pub(crate) use {
    book::Book, classic::fit_network, classic::is_network, computer::is_decided_within,
    computer::is_evaluation, computer::train_evaluation,
};

use crate::{Game, Refusal, Settings, SettingsError};

/// 64 MiB.
pub const DEFAULT_TABLE_BYTES: usize = 64 << 20;

/// Why a solver cannot be made for some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    /// The settings are invalid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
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
    /// The solver was made for other settings, or the game is [endless](Game::endless).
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
