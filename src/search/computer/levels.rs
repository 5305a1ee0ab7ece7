//! How each level picks its move.

use super::Computer;
use super::biases::{Biases, Planning};
use super::guard::{GUARD_PLIES, careful_move};
use super::higher_levels::{EXPERT, PERFECT, searched_move};
use super::lookahead::Lookahead;
use crate::search::{Budget, SolveError};
use crate::{Game, Level};

/// A lower level's mistakes are a person's: it looks only so far, and misjudges close choices.
struct Skill {
    depth: u32,
    /// The most that a column's score is misjudged by. Three discs of a line of four are worth 20.
    noise: i32,
    nodes: u64,
}

const CASUAL_PLANS: Planning = Planning { evidence: 2, moves: 4, safe_plies: 2, nodes: 100_000 };
const STRONG_PLANS: Planning = Planning { evidence: 1, moves: 6, safe_plies: 4, nodes: 250_000 };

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
        let (skill, planning) = match level {
            // A beginner looks at the opponent's reply only now and then, and never at the history.
            Level::Beginner => {
                let depth = if random.u32(..3) == 0 { 2 } else { 1 };
                (Skill { depth, noise: 24, nodes: 100_000 }, None)
            }
            Level::Casual => (Skill { depth: 2, noise: 16, nodes: 100_000 }, Some(CASUAL_PLANS)),
            Level::Strong => (Skill { depth: 5, noise: 6, nodes: 300_000 }, Some(STRONG_PLANS)),
            Level::Expert => return searched_move(game, EXPERT, None, random, budget),
            Level::Perfect => {
                return searched_move(game, PERFECT, Some(&mut self.solver), random, budget);
            }
        };
        Ok(fallible_move(game, skill, planning, random, budget))
    }
}

/// The column that looks best to a player who sees one move and its answer.
pub(super) fn first_impression(game: &mut Game) -> usize {
    let mut shallow = Lookahead::new(game, || 0);
    let _ = shallow.deepen(game, 2, &mut Budget::unlimited());
    shallow.columns()[0]
}

fn fallible_move(
    game: &mut Game,
    Skill { depth, noise, nodes }: Skill,
    planning: Option<Planning>,
    random: &mut fastrand::Rng,
    budget: &mut Budget,
) -> usize {
    let noise = || random.i32(0..=noise) + random.i32(0..=noise) - noise;
    let mut lookahead = Lookahead::new(game, noise);
    let _ = lookahead.deepen(game, 1, budget);
    let _ = budget.limited(nodes, |budget| lookahead.deepen(game, depth, budget));
    let Some(planning) = planning else { return lookahead.columns()[0] };
    let biases = Biases::new(game, &lookahead.open_columns(), planning, budget);
    let lookahead =
        budget.limited(2 * nodes, |budget| lookahead.reconsider(game, &biases.points, budget)).0;
    let is_guarded = lookahead.is_selective() && depth >= GUARD_PLIES;
    careful_move(game, &lookahead.columns(), is_guarded, budget)
}
