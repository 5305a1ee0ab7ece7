//! `localStorage`, and the games in it.
//!
//! Each game has a key of its own, `upfour/game/ID`, whose value is the time, a line break and the
//! save. A value that cannot be read is reported and left alone.

use web_sys::Storage;

use crate::game::Transcript;
use crate::{Game, SaveError};

const PREFIX: &str = "upfour/game/";

/// `None` if the browser blocks it.
pub fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// What follows `prefix` in each key that begins with it.
pub fn names_under(storage: &Storage, prefix: &str) -> Vec<String> {
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(prefix).map(String::from)).collect()
}

pub fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// A stored game.
pub struct Entry {
    pub id: String,
    pub value: String,
}

impl Entry {
    pub fn read(id: &str) -> Option<Self> {
        Some(Self { id: id.into(), value: storage()?.get_item(&key(id)).ok()?? })
    }

    /// Every stored game, newest first.
    pub fn all() -> Vec<Self> {
        let ids = storage().map(|storage| names_under(&storage, PREFIX)).unwrap_or_default();
        let mut entries = Vec::<Self>::new();
        // The standard sort would add 3 KB to the first download.
        for entry in ids.iter().filter_map(|id| Self::read(id)) {
            entries.insert(entries.partition_point(|newer| newer.time() > entry.time()), entry);
        }
        entries
    }

    fn parts(&self) -> Option<(u64, &str)> {
        let (time, save) = self.value.split_once('\n')?;
        Some((time.parse().ok()?, save))
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn time(&self) -> u64 {
        self.parts().map_or(0, |(time, _)| time)
    }

    pub fn transcript(&self) -> Result<Transcript, SaveError> {
        Transcript::from_save(self.parts().ok_or(SaveError::Damaged)?.1)
    }

    pub fn game(&self) -> Result<Game, SaveError> {
        Game::from_save(self.parts().ok_or(SaveError::Damaged)?.1)
    }

    pub fn remove(&self) {
        // If it stays, nothing is lost.
        let _ = storage().map(|storage| storage.remove_item(&key(&self.id)));
    }
}
