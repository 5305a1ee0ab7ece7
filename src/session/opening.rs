//! Which game a visit, a link or a file opens. Only moves that are new to the shelf are stored.

use super::editor::Editor;
use super::puzzle::Puzzle;
use super::review::{self, Review};
use super::route::Route;
use super::shelf::{Absorbed, Entry, STUDY, Shelf};
use super::table::Table;
use super::{Aside, Event, Session, Source, later};
use crate::record::{Fit, Imported, SaveFile};
use crate::view::Problem;
use crate::{Game, LinkError, Record, SaveError};

fn game_of(record: &Record) -> Result<Game, SaveError> {
    Ok(record.game().map_err(LinkError::from)?)
}

fn table_of(Entry { labels, record }: Entry) -> Result<Table, SaveError> {
    Ok(Table::new(labels.id, game_of(&record)?, labels.is_paused))
}

/// A stored game at the place of `shown`.
fn look_at(mut stored: Entry, shown: &Record, shelf: &mut Shelf) -> Result<Table, SaveError> {
    let known = stored.record.move_count();
    if stored.record.merge(shown) && stored.record.move_count() > known {
        shelf.store(stored.clone());
    }
    stored.record.show(shown);
    table_of(stored)
}

/// The table that a history entry holds. A game that has been deleted since stays so.
fn return_to(place: Entry, shelf: &mut Shelf) -> Result<Table, SaveError> {
    let stored = place.labels.id.as_ref().and_then(|id| shelf.load_fresh(id).ok()?);
    let Some(stored) = stored.filter(|stored| stored.record.start() == place.record.start()) else {
        return table_of(place);
    };
    let Table { id, game, .. } = look_at(stored, &place.record, shelf)?;
    Ok(Table::new(id, game, place.labels.is_paused))
}

fn open_link(linked: Record, shelf: &mut Shelf) -> Result<Table, SaveError> {
    match shelf.find(&linked) {
        Some((stored, Fit::Resumes | Fit::Within)) => look_at(stored, &linked, shelf),
        Some((stored, Fit::Continues)) => {
            let mut table = Table::new(stored.labels.id, game_of(&linked)?, false);
            table.resume_here(shelf);
            Ok(table)
        }
        None => {
            let mut table = Table::new(None, game_of(&linked)?, false);
            if linked.move_count() > 0 {
                let mut entry = Entry::unlabelled(linked, shelf.next_time(0));
                (entry.labels.is_unplayed, entry.labels.is_over) =
                    (true, table.game.status().is_over());
                table.id = Some(shelf.store(entry));
            }
            Ok(table)
        }
    }
}

impl Session {
    pub(super) fn open(&mut self, table: Table) {
        self.table = table;
        self.enter(None);
    }

    pub(super) fn report(&mut self, source: Source, opened: Result<(), impl Into<Problem>>) {
        self.events
            .extend(opened.err().map(|error| Event::Unopened { source, problem: error.into() }));
    }

    /// On arrival, the tab has no game yet.
    pub(super) fn visit(&mut self, fragment: &str, place: Option<&str>, is_arrival: bool) {
        let (route, link) = Route::read(fragment);
        let place = place.and_then(|text| SaveFile::read(text).ok()).and_then(|mut file| {
            let place = file.games.pop()?;
            self.shelf.recover(file);
            Some(Entry::from(place))
        });
        // Behind a review or a puzzle, the game goes on from where this tab has it now.
        let place = place.filter(|_| route != Route::Live && (route == Route::Game || is_arrival));
        let returned = place.and_then(|place| return_to(place, &mut self.shelf).ok());
        if route == Route::Game && (returned.is_some() || link.is_empty()) {
            let table = returned.unwrap_or_else(|| self.latest());
            return self.open(table);
        }
        let followed = self.follow(route, link);
        if is_arrival && (self.aside.is_some() || followed.is_err()) {
            self.table = returned.unwrap_or_else(|| self.latest());
        }
        if route != Route::Game {
            later(|| self.rejoin());
        }
        self.report(Source::Link, followed);
    }

    pub(super) fn follow(&mut self, route: Route, link: &str) -> Result<(), Problem> {
        if route != Route::Game {
            return later(|| self.follow_later(route, link));
        }
        let table = open_link(Record::from_link(link)?, &mut self.shelf)?;
        self.open(table);
        Ok(())
    }

    fn follow_later(&mut self, route: Route, link: &str) -> Result<(), Problem> {
        let aside = match route {
            Route::Game => return Ok(()),
            Route::Live => return self.follow_invitation(link),
            Route::Review { number, game } => {
                Aside::Review(Review::of_link(link, number, game, &mut self.shelf)?.into())
            }
            Route::Editor => Aside::Editor(Editor::new(&Game::from_link(link)?)),
            Route::Puzzle { start, set, goal } => {
                Aside::Puzzle(Puzzle::new(Game::from_link(link)?, start, set, goal).into())
            }
            Route::Lesson(index) => Aside::Puzzle(Puzzle::lesson(index, link).into()),
        };
        self.step_aside(aside);
        Ok(())
    }

    /// Whether a visit to this fragment needs the second half of the wasm.
    pub fn is_for_later(fragment: &str) -> bool {
        Route::read(fragment).0 != Route::Game
    }

    /// The game played or set up last that can be read, or else that of a first visit.
    fn latest(&mut self) -> Table {
        let mut unstarted = Table::unstarted(&self.shelf);
        let mut unreadable = Vec::new();
        while let Some((id, played)) = self.shelf.latest(&unreadable) {
            if let Some((_, table)) = unstarted.take_if(|(time, _)| Some(*time) > played) {
                return table;
            }
            match self.stored(&id).and_then(table_of) {
                Ok(table) => return table,
                Err(error) if unreadable.is_empty() => self.report(Source::LastGame, Err(error)),
                Err(_) => {}
            }
            unreadable.push(id);
        }
        unstarted.map_or_else(Table::first, |(_, table)| table)
    }

    fn stored(&mut self, id: &str) -> Result<Entry, SaveError> {
        self.shelf.load_fresh(id)?.ok_or(SaveError::Empty)
    }

    fn open_study(&mut self, id: &str) -> Result<(), SaveError> {
        let review = Review::of_stored(id, &mut self.shelf)?;
        self.step_aside(Aside::Review(review.into()));
        Ok(())
    }

    pub(super) fn resume(&mut self, id: &str, link: Option<&str>) -> Result<(), SaveError> {
        let mut stored = self.stored(id)?;
        if stored.labels.is_study {
            return self.open_study(id);
        }
        let line = link.map(Record::from_link).transpose()?;
        if let Some(line) = line.filter(|line| line.start() == stored.record.start()) {
            stored.record.show(&line);
        }
        let mut table = table_of(stored)?;
        table.resume_here(&mut self.shelf);
        self.open(table);
        Ok(())
    }

    pub(super) fn import(&mut self, text: &str) -> Result<(), Problem> {
        let linked = match Imported::read(text)? {
            Imported::Link(fragment) => {
                let (route, link) = Route::read(fragment);
                return self.follow(route, link);
            }
            Imported::Moves(text) => {
                let like = if self.allowed().paint {
                    self.shown().clone()
                } else {
                    self.table.local_game()
                };
                let game = like.with_moves_or_grid(text)?;
                if self.allowed().paint {
                    self.step_aside(Aside::Editor(Editor::new(&game)));
                    return Ok(());
                }
                Record::from(&game)
            }
            Imported::File(file) if file.games.len() == 1 && file.notes.is_empty() => {
                return Ok(self.open_file(file)?);
            }
            Imported::File(file) => {
                let study = match (&file.games[..], &file.notes[..]) {
                    ([_], [(name, _)]) => name.strip_prefix(STUDY).map(String::from),
                    _ => None,
                };
                let count = self.shelf.import(file, review::merge_notes)?;
                if let Some(id) = study {
                    return Ok(self.open_study(&id)?);
                }
                self.events.push(Event::Merged { count });
                return Ok(());
            }
        };
        let table = open_link(linked, &mut self.shelf)?;
        self.open(table);
        Ok(())
    }

    /// A file of one game opens it. A game that is new here becomes the latest.
    fn open_file(&mut self, file: SaveFile) -> Result<(), SaveError> {
        let mut place = Entry::from(file.games[0].clone());
        let Absorbed { id, is_news } = self.shelf.import_game(place.clone())?;
        place.labels.id = id;
        let mut table = return_to(place, &mut self.shelf)?;
        if is_news {
            table.resume_here(&mut self.shelf);
        }
        self.open(table);
        Ok(())
    }
}
