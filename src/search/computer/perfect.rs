//! The move that `perfect` gets from an exact solver.

use std::cmp::Reverse;

use super::biases::Biases;
use super::exact::solver_patience;
use super::mcts::Tree;
use crate::search::round_robin::RoundRobin;
use crate::search::{Budget, Solver, Verdict};
use crate::{Game, Level, Position, Rules};

/// The nodes of a search for the verdict that may give up.
const VERDICT_NODES: u64 = 1_500_000;
/// The nodes of a search for a safe push that may give up.
const SAFE_PUSH_NODES: u64 = 6_000_000;
/// The nodes that may prove safe each kind of push that the game's history speaks for.
const PREFERRED_NODES: u64 = 2_000_000;
/// The nodes that may prove that a habit's answer to one push loses.
const ANSWER_NODES: u64 = 200_000;
/// A reply that loses within this many plies falls into a trap.
const TRAP_PLIES: u32 = 13;
/// The nodes that count the traps behind one push.
const TRAP_NODES: u64 = 30_000;

/// The tree search's turns before a solver that may fail has the time to itself.
const TURN_NODES: [u64; 5] = [25_000, 50_000, 100_000, 200_000, 400_000];
/// In those turns the solver gets one node for this many of the tree search's.
const TREE_SHARE: u64 = 4;

fn is_flawless(game: &Game, budget: &Budget) -> bool {
    // A set-up position may be beyond the book, so a clock must leave time for the tree search.
    (game.start().is_usual() || budget.is_unlimited())
        && Position::empty(*game.settings()).is_ok_and(|start| Level::Perfect.is_flawless(&start))
}

/// Lets the solver and the tree search take turns, since a clock may end before there is a proof.
pub(super) fn race(solver: &mut Solver, tree: &mut Tree, game: &Game, budget: &mut Budget) {
    if is_flawless(game, budget) {
        return;
    }
    for nodes in TURN_NODES {
        if budget.limited(nodes / TREE_SHARE, |budget| solver.proof(game, budget)).0.is_some() {
            return;
        }
        tree.search_for(nodes, budget);
    }
}

/// Of the best moves, if the solver finds them, the one with most bias, and then the most liked.
pub(super) fn solved_move(
    solver: &mut Solver,
    game: &Game,
    liked: &[usize],
    biases: &Biases,
    budget: &mut Budget,
) -> Option<usize> {
    let by_bias = |mut columns: Vec<usize>| {
        columns.sort_by_key(|&col| Reverse(biases.points[col]));
        columns
    };
    let is_flawless = is_flawless(game, budget);
    let rules = game.settings().rules;
    let patience = solver_patience(game.settings());
    let must_solve = is_flawless && rules == Rules::Classic;
    let nodes = if must_solve { patience } else { patience.min(VERDICT_NODES) };
    let verdict = budget.limited(nodes, |budget| solver.proof(game, budget)).0;
    match (rules, verdict) {
        (Rules::PushUp, None | Some(Verdict::Draw)) => {
            let columns = by_bias(by_traps(solver, game, liked, budget));
            if let Some(col) = preferred_push(solver, game, &columns, biases, budget) {
                return Some(col);
            }
            let mut open = RoundRobin::new(columns.iter().copied());
            let nodes = if is_flawless { patience } else { patience.min(SAFE_PUSH_NODES) };
            let safe = budget.limited(nodes, |budget| solver.safe_move(game, &mut open, budget)).0;
            // A push that so long a search could not refute is better than the tree search's.
            let copy = game.last_move().map(|made| made.cell.col);
            let unrefuted = copy.into_iter().chain(columns).find(|&col| open.is_waiting(col));
            safe.or(unrefuted.filter(|_| is_flawless && !budget.is_spent()))
        }
        (_, verdict) => {
            let columns = by_bias(liked.to_vec());
            budget
                .limited(patience, |budget| solver.move_keeping(game, verdict?, &columns, budget))
                .0
        }
    }
}

/// A safe push that a habit answers with a loss, or else that begins a plan, or else repeats nothing.
///
/// Each kind has its own round robin, since in a common one the easiest proof would decide.
fn preferred_push(
    solver: &mut Solver,
    game: &Game,
    columns: &[usize],
    biases: &Biases,
    budget: &mut Budget,
) -> Option<usize> {
    let mut is_answered_badly = |col: usize| {
        let answer = biases.habit?.answer(col);
        let next = after_push(game, col, budget)?;
        let ask = |budget: &mut Budget| solver.verdict_of_move(&next, answer, None, budget);
        Some(matches!(budget.limited(ANSWER_NODES, ask).0, Ok(Verdict::Loss(_))))
    };
    let those = |suits: &mut dyn FnMut(usize) -> bool| -> Vec<usize> {
        columns.iter().copied().filter(|&col| suits(col)).collect()
    };
    let has_stale = biases.points.iter().any(|&points| points < 0);
    let kinds = [
        those(&mut |col| is_answered_badly(col) == Some(true)),
        those(&mut |col| biases.points[col] > 0),
        those(&mut |col| has_stale && biases.points[col] == 0),
    ];
    kinds.into_iter().find_map(|kind| {
        let open = &mut RoundRobin::new(kind);
        budget.limited(PREFERRED_NODES, |budget| solver.safe_move(game, open, budget)).0
    })
}

/// The game after `col`, if there is time to copy it.
fn after_push(game: &Game, col: usize, budget: &mut Budget) -> Option<Game> {
    let mut next = (!budget.has_ended()).then(|| game.clone())?;
    next.play(col).ok()?;
    Some(next)
}

/// The liked pushes, with those first that leave the opponent the most losing replies.
fn by_traps(solver: &mut Solver, game: &Game, liked: &[usize], budget: &mut Budget) -> Vec<usize> {
    let mut traps = |col: usize| {
        let next = after_push(game, col, budget)?;
        let replies = budget
            .limited(TRAP_NODES, |budget| solver.verdicts(&next, Some(TRAP_PLIES), budget))
            .0
            .ok()?;
        // A loss in two is plain to see, and traps nobody.
        Some(replies.iter().filter(|reply| matches!(reply, Some(Verdict::Loss(3..)))).count())
    };
    let mut counted: Vec<_> = liked.iter().map(|&col| (col, traps(col).unwrap_or(0))).collect();
    counted.sort_by_key(|&(_, traps)| Reverse(traps));
    counted.into_iter().map(|(col, _)| col).collect()
}
