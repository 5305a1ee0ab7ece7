//! Pasted text and files.

use super::route::Route;
use super::{Event, PlayScreen, Screen, Session, Source, StudyScreen};
use crate::record::{Imported, Reader, SaveFile};
use crate::store::STUDIES;
use crate::view::Problem;

impl Session {
    pub(super) fn import(&mut self, text: &str) {
        let (like, route) = match self.screen() {
            Screen::Editor(_) => (self.shown().clone(), Route::Editor),
            _ => (self.local_start(), Route::Game),
        };
        let screen = match Reader::of_pastes(&like).read(text) {
            Err(error) => Err(error.into()),
            Ok(Imported::Link(address)) => {
                let (route, link) = Route::read(&address);
                self.follow(route, link)
            }
            Ok(Imported::Game(game)) => self.follow(route, &game.link()),
            Ok(Imported::File(file)) => match self.import_file(file).transpose() {
                Some(screen) => screen,
                None => return,
            },
        };
        self.show(Source::Text, screen);
    }

    /// A file of one game or one study opens it.
    fn import_file(&mut self, file: SaveFile) -> Result<Option<Screen>, Problem> {
        let store = &mut self.context.store;
        let (has_study, first) = (!file.notes.is_empty(), file.games.first().cloned());
        let mut imported = store.import(file)?;
        if let Screen::Play(play) = &self.screens[0]
            && imported.games > 0
            && let Some(extended) = play.extended(store)
        {
            self.screens[0] = extended.into();
            self.events.extend((self.screens.len() == 1).then_some(Event::Changed));
        }
        let Some(id) = imported.only.take() else {
            self.events.push(Event::Imported(imported));
            return Ok(None);
        };
        self.has_warned &= imported.fault.is_none();
        if has_study && store.has(STUDIES, &id) {
            return Ok(Some(StudyScreen::of_stored(&id, store)?.set_as_task().into()));
        }
        let (Some(game), Some(first)) = (store.game(&id)?, first) else {
            return Err(Problem::Empty);
        };
        let play = PlayScreen::of_file(game, first.into(), store)?;
        Ok(Some(self.or_live(play)))
    }
}
