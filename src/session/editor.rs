//! Setting up a position. It is valid at every step: discs fall, and no disc may make a line.

use super::Event;
use crate::view::Problem;
use crate::{Cell, Game, Player, Position, Setup};

pub enum Stroke {
    /// A disc, or none. On a cell that has that disc already, it takes the disc away.
    Paint(Cell, Option<Player>),
    Turn(Player),
    Clear,
}

pub struct Editor {
    /// Each position so far, as a game without moves. Those after `at` are there to redo.
    games: Vec<Game>,
    at: usize,
    /// Until a mover is chosen, it is the player with the fewest discs.
    turn: Option<Player>,
}

fn columns_of(game: &Game) -> Vec<Vec<Player>> {
    (0..game.settings().cols).map(|col| game.grid().column(col).to_vec()).collect()
}

fn game_with(like: &Game, columns: &[Vec<Player>], turn: Option<Player>) -> Result<Game, Problem> {
    let settings = *like.settings();
    let row = |row| {
        columns.iter().map(move |discs| Player::mark_or_dot(discs.get(row).copied())).chain(['/'])
    };
    let board = (0..settings.rows).rev().flat_map(row).collect();
    Ok(Position::new(Setup { settings, board, turn })?.into())
}

impl Editor {
    /// With the board of a game, before its last move if that made a line.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        if !game.lines().is_empty() {
            let _ = game.undo();
        }
        let with_turn =
            |turn| game_with(&game, &columns_of(&game), turn).unwrap_or_else(|_| game.restarted());
        let turn = Some(game.turn()).filter(|&turn| with_turn(None).turn() != turn);
        Self { games: vec![with_turn(turn)], at: 0, turn }
    }

    pub fn game(&self) -> &Game {
        &self.games[self.at]
    }

    pub fn steps(&self) -> [bool; 2] {
        [self.at > 0, self.at + 1 < self.games.len()]
    }

    pub fn step(&mut self, is_forward: bool) -> Option<Event> {
        self.steps()[usize::from(is_forward)].then(|| {
            self.at = if is_forward { self.at + 1 } else { self.at - 1 };
            Event::Changed
        })
    }

    pub fn apply(&mut self, stroke: Stroke) -> Option<Event> {
        let (mut columns, mut turn, mut column) = (columns_of(self.game()), self.turn, 0);
        match stroke {
            Stroke::Paint(Cell { row, col }, disc) => {
                let (discs, rows) = (columns.get_mut(col)?, self.game().settings().rows);
                match (discs.get(row), disc) {
                    (Some(&old), Some(new)) if old != new => discs[row] = new,
                    (Some(_), _) => _ = discs.remove(row),
                    (None, Some(new)) if discs.len() < rows => discs.push(new),
                    (None, _) => _ = discs.pop(),
                }
                column = col;
            }
            Stroke::Turn(player) => turn = Some(player),
            Stroke::Clear => (columns, turn) = (vec![Vec::new(); columns.len()], None),
        }
        Some(match game_with(self.game(), &columns, turn) {
            Ok(game) => {
                self.games.truncate(self.at + 1);
                self.games.push(game);
                (self.at, self.turn) = (self.at + 1, turn);
                Event::Changed
            }
            Err(problem) => Event::Refused { column, problem },
        })
    }
}
