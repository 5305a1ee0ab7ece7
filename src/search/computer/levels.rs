//! How each level picks its move.

use super::alpha_beta::MAX_DEPTH;
use super::biases::{Biases, Planning};
use super::forced_wins::ForcedWins;
use super::lookahead::{Lookahead, Scored};
use super::perfect::solved_move;
use super::{Computer, ORDERING_NODES};
use crate::search::{Budget, SolveError};
use crate::{Game, Level};

/// A level's mistakes are a person's: it looks only so far, and misjudges close choices.
struct Skill {
    depth: u32,
    /// The most that a column's score is misjudged by. Three discs of a line of four are worth 20.
    noise: i32,
    nodes: u64,
}

fn skill(level: Level, random: &mut fastrand::Rng) -> Skill {
    let (depth, noise, nodes) = match level {
        // A beginner looks at the opponent's reply only now and then.
        Level::Beginner => (if random.u32(..3) == 0 { 2 } else { 1 }, 24, 100_000),
        Level::Casual => (2, 16, 100_000),
        Level::Strong => (5, 6, 300_000),
        Level::Expert => (MAX_DEPTH, 3, 700_000),
        Level::Perfect => (MAX_DEPTH, 2, 3_000_000),
    };
    Skill { depth, noise, nodes }
}

/// A beginner takes no notice of the game's history.
fn planning(level: Level) -> Option<Planning> {
    let (evidence, moves, safe_plies, nodes) = match level {
        Level::Beginner => return None,
        Level::Casual => (2, 4, 2, 100_000),
        Level::Strong => (1, 6, 4, 250_000),
        Level::Expert | Level::Perfect => (1, 10, 4, 700_000),
    };
    Some(Planning { evidence, moves, safe_plies, nodes })
}

/// Where the lookahead leaves columns out, a search of them all looks this far for a loss.
const GUARD_PLIES: u32 = 4;
const GUARD_NODES: u64 = 2_000_000;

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
        let mut random = fastrand::Rng::with_seed(seed);
        let Skill { depth, noise, nodes } = skill(level, &mut random);
        let noise = || random.i32(0..=noise) + random.i32(0..=noise) - noise;
        let mut lookahead = Lookahead::new(game, Scored::Best, noise);
        let _ = lookahead.deepen(game, 1, budget);
        let Some(planning) = planning(level) else {
            let _ = budget.limited(nodes, |budget| lookahead.deepen(game, depth, budget));
            return Ok(lookahead.choices()[0].col);
        };
        let mut found_biases = None;
        if level == Level::Perfect {
            let _ = budget.limited(ORDERING_NODES, |budget| lookahead.deepen(game, depth, budget));
            if let Some(exact) = self.solver.get(game, budget)? {
                let biases = found_biases.insert(Biases::new(game, &lookahead, planning, budget));
                if let Some(col) = solved_move(exact, game, &lookahead.columns(), biases, budget) {
                    return Ok(col);
                }
            }
        }
        let _ = budget.limited(nodes, |budget| lookahead.deepen(game, depth, budget));
        let biases =
            found_biases.unwrap_or_else(|| Biases::new(game, &lookahead, planning, budget));
        let lookahead = budget
            .limited(2 * nodes, |budget| lookahead.reconsider(game, &biases.points, budget))
            .0;
        let is_guarded = lookahead.is_selective() && depth >= GUARD_PLIES;
        Ok(careful_move(game, &lookahead.columns(), is_guarded, budget))
    }
}

/// The first of `liked` that does not lose at once, nor if it `is_guarded` soon after.
fn careful_move(game: &mut Game, liked: &[usize], is_guarded: bool, budget: &mut Budget) -> usize {
    let mut wins = ForcedWins::new(game.settings());
    let mut fallback = None;
    let lasting = budget.limited(GUARD_NODES, |budget| {
        liked.iter().copied().find(|&col| {
            if wins.loses_at_once(game, col) {
                return false;
            }
            fallback.get_or_insert(col);
            !is_guarded || !wins.loses_within(game, col, GUARD_PLIES, budget)
        })
    });
    lasting.0.or(fallback).unwrap_or(liked[0])
}
