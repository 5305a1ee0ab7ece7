//! A room on the network. It is told what the relays say, and orders what is to be sent to them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::presence::{Greeting, Presence};
use super::relay::{Parcel, Relay};
use super::{Act, Breach, Intent, Key, Room, Time, VERSION};
use crate::Refusal;
use crate::rules::words::excerpt;

/// How long a room that is not on the screen stays disconnected between two looks.
const REST: Time = 120_000;
/// An event is still news to a relay that connects this much later.
const FRESH: Time = 10_000;
/// Two tabs of the host may admit different people at once. Storage settles that meanwhile.
const ADMITTING: Time = 200;
/// The tab in which a player acted gets this long to send it.
const OTHER_TAB: Time = 3000;
/// A slip of the thumb on Resign can be taken back for this long.
const SECOND_THOUGHTS: Time = 2500;
/// The least time between two tries at giving relays the logs of others.
const RESTORING: Time = 60_000;

/// What a relay has done.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    Opened,
    Closed,
    /// It has sent all that it has stored.
    Listed,
    Answered {
        serial: u32,
        refusal: Option<String>,
    },
    /// A message whose signature is good, with the whole event. It is fresh if it is its author's
    /// latest so far, and was not passed on by someone else.
    Message {
        author: Key,
        text: String,
        event: String,
        is_fresh: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order {
    Connect {
        relay: usize,
    },
    Disconnect {
        relay: usize,
    },
    /// Ask for the room's events, and for those to come.
    Query {
        relay: usize,
    },
    /// Send a message under this player's key. One serial is one event, whichever relay gets it.
    Publish {
        relay: usize,
        serial: u32,
        text: String,
    },
    /// Send another player's event again, inside one of a key that is thrown away.
    Forward {
        relay: usize,
        serial: u32,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Connection {
    Connecting,
    NoRelay,
    Refused,
    Sending,
    Sent,
}

pub struct Peer {
    pub room: Room,
    relays: Vec<Relay>,
    presence: Presence,
    is_attended: bool,
    /// For each other player, the bytes of their log and the event that holds them.
    events: Vec<(Key, usize, String)>,
    latest: Option<(Parcel, String)>,
    serial: u32,
    held: (Time, Time),
    restored_at: Time,
    /// When Resign was pressed, until that is carried out or taken back.
    pub resigned_at: Option<Time>,
}

impl Peer {
    pub fn new(room: Room, relay_count: usize) -> Self {
        let mut peer = Self {
            room,
            relays: Vec::new(),
            presence: Presence::default(),
            is_attended: false,
            events: Vec::new(),
            latest: None,
            serial: 0,
            held: (0, 0),
            restored_at: 0,
            resigned_at: None,
        };
        peer.use_relays(relay_count);
        peer
    }

    pub fn use_relays(&mut self, count: usize) {
        self.relays.resize_with(count, Relay::default);
    }

    /// Whether the game is on the screen. Otherwise it only looks in from time to time.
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

    /// Connects now wherever it was waiting to, and makes sure of the connections that it has.
    pub fn wake(&mut self) {
        self.relays.iter_mut().for_each(Relay::wake);
    }

    /// The orders that end its connections.
    pub fn hang_up(&self) -> impl Iterator<Item = Order> {
        (0..self.relays.len()).map(|relay| Order::Disconnect { relay })
    }

    pub fn is_resting(&self) -> bool {
        !self.is_attended && !self.relays.iter().any(Relay::is_connected)
    }

    pub fn act(&mut self, intent: Intent, now: Time) -> Result<(), Refusal> {
        self.do_duties(now);
        self.room.act(intent, now)?;
        self.held = (0, 0);
        Ok(())
    }

    /// Takes in the copy that another tab has stored.
    pub fn merge(&mut self, stored: &Room, now: Time) {
        if self.room.catch_up(stored, now) {
            self.held = (now, OTHER_TAB);
        }
    }

    pub fn hear(&mut self, relay: usize, news: News, now: Time) {
        let was_online = self.asked_at().is_some();
        let Some(from) = self.relays.get_mut(relay).filter(|from| from.is_connected()) else {
            return;
        };
        match news {
            News::Opened => from.open(),
            News::Closed => from.fail(now),
            News::Listed => {
                from.finish_listing(now);
                if self.is_attended && !was_online {
                    self.presence.arrive();
                }
            }
            News::Answered { serial, refusal } => {
                let taken = from.answer(serial, refusal.as_deref().map(excerpt), now);
                if let Some(parcel) = taken.filter(|parcel| parcel.author == self.room.identity.key)
                {
                    self.room.confirm(parcel.length, now);
                }
            }
            News::Message { author, text, event, is_fresh } => {
                let is_live = is_fresh && from.asked_at.is_some() && self.is_attended;
                let Some((greeting, length)) = self.read(author, &text, now) else { return };
                self.relays[relay].show(author, length);
                if author == self.room.identity.key {
                    self.room.confirm(length, now);
                    is_live.then(|| self.presence.hear_own(greeting, now));
                } else {
                    self.keep_event(author, length, event);
                    is_live.then(|| self.presence.hear(author, greeting, now));
                }
            }
        }
    }

    /// `1 KEY here LOG`. Anyone can copy the encrypted text, so it names its author.
    fn read(&mut self, author: Key, text: &str, now: Time) -> Option<(Greeting, usize)> {
        let mut words = text.splitn(4, ' ');
        let [version, key, greeting, log] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        let greeting =
            greeting.parse().ok().filter(|_| [version, key] == [VERSION, author.as_str()]);
        if greeting.is_none() {
            self.room.refuse(author, Breach::Unreadable);
        }
        greeting.filter(|_| self.room.hear(author, log, now)).zip(Some(log.len()))
    }

    pub fn keep_event(&mut self, author: Key, length: usize, event: String) {
        if !self.events.iter().any(|kept| kept.0 == author && kept.1 >= length) {
            self.events.retain(|kept| kept.0 != author);
            self.events.push((author, length, event));
        }
    }

    /// The seated players' own events, by which relays that forget a game can be given it again.
    pub fn events(&self) -> impl Iterator<Item = &(Key, usize, String)> {
        self.events.iter().filter(|kept| self.room.series.people.contains(&kept.0))
    }

    fn asked_at(&self) -> Option<Time> {
        self.relays.iter().filter_map(|relay| relay.asked_at).max()
    }

    pub fn connection(&self) -> Connection {
        let mut answering = self.relays.iter().filter(|relay| relay.asked_at.is_some()).peekable();
        match answering.peek().is_some() {
            false if self.relays.iter().all(|relay| relay.has_failed) => Connection::NoRelay,
            false => Connection::Connecting,
            _ if !self.room.has_unsent() => Connection::Sent,
            _ if answering.all(|relay| relay.refusal.is_some()) => Connection::Refused,
            _ => Connection::Sending,
        }
    }

    pub fn refusal(&self) -> Option<&str> {
        self.relays.iter().find_map(|relay| relay.refusal.as_deref())
    }

    /// `None` while that is not known.
    pub fn is_here(&self, key: Key, now: Time) -> Option<bool> {
        self.asked_at().and(self.presence.is_here(key, now))
    }

    /// Does what is due, and gives the orders for the transport. The room is to be stored first.
    pub fn orders(&mut self, now: Time) -> Vec<Order> {
        let is_meant =
            |&mut time: &mut Time| !self.is_attended || now.abs_diff(time) >= SECOND_THOUGHTS;
        if self.resigned_at.take_if(is_meant).is_some() {
            let _ = self.act(Intent::Resign, now);
        }
        self.do_duties(now);
        let claim_time = self.room.claim_time();
        let relays = self.relays.iter_mut().enumerate();
        let mut orders: Vec<_> =
            relays.filter_map(|(at, relay)| relay.tend(at, claim_time, now)).collect();
        let is_held = now.abs_diff(self.held.0) < self.held.1;
        let is_done = !self.room.takes_part()
            || (!is_held && self.publish(&mut orders, now) && self.restore(&mut orders, now));
        for (relay, state) in self.relays.iter_mut().enumerate() {
            if !self.is_attended && is_done && state.is_idle() {
                state.rest(REST, now);
                orders.push(Order::Disconnect { relay });
            }
        }
        orders
    }

    fn do_duties(&mut self, now: Time) {
        while let Some(act) = self.room.duty(self.asked_at(), now) {
            if matches!(act, Act::Admit(_)) {
                self.held = (now, ADMITTING);
            }
            self.room.push(act, now);
        }
    }

    /// A parcel for a new event, if the pace allows one.
    fn parcel(&mut self, author: Key, length: usize, now: Time) -> Option<Parcel> {
        let has_news =
            self.relays.iter().any(|relay| relay.takes_events(now) && relay.lacks(author, length));
        self.room.pace.take(self.room.invitation.players(), has_news, now).then(|| {
            (self.serial, self.room.is_changed) = (self.serial + 1, true);
            Parcel { serial: self.serial, author, length, sent_at: now }
        })
    }

    /// Says whether nothing is left to send.
    fn publish(&mut self, orders: &mut Vec<Order>, now: Time) -> bool {
        let (key, length) = (self.room.identity.key, self.room.own_log().text().len());
        self.latest
            .take_if(|(sent, _)| sent.length != length || now.abs_diff(sent.sent_at) >= FRESH);
        let serial = self.latest.as_ref().map(|(sent, _)| sent.serial);
        let greeting = self.presence.due(now);
        let needs_another = |relay: &Relay| {
            let lacks =
                relay.lacks(key, length) && serial.is_none_or(|sent| sent == relay.last_serial);
            relay.takes_events(now) && (lacks || greeting.is_some())
        };
        let is_wanted = self.relays.iter().any(needs_another);
        let parcel = is_wanted.then(|| self.parcel(key, length, now)).flatten();
        if let Some(parcel) = parcel {
            let usual = if self.is_attended { Greeting::Here } else { Greeting::Away };
            let greeting = greeting.unwrap_or(usual);
            let text =
                [VERSION, key.as_str(), greeting.into(), self.room.own_log().text()].join(" ");
            self.presence.speak(greeting, now);
            (self.latest, self.room.published) = (Some((parcel, text)), length);
        }
        let is_done = parcel.is_some() || !is_wanted;
        let Some((parcel, text)) = &self.latest else { return is_done };
        for (relay, state) in self.relays.iter_mut().enumerate() {
            if state.takes_events(now) && state.last_serial != parcel.serial {
                state.last_serial = parcel.serial;
                state.send(Parcel { sent_at: now, ..*parcel });
                orders.push(Order::Publish { relay, serial: parcel.serial, text: text.clone() });
            }
        }
        is_done
    }

    /// Passes on the logs that relays lack, of players who are not here to do so themselves.
    fn restore(&mut self, orders: &mut Vec<Order>, now: Time) -> bool {
        let is_wanted =
            |relay: &Relay, key, length| relay.takes_events(now) && relay.lacks(key, length);
        let is_lost = |&&(key, length, _): &&(Key, usize, String)| {
            self.is_here(key, now) != Some(true)
                && self.relays.iter().any(|relay| is_wanted(relay, key, length))
        };
        if now.abs_diff(self.restored_at) < RESTORING {
            return true;
        }
        for (key, length, text) in self.events().filter(is_lost).cloned().collect::<Vec<_>>() {
            let Some(parcel) = self.parcel(key, length, now) else { return false };
            self.restored_at = now;
            for (relay, state) in self.relays.iter_mut().enumerate() {
                if is_wanted(state, key, length) {
                    state.send(parcel);
                    orders.push(Order::Forward {
                        relay,
                        serial: parcel.serial,
                        text: text.clone(),
                    });
                }
            }
        }
        true
    }
}
