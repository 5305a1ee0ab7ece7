//! The screens that show a game of their own, while the one on the table waits.

use super::demo::Sign;
use super::editor::Editor;
use super::puzzle::Puzzle;
use super::review::Review;
use super::route::Route;
use super::{Allowed, Answer, Event, Job};
use crate::Game;

pub enum Aside {
    Review(Box<Review>),
    Puzzle(Box<Puzzle>),
    Editor(Editor),
}

impl Aside {
    pub fn shown(&self) -> &Game {
        match self {
            Self::Review(review) => review.shown(),
            Self::Puzzle(puzzle) => puzzle.shown(),
            Self::Editor(editor) => editor.game(),
        }
    }

    pub fn allowed(&self) -> Allowed {
        let stepping =
            |[undo, redo]: [bool; 2]| Allowed { undo, redo, leave: true, ..Allowed::default() };
        match self {
            Self::Review(review) => {
                let play = !review.shown().status().is_over();
                Allowed { play, review: true, hints: true, ..stepping(review.steps()) }
            }
            Self::Puzzle(puzzle) => Allowed {
                play: puzzle.takes_moves(),
                help: puzzle.gives_help(),
                ..stepping(puzzle.steps())
            },
            Self::Editor(editor) => {
                Allowed { review: true, hints: true, paint: true, ..stepping(editor.steps()) }
            }
        }
    }

    pub fn signs(&self) -> Vec<Sign> {
        match self {
            Self::Review(review) => review.signs(),
            Self::Puzzle(puzzle) => puzzle.signs(),
            Self::Editor(_) => Vec::new(),
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        match self {
            Self::Review(review) => review.jobs(),
            Self::Puzzle(puzzle) => puzzle.jobs(),
            Self::Editor(_) => Vec::new(),
        }
    }

    pub fn play(&mut self, column: usize) -> Option<Event> {
        let played = match self {
            Self::Review(review) => review.play(column),
            Self::Puzzle(puzzle) if puzzle.takes_moves() => puzzle.play(column),
            Self::Puzzle(puzzle) => return puzzle.end_demo(),
            Self::Editor(_) => return None,
        };
        Some(Event::played(column, played))
    }

    pub fn step(&mut self, is_forward: bool) -> Option<Event> {
        match self {
            Self::Review(review) => review.step(is_forward),
            Self::Puzzle(puzzle) => puzzle.step(is_forward),
            Self::Editor(editor) => editor.step(is_forward),
        }
    }

    pub fn show_line(&mut self, is_better: bool) -> Option<Event> {
        match self {
            Self::Review(review) => review.show_line(is_better),
            Self::Puzzle(puzzle) => puzzle.show_refutation(),
            Self::Editor(_) => None,
        }
    }

    pub fn answer(&mut self, after: usize, answer: Answer) -> Option<Event> {
        match self {
            Self::Review(review) => review.answer(after, answer),
            Self::Puzzle(puzzle) => puzzle.answer(after, answer),
            Self::Editor(_) => None,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Review(review) => review.fragment(true),
            Self::Puzzle(puzzle) => puzzle.route().fragment(&puzzle.game.link()),
            Self::Editor(editor) => Route::Editor.fragment(&editor.game().link()),
        }
    }
}
