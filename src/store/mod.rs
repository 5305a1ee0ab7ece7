//! Everything that is stored, as typed records. The only way to write one is to merge it into what is
//! there, so a second tab, an import and a write that is tried again cannot lose anything.

#![allow(missing_docs, reason = "it serves the page alone")]

mod club;
mod device;
mod game;
mod history;
mod index;
mod kinds;
mod labels;
mod migration;
mod practice;
mod room;
mod score;
mod study;
mod transfer;

use std::collections::BTreeMap;

pub use club::club_id;
pub use device::{Device, StorageFault};
pub use game::{Anchor, StoredGame};
pub use kinds::*;
pub use labels::{GameResult, Labels, LiveLabels, Liveness, Movers};
pub use room::{SignedEvents, game_id, game_id_for, place_id, room_id};
use rustc_hash::FxHashMap;
pub use study::{LONGEST_COMMENT, LONGEST_TITLE, ListedNode, Study, Topic};
pub use transfer::ImportSummary;

pub use crate::live::{EndingKind, GameEnding};
use crate::view::Problem;

/// Other sites may share the origin. Keys here are without this.
const PREFIX: &str = "upfour/";

/// What the store can hold.
pub trait Mergeable: Sized {
    fn parse(text: &str) -> Result<Self, Problem>;
    /// The same text for the same contents, however they came about.
    fn write(&self) -> String;
    /// It has the same result in any order, and when it is repeated. Only copies of two different
    /// things are refused.
    fn merge(&mut self, other: &Self) -> Result<(), Problem>;
    /// What is too slow for every read, but is done before anything from a file is stored.
    fn check(&mut self) -> Result<(), Problem> {
        Ok(())
    }
}

pub struct Store {
    pub device: Box<dyn Device>,
    /// The device's storage as this tab last saw it.
    stored: BTreeMap<String, String>,
    /// What the device has refused. Each text holds all that the stored one does.
    unsaved: BTreeMap<String, String>,
    /// Each game's labels, by its id.
    index: FxHashMap<String, Labels>,
    /// The keys deleted here, so that a history entry's unsaved copy does not bring them back.
    deleted: Vec<String>,
    /// Why the last write that failed did so.
    pub fault: Option<StorageFault>,
    /// Counts the changes to games and studies.
    pub revision: u32,
}

/// A time that no clock has reached is none. After it, there might be no later one.
fn believed(time: u64) -> u64 {
    if time < 1 << 45 { time } else { 0 }
}

fn starting_with<'a>(
    texts: &'a BTreeMap<String, String>,
    prefix: &str,
) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let range = texts.range(prefix.to_owned()..format!("{prefix}{}", char::MAX));
    range.map(|(key, text)| (key.as_str(), text.as_str()))
}

impl Store {
    pub fn new(mut device: Box<dyn Device>) -> Self {
        // So that the player hears of a failing storage before there is a game to lose.
        let probe = [PREFIX, "probe"].concat();
        let fault = device.set(&probe, "1").map(|()| device.remove(&probe)).err();
        let mut store = Self {
            stored: device.entries(PREFIX).into_iter().collect(),
            device,
            unsaved: BTreeMap::new(),
            index: FxHashMap::default(),
            deleted: Vec::new(),
            fault,
            revision: 0,
        };
        store.index_all();
        store.migrate();
        store
    }

    pub fn now(&self) -> u64 {
        self.device.now()
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.unsaved.get(key).or(self.stored.get(key)).map(String::as_str)
    }

    /// The keys that begin with `prefix`, without it, and their texts.
    fn texts<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let stored = starting_with(&self.stored, prefix);
        let latest = stored.filter(|(key, _)| !self.unsaved.contains_key(*key));
        let skipped = prefix.len();
        let all = latest.chain(starting_with(&self.unsaved, prefix));
        all.map(move |(key, text)| (&key[skipped..], text))
    }

    pub fn has<T>(&self, kind: Kind<T>, id: &str) -> bool {
        self.text(&kind.key(id)).is_some()
    }

    pub fn get<T: Mergeable>(&self, kind: Kind<T>, id: &str) -> Result<Option<T>, Problem> {
        self.text(&kind.key(id)).map(T::parse).transpose()
    }

    /// The text of a record as it is this instant, by which a change in another tab shows.
    pub fn fresh_text<T>(&mut self, kind: Kind<T>, id: &str) -> Option<&str> {
        self.refresh(&kind.key(id));
        self.text(&kind.key(id))
    }

    /// [`Self::get`], where a record that cannot be read is as good as none.
    pub fn find<T: Mergeable>(&self, kind: Kind<T>, id: &str) -> Option<T> {
        self.get(kind, id).ok()?
    }

    /// Merges a record into the stored one, and says whether that changed it. One that cannot be
    /// read is an error, and is never written over.
    pub fn put<T: Mergeable>(&mut self, kind: Kind<T>, id: &str, new: &T) -> Result<bool, Problem> {
        self.put_text(&kind.key(id), new.write())
    }

    fn put_text(&mut self, key: &str, text: String) -> Result<bool, Problem> {
        self.refresh(key);
        self.merge_text(key, text)
    }

    fn merge_text(&mut self, key: &str, text: String) -> Result<bool, Problem> {
        let Some(kind) = kind_of(key) else { return Ok(false) };
        let merged = match self.text(key) {
            Some(known) => (kind.merge)(known, &text)?,
            None => Some(text),
        };
        let Some(merged) = merged else { return Ok(false) };
        if let Err(fault) = self.write(key, &merged)
            && kind.scope != Scope::Cache
        {
            self.fault = Some(fault);
            self.unsaved.insert(key.into(), merged);
        }
        self.reindex(key);
        Ok(true)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageFault> {
        self.device.set(&[PREFIX, key].concat(), text)?;
        self.unsaved.remove(key);
        self.stored.insert(key.into(), text.into());
        Ok(())
    }

    /// Reads a key again. Storage has no locks, so what another tab's write has left out is put back.
    fn refresh(&mut self, key: &str) {
        let fresh = self.device.get(&[PREFIX, key].concat());
        if fresh.as_ref() == self.stored.get(key) {
            return;
        }
        let former = match fresh {
            Some(fresh) => self.stored.insert(key.into(), fresh),
            None => self.stored.remove(key).and(None),
        };
        if let Some(known) = self.unsaved.remove(key).or(former) {
            // What a newer release has written is left as it is.
            let _ = self.merge_text(key, known);
        }
        self.reindex(key);
    }

    /// Takes in another tab's change to one of the device's keys, or to any.
    pub fn notice(&mut self, key: Option<&str>) {
        let keys: Vec<String> = match key {
            Some(key) => key.strip_prefix(PREFIX).into_iter().map(Into::into).collect(),
            None => {
                let present = self.device.entries(PREFIX).into_iter().map(|(key, _)| key);
                present.chain(self.stored.keys().cloned()).collect()
            }
        };
        keys.iter().for_each(|key| self.refresh(key));
    }

    /// Tries again what the device has refused, the smallest first, until it refuses one.
    pub fn flush(&mut self) {
        let mut waiting: Vec<_> =
            self.unsaved.iter().map(|(key, text)| (text.len(), key.clone())).collect();
        waiting.sort();
        for (_, key) in waiting {
            self.refresh(&key);
            if self.unsaved.get(&key).cloned().is_some_and(|text| self.write(&key, &text).is_err())
            {
                return;
            }
        }
    }

    pub fn remove<T>(&mut self, kind: Kind<T>, id: &str) {
        self.remove_key(&kind.key(id));
    }

    fn remove_key(&mut self, key: &str) {
        if self.stored.remove(key).or(self.unsaved.remove(key)).is_some() {
            self.device.remove(&[PREFIX, key].concat());
            self.deleted.push(key.into());
            self.reindex(key);
        }
    }

    pub fn setting(&self, setting: DeviceSetting) -> Option<Ranked<String>> {
        self.find(SETTINGS, setting.into())
    }

    /// The value is one word.
    pub fn set(&mut self, setting: DeviceSetting, value: &str) {
        let later = self.setting(setting).map_or(0, |known| known.rank.saturating_add(1));
        let ranked = Ranked { rank: self.next_stamp().max(later), value: value.to_lowercase() };
        let _ = self.put(SETTINGS, setting.into(), &ranked);
    }

    pub fn is_on(&self, setting: DeviceSetting) -> bool {
        self.setting(setting).is_some_and(|known| known.value == "1")
    }

    pub fn toggle(&mut self, setting: DeviceSetting) {
        self.turn(setting, !self.is_on(setting));
    }

    pub fn turn(&mut self, setting: DeviceSetting, is_on: bool) {
        if self.is_on(setting) != is_on {
            self.set(setting, if is_on { "1" } else { "0" });
        }
    }
}
