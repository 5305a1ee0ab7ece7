//! A place in a room or a club, kept in step with the store that a device's tabs share.

use std::collections::BTreeMap;

use crate::club::Club;
use crate::live::{Party, Peer, Room, Time};
use crate::store::{CLUBS, EVENTS, Kind, Mergeable, ROOMS, SignedEvents, Store, place_id};

pub trait Kept: Party + Mergeable {
    const KIND: Kind<Self>;
}

impl Kept for Room {
    const KIND: Kind<Self> = ROOMS;
}

impl Kept for Club {
    const KIND: Kind<Self> = CLUBS;
}

pub struct Place<P> {
    pub peer: Peer<P>,
    /// Its text in the store when this tab last looked, or wrote it.
    stored: String,
    /// When it was last written, if that is put off.
    pub saved_at: Time,
}

impl<P: Kept> Place<P> {
    /// One that is new, or that the store has.
    pub fn take<'a>(
        places: &'a mut BTreeMap<String, Self>,
        room: P,
        store: &Store,
    ) -> &'a mut Self {
        places.entry(place_id(room.invitation(), room.ledger().key())).or_insert_with_key(|id| {
            let events = store.find(EVENTS, id).map(|kept| kept.0).unwrap_or_default();
            Self { stored: room.write(), peer: Peer::new(room, events), saved_at: 0 }
        })
    }

    pub fn refresh(&mut self, id: &str, store: &mut Store, now: Time) -> &mut Peer<P> {
        if let Some(text) = store.fresh_text(P::KIND, id).filter(|&text| text != self.stored) {
            let _ = P::parse(text).inspect(|room| self.peer.merge(room, now));
            self.stored = text.into();
        }
        &mut self.peer
    }

    pub fn is_behind(&self) -> bool {
        self.peer.room.write() != self.stored
    }

    pub fn save(&mut self, id: &str, store: &mut Store, put: fn(&mut Store, &P)) {
        let Self { peer, stored, .. } = self;
        peer.room.ledger_mut().is_changed = false;
        *stored = peer.room.write();
        put(store, &peer.room);
        let events = SignedEvents(peer.events().collect());
        if !events.0.is_empty() {
            let _ = store.put(EVENTS, id, &events);
        }
    }
}
