//! The opponent and the coach, under every setting.

mod coach;
mod evaluation;
mod exact;
mod levels;
mod lookahead;
mod puzzles;

pub use coach::{Hint, Mistake, Review};
pub use puzzles::{Puzzle, Theme};

use self::exact::Exact;
use super::{SolveError, check_game};
use crate::{Game, Settings};

/// Plays at five levels, gives hints and reviews moves, for games with one set of settings.
///
/// It uses the exact solvers where they reach, and an alpha-beta search elsewhere.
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
    table_bytes: usize,
    /// Made at first need, since the lower levels have none.
    exact: Option<Option<Exact>>,
}

impl Computer {
    /// A computer whose exact solver may use `table_bytes`.
    pub fn new(settings: &Settings, table_bytes: usize) -> Self {
        Self { settings: *settings, table_bytes, exact: None }
    }

    /// The settings that it plays by.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    fn check(&self, game: &Game) -> Result<(), SolveError> {
        check_game(game, &self.settings)
    }

    /// The exact solvers assume a board that play from the usual start can reach.
    fn exact(&mut self, game: &Game) -> Option<&mut Exact> {
        if !game.start().is_usual() {
            return None;
        }
        self.exact.get_or_insert_with(|| Exact::new(&self.settings, self.table_bytes)).as_mut()
    }
}
