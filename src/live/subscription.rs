//! One room's dealings with one relay: asking what it has, and what it has taken or refused.

use std::collections::BTreeMap;

use super::backoff::Backoff;
use super::rejection::{Cause, quote};
use super::relay::{PATIENCE, Priority, Relay};
use super::{Key, MINUTE, RelayRequest, Time};

/// After the page has slept or been offline, a socket is often dead and does not say so.
const SHORT_PATIENCE: Time = 3000;
/// The time that a relay gets to check a key, before it is asked again.
const AUTHENTICATING: Time = 1000;

/// The bytes of each author's log.
type Holdings = BTreeMap<Key, usize>;

fn raise(holdings: &mut Holdings, author: Key, length: usize) {
    let held = holdings.entry(author).or_default();
    *held = length.max(*held);
}

fn has(holdings: &Holdings, author: Key, length: usize) -> bool {
    holdings.get(&author).is_some_and(|&held| held >= length)
}

/// An event with a log.
#[derive(Clone, Copy)]
pub struct Parcel {
    pub serial: u32,
    pub author: Key,
    pub length: usize,
    pub sent_at: Time,
}

/// What ends with the socket.
#[derive(Default)]
struct Exchange {
    generation: u32,
    /// Whether the relay is to be asked now, and to answer soon.
    is_doubted: bool,
    /// When the query that is under way was sent, and the last that was answered.
    asking_at: Option<Time>,
    asked_at: Option<Time>,
    holds: Holdings,
    /// What the relay has shown since the last query.
    shown: Holdings,
    unanswered: Vec<Parcel>,
    greeting_serial: Option<u32>,
    is_challenged: bool,
    has_authenticated: bool,
}

/// A relay may refuse one of these and go on with the others.
#[derive(Clone, Copy)]
enum Service {
    Queries,
    Logs,
    Greetings,
}

#[derive(Default)]
pub struct Subscription {
    exchange: Exchange,
    /// By [`Service`].
    waits: [Backoff; 3],
    /// The relay's reason, until it serves this room again.
    refusal: Option<String>,
    /// A relay that takes events and never shows them is not sent them over and over.
    forgetting: Backoff,
}

impl Subscription {
    /// When the last query that has been answered was sent.
    pub fn asked_at(&self) -> Option<Time> {
        self.exchange.asked_at
    }

    pub fn is_asking(&self) -> bool {
        self.exchange.asking_at.or(self.exchange.asked_at).is_some()
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn serves(&self, priority: Priority, now: Time) -> bool {
        let allows = |service: Service| self.waits[service as usize].is_over(now);
        self.asked_at().is_some()
            && allows(Service::Logs)
            && (priority != Priority::Presence || allows(Service::Greetings))
    }

    pub fn lacks(&self, author: Key, length: usize) -> bool {
        let is_on_its_way = |sent: &Parcel| sent.author == author && sent.length >= length;
        !has(&self.exchange.holds, author, length)
            && !self.exchange.unanswered.iter().any(is_on_its_way)
    }

    pub fn wake(&mut self) {
        self.exchange.is_doubted |= self.exchange.asked_at.is_some();
    }

    pub fn show(&mut self, author: Key, length: usize) {
        raise(&mut self.exchange.holds, author, length);
        raise(&mut self.exchange.shown, author, length);
    }

    pub fn finish_listing(&mut self, relay: &mut Relay, now: Time) {
        let Exchange { asking_at, asked_at, is_doubted, holds, shown, .. } = &mut self.exchange;
        let Some(time) = asking_at.take() else { return };
        (*asked_at, *is_doubted, relay.has_failed) = (Some(time), false, false);
        if holds.iter().all(|(&author, &length)| has(shown, author, length)) {
            self.forgetting = Backoff::default();
        } else if self.forgetting.is_over(now) {
            self.forgetting.extend(2 * MINUTE..=60 * MINUTE, now);
            *holds = std::mem::take(shown);
        }
        if std::mem::take(&mut self.waits[Service::Queries as usize]).length > 0 {
            self.refusal = None;
        }
    }

    pub fn close(&mut self, reason: &str, now: Time) {
        (self.exchange.asking_at, self.exchange.asked_at) = (None, None);
        self.exchange.holds.clear();
        self.back_off(Service::Queries, reason, now);
    }

    pub fn send(&mut self, parcel: Parcel) {
        self.exchange.unanswered.push(parcel);
    }

    /// Some relays never answer an event that they do not store, so no answer is waited for.
    pub fn greet(&mut self, serial: u32) {
        self.exchange.greeting_serial = Some(serial);
    }

    /// Gives the parcel, if the relay has taken one.
    pub fn answer(
        &mut self,
        relay: &mut Relay,
        serial: u32,
        refusal: Option<&str>,
        now: Time,
    ) -> Option<Parcel> {
        let Exchange { unanswered, greeting_serial, .. } = &mut self.exchange;
        let parcel = unanswered.extract_if(.., |sent| sent.serial == serial).last();
        let service = match parcel {
            Some(_) => Service::Logs,
            None => {
                greeting_serial.take_if(|sent| *sent == serial).and(Some(Service::Greetings))?
            }
        };
        match refusal.map(|reason| (Cause::of(reason), reason)) {
            None | Some((Cause::Duplicate, _)) => {
                let parcel = parcel?;
                (self.waits[service as usize], self.refusal) = (Backoff::default(), None);
                relay.has_taken_event(now);
                self.show(parcel.author, parcel.length);
                return Some(parcel);
            }
            Some((Cause::RateLimited, reason)) => {
                relay.limit(quote(reason), parcel.is_none(), now);
                if parcel.is_none() {
                    self.back_off(service, reason, now);
                }
            }
            Some((_, reason)) => self.back_off(service, reason, now),
        }
        None
    }

    fn back_off(&mut self, service: Service, reason: &str, now: Time) {
        let (cause, wait) = (Cause::of(reason), &mut self.waits[service as usize]);
        if cause == Cause::AuthRequired && !self.exchange.has_authenticated {
            self.exchange.is_challenged = true;
            *wait = Backoff { since: now, length: AUTHENTICATING };
        } else if wait.is_over(now) {
            if let Service::Greetings = service {
                wait.extend(10 * MINUTE..=60 * MINUTE, now);
            } else {
                wait.extend(cause.wait(), now);
                self.refusal = Some(quote(reason));
            }
        }
    }

    /// Drops a relay that has left this room waiting, and forgets what went over a former socket.
    pub fn check(&mut self, relay: &mut Relay, now: Time) {
        let Exchange { generation, asking_at, unanswered, is_doubted, .. } = &self.exchange;
        let mut awaited = asking_at.iter().chain(unanswered.first().map(|sent| &sent.sent_at));
        let patience = if *is_doubted { SHORT_PATIENCE } else { PATIENCE };
        if *generation == relay.generation && awaited.any(|&since| now.abs_diff(since) >= patience)
        {
            relay.fail(now);
        }
        if *generation != relay.generation {
            self.exchange = Exchange { generation: relay.generation, ..Exchange::default() };
        }
    }

    /// Asking again finds what was lost on the way, and what the relay has forgotten.
    pub fn tend(&mut self, is_stale: impl Fn(Time) -> bool, now: Time) -> Option<RelayRequest> {
        let exchange = &mut self.exchange;
        if std::mem::take(&mut exchange.is_challenged) {
            exchange.has_authenticated = true;
            return Some(RelayRequest::Authenticate);
        }
        let is_due = exchange.is_doubted || exchange.asked_at.is_none_or(is_stale);
        let may_ask = self.waits[Service::Queries as usize].is_over(now);
        (is_due && may_ask && exchange.asking_at.is_none()).then(|| {
            (exchange.asking_at, exchange.shown) = (Some(now), Holdings::default());
            RelayRequest::Query
        })
    }
}
