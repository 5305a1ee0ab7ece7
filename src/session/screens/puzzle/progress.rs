//! The player's way through the puzzles: what is solved, a rating, and the daily puzzle.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::LESSONS;
use crate::store::{DAILY, PUZZLE_RATING, RATINGS, Ranked, SOLVED, Store, TRIED};

const FIRST_RATING: i32 = 800;
/// The most that one puzzle moves the rating.
const STAKE: i32 = 80;
/// The daily puzzle is the same for everyone, so it is one that a newcomer can solve.
const DAILY_MOVES: std::ops::RangeInclusive<usize> = 2..=3;
/// A prime, so that the days visit every such puzzle before any comes again.
const DAILY_STRIDE: usize = 7919;

/// A puzzle of the site's collection.
#[derive(Deserialize, Tsify)]
pub struct KnownPuzzle {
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

/// The puzzles that the page has told of, as they are too many for the first download.
#[derive(Default)]
pub struct Collection {
    pub known: Vec<KnownPuzzle>,
    /// Those opened on this visit are passed over for the next rated puzzle, so that one can be skipped.
    opened: Vec<String>,
}

/// The rating, and the number of puzzles that it rests on.
fn rating(store: &Store) -> (i32, u64) {
    let stored = store.find(RATINGS, PUZZLE_RATING);
    stored.map_or((FIRST_RATING, 0), |stored| (stored.value.into(), stored.rank))
}

fn slips(link: &str, store: &Store) -> Option<u32> {
    store.find(TRIED, &link.to_ascii_lowercase())
}

impl Collection {
    pub fn is_solved(&self, link: &str, store: &Store) -> bool {
        store.has(SOLVED, &link.to_ascii_lowercase())
    }

    pub fn has_begun_lessons(&self, store: &Store) -> bool {
        self.is_solved(LESSONS[0].link, store)
    }

    fn is_tried(&self, link: &str, store: &Store) -> bool {
        self.is_solved(link, store) || slips(link, store).is_some()
    }

    pub(super) fn meet(&mut self, link: String) {
        self.opened.push(link);
    }

    fn daily(&self, day: u32) -> Option<&KnownPuzzle> {
        let mut short = self.known.iter().filter(|known| DAILY_MOVES.contains(&known.moves));
        let index = (day as usize * DAILY_STRIDE).checked_rem(short.clone().count())?;
        short.nth(index)
    }

    pub fn progress(&self, store: &Store) -> Progress {
        let ((rating, _), today) = (rating(store), store.device.today());
        let is_fresh =
            |link| !self.is_solved(link, store) && !self.opened.iter().any(|opened| opened == link);
        let fresh = self.known.iter().filter(|known| is_fresh(&known.link));
        let rated = fresh
            .min_by_key(|known| (self.is_tried(&known.link, store), known.rating.abs_diff(rating)));
        let slips = store.find(DAILY, &today.to_string());
        let earlier = (0..today).rev().take_while(|day| store.has(DAILY, &day.to_string()));
        let link = |known: &KnownPuzzle| known.link.clone();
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
    fn rate(&self, link: &str, is_solved: bool, store: &mut Store) {
        let known = self.known.iter().find(|known| known.link == link);
        let Some(known) = known.filter(|_| !self.is_tried(link, store)) else { return };
        let (rating, puzzles) = rating(store);
        let expected = (50 + (rating - known.rating) / 8).clamp(5, 95);
        let change = STAKE * (100 * i32::from(is_solved) - expected) / 100;
        let new = Ranked {
            rank: puzzles.saturating_add(1),
            value: (rating + change).clamp(0, u16::MAX.into()) as u16,
        };
        let _ = store.put(RATINGS, PUZZLE_RATING, &new);
    }

    /// A wrong move, a hint, or the solution.
    pub(super) fn note_slip(&self, link: &str, store: &mut Store) {
        self.rate(link, false, store);
        let count = slips(link, store).unwrap_or(0).saturating_add(1);
        let _ = store.put(TRIED, &link.to_ascii_lowercase(), &count);
    }

    pub(super) fn note_solved(&self, link: &str, store: &mut Store) {
        self.rate(link, true, store);
        let _ = store.put(SOLVED, &link.to_ascii_lowercase(), &1);
        let (today, count) = (store.device.today(), slips(link, store).unwrap_or(0));
        if self.daily(today).is_some_and(|daily| daily.link == link)
            && !store.has(DAILY, &today.to_string())
        {
            let _ = store.put(DAILY, &today.to_string(), &count);
        }
    }
}
