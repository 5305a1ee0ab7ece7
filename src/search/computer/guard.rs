//! A last check of a level's move against every reply.

use super::forced_wins::ForcedWins;
use crate::Game;
use crate::search::Budget;

const GUARD_NODES: u64 = 2_000_000;
/// Once one parry is known, others are looked for until this many are spent.
const ENOUGH_NODES: u64 = 50_000;

/// The first of `liked` that does not lose within `plies`, or else the first that lasts longest.
///
/// The move itself and one reply are checked whatever the budget.
pub(super) fn careful_move(
    game: &mut Game,
    liked: &[usize],
    plies: u32,
    budget: &mut Budget,
) -> usize {
    let mut wins = ForcedWins::new(game.settings());
    let mut first_lasting = |plies: u32, budget: &mut Budget| {
        liked.iter().copied().find(|&col| {
            !wins.loses_within(game, col, plies.min(2), &mut Budget::unlimited())
                && (plies <= 2 || !wins.loses_within(game, col, plies, budget))
        })
    };
    let search =
        |budget: &mut Budget| (1..=plies).rev().find_map(|plies| first_lasting(plies, budget));
    budget.limited(GUARD_NODES, search).0.unwrap_or(liked[0])
}

/// If some of `liked` lose within `plies`, those that are shown not to. It is asked before a long
/// search, which may leave no budget for [`careful_move`].
pub(super) fn parries(
    game: &mut Game,
    liked: &[usize],
    plies: u32,
    budget: &mut Budget,
) -> Vec<usize> {
    let (mut wins, start) = (ForcedWins::new(game.settings()), budget.spent());
    let (mut safe, mut is_threatened) = (Vec::new(), false);
    budget.limited(GUARD_NODES, |budget| {
        for &col in liked {
            let loses = wins.loses_within(game, col, plies, budget);
            if budget.is_spent() || (!safe.is_empty() && budget.spent() - start > ENOUGH_NODES) {
                break;
            }
            is_threatened |= loses;
            safe.extend((!loses).then_some(col));
        }
    });
    if is_threatened { safe } else { Vec::new() }
}
