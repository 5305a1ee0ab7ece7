//! The session as text: for the address, the history entry, and files.

use serde::Serialize;
use tsify::Tsify;

use super::shelf::{Entry, STUDY};
use super::{Session, later};
use crate::record::SaveFile;

/// The fragments that give someone else what is shown.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Links {
    pub position: String,
    pub study: Option<String>,
    /// The puzzle that is shown, without its solution, or a proved win as one.
    pub puzzle: Option<String>,
    pub is_puzzle: bool,
}

impl Session {
    /// What the address should hold.
    pub fn fragment(&self) -> String {
        match &self.aside {
            Some(aside) => later(|| aside.fragment()),
            None => self.table_fragment(),
        }
    }

    /// The fragment of the game in play, whatever is shown.
    pub fn table_fragment(&self) -> String {
        match self.table.visit {
            Some(_) => later(|| self.live_fragment()),
            None => self.table.game.link(),
        }
    }

    pub fn links(&self) -> Links {
        let puzzle = self.puzzle().map(|puzzle| puzzle.route().fragment(&puzzle.link()));
        Links {
            position: self.shown().link(),
            study: self.review().map(|review| review.fragment(false)),
            is_puzzle: puzzle.is_some(),
            puzzle: puzzle.or_else(|| self.review()?.puzzle_fragment()),
        }
    }

    /// What the history entry should hold: whatever could not be stored, and last this tab's game.
    pub fn place(&self) -> String {
        let mut file = self.shelf.unsaved();
        file.games.push(self.table.place().into());
        file.write()
    }

    /// The game shown as a file, with all its lines if it is the one in play.
    pub fn export_game(&self) -> String {
        if let Some(review) = self.review() {
            return review.export(&self.shelf).write();
        }
        let stored = self.table.id.as_ref().and_then(|id| self.shelf.load(id).ok()?);
        let is_this_game =
            |entry: &Entry| self.aside.is_none() && entry.record.start() == self.shown().start();
        let Some(mut entry) = stored.filter(is_this_game) else { return self.shown().to_save() };
        entry.record.follow(self.shown());
        entry.labels.live = None;
        let name = [STUDY, entry.labels.id.as_deref().unwrap_or_default()].concat();
        let notes =
            self.shelf.note(&name).map(|study| (name.clone(), study.into())).into_iter().collect();
        SaveFile { games: vec![entry.into()], notes }.write()
    }

    /// Every game, result and solved puzzle as a file, and how many games could not be read.
    pub fn export_all(&self) -> (String, usize) {
        let (file, unreadable) = self.shelf.export();
        (file.write(), unreadable)
    }
}
