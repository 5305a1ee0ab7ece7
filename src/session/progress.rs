//! The player's way through the puzzles: what is solved, a rating, and the daily puzzle.

use serde::Serialize;
use tsify::Tsify;

use super::lessons::{Course, LESSONS};
use super::puzzle::{Phase, Puzzle};
use super::shelf::{DAILY, RATING, SOLVED, Shelf, TRIED};
use super::{Aside, Session};

const FIRST_RATING: i32 = 800;
/// The most that one puzzle moves the rating.
const STAKE: i32 = 80;
/// The daily puzzle is the same for everyone, so it is one that a newcomer can solve.
const DAILY_MOVES: std::ops::RangeInclusive<usize> = 2..=3;
/// A prime, so that the days visit every such puzzle before any comes again.
const DAILY_STRIDE: usize = 7919;

/// A puzzle of the site's collection.
pub struct Known {
    pub link: String,
    pub moves: usize,
    pub rating: i32,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Progress {
    pub rating: i32,
    /// The link of the unsolved puzzle nearest to that rating.
    pub rated: Option<String>,
    /// Counted from 1970.
    pub today: u32,
    /// The link of today's puzzle.
    pub daily: Option<String>,
    /// The wrong moves and hints that today's puzzle took, once it is solved.
    pub slips: Option<u32>,
    /// The days in a row, up to today or yesterday, on which the daily puzzle was solved.
    pub streak: u32,
}

fn name(kind: &str, link: &str) -> String {
    [kind, &link.to_ascii_lowercase()].concat()
}

fn daily_name(day: u32) -> String {
    format!("{DAILY}{day}")
}

/// The puzzles that the page has told of, and what the shelf says of them.
#[derive(Default)]
pub struct Collection(Vec<Known>);

impl Shelf {
    fn number(&self, name: &str) -> Option<u32> {
        self.note(name)?.parse().ok()
    }

    fn is_solved(&self, link: &str) -> bool {
        self.flag(&name(SOLVED, link))
    }

    fn is_met(&self, link: &str) -> bool {
        self.is_solved(link) || self.note(&name(TRIED, link)).is_some()
    }

    fn rating(&self) -> i32 {
        self.number(RATING).map_or(FIRST_RATING, |rating| rating as i32)
    }
}

impl Collection {
    fn daily(&self, day: u32) -> Option<&Known> {
        let mut short = self.0.iter().filter(|known| DAILY_MOVES.contains(&known.moves));
        let index = (day as usize * DAILY_STRIDE).checked_rem(short.clone().count())?;
        short.nth(index)
    }

    /// Those `shown` are passed over for the next rated puzzle, so that one can be skipped.
    fn progress(&self, shelf: &Shelf, shown: &[String]) -> Progress {
        let (rating, today) = (shelf.rating(), shelf.today());
        let fresh = self
            .0
            .iter()
            .filter(|known| !shelf.is_solved(&known.link) && !shown.contains(&known.link));
        let rated =
            fresh.min_by_key(|known| (shelf.is_met(&known.link), known.rating.abs_diff(rating)));
        let slips = shelf.number(&daily_name(today));
        let earlier = (0..today).rev().take_while(|&day| shelf.note(&daily_name(day)).is_some());
        let link = |known: &Known| known.link.clone();
        Progress {
            rating,
            rated: rated.map(link),
            today,
            daily: self.daily(today).map(link),
            slips,
            streak: earlier.count() as u32 + u32::from(slips.is_some()),
        }
    }

    /// Only what happens first in a puzzle moves the rating: Elo's rule, with a straight line for its curve.
    fn rate(&self, link: &str, is_solved: bool, shelf: &mut Shelf) {
        let Some(known) = self.0.iter().find(|known| known.link == link && !shelf.is_met(link))
        else {
            return;
        };
        let expected = (50 + (shelf.rating() - known.rating) / 8).clamp(5, 95);
        let change = STAKE * (100 * i32::from(is_solved) - expected) / 100;
        shelf.set_note(RATING, &(shelf.rating() + change).max(0).to_string());
    }

    /// A wrong move, a hint, or the solution.
    fn note_slip(&self, link: &str, shelf: &mut Shelf) {
        self.rate(link, false, shelf);
        let name = name(TRIED, link);
        shelf.set_note(&name, &(shelf.number(&name).unwrap_or(0) + 1).to_string());
    }

    fn note_solved(&self, link: &str, shelf: &mut Shelf) {
        self.rate(link, true, shelf);
        shelf.set_flag(&name(SOLVED, link), true);
        let today = shelf.today();
        if self.daily(today).is_some_and(|daily| daily.link == link)
            && shelf.note(&daily_name(today)).is_none()
        {
            let slips = shelf.number(&name(TRIED, link)).unwrap_or(0);
            shelf.set_note(&daily_name(today), &slips.to_string());
        }
    }
}

impl Session {
    /// Tells of a puzzle of the collection, which is too large for the first download.
    pub fn add_puzzle(&mut self, known: Known) {
        self.collection.0.push(known);
    }

    pub fn progress(&self) -> Progress {
        self.collection.progress(&self.shelf, &self.met)
    }

    pub fn is_solved(&self, puzzle_link: &str) -> bool {
        self.shelf.is_solved(puzzle_link)
    }

    /// Each lesson's course, and whether it is done.
    pub fn lessons(&self) -> Vec<(Course, bool)> {
        LESSONS.iter().map(|lesson| (lesson.course, self.is_solved(lesson.link))).collect()
    }

    /// Whether this browser has no game and no lesson behind it.
    pub(super) fn is_newcomer(&self) -> bool {
        self.shelf.is_empty() && !self.is_solved(LESSONS[0].link)
    }

    /// An address can hold a solution that was only shown, which is not yet the player's.
    pub(super) fn meet_puzzle(&mut self) {
        let Some(Aside::Puzzle(puzzle)) = self.aside.as_mut() else { return };
        if puzzle.phase == Phase::Solved && !self.shelf.is_solved(&puzzle.link()) {
            puzzle.phase = Phase::Shown;
        }
        self.met.push(puzzle.link());
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        if let Aside::Puzzle(puzzle) = self.aside.as_ref()? { Some(puzzle) } else { None }
    }

    pub(super) fn ask_for_help(&mut self, phase: Phase) {
        if let Some(Aside::Puzzle(puzzle)) = self.aside.as_mut()
            && puzzle.gives_help()
        {
            puzzle.phase = phase;
        }
    }

    /// Stores what a command has brought about in the puzzle, which was in `earlier` before it.
    pub(super) fn note_progress(&mut self, earlier: Option<Phase>) {
        let Some(puzzle) = self.puzzle().filter(|puzzle| Some(puzzle.phase) != earlier) else {
            return;
        };
        match (puzzle.phase, puzzle.link()) {
            (Phase::Solved, link) => self.collection.note_solved(&link, &mut self.shelf),
            (Phase::Wrong | Phase::Hinting | Phase::Showing, link) => {
                self.collection.note_slip(&link, &mut self.shelf)
            }
            _ => {}
        }
    }
}
