//! A relay, with the behaviours that real ones have.

use fastrand::Rng;
use upfour::live::{Key, News, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    Dead,
    Hung,
    /// It returns only some of what it has stored.
    Partial,
    /// It says that it has taken each event, and shows none.
    Swallowing,
    /// It answers every event, every query, or every event that is not stored, with these words.
    RefusingEvents(&'static str),
    RefusingQueries(&'static str),
    RefusingGreetings(&'static str),
    /// It serves a socket once that has authenticated.
    Guarded,
    /// As NIP-78 says, it shows events of kind 30078 to nobody but their author.
    Private,
    /// It takes this many events in this many milliseconds from all players together, and bans them
    /// for good after 10 refusals in a row.
    Limited(usize, Time),
}

#[derive(Clone)]
pub struct Event {
    /// The invitation, in place of the room's tag.
    pub tag: String,
    pub kind: u16,
    pub author: Key,
    pub text: String,
    /// Its place among all events. A relay keeps each author's latest.
    pub number: u64,
    pub is_forwarded: bool,
}

impl Event {
    pub fn is_stored(&self) -> bool {
        self.kind >= 30_000
    }
}

/// One socket of a tab to a relay.
#[derive(Clone, Copy, PartialEq)]
pub struct Wire {
    pub tab: usize,
    pub relay: usize,
    pub number: u64,
}

/// Each but the first names the room that it is for.
#[derive(Clone)]
pub enum Request {
    Connect,
    Authenticate,
    Query { room: String, tag: String },
    Close { room: String },
    Publish { room: String, serial: u32, event: Event },
}

#[derive(Clone)]
pub enum Reply {
    Opened,
    Closed,
    News(String, News),
    Event(String, Event),
}

#[derive(Default)]
pub struct Relay {
    pub health: Health,
    pub store: Vec<Event>,
    /// With their room and its tag.
    pub queries: Vec<(Wire, String, String)>,
    authenticated: Vec<Wire>,
    /// When it took an event, and when it refused anything.
    pub taken: Vec<Time>,
    pub refused: Vec<Time>,
    pub connections: usize,
    strikes: usize,
}

impl Relay {
    pub fn has_banned(&self) -> bool {
        self.strikes >= 10
    }

    pub fn hang_up(&mut self, wire: Wire) {
        self.queries.retain(|query| query.0 != wire);
    }

    pub fn set_health(&mut self, health: Health) -> Vec<(Wire, Reply)> {
        self.health = health;
        let ended = self.queries.extract_if(.., |_| health == Health::Dead);
        ended.map(|(wire, ..)| (wire, Reply::Closed)).collect()
    }

    fn shows(&self, event: &Event) -> bool {
        self.health != Health::Swallowing && (self.health != Health::Private || event.kind != 30078)
    }

    pub fn publish(&mut self, event: Event) -> Vec<(Wire, Reply)> {
        let is_rival = |kept: &Event| {
            (kept.kind, kept.author, kept.is_forwarded)
                == (event.kind, event.author, event.is_forwarded)
                && kept.tag == event.tag
        };
        if self.store.iter().any(|kept| is_rival(kept) && kept.number > event.number) {
            return Vec::new();
        }
        self.store.retain(|kept| !is_rival(kept) || (kept.is_forwarded && kept.text != event.text));
        self.store.extend(event.is_stored().then(|| event.clone()));
        let listeners =
            self.queries.iter().filter(|query| query.2 == event.tag && self.shows(&event));
        listeners
            .map(|(wire, room, _)| (*wire, Reply::Event(room.clone(), event.clone())))
            .collect()
    }

    fn refusal(&mut self, wire: Wire, event: Option<&Event>, now: Time) -> Option<String> {
        let reason = match (self.health, event) {
            (Health::Guarded, _) if !self.authenticated.contains(&wire) => "auth-required: who?",
            (Health::RefusingQueries(reason), None) | (Health::RefusingEvents(reason), Some(_)) => {
                reason
            }
            (Health::RefusingGreetings(reason), Some(event)) if !event.is_stored() => reason,
            (Health::Limited(..), Some(_)) if self.has_banned() => "banned: you would not stop",
            (Health::Limited(most, span), Some(_))
                if self.taken.iter().filter(|&&time| now - time < span).count() >= most =>
            {
                self.strikes += 1;
                "rate-limited: you are noting too much"
            }
            _ => return None,
        };
        self.refused.push(now);
        Some(reason.into())
    }

    pub fn serve(
        &mut self,
        wire: Wire,
        request: Request,
        rng: &mut Rng,
        now: Time,
    ) -> Vec<(Wire, Reply)> {
        let mut replies = Vec::new();
        match request {
            _ if self.health == Health::Hung => {}
            _ if self.health == Health::Dead => replies.push((wire, Reply::Closed)),
            Request::Connect => {
                self.connections += 1;
                replies.push((wire, Reply::Opened));
            }
            Request::Authenticate => self.authenticated.push(wire),
            Request::Close { room } => self.queries.retain(|own| (own.0, &own.1) != (wire, &room)),
            Request::Query { room, tag } => {
                self.queries.retain(|own| (own.0, &own.1) != (wire, &room));
                if let Some(reason) = self.refusal(wire, None, now) {
                    return vec![(wire, Reply::News(room, News::Closed(reason)))];
                }
                for event in self.store.iter().filter(|event| event.tag == tag && self.shows(event))
                {
                    if self.health != Health::Partial || rng.bool() {
                        replies.push((wire, Reply::Event(room.clone(), event.clone())));
                    }
                }
                replies.push((wire, Reply::News(room.clone(), News::Listed)));
                self.queries.push((wire, room, tag));
            }
            Request::Publish { room, serial, event } => {
                let refusal = self.refusal(wire, Some(&event), now);
                // Like nostr-rs-relay, it does not confirm what it does not store.
                let is_answered = refusal.is_some() || event.is_stored();
                if refusal.is_none() {
                    self.taken.push(now);
                    self.strikes = 0;
                    replies = self.publish(event);
                }
                let answer = Reply::News(room, News::Answered { serial, refusal });
                replies.extend(is_answered.then_some((wire, answer)));
            }
        }
        replies
    }
}
