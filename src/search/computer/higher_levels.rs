//! How `expert` and `perfect` pick their move: by the tree search, and the game's history.

use super::ORDERING_NODES;
use super::biases::{Biases, Planning};
use super::exact::LazySolver;
use super::guard::careful_move;
use super::lookahead::MAX_WIDTH;
use super::mcts::{Focus, Tree};
use super::perfect::{race, solved_move};
use crate::Game;
use crate::search::{Budget, SolveError};

pub(super) struct Style {
    /// The work of the tree search before it weighs the game's history, and after.
    nodes: [u64; 2],
    /// How much of its expected score it stakes on a plan, or to leave a cycle.
    daring: f32,
}

pub(super) const EXPERT: Style = Style { nodes: [40_000, 60_000], daring: 1.0 };
pub(super) const PERFECT: Style = Style { nodes: [1_500_000, 2_500_000], daring: 0.25 };

const PLANS: Planning = Planning { evidence: 1, moves: 10, safe_plies: 4, nodes: 700_000 };
/// Enough to tell who is ahead.
const GLANCE_NODES: u64 = 5000;
/// The most that is added to a column's value at random, so that games vary.
const VARIETY: f32 = 0.01;
/// The expected score that a daring of 1 gives up so as not to repeat a position.
const REPETITION_COST: f32 = 0.3;
/// A plan of these points is worth a win to it. The worth goes by their square, since a habit that
/// has foretold one answer is often a coincidence.
const CERTAIN_POINTS: f32 = 85.0;

/// The exact solver's move if one is given and finds it, and otherwise the tree search's.
pub(super) fn searched_move(
    game: &mut Game,
    Style { nodes: [before, after], daring }: Style,
    solver: Option<&mut LazySolver>,
    random: &mut fastrand::Rng,
    budget: &mut Budget,
) -> Result<usize, SolveError> {
    let variety: Vec<_> = (0..game.settings().cols).map(|_| VARIETY * random.f32()).collect();
    let draw = 1.0 / game.settings().players as f32;
    let lean = |tree: &mut Tree, biases: &Biases, daring: f32| {
        let lead = tree.candidates()[0].value - draw;
        tree.set_biases(|col| match biases.points[col] {
            ..0 => variety[col] - lead.max(daring * REPETITION_COST),
            points => variety[col] + daring * (points as f32 / CERTAIN_POINTS).powi(2),
        });
    };
    let mut tree = Tree::new(game, Focus::Best);
    tree.search_for(GLANCE_NODES, budget);
    // Plans may never get their turn under a clock, and a lead must not end in a repetition.
    let repeats = Biases::without_plans(game, &open_columns(&tree), GLANCE_NODES, budget);
    lean(&mut tree, &repeats, 0.0);

    let mut found_biases = None;
    if let Some(solver) = solver {
        tree.search_for(ORDERING_NODES, budget);
        if let Some(exact) = solver.get(game, budget)? {
            race(exact, &mut tree, game, budget);
            let biases =
                found_biases.insert(Biases::new(game, &open_columns(&tree), PLANS, budget));
            if let Some(col) = solved_move(exact, game, &tree.columns(), biases, budget) {
                return Ok(col);
            }
        }
    }
    tree.search_for(before, budget);
    let biases =
        found_biases.unwrap_or_else(|| Biases::new(game, &open_columns(&tree), PLANS, budget));
    // No plan counts before its risks are seen.
    if !budget.has_ended() {
        lean(&mut tree, &biases, daring);
        tree.search_for(after, budget);
    }
    let columns = tree.columns();
    Ok(careful_move(game, &columns, columns.len() > MAX_WIDTH, budget))
}

/// The columns whose history is worth weighing.
fn open_columns(tree: &Tree) -> Vec<usize> {
    let mut columns = tree.columns();
    columns.truncate(if tree.is_decided() { 0 } else { MAX_WIDTH });
    columns
}
