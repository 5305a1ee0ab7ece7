//! Everything that is stored. A game has one id for life, and a write adds moves and never drops one.

mod entry;
mod index;
mod mirror;
mod score;
mod transfer;
mod upgrade;

pub use entry::{Entry, Labels, Liveness, Outcome, setup_of};
use mirror::{Mirror, PREFIX};
pub use transfer::{Absorbed, DAILY, RATING, ROOM, SECOND_COPY, SOLVED, STUDY, TRIED};

use super::{Device, StorageFault};
use crate::SaveError;

/// Where a game is written.
const RECORD: &str = "record/";
/// Where format 1 wrote a game. A tab of that release may still do so.
const OLD_GAME: &str = "game/";

fn name(kind: &str, id: &str) -> String {
    [kind, id].concat()
}

/// The id in the name of a game.
fn id_in(name: &str) -> Option<&str> {
    name.strip_prefix(RECORD).or_else(|| name.strip_prefix(OLD_GAME))
}

pub struct Shelf {
    mirror: Mirror,
    index: index::Index,
    /// What was deleted here, so that a history entry's unsaved copy does not bring it back.
    deleted: Vec<String>,
    /// The games of format 1 that are still to be looked at, once they have been listed.
    upgrades: Option<Vec<upgrade::Upgrade>>,
}

impl Shelf {
    pub fn new(device: Box<dyn Device>) -> Self {
        let mut shelf = Self {
            mirror: Mirror::new(device),
            index: Default::default(),
            deleted: Vec::new(),
            upgrades: None,
        };
        shelf.index_all();
        shelf
    }

    pub fn fault(&self) -> Option<StorageFault> {
        self.mirror.fault
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn now(&self) -> u64 {
        self.mirror.device.now()
    }

    pub fn today(&self) -> u32 {
        self.mirror.device.today()
    }

    fn new_id(&mut self) -> String {
        format!("{:x}", self.mirror.device.random())
    }

    /// Every copy of a game, merged. What cannot be read is an error, and is never written over.
    pub fn load(&self, id: &str) -> Result<Option<Entry>, SaveError> {
        let names = [name(RECORD, id), name(OLD_GAME, id)];
        let mut merged: Option<Entry> = None;
        for value in names.iter().flat_map(|name| self.mirror.copies(name)) {
            let copy = Entry::read(value)?;
            merged = Some(match merged {
                Some(merged) => merged.merge(copy)?,
                None => copy,
            });
        }
        if let Some(Entry { labels, record }) = &mut merged {
            labels.id = Some(id.into());
            labels.outcome = labels.outcome.take().or_else(|| self.loose_outcome(record, id));
        }
        Ok(merged)
    }

    /// [`Self::load`] with what other tabs have written this instant, for a game about to be changed.
    pub fn load_fresh(&mut self, id: &str) -> Result<Option<Entry>, SaveError> {
        for kind in [RECORD, OLD_GAME] {
            self.refresh(&name(kind, id));
        }
        self.load(id)
    }

    /// Writes a game that [`Self::load_fresh`] gave or that is new, and returns its id.
    pub fn store(&mut self, entry: Entry) -> String {
        let (id, is_stored) = self.write(entry);
        if is_stored {
            self.save_unsaved();
        }
        id
    }

    fn write(&mut self, mut entry: Entry) -> (String, bool) {
        let id = entry.labels.id.get_or_insert_with(|| self.new_id()).clone();
        let is_stored = self.mirror.set(&name(RECORD, &id), entry.write());
        self.reindex(&id);
        (id, is_stored)
    }

    fn save_unsaved(&mut self) {
        let unsaved =
            self.mirror.unsaved().map(|(name, value)| (name.to_owned(), value.to_owned()));
        for (name, value) in unsaved.collect::<Vec<_>>() {
            match id_in(&name).map(|id| self.load_fresh(id)) {
                Some(Ok(Some(entry))) => drop(self.write(entry)),
                Some(_) => {}
                None => drop(self.mirror.set(&name, value)),
            }
        }
    }

    /// Deletes a game. Its result stays in the score.
    pub fn delete(&mut self, id: &str) {
        let outcome = self.load_fresh(id).ok().flatten().and_then(|entry| entry.labels.outcome);
        for kind in [RECORD, OLD_GAME, STUDY] {
            self.mirror.remove(&name(kind, id));
        }
        self.mirror.remove(&(name(STUDY, id) + SECOND_COPY));
        if let Some(outcome) = outcome {
            self.loosen(&outcome, id);
        }
        self.reindex(id);
        self.deleted.push(id.into());
        self.save_unsaved();
    }

    /// Takes in another tab's change to one key, or to any.
    pub fn notice(&mut self, key: Option<&str>) {
        match key.map(|key| key.strip_prefix(PREFIX)) {
            Some(Some(name)) => self.refresh(name),
            Some(None) => {}
            None => {
                self.mirror.reload();
                self.index_all();
            }
        }
    }

    /// Storage has no locks, so two tabs can write a game at once. What the last left out is put back.
    fn refresh(&mut self, name: &str) {
        let (former, Some(id)) = (self.mirror.refresh(name), id_in(name)) else { return };
        self.reindex(id);
        let Some(former) = former else { return };
        let (Ok(former), Ok(Some(present))) = (Entry::read(&former), self.load(id)) else { return };
        let contents = |entry: &Entry| (entry.record.move_count(), entry.labels.outcome.is_some());
        let before = contents(&present);
        if let Ok(mut merged) = present.merge(former)
            && contents(&merged) != before
        {
            merged.labels.id = Some(id.into());
            self.write(merged);
        }
    }

    /// A value that is no game: a preference, or a solved puzzle.
    pub fn note(&self, name: &str) -> Option<&str> {
        self.mirror.get(name)
    }

    /// [`Self::note`] with what other tabs have written this instant.
    pub fn fresh_note(&mut self, name: &str) -> Option<&str> {
        self.mirror.refresh(name);
        self.note(name)
    }

    /// The notes whose names begin with `kind`, without that.
    pub fn notes(&self, kind: &str) -> impl Iterator<Item = (&str, &str)> {
        let is_latest = |&(name, value): &(&str, &str)| self.note(name) == Some(value);
        let of_kind = self.mirror.all().filter(move |(name, _)| name.starts_with(kind));
        of_kind.filter(is_latest).map(|(name, value)| (&name[kind.len()..], value))
    }

    /// Stores a value that can be done without, if there is room. An empty one is removed.
    pub fn set_spare_note(&mut self, name: &str, value: String) {
        if value.is_empty() {
            self.remove_note(name);
        } else if self.note(name) != Some(&value) {
            let _ = self.mirror.try_set(name, value);
        }
    }

    pub fn remove_note(&mut self, name: &str) {
        self.mirror.remove(name);
    }

    pub fn flag(&self, name: &str) -> bool {
        self.note(name) == Some("1")
    }

    pub fn set_flag(&mut self, name: &str, is_set: bool) {
        if self.flag(name) != is_set {
            self.set_note(name, if is_set { "1" } else { "0" });
        }
    }

    pub fn set_note(&mut self, name: &str, value: &str) {
        self.mirror.set(name, value.into());
    }
}
