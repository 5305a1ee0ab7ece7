//! A game's room on the network: what the player and their device do in it, and when.

use super::presence::Cadence;
use super::relay::Priority;
use super::{
    Act, Breach, Intent, Invitation, Key, Ledger, MINUTE, Party, Peer, Relay, Requests, Room, Time,
};
use crate::Refusal;

/// A game's players together say that they are here at most this often.
const HEARTBEAT: Time = 32_000;
const POLL: Time = 25_000;
/// A limit that is counted by the minute has let a move through by then.
const HURRYING: Time = MINUTE + 5000;
/// A slip of the thumb on Resign can be taken back for this long.
const SECOND_THOUGHTS: Time = 2500;
/// Anyone with the link can make keys. Beyond this many, only the seated are heard.
const MOST_LOGS: usize = 32;

impl Peer<Room> {
    pub fn act(&mut self, intent: Intent, now: Time) -> Result<(), Refusal> {
        self.do_duties(now);
        self.room.act(intent, now)?;
        self.release();
        Ok(())
    }

    /// Does what is due, and says what to send. The room is to be stored first.
    pub fn requests(&mut self, relays: &mut [Relay], now: Time) -> Requests {
        self.check(relays, now);
        let is_gone = !self.is_attended();
        let is_meant = |&mut time: &mut Time| is_gone || now.abs_diff(time) >= SECOND_THOUGHTS;
        if self.room.resigned_at.take_if(is_meant).is_some() {
            let _ = self.act(Intent::Resign, now);
        }
        self.do_duties(now);
        self.exchange(relays, now)
    }

    fn do_duties(&mut self, now: Time) {
        while let Some(act) = self.room.duty(self.asked_at(), now) {
            if matches!(act, Act::Admit(_)) {
                self.hold(now);
            }
            self.room.push(act, now);
        }
    }
}

impl Party for Room {
    type Act = Act;

    fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    fn link(&self) -> String {
        self.invitation.link()
    }

    fn ledger(&self) -> &Ledger<Act> {
        &self.ledger
    }

    fn ledger_mut(&mut self) -> &mut Ledger<Act> {
        &mut self.ledger
    }

    fn cadence(&self) -> Cadence {
        Cadence { heartbeat: HEARTBEAT * self.invitation.players() as Time, answers: 0, poll: POLL }
    }

    /// This player has a seat, or may yet be given one.
    fn takes_part(&self) -> bool {
        self.me().is_some() || (self.own_log().name().is_some() && self.series.free_seats() > 0)
    }

    fn wants_presence(&self) -> bool {
        self.ending().is_none()
    }

    fn passes_on(&self, author: Key) -> bool {
        self.series.people.contains(&author)
    }

    fn priority(&self, now: Time) -> Priority {
        let is_timed = self.invitation.clock.is_some() && self.has_unsent_step();
        match self.unsent_acts().any(|act| !act.is_aside()) {
            true if is_timed && self.timing.since_step(now) <= HURRYING => Priority::Timed,
            true => Priority::Urgent,
            false => Priority::Spare,
        }
    }

    fn hear(&mut self, author: Key, text: &str, now: Time) -> bool {
        let is_known = self.ledger.log_of(author).is_some() || self.series.person(author).is_some();
        if !is_known && self.ledger.logs.len() >= MOST_LOGS {
            return false;
        }
        let before = self.ledger.acts_of(author).len();
        let heard = self.ledger.hear(author, text);
        match heard {
            Ok(true) => {
                self.replay(now);
                self.hear_clock_acts(author, self.ledger.acts_of(author).len() - before, now);
            }
            Ok(false) => {}
            Err(breach) => self.refuse(author, breach),
        }
        heard.is_ok()
    }

    fn catch_up(&mut self, stored: &Self, now: Time) -> bool {
        let has_acted = self.ledger.catch_up(&stored.ledger);
        self.breach = self.breach.or(stored.breach);
        self.merge_measures(stored);
        self.replay(now);
        has_acted
    }

    fn confirm(&mut self, length: usize, now: Time) {
        let was_unsent = self.has_unsent_step();
        self.ledger.confirm(length);
        if was_unsent && !self.has_unsent_step() {
            self.timing.deliver(Some(self.round().turn().person) == self.me(), now);
        }
    }

    fn hear_nonsense(&mut self, author: Key) {
        self.refuse(author, Breach::Unreadable);
    }

    fn aside(&self, now: Time) -> String {
        self.clock_report(now)
    }

    fn hear_aside(&mut self, author: Key, text: &str, now: Time) {
        self.hear_clock(author, text, now);
    }

    fn asking_time(&self) -> Option<Time> {
        self.claim_time()
    }
}
