//! A study or some puzzles, to be printed with the answers apart.

use serde::Serialize;
use tsify::Tsify;

use super::{PuzzleSet, Screen, Session};
use crate::view;
use crate::{Game, Settings};

/// Two sheets of diagrams.
const MOST_PUZZLES: usize = 12;

/// A position that is only looked at.
#[derive(Debug, Serialize, Tsify)]
pub struct Diagram {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl Diagram {
    pub(super) fn new(game: &Game) -> Self {
        let Settings { rows, cols, .. } = *game.settings();
        Self { rows, cols, cells: view::cells(game) }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Exercise {
    pub diagram: Diagram,
    pub state: view::State,
    /// A puzzle's, or else a study's own words.
    pub goal: Option<super::Goal>,
    pub task: String,
    /// The columns, from 0, and the comments on those moves.
    pub answer: Vec<usize>,
    pub remarks: Vec<String>,
}

impl Exercise {
    pub(super) fn new(game: &Game, answer: Vec<usize>) -> Self {
        let (diagram, state) = (Diagram::new(game), view::State::new(game));
        Self { diagram, state, goal: None, task: String::new(), answer, remarks: Vec::new() }
    }
}

impl Session {
    /// The next unsolved puzzles of a set, or else the study that is shown.
    pub fn worksheet(&self, set: Option<PuzzleSet>) -> Vec<Exercise> {
        match (set, self.screen()) {
            (Some(set), _) => {
                let (puzzles, store) = (&self.context.puzzles, &self.context.store);
                let mut all: Vec<_> = puzzles.of_set(set, self.rules()).collect();
                all.sort_by_cached_key(|known| puzzles.is_solved(&known.link, store));
                all.into_iter().filter_map(|known| known.exercise()).take(MOST_PUZZLES).collect()
            }
            (None, Screen::Study(study)) => study.exercises(),
            _ => Vec::new(),
        }
    }
}
