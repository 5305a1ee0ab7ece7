//! The opponent and the coach, under every setting.

mod alpha_beta;
mod analysis;
mod biases;
mod chance;
mod coach;
mod dealing;
mod estimates;
mod exact;
mod fingerprint;
mod forced_wins;
mod guard;
mod habit;
mod higher_levels;
mod known_proofs;
mod levels;
mod lower_levels;
mod mcts;
mod perfect;
mod plan;
mod principal_variation;
mod puzzles;
mod rating;
mod repeats;
mod review;

pub use coach::Hint;
pub use puzzles::{Puzzle, Theme};
pub use review::{GameReview, Mistake, Review};
#[cfg(feature = "cli")]
pub use {
    forced_wins::is_decided_within,
    mcts::{is_evaluation, train_evaluation},
};

use self::analysis::Analysis;
use self::exact::LazySolver;
use self::known_proofs::KnownProofs;
use super::{OutOfMemory, SolveError, check_game};
use crate::{Game, Settings};

/// Plays at five levels, gives hints and reviews moves, for games with one set of settings.
///
/// It uses the exact solvers where they reach, and elsewhere a tree search led by a small network.
///
/// ```
/// use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
/// use upfour::{Game, Level};
///
/// let game = Game::from_link("rules=classic&moves=17171")?;
/// let mut computer = Computer::new(game.settings(), DEFAULT_TABLE_BYTES);
/// assert_eq!(computer.choose(&game, Level::Casual, 7, &mut Budget::unlimited())?, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Computer {
    settings: Settings,
    solver: LazySolver,
    /// The game of the last hints or review, and how far they came.
    analysed: Option<(Game, Analysis)>,
    proofs: KnownProofs,
}

impl Computer {
    /// A computer whose exact solver may use `table_bytes`.
    pub fn new(settings: &Settings, table_bytes: usize) -> Self {
        Self {
            settings: *settings,
            solver: LazySolver::new(table_bytes),
            analysed: None,
            proofs: KnownProofs::default(),
        }
    }

    /// Reserves the exact solver's memory now, and not at the first call that needs it.
    pub fn prepare(&mut self) -> Result<(), OutOfMemory> {
        self.solver.make(&self.settings)
    }

    /// The settings that it plays by.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    fn check(&self, game: &Game) -> Result<(), SolveError> {
        check_game(game, &self.settings)?;
        Ok(game.check_open()?)
    }
}
