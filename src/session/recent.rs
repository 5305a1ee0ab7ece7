//! The stored games and studies, a page at a time.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{LiveGame, LiveView, PlayScreen, Session, Transition};
use crate::record::Node;
use crate::store::{STUDIES, Topic};
use crate::view::{self, Problem, State};
use crate::{Game, Record};

/// A position that a stored game can be opened at.
#[derive(Serialize, Tsify)]
pub struct ListedLine {
    pub link: String,
    pub state: State,
    pub cells: Vec<u8>,
}

impl ListedLine {
    fn new(game: &Game) -> Self {
        Self { link: game.link(), state: State::new(game), cells: view::cells(game) }
    }
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Listed {
    pub id: String,
    /// When its last move was made, in milliseconds since 1970.
    pub time: f64,
    pub is_in_play: bool,
    /// Where it resumes, unless there is a problem.
    pub line: Option<ListedLine>,
    pub other_line_count: usize,
    pub live: Option<LiveGame>,
    /// That of which it is the present game.
    pub room: Option<LiveView>,
    pub is_study: bool,
    /// That of its study, if it has one.
    pub title: Option<String>,
    pub problem: Option<Problem>,
}

#[derive(Serialize, Tsify)]
pub struct Listing {
    pub games: Vec<Listed>,
    pub total: usize,
}

impl Session {
    /// Some of the games: the unfinished first, and then the latest first.
    pub fn list(&self, range: Range<usize>) -> Listing {
        let ids = self.context.store.ids();
        let listed = |&id: &&str| {
            let known = self
                .listed(id)
                .unwrap_or_else(|problem| Listed { problem: Some(problem), ..Listed::default() });
            Listed { id: id.into(), is_in_play: self.screens[0].game_id() == Some(id), ..known }
        };
        Listing {
            total: ids.len(),
            games: ids.iter().take(range.end).skip(range.start).map(listed).collect(),
        }
    }

    fn listed(&self, id: &str) -> Result<Listed, Problem> {
        let store = &self.context.store;
        let study = store.get(STUDIES, id);
        let titles =
            study.iter().flatten().flat_map(|study| study.versions(Node::START, Topic::Title));
        let title = titles.map(String::from).next();
        let Some(stored) = store.game(id)? else {
            let study = study?.ok_or(Problem::Empty)?;
            let line = Some(ListedLine::new(&self.replay(&study.record)?));
            return Ok(Listed {
                time: study.time as f64,
                line,
                is_study: true,
                title,
                ..Listed::default()
            });
        };
        let (mut game, live) = (self.replay(&stored.record)?, stored.labels.live.as_ref());
        if stored.labels.is_over {
            game.go_to(usize::MAX);
        }
        Ok(Listed {
            time: stored.labels.time as f64,
            line: Some(ListedLine::new(&game)),
            other_line_count: if live.is_none() { stored.record.other_lines().len() } else { 0 },
            title,
            live: live.map(|live| LiveGame::new(live, &game)),
            room: store
                .room_of_game(id)
                .map(|room| LiveView::of_room(&room, self.context.rooms.now())),
            ..Listed::default()
        })
    }

    /// The ends of some of the lines that a game has left, longest first.
    pub fn other_lines(&self, id: &str, range: Range<usize>) -> Vec<ListedLine> {
        let Ok(Some(stored)) = self.context.store.game(id) else { return Vec::new() };
        let lines = stored.record.other_lines().take(range.end).skip(range.start);
        lines.filter_map(|line| Some(ListedLine::new(&self.replay(&line).ok()?))).collect()
    }

    /// Deleting a room's present game gives up the seat, and tells the others.
    pub(super) fn delete(&mut self, id: &str) {
        if self.context.rooms.leave_club(id, &mut self.context.store) {
            if self.screens[1..].iter().any(|screen| screen.club() == Some(id)) {
                self.go(Transition::Leave);
            }
            return;
        }
        let (start, store) = (self.local_start(), &mut self.context.store);
        if let Some(room) = store.room_of_game(id) {
            self.context.rooms.leave(room, store);
        }
        store.delete(id);
        if self.screens[0].game_id() == Some(id) {
            let play = PlayScreen::start(start, store);
            self.go(Transition::Open(play.into()));
        }
    }

    /// A long game is most likely the one in play, whose moves need not be played again.
    fn replay(&self, record: &Record) -> Result<Game, crate::MovesError> {
        record.game_from((self.game().start() == record.start()).then(|| self.game().clone()))
    }
}
