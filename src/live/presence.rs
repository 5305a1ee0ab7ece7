//! Who has the game open.

use strum::{EnumString, IntoStaticStr};

use super::{Key, Time};

/// A player who is here says so at least this often, while anyone is there to hear it.
const HEARTBEAT: Time = 25_000;
/// Browsers let a hidden tab's timers run once a minute.
const SILENCE: Time = 90_000;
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

#[derive(Default)]
pub struct Presence {
    /// When each player was last heard to be here.
    heard: Vec<(Key, Time)>,
    greeted_at: Option<Time>,
    spoke_at: Time,
    /// What has to be said even if the log has nothing new.
    due: Option<Greeting>,
}

impl Presence {
    pub fn arrive(&mut self) {
        *self = Self { due: Some(Greeting::Hello), ..Self::default() };
    }

    pub fn leave(&mut self) {
        *self = Self { due: self.greeted_at.and(Some(Greeting::Away)), ..Self::default() };
    }

    pub fn hear(&mut self, key: Key, greeting: Greeting, now: Time) {
        let is_new = greeting == Greeting::Hello || self.is_here(key, now) != Some(true);
        self.heard.retain(|heard| heard.0 != key);
        if greeting != Greeting::Away {
            self.heard.push((key, now));
            self.due = self.due.or(is_new.then_some(Greeting::Here));
        }
    }

    /// Another tab has spoken for this player.
    pub fn hear_own(&mut self, greeting: Greeting, now: Time) {
        self.spoke_at = now;
        self.due = self.due.or((greeting == Greeting::Away).then_some(Greeting::Here));
    }

    /// `None` until they have had time to answer.
    pub fn is_here(&self, key: Key, now: Time) -> Option<bool> {
        let is_heard =
            self.heard.iter().any(|heard| heard.0 == key && now.abs_diff(heard.1) < SILENCE);
        let is_known = self.greeted_at.is_some_and(|time| now.abs_diff(time) >= PATIENCE);
        (is_heard || is_known).then_some(is_heard)
    }

    pub fn due(&self, now: Time) -> Option<Greeting> {
        let has_company = self.heard.iter().any(|heard| now.abs_diff(heard.1) < SILENCE);
        let is_time = has_company && now.abs_diff(self.spoke_at) >= HEARTBEAT;
        self.due.or(is_time.then_some(Greeting::Here))
    }

    pub fn speak(&mut self, greeting: Greeting, now: Time) {
        (self.due, self.spoke_at) = (None, now);
        if greeting == Greeting::Hello {
            self.greeted_at = Some(now);
        }
    }
}
