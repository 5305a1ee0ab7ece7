//! A board with a line on it is no start, so its game begins a move earlier.

use crate::game::{Game, Position, Setup, SetupError};
use crate::{Player, Rules};

/// The game that stands at a board: with no moves, or with the one that could have ended it.
pub fn game_at(setup: Setup) -> Result<Game, SetupError> {
    let error = match Position::new(setup.clone()) {
        Err(error @ SetupError::Line(_)) => error,
        start => return start.map(Game::from),
    };
    let Setup { settings, board, .. } = setup;
    let rows: Vec<Vec<char>> =
        board.split_terminator('/').map(|row| row.chars().collect()).collect();
    if rows.iter().any(|row| row.len() != settings.cols) {
        return Err(error);
    }
    let mut lasts: Vec<_> = (0..settings.cols)
        .filter_map(|col| Some((last_disc(&rows, col, settings.rules)?, col)))
        .collect();
    // By the count of the discs, the player before this one moved last.
    let counts: Vec<_> =
        Player::all(settings.players).map(|player| board.matches(player.mark()).count()).collect();
    let next = Player::all(settings.players).min_by_key(|player| counts[player.index()]);
    lasts.sort_by_cached_key(|(mover, _)| Some(mover.next(settings.players)) != next);
    let ended = lasts.into_iter().find_map(|(mover, col)| {
        let board = without_last(&rows, col, settings.rules);
        let mut game =
            Game::from(Position::new(Setup { settings, board, turn: Some(mover) }).ok()?);
        game.play(col).ok()?;
        // A disc that floats in this column would have fallen.
        let shown = game.to_string();
        let is_same = shown
            .lines()
            .rev()
            .zip(rows.iter().rev())
            .all(|(a, b)| a.chars().eq(b.iter().copied()));
        is_same.then_some(game)
    });
    ended.ok_or(error)
}

/// Who played last in a column. The rows are top first.
fn last_disc(rows: &[Vec<char>], col: usize, rules: Rules) -> Option<Player> {
    let mut discs = rows.iter().filter_map(|row| Player::from_mark(row[col]));
    if rules == Rules::Classic { discs.next() } else { discs.next_back() }
}

/// The board before the last move in a column.
fn without_last(rows: &[Vec<char>], col: usize, rules: Rules) -> String {
    let mut rows = rows.to_vec();
    let mut above = '.';
    for row in &mut rows {
        above = std::mem::replace(&mut row[col], above);
        if rules == Rules::Classic && above != '.' {
            break;
        }
    }
    rows.iter().flat_map(|row| row.iter().chain(&['/'])).collect()
}
