//! Storing live games. A room is a record with its keys and logs. Each of its games is also an
//! ordinary stored game, which has no secret in it and is what the player exports.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use super::{EVENTS, Labels, LiveLabels, Liveness, Mergeable, ROOMS, Store, StoredGame};
use crate::Player;
use crate::live::{Breach, Ending, Invitation, Key, Person, Room, Round};
use crate::view::Problem;

const ID_DIGITS: usize = 12;

pub fn room_id(room: &Room) -> &str {
    &room.identity.key.as_str()[..ID_DIGITS]
}

/// Of a room's game with this number, from 0.
pub fn game_id(room: &Room, number: usize) -> String {
    format!("{}g{number}", room_id(room))
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EndingKind {
    OnBoard,
    Agreed,
    Resigned,
    OutOfTime,
    Crossed,
    Disputed,
    Stopped,
}

/// How a live game ended. Sides count from 1, and 0 is nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameEnding {
    pub kind: EndingKind,
    pub winner: u8,
    /// Who resigned, ran out of time or broke the protocol.
    pub side: u8,
    /// On whose word.
    pub witness: u8,
    pub breach: Option<Breach>,
}

impl GameEnding {
    pub fn new(ending: Ending, round: &Round) -> Self {
        let (kind, side, breach, witness) = match ending {
            Ending::OnBoard => (EndingKind::OnBoard, None, None, None),
            Ending::Agreed => (EndingKind::Agreed, None, None, None),
            Ending::Crossed => (EndingKind::Crossed, None, None, None),
            Ending::Resigned(loser) => (EndingKind::Resigned, Some(loser), None, None),
            Ending::OutOfTime(loser) => (EndingKind::OutOfTime, Some(loser), None, None),
            Ending::Disputed(late) => (EndingKind::Disputed, Some(late), None, None),
            Ending::Stopped { culprit, breach, witness } => {
                (EndingKind::Stopped, Some(culprit), Some(breach), witness)
            }
        };
        let number =
            |person: Option<Person>| person.map_or(0, |person| round.side(person).number());
        let [winner, side, witness] = [round.winner(), side, witness].map(number);
        Self { kind, winner, side, witness, breach }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let [kind, winner, side, witness, breach] =
            std::array::from_fn(|_| parts.next().unwrap_or("0"));
        let number =
            |text: &str| text.parse().ok().filter(|&side| usize::from(side) <= Player::MAX_COUNT);
        let (winner, side, witness) = (number(winner)?, number(side)?, number(witness)?);
        Some(Self { kind: kind.parse().ok()?, winner, side, witness, breach: breach.parse().ok() })
    }
}

impl fmt::Display for GameEnding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", <&str>::from(self.kind), self.winner, self.side)?;
        self.breach.map_or(Ok(()), |breach| write!(f, ":{}:{}", self.witness, <&str>::from(breach)))
    }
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
    /// The text of a room as it is this instant, by which a change in another tab shows.
    pub fn fresh_room(&mut self, id: &str) -> Option<&str> {
        self.refresh(&ROOMS.key(id));
        self.text(&ROOMS.key(id))
    }

    /// This device's places in a room. Seats come before watchers' places.
    pub fn rooms_of(&self, invitation: &Invitation) -> Vec<Room> {
        let link = invitation.link();
        let texts = self.texts(ROOMS.any.prefix).filter(|(_, text)| text.contains(&link));
        let rooms = texts.filter_map(|(_, text)| Room::read(text));
        let mut rooms: Vec<_> = rooms.filter(|room| room.invitation == *invitation).collect();
        rooms.sort_by_key(|room| room.me().unwrap_or(usize::MAX));
        rooms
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
        let their_log =
            (number.starts_with('g') && !self.has(ROOMS, room)).then(|| format!("|{room}"))?;
        let (own, _) = self.texts(ROOMS.any.prefix).find(|(_, text)| text.contains(&their_log))?;
        Some([own, number].concat())
    }

    pub fn put_room(&mut self, room: &Room) {
        let _ = self.put(ROOMS, room_id(room), room);
        self.put_games_of(room);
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
        let liveness = if room.is_awaited() { Liveness::Turn } else { Liveness::Waits };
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

    pub fn delete_room(&mut self, id: &str) {
        self.remove(ROOMS, id);
        self.remove(EVENTS, id);
    }
}
