//! What all of a tab's rooms share at one relay: the socket, and the allowance of events.

use std::ops::RangeInclusive;

use super::backoff::Backoff;
use super::{MINUTE, Time};

/// A relay that has not answered by then is dropped.
pub(super) const PATIENCE: Time = 8000;
/// Firefox opens one connection to an IP address at a time. So that a relay that hangs does not take
/// those behind it along, each gets this much longer to open than the one before.
const QUEUEING: Time = 2000;
const RECONNECTING: RangeInclusive<Time> = 1000..=10 * MINUTE;
/// A connection that has lasted this long starts the waits afresh.
const LASTING: Time = 25_000;

/// The wait after `rate-limited`, for a move that no other relay has taken.
const LIMITED: RangeInclusive<Time> = 20_000..=20 * MINUTE;
/// For a while after that, a game's players together keep to 6 events a minute.
const SLOW_GAP: Time = 10_000;
const SLOW_FOR: Time = 3 * MINUTE;

/// Who gets what is left of a short allowance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A move for which the others are running this player's clock.
    Timed,
    /// An act that the game waits for, and that no relay has.
    Urgent,
    /// A phrase, or what another relay has.
    Spare,
    Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    Connect,
    Disconnect,
}

#[derive(Clone, Copy, Default)]
enum Socket {
    #[default]
    Closed,
    Opening(Time),
    Open(Time),
    /// It has failed, and is still to be closed.
    Broken,
}

#[derive(Default)]
pub struct Relay {
    socket: Socket,
    /// Counts the sockets that have ended, each taking its queries along.
    pub(super) generation: u32,
    pub(super) has_failed: bool,
    reconnection: Backoff,
    /// When it last said `rate-limited`, and in which words.
    limited: Option<(Time, String)>,
    /// Whether that was to a greeting, which is no reason to hold a move back.
    was_greeting: bool,
    quiet: Backoff,
    sent_at: Time,
}

impl Relay {
    pub fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open(_))
    }

    pub fn open(&mut self, now: Time) {
        if let Socket::Opening(_) = self.socket {
            self.socket = Socket::Open(now);
        }
    }

    pub fn fail(&mut self, now: Time) {
        match self.socket {
            Socket::Closed | Socket::Broken => return,
            Socket::Open(since) if now.abs_diff(since) >= LASTING => self.wake(),
            _ => {}
        }
        self.reconnection.extend(RECONNECTING, now);
        (self.socket, self.generation, self.has_failed) =
            (Socket::Broken, self.generation + 1, true);
    }

    /// Connects now, if it was waiting to.
    pub fn wake(&mut self) {
        self.reconnection = Backoff::default();
    }

    /// What has to be done for the sockets, which are open for as long as any room needs them.
    pub fn tend(relays: &mut [Self], is_needed: bool, now: Time) -> Vec<(usize, SocketOrder)> {
        // With no relay at all, the player is waiting.
        let longest = if relays.iter().any(Self::is_open) { Time::MAX } else { MINUTE };
        let order = |(at, relay): (usize, &mut Self)| {
            if let Socket::Opening(since) = relay.socket
                && now.abs_diff(since) >= PATIENCE + QUEUEING * at as Time
            {
                relay.fail(now);
            }
            let wait =
                Backoff { length: relay.reconnection.length.min(longest), ..relay.reconnection };
            match relay.socket {
                Socket::Closed if is_needed && wait.is_over(now) => {
                    relay.socket = Socket::Opening(now);
                    Some((at, SocketOrder::Connect))
                }
                Socket::Closed => None,
                Socket::Opening(_) | Socket::Open(_) if is_needed => None,
                _ => {
                    (relay.socket, relay.generation) = (Socket::Closed, relay.generation + 1);
                    Some((at, SocketOrder::Disconnect))
                }
            }
        };
        relays.iter_mut().enumerate().filter_map(order).collect()
    }

    /// Refusals of events that were under way together count once.
    pub(super) fn limit(&mut self, reason: String, was_greeting: bool, now: Time) {
        if self.quiet.is_over(now) {
            self.quiet.extend(LIMITED, now);
        }
        (self.limited, self.was_greeting) = (Some((now, reason)), was_greeting);
    }

    /// It grows with each `rate-limited` in a row.
    pub(super) fn wait(&self) -> Time {
        self.quiet.length
    }

    /// Its words, if its limit holds back an event of a game with this many players.
    pub(super) fn holds_back(&self, priority: Priority, players: usize, now: Time) -> Option<&str> {
        let (limited_at, reason) = self.limited.as_ref()?;
        let (since, gap) = (now.abs_diff(*limited_at), now.abs_diff(self.sent_at));
        let is_early = |times: Time| {
            since < times * self.quiet.length
                || (since < SLOW_FOR && gap < times * SLOW_GAP * players as Time)
        };
        let is_held = match priority {
            Priority::Timed | Priority::Urgent if self.was_greeting => false,
            Priority::Timed => since < self.quiet.length.min(*LIMITED.start()),
            Priority::Urgent => is_early(1),
            Priority::Spare => is_early(3),
            Priority::Presence => is_early(3) || since < 3 * SLOW_FOR,
        };
        is_held.then_some(reason)
    }

    pub(super) fn count_event(&mut self, now: Time) {
        self.sent_at = now;
    }

    pub(super) fn has_taken_event(&mut self, now: Time) {
        if self.quiet.is_over(now) {
            self.quiet = Backoff::default();
        }
    }
}
