//! `Shelf`: which stored game a tab is playing, and which ones are kept.

use js_sys::{Date, Math};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Game;
use super::failure::Failure;
use super::storage::{Entry, key, storage};
use super::views::{State, to_js};
use crate::game::Transcript;

/// Finished games beyond this many are dropped, oldest first. Unfinished ones never are.
const FINISHED_KEPT: usize = 30;
/// A longer game is always kept, so that no time goes into learning whether it is finished.
const LONGEST_DROPPED: usize = 10_000;

#[derive(Serialize)]
struct Stored {
    id: String,
    time: f64,
    state: Option<State>,
    problem: Option<String>,
}

fn new_id() -> String {
    format!("{:x}", (Math::random() * 1e15) as u64)
}

fn is_spare(stored: &Transcript) -> bool {
    stored.columns.len() <= LONGEST_DROPPED
        && stored.replay(None).is_ok_and(|game| game.status().is_over())
}

/// Whether `game` is the position that `stored` shows, or goes on from its whole history.
fn takes_over(game: &crate::Game, stored: &Transcript) -> bool {
    let (shared, made) = (stored.moves_shared_with(game), game.moves().len());
    (stored.start.settings(), stored.start.seats()) == (game.settings(), game.seats())
        && made > 0
        && game.undone_moves().len() == 0
        && (shared == stored.columns.len() || (shared == made && made == stored.move_count))
}

/// The stored games, and the place among them of the one that this tab is playing.
///
/// It serves the page, and may change in any release.
#[wasm_bindgen]
pub struct Shelf {
    id: String,
    /// What this tab last saw under `id`. Anything else there is another tab's.
    seen: Option<String>,
}

#[wasm_bindgen]
impl Shelf {
    /// A shelf with a new place for the game in play.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "each has a random id")]
    pub fn new() -> Self {
        Self { id: new_id(), seen: None }
    }

    /// The id of the game in play.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        self.id.clone()
    }

    /// The ids of the stored games, newest first.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn ids(&self) -> JsValue {
        to_js(&Entry::all().into_iter().map(|entry| entry.id).collect::<Vec<_>>())
    }

    /// The stored games but the one in play, newest first.
    #[wasm_bindgen(unchecked_return_type = "Stored[]")]
    pub fn others(&self) -> JsValue {
        let view = |entry: Entry| {
            let game = entry.game();
            Stored {
                time: entry.time() as f64,
                id: entry.id,
                state: game.as_ref().ok().map(State::new),
                problem: game.err().map(|error| error.to_string()),
            }
        };
        let others = Entry::all().into_iter().filter(|entry| entry.id != self.id);
        to_js(&others.map(view).collect::<Vec<_>>())
    }

    /// Puts the stored game with this id in play, if there is one. It throws if that cannot be read.
    pub fn resume(&mut self, id: &str) -> Result<Option<Game>, Failure> {
        let Some(entry) = Entry::read(id) else { return Ok(None) };
        let game = entry.game()?;
        *self = Self { id: entry.id, seen: Some(entry.value) };
        Ok(Some(Game(game)))
    }

    /// Deletes a stored game.
    pub fn remove(&self, id: &str) {
        Entry::read(id).inspect(Entry::remove);
    }

    /// Puts a game in play. It takes over from a stored game only if it has all of that one's moves.
    pub fn begin(&mut self, game: Game) -> Game {
        let mut game = game.0;
        *self = Self::new();
        let mut spare = 0;
        for entry in Entry::all() {
            let Ok(stored) = entry.transcript() else { continue };
            let is_spare = is_spare(&stored);
            spare += usize::from(is_spare);
            if self.seen.is_none() && takes_over(&game, &stored) {
                if stored.columns.len() > game.moves().len() {
                    let Ok(with_redo) = stored.replay(Some(game.clone())) else { continue };
                    game = with_redo;
                }
                *self = Self { id: entry.id, seen: Some(entry.value) };
            } else if stored.columns.is_empty() || (is_spare && spare > FINISHED_KEPT) {
                entry.remove();
            }
        }
        Game(game)
    }

    /// Gives the game in play a new place, and leaves what is stored of it as it is.
    pub fn fork(&mut self) {
        *self = Self::new();
    }

    /// Stores the game in play. It throws if storage is blocked or full.
    pub fn save(&mut self, game: &Game) -> Result<(), Failure> {
        let storage =
            storage().ok_or_else(|| Failure::new("STORAGE", "this browser blocks storage"))?;
        if storage.get_item(&key(&self.id)).ok().flatten() != self.seen {
            *self = Self::new();
        }
        let value = format!("{}\n{}", Date::now() as u64, game.0.to_save());
        storage
            .set_item(&key(&self.id), &value)
            .map_err(|_| Failure::new("STORAGE", "this browser's storage is full"))?;
        self.seen = Some(value);
        Ok(())
    }
}
