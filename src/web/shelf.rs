//! Games kept in `localStorage`.
//!
//! Each has a key of its own, `upfour/game/ID`, whose value is the time, a line break and the
//! save. A value that cannot be read is reported and left alone.

use js_sys::{Date, Math};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::Game;
use super::failure::Failure;
use super::views::{State, to_js};
use crate::SaveError;

const PREFIX: &str = "upfour/game/";
/// Finished games beyond this many are dropped, oldest first. Unfinished ones never are.
const FINISHED_KEPT: usize = 30;

struct Entry {
    id: String,
    value: String,
    time: u64,
    game: Result<crate::Game, SaveError>,
}

impl Entry {
    fn read(storage: &Storage, id: &str) -> Option<Self> {
        let value = storage.get_item(&key(id)).ok()??;
        let parts =
            value.split_once('\n').and_then(|(time, save)| Some((time.parse().ok()?, save)));
        let (time, game) = parts.map_or((0, Err(SaveError::Damaged)), |(time, save)| {
            (time, crate::Game::from_save(save))
        });
        Some(Self { id: id.into(), value, time, game })
    }
}

#[derive(Serialize)]
struct Stored {
    id: String,
    time: f64,
    state: Option<State>,
    problem: Option<String>,
}

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

fn new_id() -> String {
    format!("{:x}", (Math::random() * 1e15) as u64)
}

pub(super) fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// What follows `prefix` in each key that begins with it.
pub(super) fn names_under(storage: &Storage, prefix: &str) -> Vec<String> {
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(prefix).map(String::from)).collect()
}

/// Every stored game, newest first.
fn entries() -> Vec<Entry> {
    let Some(storage) = storage() else { return Vec::new() };
    let mut entries = Vec::<Entry>::new();
    for entry in names_under(&storage, PREFIX).iter().filter_map(|id| Entry::read(&storage, id)) {
        entries.insert(entries.partition_point(|newer| newer.time > entry.time), entry);
    }
    entries
}

/// The stored games, and the place among them of the one that this tab is playing.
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

    /// Every stored game, newest first.
    #[wasm_bindgen(unchecked_return_type = "Stored[]")]
    pub fn list(&self) -> JsValue {
        let view = |Entry { id, time, game, .. }: Entry| Stored {
            id,
            time: time as f64,
            state: game.as_ref().ok().map(State::new),
            problem: game.err().map(|error| error.to_string()),
        };
        to_js(&entries().into_iter().map(view).collect::<Vec<_>>())
    }

    /// Puts the stored game with this id in play, if there is one that can be read.
    pub fn resume(&mut self, id: &str) -> Option<Game> {
        let entry = Entry::read(&storage()?, id)?;
        let game = entry.game.ok()?;
        *self = Self { id: entry.id, seen: Some(entry.value) };
        Some(Game(game))
    }

    /// Puts a game in play. It takes over from a stored game only if it has all of that one's moves.
    pub fn begin(&mut self, game: Game) -> Game {
        let mut game = game.0;
        *self = Self::new();
        let brings_redo = game.undone_moves().len() > 0;
        let mut finished = 0;
        for Entry { id, value, game: stored, .. } in entries() {
            let Ok(stored) = stored else { continue };
            let is_alike = stored.settings() == game.settings() && stored.seats() == game.seats();
            let is_free =
                is_alike && self.seen.is_none() && game.last_move().is_some() && !brings_redo;
            let count = stored.moves().len() + stored.undone_moves().len();
            let is_shown = is_free && stored.moves().eq(game.moves());
            let is_continued =
                is_free && stored.moves().chain(stored.undone_moves()).eq(game.moves().take(count));
            finished += usize::from(stored.status().is_over());
            if is_shown || is_continued {
                *self = Self { id, seen: Some(value) };
                game = if is_shown { stored } else { game };
            } else if (count == 0 || stored.status().is_over() && finished > FINISHED_KEPT)
                && let Some(storage) = storage()
            {
                // If it stays, nothing is lost.
                let _ = storage.remove_item(&key(&id));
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
