//! Storing clubs. A club is one record, with this device's keys and every member's log.

use super::room::ID_DIGITS;
use super::{CLUBS, EVENTS, Mergeable, ROOMS, Store, place_id};
use crate::club::{Club, ClubGame};
use crate::live::Room;
use crate::view::Problem;

/// Of this device's place in the club whose game is played in a room.
pub fn club_id(room: &Room) -> Option<String> {
    room.invitation.guest.map(|_| room.ledger.key().as_str()[..ID_DIGITS].into())
}

impl Club {
    pub fn id(&self) -> String {
        place_id(&self.charter.terms, self.ledger.key())
    }

    /// The id of this device's place in the room of a game.
    pub fn place_in(&self, game: &ClubGame) -> String {
        place_id(&self.invitation(game), self.ledger.key())
    }
}

impl Mergeable for Club {
    fn parse(text: &str) -> Result<Self, Problem> {
        Self::read(text).ok_or(Problem::Damaged)
    }

    fn write(&self) -> String {
        self.write()
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        (self.charter == other.charter).then(|| self.merge(other)).ok_or(Problem::Damaged)
    }
}

impl Store {
    /// With those that were left, and are kept until the others have been told.
    pub fn clubs(&self) -> impl Iterator<Item = Club> {
        self.texts(CLUBS.any.prefix).filter_map(|(_, text)| Club::read(text))
    }

    /// This device's place in the room of a game: the stored one, or else a new one.
    pub fn club_room(&self, club: &Club, game: &ClubGame) -> Room {
        self.find(ROOMS, &club.place_in(game)).unwrap_or_else(|| club.room(game))
    }

    pub fn put_club(&mut self, club: &Club) {
        self.revision += u32::from(club.has_left() || !self.has(CLUBS, &club.id()));
        let _ = self.put(CLUBS, &club.id(), club);
    }

    pub fn delete_club(&mut self, id: &str) {
        self.remove(CLUBS, id);
        self.remove(EVENTS, id);
    }
}
