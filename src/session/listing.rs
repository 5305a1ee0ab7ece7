//! The stored games, a page at a time.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{LiveView, Session};
use crate::live::Peer;
use crate::view::{self, Problem, State};
use crate::{Game, LinkError, Record, SaveError};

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
    /// When it was last played, in milliseconds since 1970.
    pub time: f64,
    pub is_in_play: bool,
    /// Where it resumes, unless there is a problem.
    pub line: Option<ListedLine>,
    pub other_line_count: usize,
    pub live: Option<LiveView>,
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
        let ids = self.shelf.ids();
        let listed = |id: &str| {
            let known = self.listed(id).unwrap_or_else(|error| Listed {
                problem: Some(error.into()),
                ..Listed::default()
            });
            Listed { id: id.into(), is_in_play: self.table.id.as_deref() == Some(id), ..known }
        };
        Listing {
            total: ids.len(),
            games: ids.take(range.end).skip(range.start).map(listed).collect(),
        }
    }

    fn listed(&self, id: &str) -> Result<Listed, SaveError> {
        let entry = self.shelf.load(id)?.ok_or(SaveError::Empty)?;
        let game = self.replay(&entry.record).map_err(LinkError::from)?;
        Ok(Listed {
            time: entry.labels.time as f64,
            line: Some(ListedLine::new(&game)),
            other_line_count: if entry.labels.is_for_the_table() {
                entry.record.other_lines().len()
            } else {
                0
            },
            is_study: entry.labels.is_study,
            title: super::review::title_of(id, &self.shelf),
            live: self.room_of_game(id).map(|(_, room)| LiveView::new(&Peer::new(room, 0), 0)),
            ..Listed::default()
        })
    }

    /// The ends of some of the lines that a game has left, longest first.
    pub fn other_lines(&self, id: &str, range: Range<usize>) -> Vec<ListedLine> {
        let Ok(Some(entry)) = self.shelf.load(id) else { return Vec::new() };
        let lines = entry.record.other_lines().take(range.end).skip(range.start);
        lines.filter_map(|line| Some(ListedLine::new(&self.replay(&line).ok()?))).collect()
    }

    /// A long game is most likely the one in play, whose moves need not be played again.
    fn replay(&self, record: &Record) -> Result<Game, crate::MovesError> {
        let in_play = &self.table.game;
        record.game_from((in_play.start() == record.start()).then(|| in_play.clone()))
    }
}
