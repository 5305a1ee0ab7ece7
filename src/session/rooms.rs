//! This device's places in live rooms, the one on the screen and those that are listened to, and the
//! relays that they share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::steady_clock::SteadyClock;
use crate::live::{News, Peer, Relay, RelayRequest, Room, SocketOrder, Time};
use crate::store::{EVENTS, ROOMS, SignedEvents, Store, game_id, room_id};

/// Relays allow a socket about 20 queries. Opening any other game brings it up to date.
const MOST_WATCHED: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Page {
    #[default]
    Visible,
    Hidden,
    Closed,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NetworkCommand {
    /// The number of relays that the site lists.
    Relays(usize),
    /// The socket of a relay has opened, or has failed.
    Opened(usize),
    Closed(usize),
    News {
        room: String,
        relay: usize,
        news: News,
    },
    /// Time has passed.
    Tick,
    /// Every game is to be brought up to date now.
    Wake,
    Page(Page),
}

/// What the transport needs in order to make and read a room's events.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RoomKeys {
    pub id: String,
    /// The room's tag and its cipher's key are derived from this.
    pub invitation: String,
    /// The player's secret key, and the first half of the public one.
    pub secret: String,
    pub key: String,
    /// Of the events that relays store, and of those that they only pass on.
    pub kinds: (u16, u16),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "order", rename_all = "kebab-case")]
pub enum RelayOrder {
    Connect { relay: usize },
    Disconnect { relay: usize },
    Send { relay: usize, room: RoomKeys, request: RelayRequest },
}

impl RelayOrder {
    fn send(room: &Room, (relay, request): (usize, RelayRequest)) -> Self {
        let room = RoomKeys {
            id: room_id(room).into(),
            invitation: room.invitation.link(),
            secret: room.identity.secret.clone(),
            key: room.identity.key.as_str().into(),
            kinds: room.invitation.event_kinds(),
        };
        Self::Send { relay, room, request }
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
                member.refresh(id, store, now).resume(now);
            }
        }
    }

    pub fn relays(&self) -> Option<&[Relay]> {
        self.relays.as_deref()
    }

    pub fn has_members(&self) -> bool {
        !self.members.is_empty()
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
        let member = self.members.entry(room_id(&room).into()).or_insert_with_key(|id| {
            let events = store.find(EVENTS, id).map(|kept| kept.0).unwrap_or_default();
            Member { stored: room.write(), peer: Peer::new(room, events) }
        });
        &member.peer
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
        let (id, now) = (room_id(&room).to_owned(), self.now());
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
            NetworkCommand::Wake => {
                relays.iter_mut().for_each(Relay::wake);
                self.members.values_mut().for_each(|member| member.peer.wake());
                self.enter_watched_games(store);
            }
            NetworkCommand::Page(page) => self.page = page,
            _ => {}
        }
    }

    /// Lets every room do what is due, and stores what is new before any of it is sent. `open` is
    /// the player's game, which another screen may cover.
    pub fn run(
        &mut self,
        open: Option<&str>,
        is_shown: bool,
        store: &mut Store,
    ) -> Vec<RelayOrder> {
        let (now, page, mut orders) = (self.now(), self.page, Vec::new());
        let relays = self.relays.as_deref_mut().unwrap_or_default();
        let mut members: Vec<_> = self.members.iter_mut().collect();
        // It has the first claim on a short allowance.
        members.sort_by_key(|(id, _)| open != Some(id));
        let mut finished = Vec::new();
        for (id, member) in members {
            let is_open = open == Some(id);
            let peer = member.refresh(id, store, now);
            let is_stored = is_open || store.has(ROOMS, id);
            peer.attend(is_open && page != Page::Closed);
            let mut requests = if is_stored { peer.requests(relays, now) } else { Vec::new() };
            if is_open && is_shown && page == Page::Visible {
                peer.room.see(now);
            }
            if is_stored {
                member.save(id, store);
            }
            let room = &member.peer.room;
            if !is_open && !(is_stored && is_needed(room, store)) {
                if room.own_log().has_left() {
                    store.delete_room(id);
                }
                requests.extend(member.peer.close());
                finished.push(id.clone());
            }
            orders.extend(requests.into_iter().map(|request| RelayOrder::send(room, request)));
        }
        self.members.retain(|id, _| !finished.contains(id));
        let sockets = Relay::tend(relays, !self.members.is_empty(), now);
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

impl Member {
    fn refresh(&mut self, id: &str, store: &mut Store, now: Time) -> &mut Peer {
        if let Some(text) = store.fresh_room(id).filter(|&text| text != self.stored) {
            Room::read(text).inspect(|room| self.peer.merge(room, now));
            self.stored = text.into();
        }
        &mut self.peer
    }

    fn save(&mut self, id: &str, store: &mut Store) {
        let Self { peer, stored } = self;
        if !std::mem::take(&mut peer.room.is_changed) {
            return;
        }
        *stored = peer.room.write();
        store.put_room(&peer.room);
        let events = SignedEvents(peer.events().collect());
        if !events.0.is_empty() {
            let _ = store.put(EVENTS, id, &events);
        }
    }
}
