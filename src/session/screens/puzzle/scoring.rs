//! What a try at a puzzle adds to the player's progress.

use super::progress::{count_slip, daily_id, rate};
use super::{Goal, Phase, PuzzleScreen, PuzzleSet};
use crate::session::Context;
use crate::store::{DAILY, OPENINGS, SOLVED, TRIED};

impl PuzzleScreen {
    /// A daily puzzle keeps the day on which it was opened, through midnight and a reload.
    pub(super) fn find_day(&mut self, Context { store, puzzles, .. }: &mut Context) {
        if self.set != PuzzleSet::Daily || self.day.is_some() {
            return;
        }
        let (rules, today, link) = (self.rules(), store.device.today(), self.link());
        let is_its_day = |&day: &u32| {
            puzzles.daily(rules, day).is_some_and(|daily| daily.link == link)
                && (day == today || store.has(TRIED, &daily_id(rules, day)))
        };
        self.day = [today, today.saturating_sub(1)].into_iter().find(is_its_day);
        self.day.into_iter().for_each(|day| _ = store.put(TRIED, &daily_id(rules, day), &0));
    }

    /// Stores a slip, or what the phase has just become.
    pub(super) fn note_progress(
        &mut self,
        is_helped: bool,
        Context { store, puzzles, .. }: &mut Context,
    ) {
        let is_right = !is_helped && self.phase == Phase::Solved;
        if !self.is_own || !(is_right || is_helped || self.phase == Phase::Wrong) {
            return;
        }
        self.is_clean &= is_right;
        let link = self.link();
        let (id, daily) =
            (link.to_ascii_lowercase(), self.day.map(|day| daily_id(self.rules(), day)));
        if let Some(known) = puzzles.find(&link).filter(|known| known.is_in(PuzzleSet::Rated))
            && let Goal::Win(_) = self.goal
        {
            rate(known, is_right, store);
        }
        match self.goal {
            Goal::Improve(_) if self.set == PuzzleSet::Practice => {
                store.note_practice(&link, is_right)
            }
            Goal::Improve(_) => {}
            Goal::Keep(moves) if self.is_clean => _ = store.put(OPENINGS, &id, &(moves as u32)),
            Goal::Keep(_) => {}
            _ if is_right => {
                let _ = store.put(SOLVED, &id, &1);
                if let Some(daily) = daily.filter(|daily| !store.has(DAILY, daily)) {
                    let _ = store.put(DAILY, &daily, &store.find(TRIED, &daily).unwrap_or(0));
                }
            }
            _ => [Some(id), daily].iter().flatten().for_each(|id| count_slip(id, store)),
        }
    }
}
