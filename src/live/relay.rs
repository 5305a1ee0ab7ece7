//! The dealings with one relay: connecting, asking what it has, and backing off.

use super::{Key, Order, Time};

/// A relay that has not answered by then is dropped.
const PATIENCE: Time = 8000;
/// The same after the page has slept or been offline, when a socket is often dead and does not say so.
const SHORT_PATIENCE: Time = 3000;
/// Firefox opens one connection to an IP address at a time. So that a relay that hangs does not take
/// those behind it along, each gets this much longer to open than the one before.
const QUEUEING: Time = 2000;
/// Asking again finds what was lost on the way, and what the relay has forgotten.
const POLL: Time = 25_000;
const FIRST_DELAY: Time = 1000;
const LONGEST_DELAY: Time = 60_000;

/// A wait that a clock which is set back cannot stretch.
#[derive(Clone, Copy, Default)]
struct Delay {
    since: Time,
    length: Time,
}

impl Delay {
    fn is_over(self, now: Time) -> bool {
        now.abs_diff(self.since) >= self.length
    }

    fn double(&mut self, now: Time) {
        *self = Self { since: now, length: (2 * self.length).clamp(FIRST_DELAY, LONGEST_DELAY) };
    }
}

/// The bytes of each author's log.
#[derive(Default)]
struct Holdings(Vec<(Key, usize)>);

impl Holdings {
    fn of(&self, author: Key) -> usize {
        self.0.iter().find(|held| held.0 == author).map_or(0, |held| held.1)
    }

    fn raise(&mut self, author: Key, length: usize) {
        match self.0.iter_mut().find(|held| held.0 == author) {
            Some(held) => held.1 = held.1.max(length),
            None => self.0.push((author, length)),
        }
    }
}

/// An event with a log.
#[derive(Clone, Copy)]
pub struct Parcel {
    pub serial: u32,
    pub author: Key,
    pub length: usize,
    pub sent_at: Time,
}

#[derive(Default)]
pub struct Relay {
    /// When the connection was asked for, while there is one.
    began_at: Option<Time>,
    is_open: bool,
    /// Whether it is to be asked now, and to answer soon.
    is_doubted: bool,
    /// When the query that is under way was sent, and the last that was answered.
    asking_at: Option<Time>,
    pub asked_at: Option<Time>,
    holds: Holdings,
    /// What it has shown since the last query.
    shown: Holdings,
    unanswered: Vec<Parcel>,
    pub last_serial: u32,
    pub has_failed: bool,
    /// Its reason, until it takes an event again.
    pub refusal: Option<String>,
    reconnection: Delay,
    quiet: Delay,
}

impl Relay {
    pub fn takes_events(&self, now: Time) -> bool {
        self.asked_at.is_some() && self.quiet.is_over(now)
    }

    pub fn is_connected(&self) -> bool {
        self.began_at.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.asked_at.is_some() && self.unanswered.is_empty()
    }

    pub fn lacks(&self, author: Key, length: usize) -> bool {
        let is_on_its_way = |sent: &Parcel| sent.author == author && sent.length >= length;
        self.holds.of(author) < length && !self.unanswered.iter().any(is_on_its_way)
    }

    pub fn open(&mut self) {
        self.is_open = self.is_connected();
    }

    pub fn fail(&mut self, now: Time) {
        self.reconnection.double(now);
        self.forget_connection();
        self.has_failed = true;
    }

    /// Leaves it alone for a while.
    pub fn rest(&mut self, length: Time, now: Time) {
        self.reconnection = Delay { since: now, length };
        self.forget_connection();
    }

    fn forget_connection(&mut self) {
        let Self { reconnection, quiet, .. } = *self;
        *self = Self { reconnection, quiet, refusal: self.refusal.take(), ..Self::default() };
    }

    pub fn wake(&mut self) {
        self.reconnection = Delay::default();
        self.is_doubted |= self.is_idle() && self.asking_at.is_none();
    }

    pub fn show(&mut self, author: Key, length: usize) {
        self.holds.raise(author, length);
        self.shown.raise(author, length);
    }

    /// It has sent all that it has stored.
    pub fn finish_listing(&mut self, now: Time) {
        let Some(asked_at) = self.asking_at.take() else { return };
        (self.asked_at, self.has_failed, self.is_doubted) = (Some(asked_at), false, false);
        self.holds = std::mem::take(&mut self.shown);
        // One that answers and then hangs up is not called again at once.
        if self.began_at.is_some_and(|began_at| now.abs_diff(began_at) >= POLL) {
            self.reconnection = Delay::default();
        }
    }

    pub fn send(&mut self, parcel: Parcel) {
        self.unanswered.push(parcel);
    }

    /// Gives the parcel, if the relay has taken it.
    pub fn answer(&mut self, serial: u32, refusal: Option<String>, now: Time) -> Option<Parcel> {
        let at = self.unanswered.iter().position(|sent| sent.serial == serial)?;
        let parcel = self.unanswered.remove(at);
        self.refusal = refusal;
        if self.refusal.is_some() {
            self.quiet.double(now);
            return None;
        }
        self.quiet = Delay::default();
        self.show(parcel.author, parcel.length);
        Some(parcel)
    }

    /// What has to be done for the connection. A query is also wanted once it is `ask_at`.
    pub fn tend(&mut self, relay: usize, ask_at: Option<Time>, now: Time) -> Option<Order> {
        let Some(began_at) = self.began_at else {
            self.began_at = self.reconnection.is_over(now).then_some(now);
            return self.began_at.and(Some(Order::Connect { relay }));
        };
        let is_unopened =
            !self.is_open && now.abs_diff(began_at) >= PATIENCE + QUEUEING * relay as Time;
        let mut awaited =
            self.asking_at.into_iter().chain(self.unanswered.first().map(|sent| sent.sent_at));
        let patience = if self.is_doubted { SHORT_PATIENCE } else { PATIENCE };
        if is_unopened || awaited.any(|since| now.abs_diff(since) >= patience) {
            self.fail(now);
            return Some(Order::Disconnect { relay });
        }
        let is_due = self.asked_at.is_none_or(|asked_at| {
            self.is_doubted
                || now.abs_diff(asked_at) >= POLL
                || ask_at.is_some_and(|time| asked_at < time && time <= now)
        });
        if !self.is_open || self.asking_at.is_some() || !is_due {
            return None;
        }
        (self.asking_at, self.shown) = (Some(now), Holdings::default());
        Some(Order::Query { relay })
    }
}
