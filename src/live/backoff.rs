//! A wait that doubles each time it is needed again.

use std::ops::RangeInclusive;

use super::Time;

#[derive(Clone, Copy, Default)]
pub struct Backoff {
    pub since: Time,
    pub length: Time,
}

impl Backoff {
    pub fn extend(&mut self, lengths: RangeInclusive<Time>, now: Time) {
        let length = (2 * self.length).clamp(*lengths.start(), *lengths.end());
        *self = Self { since: now, length };
    }

    /// A clock that is set back cannot stretch it.
    pub fn is_over(self, now: Time) -> bool {
        now.abs_diff(self.since) >= self.length
    }
}
