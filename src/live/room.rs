//! One device's knowledge of a live game, and what its player may do in it.

use serde::Deserialize;
use tsify::Tsify;

use super::timing::Timing;
use super::unseen::Seen;
use super::{
    Act, Breach, Ending, Entry, Identity, Invitation, Key, Ledger, Log, PHRASES, Party, Person,
    Proposal, Round, Series, Time, clean_name,
};
use crate::Refusal;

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
    pub ledger: Ledger<Act>,
    pub series: Series,
    pub(super) name: String,
    /// What a seated player's message was refused for.
    pub(super) breach: Option<(Person, Breach)>,
    pub(super) timing: Timing,
    /// The turn of another player, and when their own device has said that it runs out.
    pub(super) reported: Option<(u64, Time)>,
    pub(super) seen: Seen,
    /// The last phrase with its speaker, and when the player first saw it.
    pub(super) said: Option<((Person, usize), Time)>,
    /// When Resign was pressed, until that is carried out or taken back.
    pub resigned_at: Option<Time>,
}

impl Room {
    pub fn new(invitation: Invitation, identity: Identity, name: &str) -> Self {
        let mut room = Self::of_ledger(invitation, Ledger::new(identity), name);
        if room.me().is_some() {
            room.ledger.push(Act::Join(room.name.clone()));
        }
        room
    }

    pub(super) fn of_ledger(invitation: Invitation, ledger: Ledger<Act>, name: &str) -> Self {
        Self {
            series: Series::replay(&invitation, &ledger.logs),
            invitation,
            ledger,
            name: clean_name(name),
            breach: None,
            timing: Timing::default(),
            reported: None,
            seen: Seen::default(),
            said: None,
            resigned_at: None,
        }
    }

    pub fn round(&self) -> &Round {
        &self.series.round
    }

    /// This device's player, unless it only watches.
    pub fn me(&self) -> Option<Person> {
        self.series.person(self.ledger.key())
    }

    pub fn own_log(&self) -> &Log {
        self.ledger.own()
    }

    /// It is empty while the seat is free.
    pub fn name_of(&self, person: Person) -> &str {
        let log = self.series.people.get(person).and_then(|&key| self.ledger.log_of(key));
        log.and_then(Log::name).unwrap_or_default()
    }

    /// Whether nothing more is to be heard or sent.
    pub fn is_settled(&self) -> bool {
        self.ending().is_some() && !self.has_unsent() && !self.wants_rematch(self.ledger.key())
    }

    pub(super) fn unsent_acts(&self) -> impl Iterator<Item = Act> {
        let unsent = self.own_log().text().get(self.ledger.confirmed..).unwrap_or_default();
        unsent.split(',').filter_map(Act::read)
    }

    pub(super) fn has_unsent_step(&self) -> bool {
        self.unsent_acts().any(|act| act.step().is_some())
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
    pub(super) fn player(&self) -> Option<Person> {
        let is_last = |act: &Act| matches!(act, Act::Flag { .. } | Act::Rematch);
        let goes_on =
            self.ending().is_none() && !self.own_log().game(self.series.number).iter().any(is_last);
        self.me().filter(|me| goes_on && !self.round().waiting.contains(me))
    }

    pub fn wants_rematch(&self, key: Key) -> bool {
        let has_asked = |log: &Log| log.game(self.series.number).last() == Some(&Act::Rematch);
        self.ledger.log_of(key).is_some_and(has_asked) && self.leaver().is_none()
    }

    /// A player who has given up their seat.
    pub fn leaver(&self) -> Option<Person> {
        self.series
            .people
            .iter()
            .position(|&key| self.ledger.log_of(key).is_some_and(Log::has_left))
    }

    /// Gives up the seat, and with it a game that is being played.
    pub fn leave(&mut self, now: Time) {
        if self.takes_part() && !self.own_log().has_left() {
            let resignation = self.act_for(Intent::Resign, now);
            resignation.into_iter().chain([Act::Leave]).for_each(|act| self.push(act, now));
        }
    }

    /// Ends a game to which its club has given a result.
    pub fn accept_ruling(&mut self, now: Time) {
        if self.me().is_some() && self.ending().is_none() {
            self.push(Act::Ruled, now);
        }
    }

    /// The proposal on the table, and whose it is. One that this player has yet to answer comes first.
    pub fn proposal(&self) -> Option<(Person, Proposal)> {
        let round = self.round();
        let is_open = |&(_, proposal): &_| self.ending().is_none() && !round.is_declined(proposal);
        let standing = round.proposals.iter().copied().filter(is_open);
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
            let is_new = self.proposal().is_none() && !round.is_declined(proposal);
            let act = Act::Propose { point, proposal, is_answer: false };
            me.filter(|_| is_new && !is_full).and(Some(act))
        };
        let asked =
            self.proposal().filter(|&(_, asked)| me.is_some() && !self.has_agreed_to(asked));
        match intent {
            _ if self.own_log().has_left() => None,
            Intent::Move(column) if self.is_my_turn() => {
                let milliseconds = self.time_taken(now);
                Some(Act::Move { point, column, milliseconds, check: round.check })
            }
            Intent::Draw => propose(Proposal::Draw),
            Intent::TakeBack => propose(round.takeback_for(me?)?),
            Intent::Accept if !is_full => {
                asked.map(|(_, proposal)| Act::Propose { point, proposal, is_answer: true })
            }
            Intent::Decline if !is_full => {
                asked.map(|(_, proposal)| Act::Decline { point, proposal: Some(proposal) })
            }
            Intent::Resign => me.map(|_| Act::Resign { point }),
            Intent::Rematch => {
                let is_over = !matches!(self.ending(), None | Some(Ending::Stopped { .. }));
                let has_room =
                    |&key: &Key| self.ledger.log_of(key).is_some_and(Log::has_room_for_a_game);
                let is_possible = is_over
                    && all_seated
                    && self.invitation.guest.is_none()
                    && self.leaver().is_none()
                    && self.series.people.iter().all(has_room);
                let is_new = self.breach.is_none() && !self.wants_rematch(self.ledger.key());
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
        self.ledger.push(act);
        self.replay(now);
    }

    pub(super) fn replay(&mut self, now: Time) {
        self.series = Series::replay(&self.invitation, &self.ledger.logs);
        self.timing.observe(&self.series, self.me(), now);
        self.ledger.is_changed = true;
    }

    /// What the device does unasked. `asked_at` is when a relay that has answered was last asked.
    pub(super) fn duty(&self, asked_at: Option<Time>, now: Time) -> Option<Act> {
        let (series, round, own) = (&self.series, self.round(), self.own_log());
        let Some(me) = self.me() else {
            let may_ask = own.acts().is_empty()
                && asked_at.is_some()
                && series.open_seats() > 0
                && round.ending.is_none();
            return may_ask.then(|| Act::Join(self.name.clone()));
        };
        if own.has_left() {
            return None;
        }
        let has_room = |key: &&Key| series.free_seats() > 0 || series.people.contains(key);
        if let Some(&key) = series.applicants.first().filter(has_room).filter(|_| me == 0) {
            return Some(Act::Admit(key));
        }
        if self.wants_rematch(self.ledger.key()) {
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
        let seal = agreed.map(|&(_, proposal)| Act::Seal { point, proposal, check: round.check });
        seal.or_else(|| self.clock_duty(now))
    }

    /// Those without a seat cannot stop a game.
    pub(super) fn refuse(&mut self, author: Key, breach: Breach) {
        let person =
            self.series.person(author).filter(|_| !self.series.applicants.contains(&author));
        if self.breach.is_none() && person.is_some() {
            (self.breach, self.ledger.is_changed) = (person.map(|person| (person, breach)), true);
        }
    }
}
