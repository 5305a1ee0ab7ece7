//! Storing live games. A room is a record with its keys and logs. Each of its games is also an
//! ordinary stored game, which has no secret in it and is what the player exports.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_128;

use super::{CLUBS, EVENTS, Labels, LiveLabels, Liveness, Mergeable, ROOMS, Store, StoredGame};
use crate::Player;
use crate::live::{Attention, GameEnding, Invitation, Key, Room, Round};
use crate::view::Problem;

pub(super) const ID_DIGITS: usize = 12;

/// Of the place that a key has in a room. A club's member has one key for all their games.
pub fn place_id(invitation: &Invitation, key: Key) -> String {
    if invitation.guest.is_none() {
        return key.as_str()[..ID_DIGITS].into();
    }
    let hash = xxh3_128([&invitation.link(), key.as_str()].concat().as_bytes());
    format!("{hash:032x}")[..ID_DIGITS].into()
}

pub fn room_id(room: &Room) -> String {
    place_id(&room.invitation, room.ledger.key())
}

/// Of a room's game with this number, from 0.
pub fn game_id(room: &Room, number: usize) -> String {
    game_id_for(&room.invitation, room.ledger.key(), number)
}

/// [`game_id`] on the device that has this key.
pub fn game_id_for(invitation: &Invitation, key: Key, number: usize) -> String {
    format!("{}g{number}", place_id(invitation, key))
}

impl Mergeable for Room {
    fn parse(text: &str) -> Result<Self, Problem> {
        Self::read(text).ok_or(Problem::Damaged)
    }

    fn write(&self) -> String {
        self.write()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        (self.invitation == other.invitation).then(|| self.merge(other)).ok_or(Problem::Damaged)
    }
}

/// For each other player, the bytes of their log and the signed event that holds them.
pub struct SignedEvents(pub BTreeMap<Key, (usize, String)>);

impl Mergeable for SignedEvents {
    fn parse(text: &str) -> Result<Self, Problem> {
        let read = |line: &str| {
            let (length, event) = line.get(32..)?.split_once(' ')?;
            Some((Key::read(line)?, (length.parse().ok()?, event.into())))
        };
        Ok(Self(text.lines().filter_map(read).collect()))
    }

    fn write(&self) -> String {
        self.0
            .iter()
            .map(|(key, (length, event))| format!("{}{length} {event}\n", key.as_str()))
            .collect()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        for (&key, theirs) in &other.0 {
            let ours = self.0.entry(key).or_default();
            *ours = theirs.max(ours).clone();
        }
        Ok(())
    }
}

impl Store {
    /// This device's places in a room. Seats come before watchers' places.
    pub fn rooms_of(&self, invitation: &Invitation) -> Vec<Room> {
        let link = invitation.link();
        let texts = self.texts(ROOMS.any.prefix).filter(|(_, text)| text.contains(&link));
        let rooms = texts.filter_map(|(_, text)| Room::read(text));
        let mut rooms: Vec<_> = rooms
            .filter(|room| room.invitation == *invitation && !room.own_log().has_left())
            .collect();
        rooms.sort_by_cached_key(|room| room.me().unwrap_or(usize::MAX));
        rooms
    }

    /// Those whose game was deleted, and that are kept until the other players have been told.
    pub fn left_rooms(&self) -> Vec<Room> {
        let texts = self.texts(ROOMS.any.prefix).filter(|(_, text)| text.contains(",leave,"));
        let rooms = texts.filter_map(|(_, text)| Room::read(text));
        rooms.filter(|room| room.own_log().has_left()).collect()
    }

    /// The room whose present game this is.
    pub fn room_of_game(&self, game: &str) -> Option<Room> {
        self.labels(game)?.liveness()?;
        self.find(ROOMS, game.get(..ID_DIGITS)?)
            .filter(|room| game_id(room, room.series.number) == game)
    }

    /// Each device has its own ids for a room's games. This gives this one's for another player's.
    pub(super) fn own_live_id(&self, game: &str) -> Option<String> {
        let (room, number) = game.split_at_checked(ID_DIGITS)?;
        if !number.starts_with('g') || self.has(ROOMS, room) {
            return None;
        }
        let is_theirs = |text: &str| match Room::stored_club_invitation(text) {
            Some(invitation) => {
                let mut players = invitation.guest.into_iter().chain([invitation.host]);
                players.any(|key| place_id(&invitation, key) == room)
            }
            None => Room::has_stored_log(text, room),
        };
        let (own, _) = self.texts(ROOMS.any.prefix).find(|(_, text)| is_theirs(text))?;
        Some([own, number].concat())
    }

    pub fn put_room(&mut self, room: &Room) {
        let _ = self.put(ROOMS, &room_id(room), room);
        if !room.own_log().has_left() {
            self.put_games_of(room);
        }
    }

    /// An earlier game is written until it has its ending, unless it has been deleted.
    pub(super) fn put_games_of(&mut self, room: &Room) {
        let is_done = |live: &LiveLabels| live.ending.is_some() && live.liveness.is_none();
        for (number, round) in room.series.earlier.iter().enumerate() {
            let labels = self.labels(&game_id(room, number));
            if labels.is_some_and(|labels| !labels.live.as_ref().is_some_and(is_done)) {
                self.put_round(room, number, round, None);
            }
        }
        let liveness = match room.attention() {
            Some(Attention::Turn) => Liveness::Turn,
            Some(Attention::News) => Liveness::News,
            None => Liveness::Waits,
        };
        self.put_round(room, room.series.number, room.round(), Some(liveness));
    }

    fn put_round(&mut self, room: &Room, number: usize, round: &Round, liveness: Option<Liveness>) {
        let (id, stamp) = (game_id(room, number), self.next_stamp());
        let Ok(stored) = self.game(&id) else { return };
        let name = |side| room.name_of(round.person(side)).into();
        let ending = if liveness.is_some() { room.ending() } else { round.ending };
        let ending = ending.map(|ending| GameEnding::new(ending, round));
        let names = Player::all(room.invitation.players()).map(name).collect();
        let live = LiveLabels { stamp, ending, names, liveness };
        let is_over = liveness.is_none() || room.is_settled();
        let unmoved = stored.filter(|stored| stored.record.link() == round.game.link());
        if let Some(StoredGame { labels, .. }) = &unmoved
            && labels.live.clone().is_some_and(|known| LiveLabels { stamp, ..known } == live)
            && labels.is_over == is_over
        {
            return;
        }
        let time = unmoved.map_or(self.now(), |stored| stored.labels.time);
        let labels =
            Labels { id: Some(id), time, stamp, is_over, live: Some(live), ..Labels::default() };
        let _ = self.put_game(&StoredGame { labels, record: (&round.game).into() });
    }

    /// Nobody is waiting for relays to be given those games again.
    pub fn forget_old_events(&mut self) {
        let is_old = |room: &&str| {
            !self.has(CLUBS, room) && !self.live_games().any(|(game, _)| game.starts_with(room))
        };
        let rooms = self.texts(EVENTS.any.prefix).map(|(room, _)| room).filter(is_old);
        for room in rooms.map(String::from).collect::<Vec<_>>() {
            self.remove(EVENTS, &room);
        }
    }

    pub fn delete_room(&mut self, id: &str) {
        self.remove(ROOMS, id);
        self.remove(EVENTS, id);
    }
}
