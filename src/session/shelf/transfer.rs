//! Games and notes on their way to another browser, or past a storage that fails.

use super::index::is_over;
use super::score::RESULT;
use super::{Entry, Shelf, id_in};
use crate::record::SaveFile;
use crate::{LinkError, SaveError};

pub const SOLVED: &str = "solved/";
pub const TRIED: &str = "tried/";
pub const DAILY: &str = "daily/";
pub const ROOM: &str = "live/";
pub const STUDY: &str = "study/";
/// Ends the name of a study's copy that storage once refused. The two are merged when it is opened.
pub const SECOND_COPY: &str = "/copy";
pub const RATING: &str = "rating";

/// Whether a note is the player's progress. The rest are preferences, which belong to the device.
fn is_progress(name: &str) -> bool {
    [RESULT, SOLVED, TRIED, DAILY, RATING, STUDY].iter().any(|kind| name.starts_with(kind))
}

/// Whether a study has a title or a comment that another lacks. Its moves come back by the address.
fn has_other_words(study: &str, other: &str) -> bool {
    let notes =
        study.split('&').filter(|pair| pair.starts_with("comment=") || pair.starts_with("title="));
    notes.filter_map(|pair| pair.rsplit([':', '=']).next()).any(|words| !other.contains(words))
}

pub struct Absorbed {
    /// A game without moves is not stored, and has none.
    pub id: Option<String>,
    /// Whether it was new here, or brought moves.
    pub is_news: bool,
}

impl Shelf {
    /// Every game, result and solved puzzle, and the number of games that cannot be read.
    pub fn export(&self) -> (SaveFile, usize) {
        let ids: Vec<_> = self.ids().collect();
        let games: Vec<_> = ids.iter().filter_map(|id| Some(self.load(id).ok()??.into())).collect();
        let progress = self.mirror.all().filter(|(name, _)| is_progress(name));
        let notes = progress.map(|(name, value)| (name.into(), value.into())).collect();
        let unreadable = ids.len() - games.len();
        (SaveFile { games, notes }, unreadable)
    }

    /// Merges a file, all or nothing, and returns how many of its games were new or brought moves.
    pub fn import(
        &mut self,
        file: SaveFile,
        merge_studies: impl Fn(&str, &str) -> Option<String>,
    ) -> Result<usize, SaveError> {
        let entries = file.games.into_iter().map(|game| self.checked(game.into()));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        for (name, value) in file.notes {
            let merged = match self.note(&name) {
                None => Some(value).filter(|_| is_progress(&name)),
                Some(ours) => {
                    name.starts_with(STUDY).then(|| merge_studies(ours, &value)).flatten()
                }
            };
            merged.into_iter().for_each(|value| self.set_note(&name, &value));
        }
        Ok(entries.into_iter().map(|entry| usize::from(self.absorb(entry).is_news)).sum())
    }

    pub fn import_game(&mut self, entry: Entry) -> Result<Absorbed, SaveError> {
        Ok(self.absorb(self.checked(entry)?))
    }

    fn checked(&self, mut entry: Entry) -> Result<Entry, LinkError> {
        entry.labels.is_over =
            entry.record.checked_game()?.status().is_over() || entry.labels.is_study;
        entry.labels.time = entry.labels.time.min(self.now());
        // A file has the moves of a live game, and never its seat.
        entry.labels.live = None;
        Ok(entry)
    }

    /// Merges a game into the stored one with its id, or without an id into one that it fits.
    fn absorb(&mut self, mut entry: Entry) -> Absorbed {
        let stored = match &entry.labels.id {
            Some(id) => self.load_fresh(id),
            None => Ok(self.find(&entry.record).map(|(entry, _)| entry)),
        };
        let stored = match stored {
            Ok(Some(stored)) if stored.record.start() == entry.record.start() => stored,
            Ok(None) => {
                let id = (entry.record.move_count() > 0 || entry.labels.is_study)
                    .then(|| self.write(entry).0);
                return Absorbed { id, is_news: true };
            }
            // The id is another game's, or that of one that cannot be read.
            _ => {
                entry.labels.id = None;
                return self.absorb(entry);
            }
        };
        let (labels, known) = (stored.labels.clone(), stored.record.move_count());
        let Ok(mut merged) = stored.merge(entry) else { unreachable!("they have the same start") };
        merged.labels.id.clone_from(&labels.id);
        merged.labels.live = merged.labels.live.or(labels.live);
        let is_news = merged.record.move_count() > known;
        if is_news || merged.labels != labels {
            merged.labels.is_over = is_over(&merged.record);
            self.write(merged);
        }
        Absorbed { id: labels.id, is_news }
    }

    /// What could not be stored. It travels in the tab's history instead.
    pub fn unsaved(&self) -> SaveFile {
        let mut file = SaveFile::default();
        for (name, value) in self.mirror.unsaved() {
            match id_in(name) {
                Some(_) => file.games.extend(Entry::read(value).map(Into::into)),
                None => file.notes.push((name.into(), value.into())),
            }
        }
        file
    }

    /// Takes back what [`Self::unsaved`] gave, on this visit or an earlier one.
    pub fn recover(&mut self, file: SaveFile) {
        for entry in file.games.into_iter().map(Entry::from) {
            if !entry.labels.id.as_ref().is_some_and(|id| self.deleted.contains(id)) {
                self.absorb(entry);
            }
        }
        for (name, value) in file.notes {
            // Where storage works again, what it has is newer, unless it is a room with fewer acts.
            let is_behind = |stored: &str| name.starts_with(ROOM) && stored.len() < value.len();
            let is_outdated = self.mirror.unsaved().any(|(newer, _)| newer == name)
                || (self.note(&name).is_some_and(|stored| !is_behind(stored))
                    && self.mirror.probe().is_ok());
            if !is_outdated {
                self.set_note(&name, &value);
            } else if name.starts_with(STUDY)
                && self.note(&name).is_some_and(|stored| has_other_words(&value, stored))
            {
                self.set_note(&(name + SECOND_COPY), &value);
            }
        }
    }
}
