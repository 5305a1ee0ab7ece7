//! How `expert` and `perfect` pick their move: by the tree search, and the game's history.

use super::biases::{Biases, MAX_WIDTH, Planning};
use super::exact::LazySolver;
use super::guard::{careful_move, parries};
use super::lower_levels::quickest_win;
use super::mcts::{Focus, Tree};
use super::perfect::{race, solved_move};
use crate::Game;
use crate::search::{Budget, SolveError};

pub(super) struct Style {
    /// The work of the tree search before it weighs the game's history, and after.
    nodes: [u64; 2],
    daring: Daring,
}

/// How much of its expected score a level gives up for the game's history.
#[derive(Clone, Copy, Default)]
struct Daring {
    /// To begin a plan of [`CERTAIN_POINTS`].
    plan: f32,
    /// So as not to repeat a position.
    repetition: f32,
}

pub(super) const EXPERT: Style =
    Style { nodes: [5_000, 5_000], daring: Daring { plan: 1.0, repetition: 0.3 } };
/// It stakes little on a plan, since a good player often answers in the same column too.
pub(super) const PERFECT: Style =
    Style { nodes: [1_500_000, 2_500_000], daring: Daring { plan: 0.03, repetition: 0.075 } };

const PLANS: Planning = Planning { evidence: 1, moves: 10, safe_plies: 4, nodes: 700_000 };
/// The nodes that order the columns before an exact solver picks among them.
const ORDERING_NODES: u64 = 50_000;
/// On a wide board the tree search may pass over a move or a reply, so all are searched this far.
const GUARD_PLIES: u32 = 4;
/// Enough to tell who is ahead.
const GLANCE_NODES: u64 = 5000;
/// The most that is added to a column's value at random, so that games vary.
const VARIETY: f32 = 0.003;
/// A plan's worth goes by the square of its points, since a habit that has foretold one answer is
/// often a coincidence.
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
    let lean = |tree: &mut Tree, biases: &Biases, daring: Daring| {
        let lead = tree.candidates()[0].value - draw;
        tree.set_biases(|col| match biases.points[col] {
            ..0 => variety[col] - lead.max(daring.repetition),
            points => variety[col] + daring.plan * (points as f32 / CERTAIN_POINTS).powi(2),
        });
    };
    let mut tree = Tree::new(game, Focus::Best);
    tree.search_for(GLANCE_NODES, budget);
    let (glanced, mut safe) = (tree.columns(), Vec::new());
    if glanced.len() > MAX_WIDTH {
        if let Some(col) = quickest_win(game, &glanced, GUARD_PLIES - 1, budget) {
            return Ok(col);
        }
        safe = parries(game, &glanced, GUARD_PLIES, budget);
    }
    // Plans may never get their turn under a clock, and a lead must not end in a repetition.
    let repeats = Biases::without_plans(game, &open_columns(&tree), GLANCE_NODES, budget);
    lean(&mut tree, &repeats, Daring::default());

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
    let mut columns = tree.columns();
    let plies = if columns.len() > MAX_WIDTH { GUARD_PLIES } else { 2 };
    if budget.has_ended() && !safe.is_empty() && !tree.is_decided() {
        columns.retain(|col| safe.contains(col));
    }
    Ok(careful_move(game, &columns, plies, budget))
}

/// The columns whose history is worth weighing.
fn open_columns(tree: &Tree) -> Vec<usize> {
    let mut columns = tree.columns();
    columns.truncate(if tree.is_decided() { 0 } else { MAX_WIDTH });
    columns
}
