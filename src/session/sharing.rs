//! The session as text: for the address, the history entry, links and files.

use serde::Serialize;
use tsify::Tsify;

use super::{Behaviour, Screen, Session};
use crate::record::SavedGame;
use crate::store::{Labels, STUDIES, StoredGame};

/// The fragments that give someone else what is shown.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Links {
    /// A puzzle has none, as it would give the solution away.
    pub position: Option<String>,
    pub study: Option<String>,
    /// The puzzle that is shown, or a proved win as one.
    pub puzzle: Option<String>,
}

impl Session {
    /// What the address should hold.
    pub fn fragment(&self) -> String {
        self.screen().fragment()
    }

    /// The fragment of the player's game, whatever is shown.
    pub fn game_fragment(&self) -> String {
        self.screens[0].fragment()
    }

    pub fn links(&self) -> Links {
        let position = match self.screen() {
            Screen::Puzzle(puzzle) => {
                return Links { puzzle: Some(puzzle.shared()), ..Links::default() };
            }
            Screen::Study(study) => {
                let position = Some(self.shown().link());
                return Links {
                    position,
                    study: Some(study.fragment()),
                    puzzle: study.puzzle_fragment(),
                };
            }
            Screen::Play(play) => play.fragment(),
            screen => {
                let id = screen.game_id();
                let labels = id.and_then(|id| self.context.store.labels(id)).cloned();
                labels.unwrap_or_default().link_to(self.shown())
            }
        };
        Links { position: Some(position), ..Links::default() }
    }

    /// The link to the position on the board, and to no game. Of a puzzle it is the start.
    pub fn position(&self) -> String {
        match self.screen() {
            Screen::Puzzle(puzzle) => puzzle.link(),
            _ => self.shown().link(),
        }
    }

    /// What the history entry should hold: whatever could not be stored, and this tab's game.
    pub fn place(&self) -> String {
        let mut file = self.context.store.unsaved();
        file.games.push(self.own_line());
        file.write()
    }

    fn own_line(&self) -> SavedGame {
        match &self.screens[0] {
            Screen::Play(play) => play.place(),
            screen => {
                let labels = Labels { id: screen.game_id().map(Into::into), ..Labels::default() };
                StoredGame { labels, record: screen.game().into() }.into()
            }
        }
    }

    /// What is shown as a file: a game with all its lines and its study, or else the position.
    pub fn export_shown(&self) -> String {
        let store = &self.context.store;
        if let Screen::Study(study) = self.screen() {
            return study.export(store).write();
        }
        let stored = self.screen().game_id().and_then(|id| Some((id, store.game(id).ok()??)));
        match stored.filter(|(_, game)| game.record.start() == self.shown().start()) {
            Some((id, mut game)) => {
                game.record.follow(self.shown());
                store.export_one(id, Some(game), store.find(STUDIES, id).as_ref()).write()
            }
            None => self.shown().to_save(),
        }
    }

    /// All that belongs to the player as a file, and how many games could not be read.
    pub fn export_all(&self) -> (String, usize) {
        let (file, unreadable) = self.context.store.export_all();
        (file.write(), unreadable)
    }
}
