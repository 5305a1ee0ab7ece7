//! Random first moves that leave the game to its players.

use anyhow::{Result, bail};

use super::interrupt;
use crate::Game;
use crate::search::{Budget, is_decided_within};

/// After an opening the game can go on this long, and nobody can force a win so soon.
const OPEN_PLIES: u32 = 4;
/// Enough to look that far on a board of 200 columns.
const CHECK_NODES: u64 = 50_000_000;
/// After this many dead ends the settings are taken to allow no such opening.
const MOST_DEAD_ENDS: usize = 5000;

/// `start` after `plies` random moves.
pub fn random_opening(start: &Game, plies: usize, random: &mut fastrand::Rng) -> Result<Game> {
    let mut game = start.clone();
    if plies == 0 {
        return Ok(game);
    }
    for _ in 0..MOST_DEAD_ENDS {
        while game.moves().len() < plies && play_quiet_move(&mut game, random) {
            interrupt::check()?;
        }
        if game.moves().len() == plies
            && can_go_on(&mut game, OPEN_PLIES)
            && !is_decided_within(&mut game, OPEN_PLIES, &mut Budget::nodes(CHECK_NODES))
        {
            return Ok(game);
        }
        // Mostly a few moves are at fault, but sometimes the whole shape of the board.
        let kept = game.moves().len().saturating_sub(1 << random.u32(..7));
        game.go_to(kept);
    }
    bail!("found no opening of length {plies} that leaves the game undecided; lower --opening")
}

/// Plays a random move after which the next player cannot win at once, if there is one.
fn play_quiet_move(game: &mut Game, random: &mut fastrand::Rng) -> bool {
    let mut columns: Vec<_> = (0..game.settings().cols).collect();
    random.shuffle(&mut columns);
    let is_quiet = |game: &mut Game| {
        let next = Some(game.turn());
        !game.status().is_over() && !after_some_move(game, |game| game.status().winner() == next)
    };
    let quiet = columns.into_iter().find(|&col| after_move(game, col, is_quiet));
    quiet.is_some_and(|col| game.play(col).is_ok())
}

/// Whether some line of play has `plies` more moves. A full board or a move cap may allow none.
fn can_go_on(game: &mut Game, plies: u32) -> bool {
    plies == 0 || after_some_move(game, |game| can_go_on(game, plies - 1))
}

fn after_some_move(game: &mut Game, holds: impl Fn(&mut Game) -> bool) -> bool {
    (0..game.settings().cols).any(|col| after_move(game, col, &holds))
}

/// Whether `col` can be played, and something `holds` after it. The move is taken back.
fn after_move(game: &mut Game, col: usize, holds: impl FnOnce(&mut Game) -> bool) -> bool {
    game.play(col).is_ok() && {
        let seen = holds(game);
        game.undo().expect("a move was played");
        seen
    }
}
