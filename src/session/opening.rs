//! Which screen an address or a dialog opens.

use super::route::Route;
use super::{
    ClubScreen, Destination, EditorScreen, Event, LiveScreen, PlayScreen, PuzzleScreen, Screen,
    Session, Source, StudyScreen, Transition,
};
use crate::record::SaveFile;
use crate::view::Problem;
use crate::{Game, Record};

impl Session {
    pub(super) fn show(&mut self, source: Source, screen: Result<Screen, Problem>) {
        match screen {
            Ok(screen) => self.go(Transition::Open(screen)),
            Err(problem) => self.events.push(Event::Unopened { source, problem }),
        }
    }

    /// The present game of a room is opened as that.
    pub(super) fn or_live(&mut self, play: PlayScreen) -> Screen {
        match play.id().and_then(|id| self.context.store.room_of_game(id)) {
            Some(room) => LiveScreen::enter(room, &mut self.context).into(),
            None => play.into(),
        }
    }

    /// On arrival, the tab has no game yet.
    pub(super) fn visit(&mut self, fragment: &str, place: Option<&str>, is_arrival: bool) {
        let ((route, link), store) = (Route::read(fragment), &mut self.context.store);
        let place = place.and_then(|text| SaveFile::read(text).ok()).and_then(|mut file| {
            let place = file.games.pop()?;
            store.recover(file);
            Some(place)
        });
        // Under a study or a puzzle, the game goes on from where this tab has it now.
        let place = place.filter(|_| route != Route::Live && (route == Route::Game || is_arrival));
        let returned = place.and_then(|place| PlayScreen::of_place(place, store).ok());
        let is_home = route == Route::Game && (returned.is_some() || link.is_empty());
        let followed = (!is_home).then(|| self.follow(route, link));
        if is_home || (is_arrival && !matches!(&followed, Some(Ok(screen)) if screen.is_game())) {
            let play = returned.unwrap_or_else(|| self.latest());
            let home = self.or_live(play);
            self.go(Transition::Open(home));
        }
        followed.into_iter().for_each(|screen| self.show(Source::Link, screen));
    }

    pub(super) fn follow(&mut self, route: Route, link: &str) -> Result<Screen, Problem> {
        let context = &mut self.context;
        Ok(match route {
            Route::Game => {
                PlayScreen::of_link(link, &mut context.store).map(|play| self.or_live(play))?
            }
            Route::Live => LiveScreen::of_link(link, context)?.into(),
            Route::Club { is_wall } => ClubScreen::of_link(link, is_wall, context)?.into(),
            Route::Study(number) => StudyScreen::of_link(link, number, &mut context.store)?.into(),
            Route::Editor => EditorScreen::new(&Game::from_link(link)?).into(),
            Route::Puzzle { start, set, goal } => {
                PuzzleScreen::of_link(link, start, set, goal, context)?.into()
            }
            Route::Lesson(index) => PuzzleScreen::lesson(index, link, context).into(),
        })
    }

    /// The game played or set up last that can be read, or else that of a first visit.
    fn latest(&mut self) -> PlayScreen {
        let store = &self.context.store;
        let (mut unstarted, mut unreadable) = (PlayScreen::unstarted(store), Vec::new());
        while let Some((id, played)) = store.latest(&unreadable) {
            if let Some((_, play)) = unstarted.take_if(|(stamp, _)| Some(*stamp) > played) {
                return play;
            }
            match store
                .game(&id)
                .and_then(|game| PlayScreen::of_stored(game.ok_or(Problem::Empty)?))
            {
                Ok(play) => return play,
                Err(problem) if unreadable.is_empty() => {
                    self.events.push(Event::Unopened { source: Source::LastGame, problem })
                }
                Err(_) => {}
            }
            unreadable.push(id);
        }
        unstarted.map_or_else(PlayScreen::first, |(_, play)| play)
    }

    /// The start of the player's game, with people here in the seats of those elsewhere.
    pub(super) fn local_start(&self) -> Game {
        let start = self.game().restarted();
        if let Screen::Live(_) = self.screens[0] { start.seated(&[]) } else { start }
    }

    fn stored(&mut self, id: &str, link: Option<&str>) -> Result<Screen, Problem> {
        let store = &mut self.context.store;
        let Some(game) = store.game(id)? else {
            return Ok(StudyScreen::of_stored(id, store)?.into());
        };
        let play = PlayScreen::resume(game, link.map(Record::from_link).transpose()?, store)?;
        Ok(self.or_live(play))
    }

    pub(super) fn open(&mut self, destination: Destination) {
        let (allowed, shown) = (self.screen().allowed(&self.context), self.shown().clone());
        let (rules, start, store) = (self.rules(), self.local_start(), &mut self.context.store);
        let screen = match destination {
            Destination::NewGame(link) => {
                let game = Game::from_link(&link).map_err(Problem::from);
                game.map(|game| PlayScreen::chosen(game.restarted(), store).into())
            }
            Destination::Challenge { level, link } => {
                let chosen = link.map(|link| Game::from_link(&link));
                chosen.iter().flatten().for_each(|game| PlayScreen::remember_choices(game, store));
                let game = chosen.unwrap_or(Ok(start));
                game.map(|game| PlayScreen::challenge(&game, level, store).into())
                    .map_err(Into::into)
            }
            Destination::Rules(wanted) if wanted == rules => return,
            Destination::Rules(wanted) => PlayScreen::with_rules(&start, wanted, store)
                .map(Into::into)
                .ok_or(Problem::Damaged),
            Destination::Stored { id, link } => {
                let screen = self.stored(&id, link.as_deref());
                return self.show(Source::StoredGame, screen);
            }
            Destination::Invitation(host) => {
                LiveScreen::host(host, &mut self.context).map(Into::into)
            }
            Destination::NewClub(founder) => {
                ClubScreen::found(founder, &mut self.context).map(Into::into)
            }
            Destination::Club(id) => {
                let Some(club) = ClubScreen::of_stored(&id, &mut self.context) else { return };
                Ok(club.into())
            }
            Destination::Study => match self.screens.last() {
                Some(Screen::Study(_)) => return,
                // Back returns to the editor.
                Some(Screen::Editor(_)) => {
                    let study = StudyScreen::of_game(shown, None, store);
                    return self.go(Transition::Push(study.into()));
                }
                Some(screen) if allowed.review => {
                    Ok(StudyScreen::of_game(shown, screen.game_id(), store).into())
                }
                _ => return,
            },
            // Where there are no hints, the editor would give them.
            Destination::Editor if !allowed.hints => {
                Ok(EditorScreen::new(&shown.restarted()).into())
            }
            Destination::Editor => Ok(EditorScreen::new(&shown).into()),
            Destination::Puzzle { set, link } => {
                let Some(puzzle) = PuzzleScreen::of_set(set, rules, link, &mut self.context) else {
                    return;
                };
                Ok(puzzle.into())
            }
        };
        self.show(Source::Link, screen);
    }
}
