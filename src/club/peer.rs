//! A club on the network.

use super::{Act, Club, ClubIntent, Number, Order};
use crate::live::{Cadence, Invitation, Key, Ledger, Party, Peer, Priority, Relay, Requests, Time};

/// Anyone with the link can make keys. Beyond this many, only members are heard.
const MOST_LOGS: usize = 160;
/// Up to this many, everyone answers a newcomer at once.
const FEW: Time = 8;

impl Peer<Club> {
    /// For each member, whether they may be taken to be here.
    pub fn attendance(&self, relays: &[Relay], now: Time) -> Vec<bool> {
        let is_here = |key| key == self.room.ledger.key() || !self.is_away(key, relays, now);
        self.room
            .state
            .members
            .iter()
            .map(|member| !member.is_gone && is_here(member.key))
            .collect()
    }

    /// Until then, a round might pair someone who was last here a week ago.
    pub fn knows_who_is_here(&self, relays: &[Relay], now: Time) -> bool {
        let others =
            self.room.state.members.iter().filter(|member| member.key != self.room.ledger.key());
        others
            .filter(|member| member.can_be_paired())
            .all(|member| self.knows_of(member.key, relays, now))
    }

    pub fn act(&mut self, intent: ClubIntent) {
        self.room.act(intent);
        self.release();
    }

    pub fn order(&mut self, order: Order, relays: &[Relay], now: Time) {
        let is_pairing = matches!(order, Order::Start(_) | Order::NextRound(_));
        if is_pairing && !self.knows_who_is_here(relays, now) {
            return;
        }
        let here = self.attendance(relays, now);
        self.room.order(order, &|number: Number| here[number]);
        self.release();
    }

    /// Does what is due, and says what to send. The club is to be stored first.
    pub fn requests(&mut self, relays: &mut [Relay], now: Time) -> Requests {
        self.check(relays, now);
        if self.asked_at().is_some() && self.is_attended() {
            self.room.come_in();
            let mut has_acted = self.room.admit();
            if self.room.is_organiser() && self.knows_who_is_here(relays, now) {
                let here = self.attendance(relays, now);
                has_acted |= self.room.go_on(&|number: Number| here[number], now);
            }
            if has_acted {
                self.hold(now);
            }
        }
        self.exchange(relays, now)
    }
}

impl Party for Club {
    type Act = Act;

    fn invitation(&self) -> &Invitation {
        &self.charter.terms
    }

    fn link(&self) -> String {
        self.charter.link_for("")
    }

    fn ledger(&self) -> &Ledger<Act> {
        &self.ledger
    }

    fn ledger_mut(&mut self) -> &mut Ledger<Act> {
        &mut self.ledger
    }

    /// Whatever its size, a club sends about 15 heartbeats a minute, and two answers a second at most.
    fn cadence(&self) -> Cadence {
        let size = self.state.members.iter().filter(|member| !member.is_gone).count() as Time;
        let heartbeat = 4000 * size.max(16);
        Cadence { heartbeat, answers: 500 * size.saturating_sub(FEW), poll: heartbeat / 2 }
    }

    fn takes_part(&self) -> bool {
        !self.ledger.own().acts().is_empty()
    }

    fn wants_presence(&self) -> bool {
        self.me().is_some()
    }

    /// The organiser has everyone's, and everyone has the organiser's.
    fn passes_on(&self, author: Key) -> bool {
        self.state.number(author).is_some_and(|number| number == 0 || self.is_organiser())
    }

    fn priority(&self, _now: Time) -> Priority {
        if self.ledger.has_unsent() { Priority::Urgent } else { Priority::Spare }
    }

    fn hear(&mut self, author: Key, text: &str, _now: Time) -> bool {
        let is_known = self.ledger.log_of(author).is_some() || self.state.number(author).is_some();
        if !is_known && self.ledger.logs.len() >= MOST_LOGS {
            return false;
        }
        let heard = self.ledger.hear(author, text);
        if heard == Ok(true) {
            self.replay();
        }
        heard.is_ok()
    }

    fn catch_up(&mut self, stored: &Self, _now: Time) -> bool {
        let has_acted = self.ledger.catch_up(&stored.ledger);
        self.replay();
        has_acted
    }
}
