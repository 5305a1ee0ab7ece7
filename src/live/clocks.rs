//! A room's clocks. The device of the player to move has the last word on that player's time.

use super::timing::moment;
use super::{Act, Ending, Key, Person, Room, Time};

/// The milliseconds that a move may be on its way before its player's flag is claimed.
const GRACE: Time = 5000;
/// A player who may have heard of their turn later than this tells the others their time.
const LATE: Time = 1500;

impl Room {
    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<Time> {
        let time = self.round().turn().time?;
        let runs = self.ending().is_none() && (self.is_my_turn() || !self.has_unsent_step());
        runs.then(|| self.timing.began() + Time::from(time))
    }

    /// When another player's flag can be claimed, if a relay that is asked then has no move.
    pub(super) fn claim_time(&self) -> Option<Time> {
        Some(self.deadline().filter(|_| self.player().is_some() && !self.is_my_turn())? + GRACE)
    }

    /// Each person's milliseconds.
    pub fn time_left(&self, person: Person, now: Time) -> u32 {
        let is_out = self.ending() == Some(Ending::OutOfTime(person));
        let time = if is_out { 0 } else { self.round().times[person] };
        let Some(deadline) = self.deadline().filter(|_| self.round().turn().person == person)
        else {
            return time;
        };
        let reported = self.reported.filter(|&(at, _)| at == moment(&self.series));
        let deadline = reported.map_or(deadline, |(_, reported)| deadline.min(reported));
        deadline.saturating_sub(now).min(time.into()) as u32
    }

    /// The milliseconds that the present turn has taken, in a game with a clock.
    pub(super) fn time_taken(&self, now: Time) -> u32 {
        let most = self.round().turn().time.unwrap_or(u32::MAX);
        let taken = now.saturating_sub(self.timing.began()).min(most.into()) as u32;
        self.invitation.clock.map_or(0, |_| taken)
    }

    /// The act that tells the others how this player's running clock stands.
    fn clock_act(&self, now: Time) -> Option<Act> {
        let turn = self.round().turn();
        let may_tell =
            self.invitation.version > 1 && self.is_my_turn() && !self.own_log().is_full();
        turn.time.filter(|_| may_tell)?;
        let left = self.time_left(turn.person, now);
        Some(Act::Clock { point: self.round().point(), left })
    }

    /// The system's clock has stepped, or the device has slept.
    pub fn resume(&mut self, now: Time) {
        if self.invitation.clock.is_some() && self.ending().is_none() {
            self.timing.wake(now);
            self.ledger.is_changed = true;
        }
        self.clock_act(now).into_iter().for_each(|act| self.push(act, now));
    }

    /// The others started this player's clock when the last move was sent, which may be long ago.
    pub(super) fn clock_duty(&self, now: Time) -> Option<Act> {
        let (round, act) = (self.round(), self.clock_act(now)?);
        let is_told =
            |act: &Act| matches!(*act, Act::Clock { point, .. } if point == round.point());
        let is_late = self.timing.lateness(round.turn().time?) > LATE;
        (is_late && !self.own_log().game(self.series.number).iter().any(is_told)).then_some(act)
    }

    /// Takes in the `fresh` last acts of a log. They may be old, so they only ever give time.
    pub(super) fn hear_clock_acts(&mut self, author: Key, fresh: usize, now: Time) {
        let (turn, present) = (self.round().turn(), self.round().point());
        let Some(time) = turn.time.filter(|_| self.is_other_mover(author)) else { return };
        let acts = self.ledger.log_of(author).map_or(&[][..], |log| log.game(self.series.number));
        let told = acts.iter().rev().take(fresh).find_map(|act| match *act {
            Act::Clock { point, left } if point == present => Some(left),
            _ => None,
        });
        if let Some(left) = told {
            self.timing.delay(now.saturating_sub(time.saturating_sub(left).into()));
            self.reported = Some((moment(&self.series), now + Time::from(left)));
        }
    }

    /// What a greeting says of this player's running clock.
    pub(super) fn clock_report(&self, now: Time) -> String {
        let turn = self.round().turn();
        let left =
            turn.time.filter(|_| self.is_my_turn()).map(|_| self.time_left(turn.person, now));
        left.map_or(String::new(), |left| format!("{}:{left}", moment(&self.series)))
    }

    /// A report changes what is shown, and never when a flag is claimed.
    pub(super) fn hear_clock(&mut self, author: Key, report: &str, now: Time) {
        let present = moment(&self.series);
        let left = report.strip_prefix(&format!("{present}:")).map(str::parse::<u32>);
        if let Some(Ok(left)) = left.filter(|_| self.is_other_mover(author)) {
            self.reported = Some((present, now + Time::from(left)));
        }
    }

    fn is_other_mover(&self, key: Key) -> bool {
        key != self.ledger.key() && self.series.person(key) == Some(self.round().turn().person)
    }
}
