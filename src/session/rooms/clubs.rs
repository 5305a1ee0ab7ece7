//! Clubs among the rooms: a game that is due gets its room, and a room's ending goes to its club.

use super::{Page, Place, RelayOrder, Rooms, Wanted};
use crate::club::{Club, ClubGame, Order};
use crate::live::{EndingKind, Party, Peer, Room, Time};
use crate::store::{CLUBS, ROOMS, Store, club_id};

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

    /// Gives the rooms that are watched for a club's sake.
    pub(super) fn link_clubs(&mut self, wanted: &Wanted, store: &mut Store) -> Vec<String> {
        let of_games = self.members.values().filter_map(|place| club_id(&place.peer.room));
        for id in of_games.filter(|id| !self.clubs.contains_key(id)).collect::<Vec<_>>() {
            store.find(CLUBS, &id).into_iter().for_each(|club| _ = self.enter_club(club, store));
        }
        let (now, mut watched, mut doubted) = (self.now(), Vec::new(), Vec::new());
        for (id, place) in &mut self.clubs {
            let club = &mut place.refresh(id, store, now).room;
            let key = club.ledger.key();
            for Place { peer, .. } in self.members.values_mut() {
                if peer.room.ledger.key() == key {
                    exchange_results(club, peer, now);
                }
            }
            let due: Vec<_> = club.me().iter().flat_map(|&me| club.state.games_due(me)).collect();
            let checks = club.is_organiser() && wanted.clubs.contains(id);
            for game in club.state.games.iter().filter(|game| game.is_on()) {
                let is_due = due.contains(&game);
                let (is_shown, is_doubted) =
                    (wanted.wall.as_ref() == Some(id), checks && game.is_in_doubt());
                if !(is_due || is_shown || is_doubted) {
                    continue;
                }
                let room = club.place_in(game);
                let since = is_doubted.then(|| *self.doubts.entry(room.clone()).or_insert(now));
                doubted.extend(since.map(|_| room.clone()));
                if !(is_due
                    || is_shown
                    || since.is_some_and(|since| now.abs_diff(since) >= DOUBTING))
                {
                    continue;
                }
                if !self.members.contains_key(&room) {
                    let taken = store.find(ROOMS, &room).unwrap_or_else(|| club.room(game));
                    if is_due {
                        store.put_room(&taken);
                    }
                    Place::take(&mut self.members, taken, store);
                }
                watched.push(room);
            }
            let is_ripe = |room: &&String| {
                self.doubts.get(*room).is_some_and(|&since| now.abs_diff(since) >= DOUBTING)
            };
            for peer in watched.iter().filter(is_ripe).map(|room| &self.members[room].peer) {
                if peer.asked_at().is_some() {
                    club.verify(&peer.room);
                }
            }
        }
        self.doubts.retain(|room, _| doubted.contains(room));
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

fn exchange_results(club: &mut Club, peer: &mut Peer, now: Time) {
    if peer.room.me().is_none() {
        return;
    }
    let ending = club.game_in(&peer.room.invitation).and_then(ClubGame::ending);
    if ending.is_some_and(|ending| ending.kind == EndingKind::Ruled) {
        peer.room.accept_ruling(now);
    }
    club.report(&peer.room);
}
