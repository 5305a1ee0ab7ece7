//! One device's knowledge of a live game, and what its player may do in it.

use serde::Deserialize;
use tsify::Tsify;

use super::pace::Pace;
use super::timing::Timing;
use super::{
    Act, Breach, Ending, Invitation, Key, Log, PHRASES, Person, Proposal, Round, Series, Time,
    clean_name,
};
use crate::Refusal;

/// Anyone with the link can make keys. Beyond this many, only the seated are heard.
const MOST_LOGS: usize = 32;
/// The milliseconds that a move may be on its way before its player's flag is claimed.
const GRACE: Time = 5000;

/// A player's keys, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub struct Identity {
    pub secret: String,
    pub key: Key,
}

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    Move(usize),
    Draw,
    TakeBack,
    Accept,
    Decline,
    Resign,
    Rematch,
    Say(usize),
}

#[derive(Clone, Debug)]
pub struct Room {
    pub invitation: Invitation,
    pub identity: Identity,
    pub series: Series,
    pub(super) name: String,
    /// This player's comes first.
    pub(super) logs: Vec<(Key, Log)>,
    /// The bytes of this player's log that a relay has taken, and that may have left this tab.
    pub(super) confirmed: usize,
    pub(super) published: usize,
    /// What a seated player's message was refused for.
    pub(super) breach: Option<(Person, Breach)>,
    pub(super) timing: Timing,
    pub(super) pace: Pace,
    /// Whether there is something new to store.
    pub is_changed: bool,
}

impl Room {
    pub fn new(invitation: Invitation, identity: Identity, name: &str) -> Self {
        let (name, mut log) = (clean_name(name), Log::default());
        if identity.key == invitation.host {
            log.push(Act::Join(name.clone()));
        }
        let logs = vec![(identity.key, log)];
        Self {
            series: Series::replay(&invitation, &logs),
            invitation,
            identity,
            name,
            logs,
            confirmed: 0,
            published: 0,
            breach: None,
            timing: Timing::default(),
            pace: Pace::default(),
            is_changed: true,
        }
    }

    pub fn round(&self) -> &Round {
        &self.series.round
    }

    /// This device's player, unless it only watches.
    pub fn me(&self) -> Option<Person> {
        self.series.person(self.identity.key)
    }

    pub fn own_log(&self) -> &Log {
        &self.logs[0].1
    }

    pub fn log_of(&self, key: Key) -> Option<&Log> {
        self.logs.iter().find(|log| log.0 == key).map(|(_, log)| log)
    }

    /// It is empty while the seat is free.
    pub fn name_of(&self, person: Person) -> &str {
        let log = self.series.people.get(person).and_then(|&key| self.log_of(key));
        log.and_then(Log::name).unwrap_or_default()
    }

    /// Whether nothing more is to be heard or sent.
    pub fn is_settled(&self) -> bool {
        self.ending().is_some() && !self.has_unsent() && !self.wants_rematch(self.identity.key)
    }

    /// Whether the others are waiting for this player's move or answer.
    pub fn is_awaited(&self) -> bool {
        self.is_my_turn() || self.act_for(Intent::Accept, 0).is_some()
    }

    /// Whether this player has a seat, or may yet be given one.
    pub fn takes_part(&self) -> bool {
        self.me().is_some() || (self.own_log().name().is_some() && self.series.free_seats() > 0)
    }

    pub fn has_unsent(&self) -> bool {
        self.takes_part() && self.confirmed < self.own_log().text().len()
    }

    fn has_unsent_step(&self) -> bool {
        let unsent = self.own_log().text().get(self.confirmed..).unwrap_or_default();
        unsent.split(',').filter_map(Act::read).any(|act| act.step().is_some())
    }

    pub fn ending(&self) -> Option<Ending> {
        let seen = |(culprit, breach)| Ending::Stopped { culprit, breach, witness: None };
        match self.round().ending {
            None | Some(Ending::Stopped { .. }) if self.breach.is_some() => self.breach.map(seen),
            ending => ending,
        }
    }

    pub fn is_my_turn(&self) -> bool {
        self.player().is_some_and(|me| me == self.round().turn().person)
    }

    /// This device's player, if the game goes on and is known up to their own last step.
    fn player(&self) -> Option<Person> {
        let is_last = |act: &Act| matches!(act, Act::Flag { .. } | Act::Rematch);
        let goes_on =
            self.ending().is_none() && !self.own_log().game(self.series.number).iter().any(is_last);
        self.me().filter(|me| goes_on && !self.round().waiting.contains(me))
    }

    pub fn wants_rematch(&self, key: Key) -> bool {
        self.log_of(key)
            .is_some_and(|log| log.game(self.series.number).last() == Some(&Act::Rematch))
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<Time> {
        let runs = self.ending().is_none() && (self.is_my_turn() || !self.has_unsent_step());
        let time = self.round().turn().time.filter(|_| runs)?;
        Some(self.timing.began() + Time::from(time))
    }

    /// When another player's flag can be claimed, if a relay that is asked then has no move.
    pub(super) fn claim_time(&self) -> Option<Time> {
        Some(self.deadline().filter(|_| self.player().is_some() && !self.is_my_turn())? + GRACE)
    }

    /// Each person's milliseconds.
    pub fn time_left(&self, person: Person, now: Time) -> u32 {
        let is_out = self.ending() == Some(Ending::OutOfTime(person));
        let time = if is_out { 0 } else { self.round().times[person] };
        let running = self.deadline().filter(|_| self.round().turn().person == person);
        running.map_or(time, |deadline| deadline.saturating_sub(now).min(time.into()) as u32)
    }

    /// The proposal on the table, and whose it is. One that this player has yet to answer comes first.
    pub fn proposal(&self) -> Option<(Person, Proposal)> {
        let round = self.round();
        let is_open = self.ending().is_none() && round.decliner.is_none();
        let standing = round.proposals.iter().copied().filter(|_| is_open);
        standing.min_by_key(|&(_, proposal)| self.has_agreed_to(proposal))
    }

    pub fn has_agreed_to(&self, proposal: Proposal) -> bool {
        self.me().is_some_and(|me| self.round().proposals.contains(&(me, proposal)))
    }

    /// The act for an intent, if the player may do that now. A move's column is checked later.
    pub fn act_for(&self, intent: Intent, now: Time) -> Option<Act> {
        let (round, is_full) = (self.round(), self.own_log().is_full());
        let point = round.point();
        let all_seated = self.series.free_seats() == 0;
        let me = self.player().filter(|_| all_seated);
        let propose = |proposal| {
            let is_new = self.proposal().is_none() && round.decliner.is_none();
            me.filter(|_| is_new && !is_full).and(Some(Act::Propose { point, proposal }))
        };
        let asked =
            self.proposal().filter(|&(_, asked)| me.is_some() && !self.has_agreed_to(asked));
        match intent {
            Intent::Move(column) if self.is_my_turn() => {
                let milliseconds = round
                    .turn()
                    .time
                    .map_or(0, |time| time - self.time_left(round.turn().person, now));
                Some(Act::Move { point, column, milliseconds, check: round.check })
            }
            Intent::Draw => propose(Proposal::Draw),
            Intent::TakeBack => propose(round.takeback_for(me?)?),
            Intent::Accept if !is_full => {
                asked.map(|(_, proposal)| Act::Propose { point, proposal })
            }
            Intent::Decline if !is_full => asked.map(|_| Act::Decline { point }),
            Intent::Resign => me.map(|_| Act::Resign { point }),
            Intent::Rematch => {
                let is_over = !matches!(self.ending(), None | Some(Ending::Stopped { .. }));
                let has_room = |&key: &Key| self.log_of(key).is_some_and(Log::has_room_for_a_game);
                let is_possible = is_over && all_seated && self.series.people.iter().all(has_room);
                let is_new = self.breach.is_none() && !self.wants_rematch(self.identity.key);
                self.me().filter(|_| is_possible && is_new).and(Some(Act::Rematch))
            }
            Intent::Say(phrase) if phrase < PHRASES && self.own_log().has_room_for_a_game() => {
                self.me().and(Some(Act::Say(phrase)))
            }
            _ => None,
        }
    }

    /// What the player may not do now is passed over.
    pub(super) fn act(&mut self, intent: Intent, now: Time) -> Result<(), Refusal> {
        let Some(act) = self.act_for(intent, now) else { return Ok(()) };
        if let Act::Move { column, .. } = act {
            self.round().game.preview(self.round().game.turn(), column)?;
            if self.own_log().is_full() {
                return Err(Refusal::Limit);
            }
        }
        self.push(act, now);
        Ok(())
    }

    pub(super) fn push(&mut self, act: Act, now: Time) {
        if act.step().is_some() {
            self.timing.step(now);
        }
        self.logs[0].1.push(act);
        self.replay(now);
    }

    pub(super) fn replay(&mut self, now: Time) {
        self.series = Series::replay(&self.invitation, &self.logs);
        self.timing.observe(&self.series, self.me(), now);
        self.is_changed = true;
    }

    /// What the device does unasked. `asked_at` is when a relay that has answered was last asked.
    pub(super) fn duty(&self, asked_at: Option<Time>, now: Time) -> Option<Act> {
        let (series, round, own) = (&self.series, self.round(), self.own_log());
        let Some(me) = self.me() else {
            let may_ask = own.acts().is_empty() && asked_at.is_some() && series.open_seats() > 0;
            return may_ask.then(|| Act::Join(self.name.clone()));
        };
        let has_room = |key: &&Key| series.free_seats() > 0 || series.people.contains(key);
        if let Some(&key) = series.applicants.first().filter(has_room).filter(|_| me == 0) {
            return Some(Act::Admit(key));
        }
        if self.wants_rematch(self.identity.key) {
            return None;
        }
        let point = round.point();
        match (round.ending, self.breach) {
            (None, Some((culprit, breach))) => return Some(Act::Stop(culprit, breach)),
            (Some(Ending::OutOfTime(late)), _) if late == me => {
                let has_conceded = own.game(series.number).contains(&Act::Flag { point });
                return (!has_conceded && self.timing.is_surely_in_time(now))
                    .then_some(Act::Dispute);
            }
            _ => {}
        }
        if !self.is_my_turn() {
            return self
                .claim_time()
                .filter(|&time| asked_at >= Some(time))
                .and(Some(Act::Flag { point }));
        }
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            return Some(Act::Flag { point });
        }
        let agreed = round.proposals.iter().find(|given| round.is_backed_by_all(given.1));
        agreed.map(|&(_, proposal)| Act::Seal { point, proposal, check: round.check })
    }

    /// Takes in a log that its author has signed, and says whether it is a true copy.
    pub(super) fn hear(&mut self, author: Key, text: &str, now: Time) -> bool {
        let person = self.series.person(author);
        let known = self.logs.iter().position(|log| log.0 == author);
        if known.is_none() && person.is_none() && self.logs.len() >= MOST_LOGS {
            return false;
        }
        let mut first = Log::default();
        let extended = known.map_or(&mut first, |at| &mut self.logs[at].1).extend_to(text);
        match extended {
            Ok(true) => {
                self.logs.extend(known.is_none().then_some((author, first)));
                self.replay(now);
            }
            Ok(false) => {}
            Err(breach) => self.refuse(author, breach),
        }
        extended.is_ok()
    }

    /// Those without a seat cannot stop a game.
    pub(super) fn refuse(&mut self, author: Key, breach: Breach) {
        let person =
            self.series.person(author).filter(|_| !self.series.applicants.contains(&author));
        if self.breach.is_none() && person.is_some() {
            (self.breach, self.is_changed) = (person.map(|person| (person, breach)), true);
        }
    }

    /// A relay has this many bytes of this player's log.
    pub(super) fn confirm(&mut self, length: usize, now: Time) {
        if length <= self.confirmed {
            return;
        }
        let was_unsent = self.has_unsent_step();
        (self.confirmed, self.published) = (length, self.published.max(length));
        if was_unsent && !self.has_unsent_step() {
            self.timing.deliver(Some(self.round().turn().person) == self.me(), now);
        }
        self.is_changed = true;
    }
}
