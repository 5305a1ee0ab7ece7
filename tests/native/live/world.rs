//! Devices whose tabs each run a session, and are connected as `www/live` connects the page.

use std::collections::BTreeMap;

use upfour::live::{Identity, Intent, Key, News, RelayRequest, Room, Time};
use upfour::session::{
    Command, Destination, Event as SessionEvent, Guest, Host, LiveCommand, LiveView,
    NetworkCommand, RelayOrder, RoomKeys, ScreenView,
};

use super::network::Network;
use super::relay::{Event, Reply, Request, Wire};
use crate::session::tab::{Browser, Tab};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Änne, <b>|&"];

pub struct Device {
    pub key: Key,
    pub browser: Browser,
}

pub struct Window {
    pub device: usize,
    pub tab: Tab,
    pub is_open: bool,
    /// The number of the socket to each relay.
    wires: Vec<u64>,
    /// In each room, the number of the latest event of each kind and author, and of this tab's own.
    latest: BTreeMap<(String, u16, Key), u64>,
    sealed: BTreeMap<(String, u32, String), u64>,
    /// The bytes of the events that it has been sent, by their room's link.
    pub received: BTreeMap<String, usize>,
}

pub struct World {
    pub invitation: String,
    pub network: Network,
    pub devices: Vec<Device>,
    pub windows: Vec<Window>,
    pub now: Time,
    /// When each event was made, by whom, and of which kind.
    pub events: Vec<(Time, Key, u16)>,
    counter: u64,
}

pub fn key(number: u64) -> Key {
    Key::read(&format!("{:016x}{number:016x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15))).unwrap()
}

pub fn guest(key: Key, name: &str) -> Guest {
    Guest { identity: Identity { secret: "5ec2e7".into(), key }, name: name.into() }
}

impl World {
    pub fn empty(relays: usize, seed: u64) -> Self {
        let (invitation, devices, windows, now, events, counter) = Default::default();
        Self {
            invitation,
            network: Network::new(relays, seed),
            devices,
            windows,
            now,
            events,
            counter,
        }
    }

    /// The host is device 0, in tab 0. A clock is its time and its increment, in seconds.
    pub fn new(
        link: &str,
        side: usize,
        clock: Option<(u32, u32)>,
        relays: usize,
        seed: u64,
    ) -> Self {
        let mut world = Self::empty(relays, seed);
        let tab = world.visit(Browser::default(), "");
        let host =
            Host { guest: guest(key(1), "Ann"), link: link.into(), side, clock, secret: key(seed) };
        world.send(tab, Command::Open(Destination::Invitation(host)));
        world.invitation = world.view(tab).invitation;
        world
    }

    /// Two players who have met.
    pub fn pair(link: &str, clock: Option<(u32, u32)>) -> Self {
        Self::new(link, 0, clock, 1, 7).filled(1)
    }

    pub fn filled(mut self, guests: usize) -> Self {
        for _ in 0..guests {
            self.wait(1000);
            self.add_device();
        }
        self.wait(2000);
        self
    }

    /// A new device, whose date is anything, opens an address. Gives its tab.
    pub fn visit(&mut self, browser: Browser, fragment: &str) -> usize {
        browser.0.borrow_mut().skew += self.network.rng.i64(-1 << 38..1 << 38);
        browser.0.borrow_mut().uptime = self.now;
        self.devices.push(Device { key: key(1 + self.devices.len() as u64), browser });
        self.open_at(self.devices.len() - 1, fragment)
    }

    /// Someone presses Join. Gives their tab.
    pub fn add_device(&mut self) -> usize {
        let (tab, device) =
            (self.visit(Browser::default(), &self.invitation.clone()), self.devices.len() - 1);
        let guest = guest(self.devices[device].key, NAMES[device.min(3)]);
        self.send(tab, Command::Live(LiveCommand::Join(guest)));
        tab
    }

    pub fn open_at(&mut self, device: usize, fragment: &str) -> usize {
        let (tab, relays) =
            (self.devices[device].browser.open(fragment), self.network.relays.len());
        let (wires, (latest, sealed, received)) = (vec![0; relays], Default::default());
        self.windows.push(Window { device, tab, is_open: true, wires, latest, sealed, received });
        self.tell(self.windows.len() - 1, NetworkCommand::Relays(relays));
        self.windows.len() - 1
    }

    /// At the device's own seat.
    pub fn open_tab(&mut self, device: usize) -> usize {
        let seat = &self.devices[device].key.as_str()[..12];
        self.open_at(device, &format!("{}&me={seat}", self.invitation))
    }

    /// Without a word, as when a browser is killed.
    pub fn close(&mut self, tab: usize) {
        self.windows[tab].is_open = false;
        for (relay, &number) in self.windows[tab].wires.iter().enumerate() {
            self.network.cut(Wire { tab, relay, number });
        }
    }

    pub fn open_tabs(&self) -> Vec<usize> {
        (0..self.windows.len()).filter(|&tab| self.windows[tab].is_open).collect()
    }

    /// As the tab's device has stored it.
    pub fn room(&self, tab: usize) -> Room {
        let Device { key, browser } = &self.devices[self.windows[tab].device];
        Room::read(&browser.0.borrow().values[&format!("upfour/live/{}", &key.as_str()[..12])])
            .unwrap()
    }

    pub fn tab(&mut self, tab: usize) -> &mut Tab {
        &mut self.windows[tab].tab
    }

    pub fn view(&self, tab: usize) -> LiveView {
        let screen = self.windows[tab].tab.session.view().screen;
        let ScreenView::Live(view) = screen else { panic!("no room is shown") };
        view
    }

    pub fn moves(&self, tab: usize) -> String {
        self.windows[tab].tab.session.game().move_string()
    }

    pub fn send(&mut self, tab: usize, command: Command) {
        let page = &mut self.windows[tab].tab;
        let changed =
            page.changed_keys().into_iter().map(|key| Command::StorageChanged { key: Some(key) });
        let commands: Vec<_> = changed.chain([command]).collect();
        for event in
            commands.into_iter().flat_map(|each| page.session.send(each)).collect::<Vec<_>>()
        {
            if let SessionEvent::Relay(order) = event {
                self.carry_out(tab, order);
            }
        }
    }

    pub fn tell(&mut self, tab: usize, command: NetworkCommand) {
        self.send(tab, Command::Network(command));
    }

    fn carry_out(&mut self, tab: usize, order: RelayOrder) {
        self.counter += 1;
        let wires = &mut self.windows[tab].wires;
        let (relay, request) = match order {
            RelayOrder::Connect { relay } => {
                assert_eq!(
                    std::mem::replace(&mut wires[relay], self.counter),
                    0,
                    "a second socket"
                );
                (relay, Request::Connect)
            }
            RelayOrder::Disconnect { relay } => {
                let number = std::mem::take(&mut wires[relay]);
                return self.network.cut(Wire { tab, relay, number });
            }
            RelayOrder::Send { relay, room, request } => (relay, self.seal(tab, room, request)),
        };
        let wire = Wire { tab, relay, number: self.windows[tab].wires[relay] };
        self.network.send(wire, request, self.now);
    }

    fn seal(&mut self, tab: usize, keys: RoomKeys, request: RelayRequest) -> Request {
        let RoomKeys { id: room, invitation: tag, key, kinds: (stored, passed), .. } = keys;
        let own = Key::read(&key).unwrap();
        let (serial, kind, author, text) = match request {
            RelayRequest::Query => return Request::Query { room, tag },
            RelayRequest::Close => return Request::Close { room },
            RelayRequest::Authenticate => return Request::Authenticate,
            RelayRequest::Publish { serial, text } => (serial, stored, own, text),
            RelayRequest::Greet { serial, text } => (serial, passed, own, text),
            RelayRequest::Forward { serial, text } => {
                (serial, stored, Key::read(&text).unwrap(), text[32..].into())
            }
        };
        let Window { sealed, latest, .. } = &mut self.windows[tab];
        let number = *sealed.entry((room.clone(), serial, text.clone())).or_insert(self.counter);
        if number == self.counter {
            latest.extend((author == own).then_some(((room.clone(), kind, own), self.counter)));
            self.events.push((self.now, own, kind));
        }
        let event = Event { tag, kind, author, text, number, is_forwarded: author != own };
        Request::Publish { room, serial, event }
    }

    /// It is not delivered until time passes.
    pub fn act(&mut self, tab: usize, intent: Intent) {
        let after = self.windows[tab].tab.session.shown().moves().len();
        self.send(
            tab,
            match intent {
                Intent::Move(column) => Command::Move { after, column },
                intent => Command::Live(LiveCommand::Act(intent)),
            },
        );
    }

    /// Acts, and lets a second pass.
    pub fn step(&mut self, tab: usize, intent: Intent) -> &mut Self {
        self.act(tab, intent);
        self.wait(1000)
    }

    pub fn mover(&self) -> Option<usize> {
        let may_play = |&tab: &usize| {
            let view = self.windows[tab].tab.session.view();
            view.is_in_room && view.allowed.play
        };
        self.open_tabs().into_iter().find(may_play)
    }

    /// Columns from 1, each played in the open tab whose turn it is.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.bytes().fold(self, |world, digit| {
            world.step(world.mover().unwrap(), Intent::Move(usize::from(digit - b'1')))
        })
    }

    /// A message that no honest client would send.
    pub fn forge(&mut self, author: Key, log: &str, relays: impl Iterator<Item = usize>) {
        self.counter += 1;
        let (tag, text) = (self.invitation.clone(), format!("2 {} here {log}", author.as_str()));
        let event =
            Event { tag, kind: 34744, author, text, number: self.counter, is_forwarded: false };
        relays.for_each(|relay| self.network.publish(relay, event.clone(), self.now));
    }

    pub fn wait(&mut self, milliseconds: Time) -> &mut Self {
        for _ in 0..milliseconds / 1000 {
            self.deliver();
            self.now += 1000;
            self.devices.iter().for_each(|device| device.browser.0.borrow_mut().uptime = self.now);
            self.open_tabs().into_iter().for_each(|tab| self.tell(tab, NetworkCommand::Tick));
        }
        self.deliver();
        self
    }

    fn deliver(&mut self) {
        while let Some((Wire { tab, relay, number }, reply)) = self.network.deliver(self.now) {
            let Window { is_open, wires, latest, received, .. } = &mut self.windows[tab];
            let command = match reply {
                _ if !*is_open || wires[relay] != number => continue,
                Reply::Opened => NetworkCommand::Opened(relay),
                Reply::Closed => NetworkCommand::Closed(relay),
                Reply::News(room, news) => NetworkCommand::News { room, relay, news },
                Reply::Event(room, event) => {
                    *received.entry(event.tag.clone()).or_default() += event.text.len();
                    let known = latest.entry((room.clone(), event.kind, event.author)).or_default();
                    let is_fresh = !event.is_forwarded && *known < event.number;
                    *known = if is_fresh { event.number } else { *known };
                    let (is_stored, Event { author, text, .. }) = (event.is_stored(), event);
                    let news = match (is_stored, is_fresh) {
                        (true, _) => {
                            let event = [author.as_str(), &text].concat();
                            News::Message { author, text, event, is_fresh }
                        }
                        (false, true) => News::Greeting { author, text },
                        (false, false) => continue,
                    };
                    NetworkCommand::News { room, relay, news }
                }
            };
            self.tell(tab, command);
        }
    }
}
