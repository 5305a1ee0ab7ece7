//! A player's rating and daily puzzles, for each rule set.

use serde::Serialize;
use tsify::Tsify;

use super::sets::{KnownPuzzle, rules_of};
use crate::Rules;
use crate::store::{COMMON_RATING, DAILY, RATINGS, Ranked, SOLVED, Store, TRIED};

const FIRST_RATING: i32 = 800;
/// The most that one puzzle moves the rating.
const STAKE: i32 = 80;

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Progress {
    pub rating: i32,
    /// That of the daily puzzle, counted from 1970.
    pub day: u32,
    /// The wrong moves and hints that it took, once it is solved.
    pub slips: Option<u32>,
    /// The days in a row, up to that one or the one before, on which the daily puzzle was solved.
    pub streak: u32,
}

impl Progress {
    pub(in crate::session) fn new(rules: Rules, day: u32, store: &Store) -> Self {
        // The days on which there was one puzzle for both rule sets count for both.
        let solved = |day: u32| {
            store.find(DAILY, &daily_id(rules, day)).or(store.find(DAILY, &day.to_string()))
        };
        let earlier = (0..day).rev().take_while(|&day| solved(day).is_some()).count() as u32;
        let slips = solved(day);
        Self {
            rating: rating(rules, store).0,
            day,
            slips,
            streak: earlier + u32::from(slips.is_some()),
        }
    }
}

/// Its slips are counted under this too, apart from those made when a set had the same puzzle.
pub(super) fn daily_id(rules: Rules, day: u32) -> String {
    format!("{rules}-{day}")
}

/// The rating, and the number of puzzles that it rests on.
pub(super) fn rating(rules: Rules, store: &Store) -> (i32, u64) {
    let stored = store.find(RATINGS, rules.into()).max(store.find(RATINGS, COMMON_RATING));
    stored.map_or((FIRST_RATING, 0), |stored| (stored.value.into(), stored.rank))
}

pub(super) fn is_tried(link: &str, store: &Store) -> bool {
    let id = link.to_ascii_lowercase();
    store.has(SOLVED, &id) || store.has(TRIED, &id)
}

/// Only what happens first in a puzzle moves the rating: Elo's rule, with a straight line for its curve.
pub(super) fn rate(known: &KnownPuzzle, is_solved: bool, store: &mut Store) {
    if is_tried(&known.link, store) {
        return;
    }
    let rules = rules_of(&known.link);
    let (rating, puzzles) = rating(rules, store);
    let expected = (50 + (rating - known.rating) / 8).clamp(5, 95);
    let change = STAKE * (100 * i32::from(is_solved) - expected) / 100;
    let value = (rating + change).clamp(0, u16::MAX.into()) as u16;
    let _ = store.put(RATINGS, rules.into(), &Ranked { rank: puzzles.saturating_add(1), value });
}

/// A wrong move, a hint, or the solution.
pub(super) fn count_slip(id: &str, store: &mut Store) {
    let count = store.find(TRIED, id).unwrap_or(0).saturating_add(1);
    let _ = store.put(TRIED, id, &count);
}
