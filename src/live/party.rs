//! What a [`Peer`](super::Peer) carries between devices: the logs of a game, or those of a club.

use super::log::Entry;
use super::presence::Cadence;
use super::relay::Priority;
use super::{Invitation, Key, Ledger, Time};

pub trait Party {
    type Act: Entry;

    fn invitation(&self) -> &Invitation;
    /// The keys of its events are derived from this.
    fn link(&self) -> String;
    fn ledger(&self) -> &Ledger<Self::Act>;
    fn ledger_mut(&mut self) -> &mut Ledger<Self::Act>;
    fn cadence(&self) -> Cadence;

    /// Whether this device's log is of use to the others.
    fn takes_part(&self) -> bool;
    /// Whether it matters who is here.
    fn wants_presence(&self) -> bool;
    /// Whether this device gives that author's log to relays that lack it.
    fn passes_on(&self, author: Key) -> bool;
    /// Of what this player has not sent.
    fn priority(&self, now: Time) -> Priority;

    /// Takes in a log that its author has signed, and says whether it is a true copy.
    fn hear(&mut self, author: Key, text: &str, now: Time) -> bool;
    /// Takes in what another tab has stored, and says whether this player did something there.
    fn catch_up(&mut self, stored: &Self, now: Time) -> bool;

    fn has_unsent(&self) -> bool {
        self.takes_part() && self.ledger().has_unsent()
    }

    fn confirm(&mut self, length: usize, _now: Time) {
        self.ledger_mut().confirm(length);
    }

    fn hear_nonsense(&mut self, _author: Key) {}

    /// What goes along with a greeting, and what comes of another's.
    fn aside(&self, _now: Time) -> String {
        String::new()
    }

    fn hear_aside(&mut self, _author: Key, _text: &str, _now: Time) {}

    /// When the relays must be asked again, whenever they were last.
    fn asking_time(&self) -> Option<Time> {
        None
    }
}
