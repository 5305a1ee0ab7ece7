//! Storing live games. A room is a note with its keys and logs. Each of its games is also an
//! ordinary stored game, which has no secret in it and is what the player exports.

use super::Member;
use crate::live::{Invitation, Key, Peer, Room};
use crate::session::Session;
use crate::session::shelf::{Entry, Labels, Liveness, ROOM, Shelf};
use crate::{Game, Record};

/// The other players' signed events, a line each. They can be done without.
const EVENTS: &str = "live-events/";
const ID_DIGITS: usize = 12;
/// The latest open games are looked in on. Opening any other brings it up to date.
const MOST_WATCHED: usize = 12;

pub fn room_id(key: Key) -> String {
    key.as_str()[..ID_DIGITS].into()
}

pub fn game_id(room: &str, number: usize) -> String {
    format!("{room}g{number}")
}

fn note(kind: &str, id: &str) -> String {
    [kind, id].concat()
}

fn store_game(id: String, game: &Game, live: Option<Liveness>, is_over: bool, shelf: &mut Shelf) {
    let mut entry = match shelf.load_fresh(&id) {
        Ok(Some(stored)) if stored.record.start() == game.start() => stored,
        Ok(None) => Entry { labels: Labels::default(), record: Record::from(game) },
        _ => return,
    };
    let labels = Labels { id: Some(id), live, is_over, ..entry.labels.clone() };
    if labels != entry.labels || entry.record.link() != game.link() {
        entry.record.follow(game);
        shelf.store(Entry { labels: Labels { time: shelf.next_time(0), ..labels }, ..entry });
    }
}

impl Member {
    /// Whether nothing more is to be heard or sent.
    fn is_settled(&self) -> bool {
        self.peer.room.ending().is_some() && !self.peer.room.has_unsent()
    }

    pub(super) fn is_needed(&self) -> bool {
        !self.is_settled() || !self.peer.is_resting()
    }

    pub(super) fn keep(&mut self, shelf: &mut Shelf) {
        if !std::mem::take(&mut self.peer.room.is_changed) {
            return;
        }
        let room = &self.peer.room;
        self.stored = room.write();
        shelf.set_note(&note(ROOM, &self.id), &self.stored);
        let number = room.series.number;
        let earlier =
            room.series.previous.as_ref().map(|game| (game_id(&self.id, number - 1), game));
        if let Some((id, game)) = earlier.filter(|(id, _)| shelf.is_live(id)) {
            store_game(id, game, None, true, shelf);
        }
        let live = if room.is_my_turn() { Liveness::Turn } else { Liveness::Waits };
        let id = game_id(&self.id, number);
        store_game(id, &room.round().game, Some(live), self.is_settled(), shelf);

        let line = |(key, length, event): &(Key, usize, String)| {
            format!("{}{length} {event}\n", key.as_str())
        };
        let events = self.peer.events().filter(|_| !self.is_settled());
        shelf.set_spare_note(&note(EVENTS, &self.id), events.map(line).collect());
    }
}

impl Session {
    fn stored_room(&self, id: &str) -> Option<Room> {
        Room::read(self.shelf.note(&note(ROOM, id))?)
    }

    /// This device's places in a room, with their ids. Seats come before watchers' places.
    pub(super) fn stored_rooms(&self, invitation: &Invitation) -> Vec<(String, Room)> {
        let (link, mut rooms) = (invitation.link(), Vec::<(String, Room)>::new());
        for (id, text) in self.shelf.notes(ROOM).filter(|(_, text)| text.contains(&link)) {
            let Some(room) = Room::read(text).filter(|room| room.invitation == *invitation) else {
                continue;
            };
            let rank = |room: &Room| room.me().unwrap_or(usize::MAX);
            rooms.insert(
                rooms.partition_point(|known| rank(&known.1) <= rank(&room)),
                (id.into(), room),
            );
        }
        rooms
    }

    /// The room, with its id, whose present game this is.
    pub(in crate::session) fn room_of_game(&self, game: &str) -> Option<(String, Room)> {
        let id = game.get(..ID_DIGITS).filter(|_| self.shelf.is_live(game))?;
        let room = self.stored_room(id).filter(|room| game_id(id, room.series.number) == game)?;
        Some((id.into(), room))
    }

    pub(super) fn enrol(&mut self, id: &str) -> Option<&Member> {
        if !self.live.members.iter().any(|member| member.id == id) {
            let stored = self.shelf.fresh_note(&note(ROOM, id))?.to_owned();
            let mut peer = Peer::new(Room::read(&stored)?, 0);
            for line in self.shelf.note(&note(EVENTS, id)).unwrap_or_default().lines() {
                let read = || {
                    let (length, event) = line.get(32..)?.split_once(' ')?;
                    Some((Key::read(line)?, length.parse().ok()?, event.into()))
                };
                read()
                    .into_iter()
                    .for_each(|(key, length, event)| peer.keep_event(key, length, event));
            }
            self.live.members.push(Member { id: id.into(), peer, stored });
        }
        self.live.members.iter().find(|member| member.id == id)
    }

    pub(super) fn enrol_open_games(&mut self) {
        for game in self.shelf.latest_live_games(MOST_WATCHED) {
            self.enrol(game.get(..ID_DIGITS).unwrap_or_default());
        }
    }

    pub(super) fn read_other_tabs(&mut self) {
        let (now, shown) =
            (self.shelf.now(), self.member_at_table().map(|member| member.id.clone()));
        let mut deleted = Vec::new();
        for Member { id, peer, stored } in &mut self.live.members {
            match self.shelf.fresh_note(&note(ROOM, id)) {
                Some(text) if text != stored => {
                    Room::read(text).inspect(|room| peer.merge(room, now));
                    *stored = text.into();
                }
                None if shown.as_ref() != Some(id) => deleted.push(id.clone()),
                _ => {}
            }
        }
        deleted.iter().for_each(|id| self.dismiss(id));
    }

    /// Deleting a room's present game gives up the seat.
    pub(in crate::session) fn delete_room(&mut self, game: &str) {
        let Some((id, _)) = self.room_of_game(game) else { return };
        [ROOM, EVENTS].iter().for_each(|kind| self.shelf.remove_note(&note(kind, &id)));
        self.dismiss(&id);
    }
}
