//! The screens that show a game of their own, while the one on the table waits.

use super::puzzle::Puzzle;
use super::review::Review;
use super::route::Route;
use super::{Allowed, Answer, Event, Job};
use crate::Game;

pub enum Aside {
    Review(Box<Review>),
    Puzzle(Box<Puzzle>),
}

impl Aside {
    pub fn shown(&self) -> &Game {
        match self {
            Self::Review(review) => review.shown(),
            Self::Puzzle(puzzle) => &puzzle.game,
        }
    }

    /// The move counts that Undo and Redo lead to.
    fn stops(&self) -> [Option<usize>; 2] {
        match self {
            Self::Review(review) => review.stops(),
            Self::Puzzle(puzzle) => [puzzle.last_turn(), None],
        }
    }

    pub fn allowed(&self) -> Allowed {
        let [undo, redo] = self.stops().map(|stop| stop.is_some());
        let aside = Allowed { undo, redo, leave: true, ..Allowed::default() };
        match self {
            Self::Review(review) => {
                Allowed { play: review.goes_on_as_shown(), review: true, hints: true, ..aside }
            }
            Self::Puzzle(puzzle) => {
                Allowed { play: puzzle.takes_moves(), help: puzzle.gives_help(), ..aside }
            }
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        match self {
            Self::Review(review) => review.jobs().collect(),
            Self::Puzzle(puzzle) => puzzle.job().into_iter().collect(),
        }
    }

    pub fn step(&mut self, is_forward: bool) -> Option<Event> {
        let move_count = self.stops()[usize::from(is_forward)]?;
        match self {
            Self::Review(review) => review.go_to(move_count),
            Self::Puzzle(puzzle) => puzzle.take_back(),
        }
    }

    pub fn answer(&mut self, after: usize, answer: Answer) -> Option<Event> {
        match self {
            Self::Review(review) => review.answer(after, answer),
            Self::Puzzle(puzzle) => puzzle.answer(after, answer),
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Review(review) => Route::Review(review.position()).fragment(&review.whole_link()),
            Self::Puzzle(puzzle) => puzzle.route().fragment(&puzzle.game.link()),
        }
    }
}
