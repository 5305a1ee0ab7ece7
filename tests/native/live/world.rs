//! Devices with tabs, which store and connect as the page does.

use upfour::live::{Clock, Identity, Intent, Invitation, Key, Order, Peer, Room, Time};

use super::network::{Event, Letter, Network, Wire};

pub struct Device {
    pub key: Key,
    /// Its clock is this far from the true one.
    skew: Time,
    stored: String,
    events: Vec<(Key, usize, String)>,
}

pub struct Tab {
    pub device: usize,
    pub peer: Peer,
    pub is_open: bool,
    stored: String,
    wires: Vec<u64>,
    /// The latest event of each author, and this tab's own latest serial with its event.
    latest: Vec<(Key, u64)>,
    published: (u32, u64),
}

pub struct World {
    pub invitation: Invitation,
    pub network: Network,
    pub devices: Vec<Device>,
    pub tabs: Vec<Tab>,
    pub now: Time,
    /// When each event was made, and by whom.
    pub events: Vec<(Time, Key)>,
    counter: u64,
}

pub fn key(number: u64) -> Key {
    Key::read(&format!("{:016x}{number:016x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15))).unwrap()
}

impl World {
    /// The host is device 0, in tab 0.
    pub fn new(link: &str, side: usize, clock: Option<Clock>, relays: usize, seed: u64) -> Self {
        let invitation = Invitation::new(key(seed), key(1), &crate::game(link), side, clock);
        let network = Network::new(relays, seed);
        let (devices, tabs, events) = Default::default();
        let mut world = Self { invitation, network, devices, tabs, now: 0, events, counter: 0 };
        world.add_device();
        world
    }

    /// Two players who have met.
    pub fn pair(link: &str, clock: Option<Clock>) -> Self {
        let mut world = Self::new(link, 0, clock, 1, 7);
        world.wait(1000);
        world.add_device();
        world.wait(1000);
        world
    }

    /// Someone presses Join. Gives their tab.
    pub fn add_device(&mut self) -> usize {
        let key = key(1 + self.devices.len() as u64);
        let identity = Identity { secret: "5ec2e7".into(), key };
        let stored = Room::new(self.invitation.clone(), identity, "Änne, <b>|&").write();
        let skew = self.network.rng.u64(1 << 30..1 << 41);
        self.devices.push(Device { key, skew, stored, events: Vec::new() });
        self.open_tab(self.devices.len() - 1)
    }

    pub fn open_tab(&mut self, device: usize) -> usize {
        let Device { stored, events, .. } = &self.devices[device];
        // As it comes back from a history entry, where storage is blocked.
        let room = Room::read(&stored.to_ascii_lowercase()).unwrap();
        let mut peer = Peer::new(room, self.network.relays.len());
        events
            .iter()
            .for_each(|(key, length, event)| peer.keep_event(*key, *length, event.clone()));
        peer.attend(true);
        let (stored, wires) = (stored.clone(), vec![0; self.network.relays.len()]);
        self.tabs.push(Tab {
            device,
            peer,
            is_open: true,
            stored,
            wires,
            latest: Vec::new(),
            published: (0, 0),
        });
        self.tabs.len() - 1
    }

    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].is_open = false;
        for (relay, &number) in self.tabs[tab].wires.iter().enumerate() {
            self.network.cut(Wire { tab, relay, number });
        }
    }

    pub fn room(&self, tab: usize) -> &Room {
        &self.tabs[tab].peer.room
    }

    pub fn clock(&self, tab: usize) -> Time {
        self.now + self.devices[self.tabs[tab].device].skew
    }

    pub fn moves(&self, tab: usize) -> String {
        self.room(tab).round().game.move_string()
    }

    /// Anything that a tab does: it reads storage, acts, stores, and only then sends.
    pub fn run(&mut self, tab: usize, act: impl FnOnce(&mut Peer, Time)) {
        let now = self.clock(tab);
        let Tab { device, peer, stored, wires, published, .. } = &mut self.tabs[tab];
        let device = &mut self.devices[*device];
        if *stored != device.stored {
            peer.merge(&Room::read(&device.stored).unwrap(), now);
            stored.clone_from(&device.stored);
        }
        act(peer, now);
        let orders = peer.orders(now);
        if std::mem::take(&mut peer.room.is_changed) {
            *stored = peer.room.write();
            device.stored.clone_from(stored);
            device.events = peer.events().cloned().collect();
        }
        for order in orders {
            self.counter += 1;
            let (Order::Connect { relay }
            | Order::Disconnect { relay }
            | Order::Query { relay }
            | Order::Publish { relay, .. }
            | Order::Forward { relay, .. }) = order;
            if let Order::Publish { serial, .. } | Order::Forward { serial, .. } = order
                && serial > published.0
            {
                *published = (serial, self.counter);
                self.events.push((self.now, device.key));
            }
            if let Order::Connect { .. } = order {
                wires[relay] = self.counter;
            }
            let wire = Wire { tab, relay, number: wires[relay] };
            if let Order::Disconnect { .. } = order {
                wires[relay] = 0;
            }
            self.network.carry_out(wire, order, device.key, published.1, self.now);
        }
    }

    /// It is not delivered until time passes.
    pub fn act(&mut self, tab: usize, intent: Intent) {
        self.run(tab, |peer, now| _ = peer.act(intent, now));
    }

    /// Columns from 1, each played in the open tab whose turn it is.
    pub fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let tab = (0..self.tabs.len())
                .find(|&tab| self.tabs[tab].is_open && self.room(tab).is_my_turn());
            self.act(tab.unwrap(), Intent::Move(usize::from(digit - b'1')));
            self.wait(1000);
        }
    }

    /// A message that no honest client would send.
    pub fn forge(&mut self, author: Key, log: &str, relays: impl Iterator<Item = usize>) {
        self.counter += 1;
        let text = format!("1 {} here {log}", author.as_str());
        for relay in relays {
            let event =
                Event { author, text: text.clone(), number: self.counter, is_forwarded: false };
            self.network.publish(relay, event, self.now);
        }
    }

    pub fn wait(&mut self, milliseconds: Time) {
        for _ in 0..milliseconds / 1000 {
            self.now += 1000;
            for tab in 0..self.tabs.len() {
                if self.tabs[tab].is_open {
                    self.run(tab, |_, _| {});
                }
            }
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        while let Some((Wire { tab, relay, number }, letter)) = self.network.deliver(self.now) {
            let Tab { is_open, wires, latest, .. } = &mut self.tabs[tab];
            let news = match letter {
                _ if !*is_open || wires[relay] != number => continue,
                Letter::News(news) => news,
                Letter::Event(event) => {
                    let is_fresh = !event.is_forwarded
                        && !latest
                            .iter()
                            .any(|&(key, number)| key == event.author && number >= event.number);
                    if is_fresh {
                        latest.retain(|known| known.0 != event.author);
                        latest.push((event.author, event.number));
                    }
                    event.news(is_fresh)
                }
                _ => unreachable!("those are for relays"),
            };
            self.run(tab, |peer, now| peer.hear(relay, news, now));
        }
    }
}
