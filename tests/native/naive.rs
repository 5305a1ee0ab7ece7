//! Slow and obvious ways to the answers, for the fast ways to agree with.

use upfour::{Cell, Direction, Game, Line, Player, Settings};

/// Every line on the board, found by looking at every cell.
pub fn scan(game: &Game) -> Vec<Line<Player>> {
    let Settings { rows, cols, connect, .. } = *game.settings();
    let at =
        |row: isize, col: isize| game.grid().get(Cell { row: row as usize, col: col as usize });
    let mut lines = Vec::new();
    for col in 0..cols as isize {
        for row in 0..rows as isize {
            let Some(owner) = at(row, col) else { continue };
            for (direction, (up, right)) in
                Direction::ALL.into_iter().zip([(1, 0), (0, 1), (1, 1), (-1, 1)])
            {
                let owns = |step: &isize| at(row + step * up, col + step * right) == Some(owner);
                let length = (0..).take_while(owns).count();
                if length >= connect && !owns(&-1) {
                    lines.push(Line {
                        owner,
                        start: Cell { row: row as usize, col: col as usize },
                        direction,
                        length,
                    });
                }
            }
        }
    }
    lines.sort();
    lines
}

/// A game of up to `plies` random moves, none of which ends it.
pub fn random_game(settings: Settings, plies: usize, random: &mut fastrand::Rng) -> Game {
    play_on(Game::new(settings).unwrap(), plies, random)
}

/// The game after up to `plies` more such moves.
pub fn play_on(mut game: Game, plies: usize, random: &mut fastrand::Rng) -> Game {
    let settings = *game.settings();
    for _ in 0..plies {
        let first = random.usize(..settings.cols);
        let goes_on = |col: usize| {
            game.play((first + col) % settings.cols).is_ok()
                && (!game.status().is_over() || game.undo().is_err())
        };
        if !(0..settings.cols).any(goes_on) {
            break;
        }
    }
    game
}
