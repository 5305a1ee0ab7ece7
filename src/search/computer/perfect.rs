//! The move that `perfect` gets from an exact solver.

use super::exact::{Exact, safe_push, solver_patience};
use crate::search::ranks::sort_highest_first;
use crate::search::rota::Rota;
use crate::search::{Budget, PushUpSolver, Verdict};
use crate::{Game, Level};

/// The nodes of a search for the verdict that may give up.
const VERDICT_NODES: u64 = 1_500_000;
/// The nodes of a search for a safe push that may give up.
const SAFE_PUSH_NODES: u64 = 6_000_000;
/// A reply that loses within this many plies falls into a trap.
const TRAP_PLIES: u32 = 13;
/// The nodes that count the traps behind one push.
const TRAP_NODES: u64 = 30_000;

/// The most liked of the best moves, if the solver finds them.
pub(super) fn solved_move(
    exact: &mut Exact,
    game: &Game,
    liked: &[usize],
    budget: &mut Budget,
) -> Option<usize> {
    let is_flawless = Level::Perfect.is_flawless(game.start());
    let patience = solver_patience(game.settings());
    let must_solve = is_flawless && matches!(exact, Exact::Classic(_));
    let nodes = if must_solve { patience } else { patience.min(VERDICT_NODES) };
    let verdict = budget.limited(nodes, |budget| exact.verdict(game, budget)).0;
    match (exact, verdict) {
        (Exact::PushUp(solver), None | Some(Verdict::Draw)) => {
            let columns = by_traps(solver, game, liked, budget);
            let mut open = Rota::new(columns.iter().copied());
            let nodes = if is_flawless { patience } else { patience.min(SAFE_PUSH_NODES) };
            let safe = budget.limited(nodes, |budget| safe_push(solver, game, &mut open, budget)).0;
            // A push that so long a search could not refute is better than the lookahead's.
            let copy = game.last_move().map(|made| made.cell.col);
            let unrefuted = copy.into_iter().chain(columns).find(|&col| open.is_waiting(col));
            safe.or(unrefuted.filter(|_| is_flawless && !budget.is_spent()))
        }
        (exact, verdict) => {
            budget.limited(patience, |budget| exact.move_keeping(game, verdict?, liked, budget)).0
        }
    }
}

/// The liked pushes, with those first that leave the opponent the most losing replies.
fn by_traps(
    solver: &mut PushUpSolver,
    game: &Game,
    liked: &[usize],
    budget: &mut Budget,
) -> Vec<usize> {
    let mut traps = |col: usize| {
        let mut next = (!budget.has_ended()).then(|| game.clone())?;
        next.play(col).ok()?;
        let replies = budget
            .limited(TRAP_NODES, |budget| solver.verdicts(&next, Some(TRAP_PLIES), budget))
            .0
            .ok()?;
        // A loss in two is plain to see, and traps nobody.
        Some(replies.iter().filter(|reply| matches!(reply, Verdict::Loss(3..))).count())
    };
    let mut counted: Vec<_> = liked.iter().map(|&col| (col, traps(col).unwrap_or(0))).collect();
    sort_highest_first(&mut counted, |&(_, traps)| traps as i64);
    counted.into_iter().map(|(col, _)| col).collect()
}
