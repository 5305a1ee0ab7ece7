//! This device's places in live rooms: the one on the screen, and those that are looked in on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::live::{News, Order, Peer, Room};
use crate::store::{EVENTS, ROOMS, SignedEvents, Store, room_id};

/// The latest open games are looked in on. Opening any other brings it up to date.
const MOST_WATCHED: usize = 12;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NetworkCommand {
    /// The number of relays that the site lists.
    Relays(usize),
    News {
        room: String,
        relay: usize,
        news: News,
    },
    /// Time has passed.
    Tick,
    /// Every game is to be looked in on now.
    Wake,
    /// Whether the page is open at all.
    Attend(bool),
}

/// An order, with what the transport needs in order to carry it out.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RelayOrder {
    pub room: String,
    /// The room's keys are derived from this.
    pub invitation: String,
    /// The player's secret key, and the first half of the public one.
    pub secret: String,
    pub key: String,
    pub order: Order,
}

impl RelayOrder {
    fn new(room: &Room, order: Order) -> Self {
        let (secret, key) = (room.identity.secret.clone(), room.identity.key.as_str().into());
        Self { room: room_id(room).into(), invitation: room.invitation.link(), secret, key, order }
    }
}

struct Member {
    peer: Peer,
    /// The room's text in the store when this tab last looked, or wrote it.
    stored: String,
}

#[derive(Default)]
pub struct Rooms {
    members: BTreeMap<String, Member>,
    pub relay_count: Option<usize>,
    is_closed: bool,
    orders: Vec<RelayOrder>,
}

impl Rooms {
    pub fn peer(&self, id: &str) -> Option<&Peer> {
        Some(&self.members.get(id)?.peer)
    }

    /// With what other tabs have done in the room up to this instant.
    pub fn fresh_peer(&mut self, id: &str, store: &mut Store) -> Option<&mut Peer> {
        let (Member { peer, stored }, now) = (self.members.get_mut(id)?, store.now());
        if let Some(text) = store.fresh_room(id).filter(|text| text != stored) {
            Room::read(text).inspect(|room| peer.merge(room, now));
            *stored = text.into();
        }
        Some(peer)
    }

    /// Takes a place that is new, or that the store has.
    pub fn enter(&mut self, room: Room, store: &Store) -> &Peer {
        let member = self.members.entry(room_id(&room).into()).or_insert_with_key(|id| {
            let (stored, mut peer) = (room.write(), Peer::new(room, 0));
            for (key, (length, event)) in store.find(EVENTS, id).into_iter().flat_map(|all| all.0) {
                peer.keep_event(key, length, event);
            }
            Member { peer, stored }
        });
        &member.peer
    }

    fn enter_open_games(&mut self, store: &Store) {
        let mut games: Vec<_> = store.live_games().collect();
        games.sort_by_key(|(_, labels)| Reverse(labels.stamp));
        for room in games.iter().take(MOST_WATCHED).filter_map(|(id, _)| store.room_of_game(id)) {
            self.enter(room, store);
        }
    }

    pub fn leave(&mut self, id: &str) {
        if let Some(Member { peer, .. }) = self.members.remove(id) {
            self.orders.extend(peer.hang_up().map(|order| RelayOrder::new(&peer.room, order)));
        }
    }

    pub fn apply(&mut self, command: NetworkCommand, store: &mut Store) {
        match command {
            NetworkCommand::Relays(count) => {
                self.relay_count = Some(count);
                self.enter_open_games(store);
            }
            NetworkCommand::News { room, relay, news } => {
                let now = store.now();
                self.fresh_peer(&room, store)
                    .into_iter()
                    .for_each(|peer| peer.hear(relay, news.clone(), now))
            }
            NetworkCommand::Tick => {}
            NetworkCommand::Wake => {
                self.enter_open_games(store);
                self.members.values_mut().for_each(|member| member.peer.wake());
            }
            NetworkCommand::Attend(is_open) => self.is_closed = !is_open,
        }
    }

    /// Lets every room do what is due, and stores what is new before any of it is sent.
    pub fn run(&mut self, shown: Option<&str>, store: &mut Store) -> Vec<RelayOrder> {
        let (now, relays, is_open) = (store.now(), self.relay_count.unwrap_or(0), !self.is_closed);
        for id in self.members.keys().cloned().collect::<Vec<_>>() {
            let is_shown = shown == Some(&id);
            let Some(peer) = self.fresh_peer(&id, store) else { continue };
            if !is_shown && !store.has(ROOMS, &id) {
                self.leave(&id);
                continue;
            }
            peer.use_relays(relays);
            peer.attend(is_open && is_shown);
            let orders = peer.orders(now).into_iter();
            let orders: Vec<_> = orders.map(|order| RelayOrder::new(&peer.room, order)).collect();
            let is_done = !is_shown && peer.room.is_settled() && peer.is_resting();
            self.orders.extend(orders);
            self.members.get_mut(&id).into_iter().for_each(|member| member.save(&id, store));
            if is_done {
                self.members.remove(&id);
            }
        }
        std::mem::take(&mut self.orders)
    }
}

impl Member {
    fn save(&mut self, id: &str, store: &mut Store) {
        let Self { peer, stored } = self;
        if !std::mem::take(&mut peer.room.is_changed) {
            return;
        }
        *stored = peer.room.write();
        store.put_room(&peer.room);
        let events = peer.events().map(|(key, length, event)| (*key, (*length, event.clone())));
        match SignedEvents(events.collect()) {
            _ if peer.room.is_settled() => store.remove(EVENTS, id),
            events if !events.0.is_empty() => _ = store.put(EVENTS, id, &events),
            _ => {}
        }
    }
}
