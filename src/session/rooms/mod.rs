//! This device's places in live rooms and in clubs, those on the screen and those that are listened to,
//! and the relays that they share.

mod clubs;
mod network;
mod place;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use network::{NetworkCommand, Page, RelayOrder, RoomKeys};

use self::place::Place;
use super::steady_clock::SteadyClock;
use crate::club::Club;
use crate::live::{Party, Peer, Relay, Room, SocketOrder, Time};
use crate::store::{ROOMS, Store, game_id, room_id};

/// Relays allow a socket about 20 queries. Opening any other game brings it up to date.
const MOST_WATCHED: usize = 12;

/// What the screens have open, each by the id of this device's place in it.
#[derive(Default)]
pub struct Wanted {
    pub rooms: Vec<String>,
    /// The room of the screen that is shown.
    pub shown: Option<String>,
    pub clubs: Vec<String>,
    /// The club whose games are all to be seen.
    pub wall: Option<String>,
}

#[derive(Default)]
pub struct Rooms {
    members: BTreeMap<String, Place<Room>>,
    clubs: BTreeMap<String, Place<Club>>,
    /// Since when each game of a club, by its room here, has been in doubt.
    doubts: BTreeMap<String, Time>,
    /// Once the site has listed them.
    relays: Option<Vec<Relay>>,
    page: Page,
    clock: SteadyClock,
}

impl Rooms {
    pub fn new(store: &mut Store) -> Self {
        let mut rooms = Self::default();
        rooms.read_clock(store);
        store.forget_old_events();
        store.left_rooms().into_iter().for_each(|room| _ = rooms.enter(room, store));
        let unsent = store.clubs().filter(|club| club.has_unsent());
        unsent.for_each(|club| _ = rooms.enter_club(club, store));
        rooms
    }

    /// It stands still during a command.
    pub fn now(&self) -> Time {
        self.clock.now
    }

    pub fn read_clock(&mut self, store: &mut Store) {
        let is_timed = |room: &Room| room.invitation.clock.is_some() && room.ending().is_none();
        let is_timing = || self.members.values().any(|each| is_timed(&each.peer.room));
        if self.clock.read(store, is_timing) {
            let now = self.now();
            for (id, member) in &mut self.members {
                member.refresh(id, store, now).room.resume(now);
                member.peer.resume();
            }
            self.clubs.values_mut().for_each(|club| club.peer.resume());
        }
    }

    pub fn relays(&self) -> Option<&[Relay]> {
        self.relays.as_deref()
    }

    pub fn has_members(&self) -> bool {
        !self.members.is_empty() || !self.clubs.is_empty()
    }

    pub fn peer(&self, id: &str) -> Option<&Peer> {
        Some(&self.members.get(id)?.peer)
    }

    /// With what other tabs have done in the room up to this instant.
    pub fn fresh_peer(&mut self, id: &str, store: &mut Store) -> Option<&mut Peer> {
        Some(self.members.get_mut(id)?.refresh(id, store, self.clock.now))
    }

    /// Takes a place that is new, or that the store has.
    pub fn enter(&mut self, room: Room, store: &Store) -> &Peer {
        &Place::take(&mut self.members, room, store).peer
    }

    fn enter_watched_games(&mut self, store: &Store) {
        let mut games: Vec<_> = store.live_games().collect();
        games.sort_by_key(|(_, labels)| (labels.is_over, Reverse(labels.stamp)));
        for room in games.iter().take(MOST_WATCHED).filter_map(|(id, _)| store.room_of_game(id)) {
            self.enter(room, store);
        }
    }

    /// Gives up a seat. The room stays in the store until a relay has taken word of that.
    pub fn leave(&mut self, room: Room, store: &mut Store) {
        let (id, now) = (room_id(&room), self.now());
        self.enter(room, store);
        match self.fresh_peer(&id, store).filter(|peer| peer.room.takes_part()) {
            Some(peer) => peer.room.leave(now),
            None => store.delete_room(&id),
        }
    }

    pub fn apply(&mut self, command: NetworkCommand, store: &mut Store) {
        let (now, relays) = (self.now(), self.relays.as_deref_mut().unwrap_or_default());
        match command {
            NetworkCommand::Relays(count) => {
                self.relays.get_or_insert_default().resize_with(count, Relay::default);
                self.enter_watched_games(store);
            }
            NetworkCommand::Opened(at) if let Some(relay) = relays.get_mut(at) => relay.open(now),
            NetworkCommand::Closed(at) if let Some(relay) = relays.get_mut(at) => relay.fail(now),
            NetworkCommand::News { room, relay: at, news }
                if let Some((member, relay)) =
                    self.members.get_mut(&room).zip(relays.get_mut(at)) =>
            {
                member.refresh(&room, store, now).hear(at, relay, news, now)
            }
            NetworkCommand::News { room, relay: at, news }
                if let Some((club, relay)) = self.clubs.get_mut(&room).zip(relays.get_mut(at)) =>
            {
                club.refresh(&room, store, now).hear(at, relay, news, now)
            }
            NetworkCommand::Wake => {
                relays.iter_mut().for_each(Relay::wake);
                self.members.values_mut().for_each(|member| member.peer.wake());
                self.clubs.values_mut().for_each(|club| club.peer.wake());
                self.enter_watched_games(store);
            }
            NetworkCommand::Page(page) => self.page = page,
            _ => {}
        }
    }

    /// Lets every room and club do what is due, and stores what is new before any of it is sent.
    pub fn run(&mut self, wanted: &Wanted, store: &mut Store) -> Vec<RelayOrder> {
        let watched = self.link_clubs(wanted, store);
        let (now, page, mut orders) = (self.now(), self.page, Vec::new());
        let relays = self.relays.as_deref_mut().unwrap_or_default();
        let mut members: Vec<_> = self.members.iter_mut().collect();
        // What is open has the first claim on a short allowance.
        members.sort_by_cached_key(|(id, _)| !wanted.rooms.contains(id));
        let mut finished = Vec::new();
        for (id, member) in members {
            let is_open = wanted.rooms.contains(id);
            let peer = member.refresh(id, store, now);
            // A club has its games' records, so those who watch one keep nothing.
            let is_passing = peer.room.invitation.guest.is_some() && peer.room.me().is_none();
            let is_stored = !is_passing && (is_open || store.has(ROOMS, id));
            let is_wanted = is_open || watched.contains(id);
            peer.attend(is_open && page != Page::Closed);
            let mut requests =
                if is_stored || is_wanted { peer.requests(relays, now) } else { Vec::new() };
            if wanted.shown.as_ref() == Some(id) && page == Page::Visible {
                peer.room.see(now);
            }
            if is_stored && peer.room.ledger.is_changed {
                member.save(id, store, Store::put_room);
            }
            let room = &member.peer.room;
            if !is_wanted && !(is_stored && is_needed(room, store)) {
                if room.own_log().has_left() {
                    store.delete_room(id);
                }
                requests.extend(member.peer.close());
                finished.push(id.clone());
            }
            orders.extend(requests.into_iter().map(|request| RelayOrder::send(room, request)));
        }
        orders.extend(self.run_clubs(wanted, store));
        self.members.retain(|id, _| !finished.contains(id));
        let is_needed = self.has_members();
        let relays = self.relays.as_deref_mut().unwrap_or_default();
        let sockets = Relay::tend(relays, is_needed, now);
        orders.extend(sockets.into_iter().map(|(relay, order)| match order {
            SocketOrder::Connect => RelayOrder::Connect { relay },
            SocketOrder::Disconnect => RelayOrder::Disconnect { relay },
        }));
        orders
    }
}

/// Whether a room that is not open has something to send, or may hear news.
fn is_needed(room: &Room, store: &Store) -> bool {
    let labels = store.labels(&game_id(room, room.series.number));
    room.has_unsent() || labels.is_some_and(|labels| store.is_watched(labels))
}
