//! Questions about whole sequences of moves.

use super::{Game, Refusal};
use crate::rules::{Player, Settings, SettingsError};

/// Why [`winner`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WinnerError {
    /// The settings are invalid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// A move before the end of the game was refused.
    #[error("move {}: {refusal}", index + 1)]
    Refused {
        /// Its place in the list, from 0.
        index: usize,
        /// Why it was refused.
        refusal: Refusal,
    },
}

/// The winner after the players take turns in `columns`. Moves after the end are ignored.
///
/// ```
/// use upfour::{Player, Settings, winner};
///
/// assert_eq!(winner(Settings::classic(), [0, 1, 0, 1, 0, 1, 0]), Ok(Some(Player::X)));
/// assert_eq!(winner(Settings::classic(), [3, 3]), Ok(None));
/// ```
pub fn winner(
    settings: Settings,
    columns: impl IntoIterator<Item = usize>,
) -> Result<Option<Player>, WinnerError> {
    let mut game = Game::new(settings)?;
    for (index, col) in columns.into_iter().enumerate() {
        match game.play(col) {
            Ok(_) => {}
            Err(Refusal::Over) => break,
            Err(refusal) => return Err(WinnerError::Refused { index, refusal }),
        }
    }
    Ok(game.status().winner())
}

impl Game {
    /// The number of sequences of `depth` moves from here. A finished game has no moves.
    pub fn perft(&self, depth: usize) -> u64 {
        let Some(last_depth) = depth.checked_sub(1) else { return 1 };
        let mut game = self.clone();
        let cols = self.settings().cols;
        let mut count = 0;
        // A loop, not recursion: a narrow board allows any depth.
        let (mut reached, mut next_col) = (0, 0);
        loop {
            if reached == last_depth {
                let is_legal = |&col: &usize| game.preview(game.turn(), col).is_ok();
                count += (0..cols).filter(is_legal).count() as u64;
            } else if (next_col..cols).any(|col| game.play(col).is_ok()) {
                (reached, next_col) = (reached + 1, 0);
                continue;
            }
            if reached == 0 {
                return count;
            }
            let undone = game.undo().expect("a move led here");
            (reached, next_col) = (reached - 1, undone.cell.col + 1);
        }
    }
}
