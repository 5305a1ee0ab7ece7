//! Clubs among the rooms: a game that is due gets its room, and a room's ending goes to its club.

use std::collections::BTreeMap;

use super::{Page, Place, RelayOrder, Rooms, Wanted};
use crate::club::{Club, ClubGame, Order};
use crate::live::{EndingKind, Party, Peer, Room, Time};
use crate::store::{CLUBS, Store, club_id};

/// The other player gets this long to report a game too. Then the organiser's page looks at it.
const DOUBTING: Time = 10_000;
/// What others have done is on the relays as well, and is stored this often.
const SAVING: Time = 3000;

impl Rooms {
    pub fn club(&self, id: &str) -> Option<&Peer<Club>> {
        Some(&self.clubs.get(id)?.peer)
    }

    /// With what other tabs have done in the club up to this instant.
    pub fn fresh_club(&mut self, id: &str, store: &mut Store) -> Option<&mut Peer<Club>> {
        Some(self.clubs.get_mut(id)?.refresh(id, store, self.clock.now))
    }

    pub fn enter_club(&mut self, club: Club, store: &Store) -> &Club {
        &Place::take(&mut self.clubs, club, store).peer.room
    }

    pub fn order(&mut self, id: &str, order: Order, store: &mut Store) {
        let (now, relays) = (self.now(), self.relays.as_deref().unwrap_or_default());
        if let Some(club) = self.clubs.get_mut(id) {
            club.refresh(id, store, now).order(order, relays, now);
        }
    }

    /// Says whether there is such a club. It stays in the store until a relay has taken word of this.
    pub fn leave_club(&mut self, id: &str, store: &mut Store) -> bool {
        store.find(CLUBS, id).into_iter().for_each(|club| _ = self.enter_club(club, store));
        self.fresh_club(id, store).map(|peer| peer.room.leave()).is_some()
    }

    /// The room of a club's game, if this tab is in it.
    pub fn room_of(&self, club: &Club, game: &ClubGame) -> Option<&Room> {
        Some(&self.peer(&club.place_in(game))?.room)
    }

    /// Gives the rooms that are listened to for a club's sake.
    pub(super) fn link_clubs(&mut self, wanted: &Wanted, store: &mut Store) -> Vec<String> {
        let of_games = self.members.values().filter_map(|place| club_id(&place.peer.room));
        for id in of_games.filter(|id| !self.clubs.contains_key(id)).collect::<Vec<_>>() {
            store.find(CLUBS, &id).into_iter().for_each(|club| _ = self.enter_club(club, store));
        }
        let (now, mut watched, former) = (self.now(), Vec::new(), std::mem::take(&mut self.doubts));
        for (id, place) in &mut self.clubs {
            let club = &mut place.refresh(id, store, now).room;
            self.members.values_mut().for_each(|each| exchange_results(club, &mut each.peer, now));

            let is_judge = club.is_organiser() && wanted.clubs.contains(id);
            let mut checked = Vec::new();
            for game in club.state.games.iter().filter(|game| is_judge && game.is_in_doubt()) {
                let room = club.place_in(game);
                let since = former.get(&room).copied().unwrap_or(now);
                self.doubts.insert(room, since);
                checked.extend((now.abs_diff(since) >= DOUBTING).then_some(game));
            }
            let due = club.me().into_iter().flat_map(|me| club.state.games_due(me));
            let is_wall = wanted.wall.as_ref() == Some(id);
            let shown = club.state.games.iter().filter(|game| is_wall && game.is_on());
            let mut enter = |game, is_due| enter_game(&mut self.members, club, game, is_due, store);
            watched.extend(due.map(|game| enter(game, true)));
            watched.extend(shown.map(|game| enter(game, false)));
            let checked: Vec<_> = checked.into_iter().map(|game| enter(game, false)).collect();

            let peers = checked.iter().map(|room| &self.members[room].peer);
            peers.filter(|peer| peer.asked_at().is_some()).for_each(|peer| club.verify(&peer.room));
            watched.extend(checked);
        }
        watched
    }

    pub(super) fn run_clubs(&mut self, wanted: &Wanted, store: &mut Store) -> Vec<RelayOrder> {
        let (now, mut orders) = (self.now(), Vec::new());
        let relays = self.relays.as_deref_mut().unwrap_or_default();
        self.clubs.retain(|id, place| {
            let is_open = wanted.clubs.contains(id) && !place.peer.room.has_left();
            place.peer.attend(is_open && self.page != Page::Closed);
            let mut requests = place.peer.requests(relays, now);
            let club = &place.peer.room;
            let has_game = |room: &Place<Room>| room.peer.room.ledger.key() == club.ledger.key();
            let is_needed = club.has_unsent()
                || (!club.has_left() && (is_open || self.members.values().any(has_game)));
            let is_time =
                !is_needed || self.page != Page::Visible || now.abs_diff(place.saved_at) >= SAVING;
            if club.takes_part() && (club.ledger.is_changed || (is_time && place.is_behind())) {
                place.save(id, store, Store::put_club);
            }
            place.saved_at = if is_time { now } else { place.saved_at };
            let club = &place.peer.room;
            if !is_needed {
                requests.extend(place.peer.close());
                if club.has_left() {
                    store.delete_club(id);
                }
            }
            orders.extend(requests.into_iter().map(|request| RelayOrder::send(club, request)));
            is_needed
        });
        orders
    }
}

/// Gives the id of this device's place in a game's room. One that is due is stored at once.
fn enter_game(
    rooms: &mut BTreeMap<String, Place<Room>>,
    club: &Club,
    game: &ClubGame,
    is_due: bool,
    store: &mut Store,
) -> String {
    let id = club.place_in(game);
    if !rooms.contains_key(&id) {
        let room = store.club_room(club, game);
        if is_due {
            store.put_room(&room);
        }
        Place::take(rooms, room, store);
    }
    id
}

/// A member's own game tells the club its ending, or is ended by the club's ruling.
fn exchange_results(club: &mut Club, peer: &mut Peer, now: Time) {
    if peer.room.ledger.key() != club.ledger.key() || peer.room.me().is_none() {
        return;
    }
    let ending = club.game_in(&peer.room.invitation).and_then(ClubGame::ending);
    if ending.is_some_and(|ending| ending.kind == EndingKind::Ruled) {
        peer.room.accept_ruling(now);
    }
    club.report(&peer.room);
}
