//! The wires between the tabs and the relays, which lose, repeat and delay what they carry.

use std::collections::VecDeque;

use fastrand::Rng;
use upfour::live::Time;

use super::relay::{Event, Health, Relay, Reply, Request, Wire};

#[derive(Clone)]
enum Letter {
    Up(Request),
    Down(Reply),
}

pub struct Network {
    pub relays: Vec<Relay>,
    /// The chance that a message is lost, and that it is repeated or late.
    pub noise: f32,
    /// The tabs whose messages wait, both ways, until they are taken off this list.
    pub stalled: Vec<usize>,
    pub rng: Rng,
    under_way: VecDeque<(Time, Wire, Letter)>,
}

impl Network {
    pub fn new(relays: usize, seed: u64) -> Self {
        let relays = (0..relays).map(|_| Relay::default()).collect();
        let (noise, stalled, under_way) = Default::default();
        Self { relays, noise, stalled, rng: Rng::with_seed(seed), under_way }
    }

    fn post(&mut self, wire: Wire, letter: Letter, now: Time) {
        let [is_lost, is_repeated, is_late] = [(); 3].map(|()| self.rng.f32() < self.noise);
        if is_repeated && !matches!(letter, Letter::Up(Request::Connect)) {
            self.under_way.push_back((now + self.rng.u64(..9000), wire, letter.clone()));
        }
        if !is_lost {
            let delay = if is_late { self.rng.u64(..9000) } else { 0 };
            self.under_way.push_back((now + delay, wire, letter));
        }
    }

    fn reply(&mut self, replies: Vec<(Wire, Reply)>, now: Time) {
        replies.into_iter().for_each(|(wire, reply)| self.post(wire, Letter::Down(reply), now));
    }

    pub fn send(&mut self, wire: Wire, request: Request, now: Time) {
        self.post(wire, Letter::Up(request), now);
    }

    pub fn cut(&mut self, wire: Wire) {
        self.relays[wire.relay].hang_up(wire);
        self.under_way.retain(|(_, on, _)| *on != wire || !self.stalled.contains(&wire.tab));
    }

    pub fn set_health(&mut self, relay: usize, health: Health, now: Time) {
        let replies = self.relays[relay].set_health(health);
        self.reply(replies, now);
    }

    pub fn publish(&mut self, relay: usize, event: Event, now: Time) {
        let replies = self.relays[relay].publish(event);
        self.reply(replies, now);
    }

    /// Lets the relays work, and gives the next reply that has reached a tab.
    pub fn deliver(&mut self, now: Time) -> Option<(Wire, Reply)> {
        loop {
            let is_due = |(time, wire, _): &(Time, Wire, _)| {
                *time <= now && !self.stalled.contains(&wire.tab)
            };
            match self.under_way.remove(self.under_way.iter().position(is_due)?)? {
                (_, wire, Letter::Down(reply)) => return Some((wire, reply)),
                (_, wire, Letter::Up(request)) => {
                    let replies = self.relays[wire.relay].serve(wire, request, &mut self.rng, now);
                    self.reply(replies, now);
                }
            }
        }
    }
}
