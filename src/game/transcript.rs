//! A game that has been read but not yet played. Reading is quick; playing checks every move.

use super::{Game, MovesError};

/// What a link or a save says.
pub(crate) struct Transcript {
    /// The empty board, with its settings and seats.
    pub start: Game,
    /// The moves made, followed by those that redo would bring back.
    pub columns: Vec<usize>,
    /// How many of them are made.
    pub move_count: usize,
}

impl Transcript {
    /// The game. The moves that it shares with a `known` game are not played again.
    pub fn replay(&self, known: Option<Game>) -> Result<Game, MovesError> {
        let known = known.filter(|known| known.settings() == self.start.settings());
        let mut game = known.unwrap_or_else(|| self.start.clone());
        game.set_seats(self.start.seats()).expect("the settings are equal");
        let shared = self.moves_shared_with(&game);
        game.rewind_to(shared);
        game.clear_redo();
        game.play_all(&self.columns[shared..], shared + 1)?;
        game.rewind_to(self.move_count);
        Ok(game)
    }

    /// How many moves it begins with that `game` has made too.
    pub fn moves_shared_with(&self, game: &Game) -> usize {
        game.moves().zip(&self.columns).take_while(|(made, col)| made.cell.col == **col).count()
    }
}

impl Game {
    fn rewind_to(&mut self, move_count: usize) {
        while self.moves().len() > move_count && self.undo().is_ok() {}
    }
}
