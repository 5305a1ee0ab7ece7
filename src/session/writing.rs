//! The session as text: for the address, the history entry, and files.

use super::shelf::Entry;
use super::{Session, later};
use crate::record::{SaveFile, SavedGame};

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

    /// The fragment that gives someone else the puzzle shown, without its solution.
    pub fn start_fragment(&self) -> Option<String> {
        self.puzzle().map(|puzzle| puzzle.route().fragment(&puzzle.link()))
    }

    /// What the history entry should hold: whatever could not be stored, and last this tab's game.
    pub fn place(&self) -> String {
        let mut file = self.shelf.unsaved();
        file.games.push(self.table.place().into());
        file.write()
    }

    /// The game shown as a file, with all its lines if it is the one in play.
    pub fn export_game(&self) -> String {
        let stored = self.table.id.as_ref().and_then(|id| self.shelf.load(id).ok()?);
        let is_this_game =
            |entry: &Entry| self.aside.is_none() && entry.record.start() == self.shown().start();
        let Some(mut entry) = stored.filter(is_this_game) else { return self.shown().to_save() };
        entry.record.follow(self.shown());
        entry.labels.live = None;
        SaveFile::from(SavedGame::from(entry)).write()
    }

    /// Every game, result and solved puzzle as a file, and how many games could not be read.
    pub fn export_all(&self) -> (String, usize) {
        let (file, unreadable) = self.shelf.export();
        (file.write(), unreadable)
    }
}
