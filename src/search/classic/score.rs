//! Classic scores, and the order in which a search tests them.

use crate::Game;
use crate::search::Verdict;

/// Below any score on a board of 128 bits.
pub(super) const FLOOR: i32 = -64;

/// A least and a greatest score.
pub(super) type Scores = crate::search::bounds::Bounds<FLOOR>;

/// The score of the mover if the game is won by the move `plies` from now; 1 is the next.
#[inline(always)]
pub(super) fn win_in(plies: i32, empties: i32) -> i32 {
    (empties + 2 - plies).max(0) / 2
}

/// The classic score that a verdict for the mover of `game` amounts to.
pub fn classic_score(game: &Game, verdict: Verdict) -> Option<i32> {
    match verdict {
        Verdict::Win(plies) => Some(win_in(plies as i32, empties(game))),
        Verdict::Loss(plies) => Some(-win_in(plies as i32, empties(game))),
        Verdict::Draw => Some(0),
        Verdict::Unknown(_) => None,
    }
}

pub(super) fn empties(game: &Game) -> i32 {
    (game.settings().rows * game.settings().cols - game.grid().disc_count()) as i32
}

/// The verdict that a score for the mover of `game` amounts to.
pub(super) fn verdict_of_score(game: &Game, score: i32) -> Verdict {
    let winner_waits = i32::from(score < 0);
    let winners_discs = (empties(game) + 1 - winner_waits) / 2;
    let plies = (2 * (winners_discs - score.abs()) + 1 + winner_waits) as u32;
    match score {
        0 => Verdict::Draw,
        1.. => Verdict::Win(plies),
        _ => Verdict::Loss(plies),
    }
}

/// The score to test for next, when the true one is from `least` to `most`.
///
/// Quick wins are cheap to find or rule out, so they come first. After them most scores are near
/// a draw, so the tests start there and creep outwards.
pub(super) fn next_target(least: i32, most: i32, empties: i32) -> i32 {
    let slowest_quick_win = win_in(14, empties).max(1) + 1;
    let middle = (least + most + 1).div_euclid(2);
    if empties > 14 && most >= slowest_quick_win.max(-least) {
        middle.max(most - 1)
    } else if empties > 14 && -least >= slowest_quick_win {
        middle.min(least + 2)
    } else if most <= 0 {
        most - (most - least - 1) / 5
    } else if least >= 0 {
        least + 1 + (most - least - 1) / 5
    } else {
        // Does the player who moves last lose?
        (empties + 1) % 2
    }
}
