//! Classic scores.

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

/// The classic score that a verdict for the mover of `game` amounts to, if it is proved.
///
/// It is 0 for a draw, 1 for a win with the mover's last disc, 2 for a win with the one before,
/// and so on, and negative for a loss.
///
/// ```
/// use upfour::search::{Budget, DEFAULT_TABLE_BYTES, Solver, classic_score};
///
/// let game = upfour::Game::from_link("rules=classic&moves=4455")?;
/// let mut solver = Solver::new(game.settings(), DEFAULT_TABLE_BYTES)?;
/// let verdict = solver.verdict(&game, None, &mut Budget::unlimited())?;
/// assert_eq!(classic_score(&game, verdict), Some(18));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
