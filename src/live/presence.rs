//! Who has the game open.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr};

use super::{Key, MINUTE, Time};

/// Browsers let a hidden tab's timers run once a minute, so a heartbeat may be that late.
const LATENESS: Time = MINUTE + 15_000;
/// The time that others get to answer a greeting.
const PATIENCE: Time = 3000;

/// What a message says of its sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Greeting {
    /// Has just come, and asks who else is here.
    Hello,
    Here,
    Away,
}

/// How often a device speaks and asks. The more there are in a room, the less often each does.
#[derive(Clone, Copy, Default)]
pub struct Cadence {
    /// Between its own heartbeats.
    pub heartbeat: Time,
    /// At least, between its answers to those who come.
    pub answers: Time,
    /// Between its queries, while the room is open.
    pub poll: Time,
}

#[derive(Default)]
pub struct Presence {
    pub cadence: Cadence,
    /// When each player was last heard to be here.
    heard: BTreeMap<Key, Time>,
    greeted_at: Option<Time>,
    spoke_at: Time,
    /// What has to be said even if the log has nothing new.
    due: Option<Greeting>,
    is_asked: bool,
    /// When the last two events were sent that held nothing else.
    spent: [Option<Time>; 2],
}

impl Presence {
    pub fn arrive(&mut self) {
        (self.due, self.greeted_at) = (Some(Greeting::Hello), None);
    }

    pub fn leave(&mut self) {
        self.due = self.greeted_at.take().and(Some(Greeting::Away));
        self.heard.clear();
    }

    pub fn hear(&mut self, key: Key, greeting: Greeting, now: Time) {
        if greeting == Greeting::Away {
            self.heard.remove(&key);
            return;
        }
        let is_new = greeting == Greeting::Hello
            || (self.is_here(key, now) == Some(false) && now.abs_diff(self.spoke_at) >= PATIENCE);
        self.due = self.due.or(is_new.then_some(Greeting::Here));
        self.is_asked |= greeting == Greeting::Hello;
        self.heard.insert(key, now);
    }

    /// Another tab has spoken for this player.
    pub fn hear_own(&mut self, greeting: Greeting, now: Time) {
        self.spoke_at = now;
        self.due = self.due.or((greeting == Greeting::Away).then_some(Greeting::Here));
    }

    fn is_recent(&self, time: Time, now: Time) -> bool {
        now.abs_diff(time) < self.cadence.heartbeat + LATENESS
    }

    /// `None` until they have had time to answer.
    pub fn is_here(&self, key: Key, now: Time) -> Option<bool> {
        let is_heard = self.heard.get(&key).is_some_and(|&time| self.is_recent(time, now));
        (is_heard || self.is_known(now)).then_some(is_heard)
    }

    fn is_known(&self, now: Time) -> bool {
        self.greeted_at.is_some_and(|time| now.abs_diff(time) >= PATIENCE + self.cadence.answers)
    }

    /// The greeting of a message that goes out anyway.
    pub fn take(&mut self, usual: Greeting, now: Time) -> Greeting {
        let greeting = self.due.take().unwrap_or(usual);
        (self.spoke_at, self.is_asked) = (now, false);
        if greeting == Greeting::Hello {
            self.greeted_at = Some(now);
        }
        greeting
    }

    /// A greeting that is worth an event of its own. An answer or a goodbye comes once for each hello.
    pub fn take_due(&mut self, now: Time) -> Option<Greeting> {
        let has_company = self.heard.values().any(|&time| self.is_recent(time, now));
        let is_time = has_company && now.abs_diff(self.spoke_at) >= self.cadence.heartbeat;
        let is_allowed = self.due == Some(Greeting::Away)
            || (self.is_asked && now.abs_diff(self.spoke_at) >= self.cadence.answers)
            || (!self.is_asked && self.spent[0].is_none_or(|time| now.abs_diff(time) > MINUTE));
        (is_allowed && (is_time || self.due.is_some())).then(|| {
            self.spent = [self.spent[1], Some(now)];
            self.take(Greeting::Here, now)
        })
    }
}
