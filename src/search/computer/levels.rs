//! How each level picks its move.

use super::Computer;
use super::exact::Exact;
use super::lookahead::{Lookahead, MAX_DEPTH};
use crate::search::ranks::sort_highest_first;
use crate::search::{Budget, PushUpSolver, SolveError, Verdict};
use crate::{Game, Level, Refusal};

/// A level's mistakes are a person's: it looks only so far, and misjudges close choices.
struct Habits {
    depth: u32,
    /// The most that a column's score is misjudged by. Three discs of a line of four are worth 20.
    whim: i32,
    nodes: u64,
}

fn habits(level: Level, random: &mut fastrand::Rng) -> Habits {
    let (depth, whim, nodes) = match level {
        // A beginner looks at the opponent's reply only now and then.
        Level::Beginner => (if random.u32(..3) == 0 { 2 } else { 1 }, 24, 100_000),
        Level::Casual => (2, 16, 100_000),
        Level::Strong => (5, 6, 300_000),
        Level::Expert => (MAX_DEPTH, 3, 700_000),
        Level::Perfect => (MAX_DEPTH, 2, 3_000_000),
    };
    Habits { depth, whim, nodes }
}

/// The nodes that order the columns before an exact solver picks among them.
const ORDERING_NODES: u64 = 50_000;
/// The nodes of an exact search that may give up.
const SOLVING_NODES: u64 = 1_500_000;
/// The nodes of the search for a safe push that perfect play depends on.
const LAST_RESORT_NODES: u64 = 60_000_000;
/// A reply that loses within this many plies falls into a trap.
const TRAP_PLIES: u32 = 13;

impl Computer {
    /// The column that `level` plays. With no clock, the same calls and seeds give the same moves.
    ///
    /// Each level limits its own work; `budget` can add a clock. Where [`Level::is_flawless`] holds,
    /// `perfect` overruns the budget before it guesses.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<usize, SolveError> {
        self.check(game)?;
        let mut random = fastrand::Rng::with_seed(seed);
        let Habits { depth, whim, nodes } = habits(level, &mut random);
        let mut lookahead = Lookahead::new(game);
        let mut rank = |nodes, budget: &mut Budget| -> Vec<usize> {
            let whim = || random.i32(0..=whim) + random.i32(0..=whim) - whim;
            let choices =
                budget.limited(nodes, |budget| lookahead.rank(depth, false, whim, budget)).0;
            choices.iter().map(|choice| choice.col).collect()
        };

        let mut columns = None;
        if level == Level::Perfect
            && let Some(exact) = self.exact(game)
        {
            let liked = rank(ORDERING_NODES, budget);
            let is_flawless = level.is_flawless(game.start());
            if let Some(col) = solved_move(exact, game, &liked, is_flawless, budget) {
                return Ok(col);
            }
            columns = budget.is_spent().then_some(liked);
        }
        let columns = columns.unwrap_or_else(|| rank(nodes, budget));
        let is_careful = level != Level::Beginner;
        let safe = columns.iter().find(|&&col| !is_careful || !lookahead.loses_at_once(col));
        Ok(*safe.or(columns.first()).ok_or(Refusal::Limit)?)
    }
}

fn solved_move(
    exact: &mut Exact,
    game: &Game,
    liked: &[usize],
    is_flawless: bool,
    budget: &mut Budget,
) -> Option<usize> {
    let nodes =
        if is_flawless && matches!(exact, Exact::Classic(_)) { u64::MAX } else { SOLVING_NODES };
    let mut unhurried = Budget::nodes(nodes);
    let solving = if is_flawless { &mut unhurried } else { &mut *budget };
    let best = solving.limited(nodes, |budget| exact.best_move(game, liked, budget)).0;
    match exact {
        Exact::PushUp(solver) if best.is_none() => {
            safe_push(solver, game, liked, is_flawless, budget)
        }
        _ => best,
    }
}

/// A push that provably never loses, with as many traps as can be had.
///
/// If even the last resort proves none, it copies, or else plays one that is not known to lose.
fn safe_push(
    solver: &mut PushUpSolver,
    game: &Game,
    liked: &[usize],
    is_flawless: bool,
    budget: &mut Budget,
) -> Option<usize> {
    let mut traps = |col: usize| {
        let mut next = game.clone();
        next.play(col).ok()?;
        let replies = budget
            .limited(30_000, |budget| solver.verdicts(&next, Some(TRAP_PLIES), budget))
            .0
            .ok()?;
        // A loss in two is plain to see, and traps nobody.
        Some(replies.iter().filter(|reply| matches!(reply, Verdict::Loss(3..))).count())
    };
    let mut counted: Vec<_> = liked.iter().map(|&col| (col, traps(col).unwrap_or(0))).collect();
    sort_highest_first(&mut counted, |&(_, traps)| traps as i64);
    let mut open: Vec<usize> = counted.into_iter().map(|(col, _)| col).collect();

    let mut unhurried = Budget::nodes(LAST_RESORT_NODES);
    let budget = if is_flawless { &mut unhurried } else { budget };
    let mut allowance = 60_000;
    while !open.is_empty() && !budget.is_spent() && (is_flawless || allowance < SOLVING_NODES) {
        for col in std::mem::take(&mut open) {
            match budget.limited(allowance, |budget| solver.is_safe(game, col, budget)).0 {
                Some(true) => return Some(col),
                Some(false) => {}
                None => open.push(col),
            }
        }
        allowance *= 4;
    }
    let copy = game.last_move().map(|made| made.cell.col);
    copy.filter(|col| open.contains(col)).or(open.first().copied()).filter(|_| is_flawless)
}
