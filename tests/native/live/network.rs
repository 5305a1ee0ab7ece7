//! Relays, and the wires between them and the tabs.

use fastrand::Rng;
use upfour::live::{Key, News, Order, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    Dead,
    Hung,
    Refusing,
    /// It returns only some of what it has stored.
    Partial,
}

#[derive(Clone)]
pub struct Event {
    pub author: Key,
    pub text: String,
    /// Its place among all events. A relay keeps each author's latest.
    pub number: u64,
    pub is_forwarded: bool,
}

impl Event {
    fn read(text: &str) -> Self {
        let (author, text) = text.split_at(32);
        Self {
            author: Key::read(author).unwrap(),
            text: text.into(),
            number: 0,
            is_forwarded: true,
        }
    }

    pub fn news(&self, is_fresh: bool) -> News {
        let event = [self.author.as_str(), &self.text].concat();
        News::Message { author: self.author, text: self.text.clone(), event, is_fresh }
    }
}

/// One connection of a tab to a relay.
#[derive(Clone, Copy, PartialEq)]
pub struct Wire {
    pub tab: usize,
    pub relay: usize,
    pub number: u64,
}

#[derive(Clone)]
pub enum Letter {
    Connect,
    Query,
    Publish(u32, Event),
    News(News),
    Event(Event),
}

#[derive(Default)]
pub struct Relay {
    pub health: Health,
    pub store: Vec<Event>,
    subscribers: Vec<Wire>,
}

pub struct Network {
    pub relays: Vec<Relay>,
    /// The chance that a message is lost, and that it is repeated or late.
    pub noise: f32,
    pub rng: Rng,
    under_way: Vec<(Time, Wire, Letter)>,
}

impl Network {
    pub fn new(relays: usize, seed: u64) -> Self {
        let relays = (0..relays).map(|_| Relay::default()).collect();
        Self { relays, noise: 0.0, rng: Rng::with_seed(seed), under_way: Vec::new() }
    }

    fn post(&mut self, wire: Wire, letter: Letter, now: Time) {
        let [is_lost, is_repeated, is_late] = [(); 3].map(|()| self.rng.f32() < self.noise);
        if is_repeated && !matches!(letter, Letter::Connect) {
            self.under_way.push((now + self.rng.u64(..9000), wire, letter.clone()));
        }
        if !is_lost {
            self.under_way.push((
                now + if is_late { self.rng.u64(..9000) } else { 0 },
                wire,
                letter,
            ));
        }
    }

    pub fn carry_out(&mut self, wire: Wire, order: Order, author: Key, number: u64, now: Time) {
        let letter = match order {
            Order::Connect { .. } => Letter::Connect,
            Order::Query { .. } => Letter::Query,
            Order::Publish { serial, text, .. } => {
                Letter::Publish(serial, Event { author, text, number, is_forwarded: false })
            }
            Order::Forward { serial, text, .. } => Letter::Publish(serial, Event::read(&text)),
            Order::Disconnect { .. } => return self.cut(wire),
        };
        self.post(wire, letter, now);
    }

    pub fn cut(&mut self, wire: Wire) {
        self.relays[wire.relay].subscribers.retain(|&known| known != wire);
    }

    pub fn set_health(&mut self, relay: usize, health: Health, now: Time) {
        self.relays[relay].health = health;
        if health == Health::Dead {
            for wire in std::mem::take(&mut self.relays[relay].subscribers) {
                self.post(wire, Letter::News(News::Closed), now);
            }
        }
    }

    pub fn publish(&mut self, relay: usize, event: Event, now: Time) {
        let store = &mut self.relays[relay].store;
        let is_rival =
            |kept: &Event| kept.author == event.author && kept.is_forwarded == event.is_forwarded;
        if store.iter().any(|kept| is_rival(kept) && kept.number > event.number) {
            return;
        }
        store.retain(|kept| !is_rival(kept) || (kept.is_forwarded && kept.text != event.text));
        store.push(event.clone());
        for wire in self.relays[relay].subscribers.clone() {
            self.post(wire, Letter::Event(event.clone()), now);
        }
    }

    /// Lets the relays work, and gives the next letter that has reached a tab.
    pub fn deliver(&mut self, now: Time) -> Option<(Wire, Letter)> {
        loop {
            let at = self.under_way.iter().position(|sent| sent.0 <= now)?;
            let (_, wire, letter) = self.under_way.remove(at);
            let health = self.relays[wire.relay].health;
            let reply = match letter {
                Letter::News(_) | Letter::Event(_) => return Some((wire, letter)),
                _ if health == Health::Hung => continue,
                _ if health == Health::Dead => News::Closed,
                Letter::Connect => News::Opened,
                Letter::Query => {
                    self.cut(wire);
                    self.relays[wire.relay].subscribers.push(wire);
                    for event in self.relays[wire.relay].store.clone() {
                        if health != Health::Partial || self.rng.bool() {
                            self.post(wire, Letter::Event(event), now);
                        }
                    }
                    News::Listed
                }
                Letter::Publish(serial, _) if health == Health::Refusing => {
                    News::Answered { serial, refusal: Some("rate-limited: slow down".into()) }
                }
                Letter::Publish(serial, event) => {
                    self.publish(wire.relay, event, now);
                    News::Answered { serial, refusal: None }
                }
            };
            self.post(wire, Letter::News(reply), now);
        }
    }
}
