//! Keeps all of a game's players together under 60 events a minute.

use super::{MINUTE, Time};

/// A few are left for greetings, and for those who ask for a seat in vain.
const EVENTS_A_MINUTE: usize = 56;

/// When this player's events of the last minute were sent, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pace(pub Vec<Time>);

impl Pace {
    /// Counts an event if it may go now. The last quarter of a player's share is spread out, so that
    /// quick play slows down and never stops for a minute.
    pub fn take(&mut self, players: usize, now: Time) -> bool {
        self.0.retain(|&sent| now.abs_diff(sent) < MINUTE);
        let share = EVENTS_A_MINUTE / players;
        let left = share.saturating_sub(self.0.len());
        let is_due = |(oldest, last): (&Time, &Time)| {
            let gap = (oldest + MINUTE).saturating_sub(*last) / (left as Time + 1);
            left > 0 && now.abs_diff(*last) >= gap
        };
        let may_go = left > share / 4 || self.0.first().zip(self.0.last()).is_some_and(is_due);
        // No two are the same, so that tabs can tell which they share.
        let time = self.0.last().map_or(now, |last| now.max(last + 1));
        self.0.extend(may_go.then_some(time));
        may_go
    }

    /// Adds what another tab has sent.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
        self.0.sort_unstable();
        self.0.dedup();
        let last = self.0.last().copied().unwrap_or_default();
        self.0.retain(|sent| last - sent < MINUTE);
    }
}
