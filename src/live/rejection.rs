//! A relay's refusal of an event or a query, read by its NIP-01 prefix.

use std::ops::RangeInclusive;

use super::{MINUTE, Time};

const LONGEST_REASON: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It has the event already, which is as good as taking it.
    Duplicate,
    RateLimited,
    AuthRequired,
    /// It does not serve us, or wants proof of work, which a phone cannot afford for each move.
    Barred,
    /// The event's size or date is wrong, and the next one's is likely to be.
    Invalid,
    Other,
}

impl Cause {
    pub fn of(reason: &str) -> Self {
        match reason.split(':').next().unwrap_or_default().trim() {
            "duplicate" => Self::Duplicate,
            "rate-limited" => Self::RateLimited,
            "auth-required" => Self::AuthRequired,
            "blocked" | "restricted" | "banned" | "pow" => Self::Barred,
            "invalid" => Self::Invalid,
            _ => Self::Other,
        }
    }

    /// How long the relay is left alone the first time, and at most.
    pub fn wait(self) -> RangeInclusive<Time> {
        let first = match self {
            Self::Barred => 60,
            Self::Invalid => 5,
            _ => 1,
        };
        first * MINUTE..=60 * MINUTE
    }
}

/// The relay's own words, as the player is shown them.
pub fn quote(reason: &str) -> String {
    reason.chars().take(LONGEST_REASON).collect()
}
