//! Opening and storing studies. One is stored at its first change, as a note beside its game.

use super::Review;
use super::study::Study;
use super::text::Numbered;
use crate::record::{Node, SaveFile};
use crate::session::Event;
use crate::session::shelf::{Entry, Labels, SECOND_COPY, STUDY, Shelf};
use crate::{Game, LinkError, Record, SaveError};

fn note(id: &str) -> String {
    [STUDY, id].concat()
}

pub fn title_of(id: &str, shelf: &Shelf) -> Option<String> {
    Some(Study::read(shelf.note(&note(id))?).ok()?.0.title)
}

/// Two copies of one study's note as one, with every move and comment of both.
pub fn merge_notes(ours: &str, theirs: &str) -> Option<String> {
    let [mut ours, theirs] = [Study::read(ours).ok()?.0, Study::read(theirs).ok()?.0];
    (ours.record.start() == theirs.record.start()).then(|| {
        ours.merge(&theirs, true);
        ours.write(true).0
    })
}

/// A stored game's study, with all the game's lines, and its note. One that cannot be read is left alone.
fn stored(id: &str, shelf: &mut Shelf) -> Option<(Study, Option<String>)> {
    let record = shelf.load_fresh(id).ok()??.record;
    let copy = shelf.note(&(note(id) + SECOND_COPY)).map(String::from);
    let Some(text) = shelf.fresh_note(&note(id)) else { return Some((Study::new(record), None)) };
    let merged = copy.and_then(|copy| merge_notes(text, &copy));
    let mut study = Study::read(merged.as_deref().unwrap_or(text)).ok()?.0;
    (study.record.start() == record.start()).then(|| {
        study.take_in(&record);
        (study, Some(text.into()))
    })
}

impl Review {
    /// Of a game where it stands, with the study that is stored under its id.
    pub fn of_game(game: Game, id: Option<&str>, shelf: &mut Shelf) -> Self {
        let shown = Record::from(&game);
        let found = id
            .and_then(|id| stored(id, shelf))
            .filter(|found| found.0.record.start() == game.start());
        let id = id.filter(|_| found.is_some()).map(Into::into);
        let (mut study, text) = found.unwrap_or_else(|| (Study::new(shown.clone()), None));
        study.take_in(&shown);
        let end = study.record.tree_mut().add_line(shown.line().into_iter());
        if text.is_none() {
            study.promote(end);
        }
        let node = study.tree().ancestry(end).nth(game.undone_moves().len()).unwrap_or(Node::START);
        Self { id, stored: text, ..Self::new(study, node, game) }
    }

    /// A stored study, at its start.
    pub fn of_stored(id: &str, shelf: &mut Shelf) -> Result<Self, SaveError> {
        let (study, text) = stored(id, shelf).ok_or(SaveError::Damaged)?;
        let game = study.record.game().map_err(LinkError::from)?;
        Ok(Self { id: Some(id.into()), stored: text, ..Self::new(study, Node::START, game) })
    }

    /// An address of this browser's own may be out of date, so there the stored study counts.
    pub fn of_link(
        link: &str,
        number: usize,
        id: &str,
        shelf: &mut Shelf,
    ) -> Result<Self, SaveError> {
        let Numbered(linked, nodes) = Study::read(link)?;
        let game = linked.record.checked_game().map_err(LinkError::from)?;
        let node = nodes.get(number).copied().unwrap_or(linked.record.end());
        let Some((mut study, text)) =
            stored(id, shelf).filter(|found| found.0.record.start() == game.start())
        else {
            return Ok(Self::new(linked, node, game));
        };
        let ours = study.merge(&linked, text.is_none());
        if text.is_none() {
            study.promote(ours[linked.record.end().index()]);
        }
        Ok(Self { id: Some(id.into()), stored: text, ..Self::new(study, ours[node.index()], game) })
    }

    /// The id of its game, if that can be played on.
    pub fn played_game(&self, shelf: &Shelf) -> Option<String> {
        let entry = shelf.load(self.id.as_ref()?).ok()??;
        entry.labels.is_for_the_table().then_some(entry.labels.id)?
    }

    /// Takes in what another tab has changed.
    pub fn catch_up(&mut self, shelf: &mut Shelf) -> Option<Event> {
        let text = shelf
            .fresh_note(&note(self.id.as_ref()?))
            .filter(|&text| Some(text) != self.stored.as_deref())?;
        let later =
            Study::read(text).ok().filter(|later| later.0.record.start() == self.game.start())?;
        self.stored = Some(text.into());
        self.study.adopt(&later.0);
        self.take_stock(self.node())
    }

    /// The game that the study is stored with: the one that was played, or else its main line.
    fn entry(&self, shelf: &Shelf) -> Entry {
        let stored = self.id.as_ref().and_then(|id| shelf.load(id).ok()?);
        let labels = Labels { is_study: true, is_over: true, ..Labels::default() };
        let mut entry = stored
            .unwrap_or_else(|| Entry { labels, record: Record::from(&self.game.restarted()) });
        if entry.labels.is_study {
            entry.record.follow_line(self.study.tree().line(self.main[self.main.len() - 1]));
            entry.labels.time = shelf.next_time(0);
        }
        entry
    }

    pub fn keep(&mut self, shelf: &mut Shelf) {
        if !std::mem::take(&mut self.is_edited) {
            return;
        }
        let entry = self.entry(shelf);
        if entry.labels.is_study {
            self.id = Some(shelf.store(entry));
        }
        let text = self.study.write(true).0;
        if let Some(id) = &self.id {
            shelf.set_note(&note(id), &text);
            if shelf.fault().is_none() {
                shelf.remove_note(&(note(id) + SECOND_COPY));
            }
        }
        self.stored = Some(text);
    }

    pub fn export(&self, shelf: &Shelf) -> SaveFile {
        let (mut entry, text) = (self.entry(shelf), self.study.write(true).0);
        let hash = xxhash_rust::xxh3::xxh3_128_with_seed(text.as_bytes(), 0) as u64;
        let name = note(entry.labels.id.get_or_insert_with(|| format!("{hash:x}")));
        entry.labels.live = None;
        SaveFile { games: vec![entry.into()], notes: vec![(name, text)] }
    }
}
