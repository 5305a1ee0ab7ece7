//! The running score, for each combination of settings and seats.
//!
//! A finished game has one key, `upfour/result/SETUP#ID`, whose value is the winner's number or 0.
//! So a game counts once, however often it is undone and finished again, and in whichever tab.

use wasm_bindgen::prelude::*;

use super::storage::{names_under, storage};
use super::views::number;
use super::{Game, Shelf};

fn prefix(game: &Game) -> String {
    format!("upfour/result/{}#", game.0.setup_link())
}

#[wasm_bindgen]
impl Shelf {
    /// Counts the result of the game in play, or stops counting it if it is open again.
    #[wasm_bindgen(js_name = recordResult)]
    pub fn record_result(&self, game: &Game) {
        let Some(storage) = storage() else { return };
        let (key, status) = (prefix(game) + &self.id(), game.0.status());
        // Saving the game itself reports a storage that fails.
        let _ = if status.is_over() {
            storage.set_item(&key, &number(status.winner()).to_string())
        } else {
            storage.remove_item(&key)
        };
    }

    /// The draws, and then each player's wins, in games set up like this one.
    pub fn score(&self, game: &Game) -> Vec<u32> {
        let mut counts = vec![0; 1 + game.0.settings().players];
        let Some(storage) = storage() else { return counts };
        let prefix = prefix(game);
        for id in names_under(&storage, &prefix) {
            let winner = storage.get_item(&format!("{prefix}{id}")).ok().flatten();
            if let Some(count) =
                winner.and_then(|winner| counts.get_mut(winner.parse::<usize>().ok()?))
            {
                *count += 1;
            }
        }
        counts
    }
}
