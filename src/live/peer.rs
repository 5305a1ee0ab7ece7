//! A room on the network. It is told what the relays say, and says what is to be sent to them.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::presence::{Greeting, Presence};
use super::relay::{Priority, Relay};
use super::subscription::{Parcel, Subscription};
use super::{Key, MINUTE, News, Party, RelayRequest, Room, Time};

/// How often relays are asked again about a room that is not open.
const SLOW_POLL: Time = 5 * MINUTE;
/// An event is still news to a relay that connects this much later.
const FRESH: Time = 10_000;
/// Two tabs of the host may admit different people at once. Storage settles that meanwhile.
const SETTLING: Time = 200;
/// The tab in which a player acted gets this long to send it.
const OTHER_TAB: Time = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Connection {
    Connecting,
    NoRelay,
    Refused,
    Sending,
    Sent,
}

/// Each with the number of its relay.
pub type Requests = Vec<(usize, RelayRequest)>;

pub struct Peer<P = Room> {
    pub room: P,
    /// One for each relay.
    subscriptions: Vec<Subscription>,
    presence: Presence,
    is_attended: bool,
    /// For each other player, the bytes of their log and the event that holds them.
    events: BTreeMap<Key, (usize, String)>,
    latest: Option<(Parcel, String)>,
    serial: u32,
    held: (Time, Time),
}

impl<P: Party> Peer<P> {
    pub fn new(room: P, events: BTreeMap<Key, (usize, String)>) -> Self {
        Self {
            presence: Presence::default(),
            room,
            subscriptions: Vec::new(),
            is_attended: false,
            events,
            latest: None,
            serial: 0,
            held: (0, 0),
        }
    }

    pub fn is_attended(&self) -> bool {
        self.is_attended
    }

    /// Whether the page has it open.
    pub fn attend(&mut self, is_attended: bool) {
        match (std::mem::replace(&mut self.is_attended, is_attended), is_attended) {
            (false, true) => {
                self.presence.arrive();
                self.wake();
            }
            (true, false) => self.presence.leave(),
            _ => {}
        }
    }

    /// Makes sure of the connections that it has.
    pub fn wake(&mut self) {
        self.subscriptions.iter_mut().for_each(Subscription::wake);
    }

    /// The device may have slept.
    pub fn resume(&mut self) {
        if self.is_attended {
            self.presence.arrive();
        }
        self.wake();
    }

    /// Ends its queries.
    pub fn close(&self) -> Requests {
        let asking = self.subscriptions.iter().enumerate().filter(|(_, each)| each.is_asking());
        asking.map(|(at, _)| (at, RelayRequest::Close)).collect()
    }

    /// Keeps back what the device has done unasked, in case another tab has done otherwise.
    pub(crate) fn hold(&mut self, now: Time) {
        self.held = (now, SETTLING);
    }

    pub(crate) fn release(&mut self) {
        self.held = (0, 0);
    }

    /// Takes in the copy that another tab has stored.
    pub fn merge(&mut self, stored: &P, now: Time) {
        if self.room.catch_up(stored, now) {
            self.held = (now, OTHER_TAB);
        }
    }

    pub fn hear(&mut self, at: usize, relay: &mut Relay, news: News, now: Time) {
        let (was_online, own) = (self.asked_at().is_some(), self.room.ledger().key());
        let Some(from) = self.subscriptions.get_mut(at) else { return };
        // What a relay lists at first may be old.
        let is_live = from.asked_at().is_some() && self.is_attended;
        match news {
            News::Listed => {
                from.finish_listing(relay, now);
                if self.is_attended && !was_online {
                    self.presence.arrive();
                }
            }
            News::Closed(reason) => from.close(&reason, now),
            News::Answered { serial, refusal } => {
                let taken = from.answer(relay, serial, refusal.as_deref(), now);
                if let Some(parcel) = taken.filter(|parcel| parcel.author == own) {
                    self.room.confirm(parcel.length, now);
                }
            }
            News::Message { author, text, event, is_fresh } => {
                let Some((greeting, log)) = self.read(author, &text) else {
                    return self.room.hear_nonsense(author);
                };
                if !self.room.hear(author, log, now) {
                    return;
                }
                self.subscriptions[at].show(author, log.len());
                if author == own {
                    self.room.confirm(log.len(), now);
                } else if self.events.get(&author).is_none_or(|kept| kept.0 < log.len()) {
                    self.events.insert(author, (log.len(), event));
                }
                if is_live && is_fresh {
                    self.hear_greeting(author, greeting, now);
                }
            }
            News::Greeting { author, text } => {
                let is_known = is_live && self.room.ledger().log_of(author).is_some();
                if let Some((greeting, aside)) = self.read(author, &text).filter(|_| is_known) {
                    self.hear_greeting(author, greeting, now);
                    self.room.hear_aside(author, aside, now);
                }
            }
        }
    }

    fn hear_greeting(&mut self, author: Key, greeting: Greeting, now: Time) {
        if author == self.room.ledger().key() {
            self.presence.hear_own(greeting, now);
        } else {
            self.presence.hear(author, greeting, now);
        }
    }

    /// `2 KEY here BODY`. Anyone can copy the encrypted text, so it names its author.
    fn write(&self, greeting: Greeting, body: &str) -> String {
        let (version, key) = (self.room.invitation().version, self.room.ledger().key());
        format!("{version} {} {} {body}", key.as_str(), <&str>::from(greeting))
    }

    fn read<'a>(&self, author: Key, text: &'a str) -> Option<(Greeting, &'a str)> {
        let head = format!("{} {} ", self.room.invitation().version, author.as_str());
        let (greeting, body) = text.strip_prefix(&head)?.split_once(' ')?;
        Some((greeting.parse().ok()?, body))
    }

    /// The others' own events, by which relays that forget a room can be given it again.
    pub fn events(&self) -> impl Iterator<Item = (Key, (usize, String))> {
        let kept = self.events.iter().filter(|(key, _)| self.room.passes_on(**key));
        kept.map(|(&key, kept)| (key, kept.clone()))
    }

    /// When a relay that has answered was last asked.
    pub fn asked_at(&self) -> Option<Time> {
        self.subscriptions.iter().filter_map(Subscription::asked_at).max()
    }

    /// With a relay's own words, if they are why nothing gets through.
    pub fn connection<'a>(
        &'a self,
        relays: &'a [Relay],
        now: Time,
    ) -> (Connection, Option<&'a str>) {
        let (priority, players) = (self.room.priority(now), self.room.invitation().players());
        let (key, length) = (self.room.ledger().key(), self.room.ledger().own().text().len());
        let reason = |(own, relay): (&'a Subscription, &'a Relay)| {
            let limit = relay.holds_back(priority, players, now).filter(|_| own.lacks(key, length));
            own.refusal().or(limit).filter(|_| relay.is_open())
        };
        let each = || self.subscriptions.iter().zip(relays);
        let is_hopeful = |pair: (_, &Relay)| !pair.1.has_failed;
        if self.asked_at().is_some() && !self.room.has_unsent() {
            (Connection::Sent, None)
        } else if each().any(|pair| pair.0.asked_at().is_some() && reason(pair).is_none()) {
            (Connection::Sending, None)
        } else if let Some(reason) = each().find_map(reason) {
            (Connection::Refused, Some(reason))
        } else if each().any(is_hopeful) {
            (Connection::Connecting, None)
        } else {
            (Connection::NoRelay, None)
        }
    }

    /// Only a relay that carries greetings can show it.
    pub fn is_away(&self, key: Key, relays: &[Relay], now: Time) -> bool {
        self.room.wants_presence()
            && self.presence.is_here(key, now) == Some(false)
            && !self.takers(relays, Priority::Presence, now).is_empty()
    }

    /// Whether they have spoken or have had time to, or no relay would carry their word.
    pub fn knows_of(&self, key: Key, relays: &[Relay], now: Time) -> bool {
        self.asked_at().is_some()
            && (self.presence.is_here(key, now).is_some()
                || self.takers(relays, Priority::Presence, now).is_empty())
    }

    /// Drops the relays that have left this room waiting.
    pub(crate) fn check(&mut self, relays: &mut [Relay], now: Time) {
        self.presence.cadence = self.room.cadence();
        self.subscriptions.resize_with(relays.len(), Subscription::default);
        for (subscription, relay) in self.subscriptions.iter_mut().zip(relays) {
            subscription.check(relay, now);
        }
    }

    /// What there is to send.
    pub(crate) fn exchange(&mut self, relays: &mut [Relay], now: Time) -> Requests {
        let mut requests = self.ask(relays, now);
        if self.room.takes_part() && now.abs_diff(self.held.0) >= self.held.1 {
            self.publish(relays, &mut requests, now);
            if !self.room.has_unsent() {
                self.restore(relays, &mut requests, now);
                self.greet(relays, &mut requests, now);
            }
        }
        requests
    }

    fn ask(&mut self, relays: &[Relay], now: Time) -> Requests {
        let poll = if self.is_attended { self.presence.cadence.poll } else { SLOW_POLL };
        let asking_time = self.room.asking_time();
        let is_stale = |asked_at: Time| {
            now.abs_diff(asked_at) >= poll
                || asking_time.is_some_and(|time| asked_at < time && time <= now)
        };
        let open =
            self.subscriptions.iter_mut().enumerate().filter(|(at, _)| relays[*at].is_open());
        let mut requests = Vec::new();
        for (at, each) in open {
            let was_asking = each.is_asking();
            let request = each.tend(is_stale, now);
            // A relay allows few queries at once, so only the open game's overlap.
            let is_replaced =
                was_asking && !self.is_attended && request == Some(RelayRequest::Query);
            requests.extend(
                is_replaced
                    .then_some(RelayRequest::Close)
                    .into_iter()
                    .chain(request)
                    .map(|each| (at, each)),
            );
        }
        requests
    }

    /// The relays that may be sent an event now. Only those that have refused the least are hurried.
    fn takers(&self, relays: &[Relay], priority: Priority, now: Time) -> Vec<usize> {
        let each = self.subscriptions.iter().zip(relays).enumerate();
        let serving = each.filter(|(_, (own, _))| own.serves(priority, now));
        let shortest = serving.clone().map(|(_, (_, relay))| relay.wait()).min();
        let is_free = |relay: &Relay| {
            let is_best = shortest == Some(relay.wait());
            let priority = if is_best { priority } else { priority.max(Priority::Spare) };
            relay.holds_back(priority, self.room.invitation().players(), now).is_none()
        };
        serving.filter_map(|(at, (_, relay))| is_free(relay).then_some(at)).collect()
    }

    /// A parcel for a new event, if the pace allows one.
    fn parcel(&mut self, author: Key, length: usize, now: Time) -> Option<Parcel> {
        let (players, ledger) = (self.room.invitation().players(), self.room.ledger_mut());
        ledger.pace.take(players, now).then(|| {
            (self.serial, ledger.is_changed) = (self.serial + 1, true);
            Parcel { serial: self.serial, author, length, sent_at: now }
        })
    }

    fn publish(&mut self, relays: &mut [Relay], requests: &mut Requests, now: Time) {
        let (key, length) = (self.room.ledger().key(), self.room.ledger().own().text().len());
        let mut lacking = self.takers(relays, self.room.priority(now), now);
        lacking.retain(|&at| self.subscriptions[at].lacks(key, length));
        self.latest
            .take_if(|(sent, _)| sent.length != length || now.abs_diff(sent.sent_at) >= FRESH);
        if !lacking.is_empty()
            && self.latest.is_none()
            && let Some(parcel) = self.parcel(key, length, now)
        {
            let usual = if self.is_attended { Greeting::Here } else { Greeting::Away };
            let greeting = self.presence.take(usual, now);
            let text = self.write(greeting, self.room.ledger().own().text());
            (self.latest, self.room.ledger_mut().published) = (Some((parcel, text)), length);
        }
        let Some((parcel, text)) = &self.latest else { return };
        for at in lacking {
            self.subscriptions[at].send(Parcel { sent_at: now, ..*parcel });
            relays[at].count_event(now);
            requests
                .push((at, RelayRequest::Publish { serial: parcel.serial, text: text.clone() }));
        }
    }

    /// Passes on the logs that relays lack, of players who are not here to do so themselves.
    fn restore(&mut self, relays: &mut [Relay], requests: &mut Requests, now: Time) {
        let is_due =
            |key| self.room.passes_on(key) && self.presence.is_here(key, now) != Some(true);
        let absent = self.events.iter().filter(|(key, _)| is_due(**key));
        for (key, length) in absent.map(|(&key, kept)| (key, kept.0)).collect::<Vec<_>>() {
            let mut lacking = self.takers(relays, Priority::Spare, now);
            lacking.retain(|&at| self.subscriptions[at].lacks(key, length));
            let parcel = lacking.first().and_then(|_| self.parcel(key, length, now));
            let Some(parcel) = parcel else { continue };
            for at in lacking {
                self.subscriptions[at].send(parcel);
                relays[at].count_event(now);
                let text = self.events[&key].1.clone();
                requests.push((at, RelayRequest::Forward { serial: parcel.serial, text }));
            }
        }
    }

    fn greet(&mut self, relays: &[Relay], requests: &mut Requests, now: Time) {
        let takers = self.takers(relays, Priority::Presence, now);
        if takers.is_empty() || !self.room.wants_presence() {
            return;
        }
        let Some(greeting) = self.presence.take_due(now) else { return };
        let text = self.write(greeting, &self.room.aside(now));
        self.serial += 1;
        for at in takers {
            self.subscriptions[at].greet(self.serial);
            requests.push((at, RelayRequest::Greet { serial: self.serial, text: text.clone() }));
        }
    }
}
