//! How each level picks its move.

use super::biases::{Biases, Planning};
use super::forced_wins::ForcedWins;
use super::lookahead::{Lookahead, MAX_WIDTH};
use super::mcts::{Focus, Tree};
use super::perfect::{race, solved_move};
use super::{Computer, ORDERING_NODES};
use crate::search::{Budget, SolveError};
use crate::{Game, Level};

/// A lower level's mistakes are a person's: it looks only so far, and misjudges close choices.
struct Skill {
    depth: u32,
    /// The most that a column's score is misjudged by. Three discs of a line of four are worth 20.
    noise: i32,
    nodes: u64,
}

/// The work of a higher level's tree search, before it weighs the game's history and after.
type Effort = [u64; 2];

const EXPERT: Effort = [20_000, 20_000];
const PERFECT: Effort = [1_500_000, 2_500_000];
/// Enough to tell who is ahead.
const GLANCE_NODES: u64 = 5000;
/// The most that a higher level adds to a column's value at random, so that its games vary.
const VARIETY: f32 = 0.01;
/// The points of a bias that are worth as much as a win against a loss.
const POINTS_PER_WIN: f32 = 400.0;

const CASUAL_PLANS: Planning = Planning { evidence: 2, moves: 4, safe_plies: 2, nodes: 100_000 };
const STRONG_PLANS: Planning = Planning { evidence: 1, moves: 6, safe_plies: 4, nodes: 250_000 };
const EXPERT_PLANS: Planning = Planning { evidence: 1, moves: 10, safe_plies: 4, nodes: 700_000 };

/// On a wide board, where a level passes over columns, a search of them all looks this far for a loss.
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
        let random = &mut fastrand::Rng::with_seed(seed);
        let (skill, planning) = match level {
            // A beginner looks at the opponent's reply only now and then, and never at the history.
            Level::Beginner => {
                let depth = if random.u32(..3) == 0 { 2 } else { 1 };
                (Skill { depth, noise: 24, nodes: 100_000 }, None)
            }
            Level::Casual => (Skill { depth: 2, noise: 16, nodes: 100_000 }, Some(CASUAL_PLANS)),
            Level::Strong => (Skill { depth: 5, noise: 6, nodes: 300_000 }, Some(STRONG_PLANS)),
            Level::Expert | Level::Perfect => {
                return self.searched_move(game, level, random, budget);
            }
        };
        Ok(fallible_move(game, skill, planning, random, budget))
    }

    fn searched_move(
        &mut self,
        game: &mut Game,
        level: Level,
        random: &mut fastrand::Rng,
        budget: &mut Budget,
    ) -> Result<usize, SolveError> {
        let mut tree = Tree::new(game, Focus::Best);
        let variety: Vec<_> = (0..game.settings().cols).map(|_| VARIETY * random.f32()).collect();
        let lean = |tree: &mut Tree, biases: &Biases| {
            tree.set_biases(|col| variety[col] + biases.points[col] as f32 / POINTS_PER_WIN);
        };
        tree.set_biases(|col| variety[col]);
        tree.search_for(GLANCE_NODES, budget);
        // Plans may never get their turn under a clock, and a lead must not end in a repetition.
        if tree.candidates()[0].value > 0.5 {
            let repeats = Biases::without_plans(game, &open_columns(&tree), GLANCE_NODES, budget);
            lean(&mut tree, &repeats);
        }
        let mut found_biases = None;
        if level == Level::Perfect {
            tree.search_for(ORDERING_NODES, budget);
            if let Some(exact) = self.solver.get(game, budget)? {
                race(exact, &mut tree, game, budget);
                let biases = Biases::new(game, &open_columns(&tree), EXPERT_PLANS, budget);
                if let Some(col) = solved_move(exact, game, &tree.columns(), &biases, budget) {
                    return Ok(col);
                }
                found_biases = Some(biases);
            }
        }
        let [before, after] = if level == Level::Perfect { PERFECT } else { EXPERT };
        tree.search_for(before, budget);
        let biases = found_biases
            .unwrap_or_else(|| Biases::new(game, &open_columns(&tree), EXPERT_PLANS, budget));
        // No bias counts before its risks are seen.
        if !budget.has_ended() {
            lean(&mut tree, &biases);
            tree.search_for(after, budget);
        }
        let columns = tree.columns();
        Ok(careful_move(game, &columns, columns.len() > MAX_WIDTH, budget))
    }
}

/// The columns whose history is worth weighing.
fn open_columns(tree: &Tree) -> Vec<usize> {
    let mut columns = tree.columns();
    columns.truncate(if tree.is_decided() { 0 } else { MAX_WIDTH });
    columns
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
