//! A last check of a level's move against every reply.

use super::forced_wins::ForcedWins;
use crate::Game;
use crate::search::Budget;

/// On a wide board, where a level passes over columns, a search of them all looks this far for a loss.
pub(super) const GUARD_PLIES: u32 = 4;
const GUARD_NODES: u64 = 2_000_000;

/// The first of `liked` that does not lose at once, nor if it `is_guarded` soon after.
pub(super) fn careful_move(
    game: &mut Game,
    liked: &[usize],
    is_guarded: bool,
    budget: &mut Budget,
) -> usize {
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
