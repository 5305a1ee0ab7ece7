//! Which way each level picks its move.

use super::Computer;
use super::higher_levels::{EXPERT, PERFECT, searched_move};
use super::lower_levels::{BEGINNER, CASUAL, STRONG, fallible_move};
use crate::search::{Budget, SolveError};
use crate::{Game, Level};

impl Computer {
    /// The column that `level` plays. With no clock, the same calls and seeds give the same moves.
    ///
    /// Each level limits its own work, and obeys `budget` too. Where [`Level::is_flawless`] holds,
    /// `perfect` is flawless as long as the budget does not end.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<usize, SolveError> {
        self.check(game)?;
        let game = &mut game.clone();
        let random = &mut fastrand::Rng::with_seed(seed);
        match level {
            Level::Beginner => Ok(fallible_move(game, BEGINNER, random, budget)),
            Level::Casual => Ok(fallible_move(game, CASUAL, random, budget)),
            Level::Strong => Ok(fallible_move(game, STRONG, random, budget)),
            Level::Expert => searched_move(game, EXPERT, None, random, budget),
            Level::Perfect => searched_move(game, PERFECT, Some(&mut self.solver), random, budget),
        }
    }
}
