//! What has happened in a room while its player was not looking.

use serde::Serialize;
use tsify::Tsify;

use super::{Act, Ending, Intent, Person, Room, Time};

/// A phrase stays on the screen for this long.
const SHOWN_FOR: Time = 6000;

/// Why a game is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Attention {
    /// The others are waiting for this player's move or answer.
    Turn,
    /// The game has ended, or someone wants a rematch or has said something.
    News,
}

/// The number of games that the player has seen end, and then that of each person's acts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seen(pub Vec<u64>);

impl Seen {
    pub fn of(room: &Room) -> Self {
        let ended = room.series.number + usize::from(room.ending().is_some());
        let acts = room.series.people.iter().map(|&key| room.ledger.acts_of(key).len());
        Self([ended].into_iter().chain(acts).map(|count| count as u64).collect())
    }

    fn count(&self, at: usize) -> usize {
        self.0.get(at).map_or(0, |&count| count as usize)
    }

    pub fn merge(&mut self, other: &Self) {
        let places = 0..self.0.len().max(other.0.len());
        self.0 = places.map(|at| self.count(at).max(other.count(at)) as u64).collect();
    }
}

impl Room {
    fn unseen_acts(&self) -> impl Iterator<Item = (Person, &Act)> {
        self.series.people.iter().enumerate().flat_map(|(person, &key)| {
            let unseen = self.ledger.acts_of(key).iter().skip(self.seen.count(1 + person));
            unseen.map(move |act| (person, act))
        })
    }

    fn unseen_phrase(&self) -> Option<(Person, usize)> {
        let phrase = |(person, act): (Person, &Act)| match *act {
            Act::Say(phrase) => Some((person, phrase)),
            _ => None,
        };
        self.unseen_acts().filter_map(phrase).last()
    }

    /// The phrase to show, and whose it is.
    pub fn phrase(&self, now: Time) -> Option<(Person, usize)> {
        let shown = self.said.filter(|&(_, time)| now.abs_diff(time) < SHOWN_FOR);
        self.unseen_phrase().or(shown.map(|(phrase, _)| phrase))
    }

    /// The player has the game before their eyes.
    pub fn see(&mut self, now: Time) {
        self.said = self.unseen_phrase().map(|phrase| (phrase, now)).or(self.said);
        let mut seen = Seen::of(self);
        seen.merge(&self.seen);
        self.ledger.is_changed |= seen != self.seen;
        self.seen = seen;
    }

    pub fn attention(&self) -> Option<Attention> {
        let me = self.me()?;
        if self.is_my_turn() || self.act_for(Intent::Accept, 0).is_some() {
            return Some(Attention::Turn);
        }
        let has_ended = self.ending().is_some_and(|ending| ending != Ending::Resigned(me))
            && self.seen.count(0) <= self.series.number;
        let is_news =
            |(person, act): (_, &Act)| person != me && matches!(act, Act::Say(_) | Act::Rematch);
        (has_ended || self.unseen_acts().any(is_news)).then_some(Attention::News)
    }
}
