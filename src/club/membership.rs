//! One device's knowledge of a club, and what its member may do there.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Act, Challenge, Charter, ClubGame, Number, State, roll};
use crate::Game;
use crate::live::{GameEnding, Identity, Invitation, Key, Ledger, Room, Time, clean_name};

const FORMAT: &str = "1";
/// A longer game is reported without its moves, which its room still has.
const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Admission {
    /// The organiser's log has not come yet.
    Looking,
    In,
    Full,
    Closed,
    Removed,
}

/// What a member asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClubIntent {
    Challenge(Key),
    Cancel,
    Accept(Key),
    Decline(Key),
    Rest(bool),
}

#[derive(Clone, Debug)]
pub struct Club {
    pub charter: Charter,
    pub ledger: Ledger<Act>,
    pub state: State,
    name: String,
    /// Since when the organiser's page has seen no game of the round going on.
    pub(super) idle_since: Option<Time>,
}

impl Club {
    pub fn new(charter: Charter, identity: Identity, name: &str) -> Self {
        Self::of_ledger(charter, Ledger::new(identity), clean_name(name))
    }

    pub fn found(charter: Charter, identity: Identity, name: &str, plays: bool) -> Self {
        let mut club = Self::new(charter, identity, name);
        club.push(Act::Join(club.name.clone()));
        club.push(Act::Rest(!plays));
        club
    }

    fn of_ledger(charter: Charter, ledger: Ledger<Act>, name: String) -> Self {
        let state = State::replay(charter.organiser(), &ledger);
        Self { charter, ledger, state, name, idle_since: None }
    }

    /// As one word of stored text, which `docs/storage.md` describes.
    pub fn write(&self) -> String {
        let Ledger { identity: Identity { secret, key }, confirmed, .. } = &self.ledger;
        let (link, key, logs) = (self.charter.link_for(""), key.as_str(), self.ledger.write_logs());
        format!("{FORMAT}|{link}|{secret}|{key}|{confirmed}{logs}")
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('|');
        let [FORMAT, link, secret, key, confirmed] =
            std::array::from_fn(|_| parts.next().unwrap_or_default())
        else {
            return None;
        };
        let identity = Identity { secret: secret.into(), key: Key::read(key)? };
        let ledger = Ledger::read(identity, confirmed, parts)?;
        Some(Self::of_ledger(Charter::read(link).ok()?.0, ledger, String::new()))
    }

    pub fn merge(&mut self, other: &Self) {
        self.ledger.merge(&other.ledger);
        self.replay();
    }

    pub(super) fn replay(&mut self) {
        self.state = State::replay(self.charter.organiser(), &self.ledger);
    }

    /// A log that is full takes nothing more.
    pub(super) fn push(&mut self, act: Act) -> bool {
        let fits = self.ledger.own().can_take(&act);
        if fits {
            self.ledger.push(act);
            self.replay();
        }
        fits
    }

    /// This device's member, while they belong.
    pub fn me(&self) -> Option<Number> {
        self.state.number(self.ledger.key()).filter(|&me| !self.state.members[me].is_gone)
    }

    pub fn is_organiser(&self) -> bool {
        self.me() == Some(0)
    }

    pub fn has_left(&self) -> bool {
        self.ledger.own().acts().last() == Some(&Act::Leave)
    }

    pub fn leave(&mut self) {
        if !self.has_left() {
            self.ledger.push(Act::Leave);
            self.replay();
        }
    }

    pub fn admission(&self) -> Admission {
        match self.state.number(self.ledger.key()) {
            _ if self.ledger.acts_of(self.charter.organiser()).is_empty() => Admission::Looking,
            Some(me) if self.state.members[me].is_gone => Admission::Removed,
            Some(_) => Admission::In,
            None if !self.state.is_open => Admission::Closed,
            None if roll::free_places(&self.state.members) == 0 => Admission::Full,
            None => Admission::Looking,
        }
    }

    /// Gives this device's name, once it is known that there is a place.
    pub(super) fn come_in(&mut self) {
        let is_found = !self.ledger.acts_of(self.charter.organiser()).is_empty();
        if is_found && self.ledger.own().acts().is_empty() && self.admission() == Admission::Looking
        {
            self.push(Act::Join(self.name.clone()));
        }
    }

    /// The room in which a game is played.
    pub fn invitation(&self, game: &ClubGame) -> Invitation {
        let keys = game.players.map(|number| self.state.members[number].key);
        self.charter.invitation(&game.label, keys, &game.opening)
    }

    /// This device's place there, as a player or to watch.
    pub fn room(&self, game: &ClubGame) -> Room {
        let name = self.me().map_or("", |me| &self.state.members[me].name);
        Room::new(self.invitation(game), self.ledger.identity.clone(), name)
    }

    /// The game that a room is for.
    pub fn game_in(&self, invitation: &Invitation) -> Option<&ClubGame> {
        let (guest, members) = (invitation.guest?, &self.state.members);
        self.state.games.iter().find(|game| {
            game.players.map(|number| members[number].key) == [invitation.host, guest]
                && self.invitation(game) == *invitation
        })
    }

    /// A finished game, if its moves were reported and can be played.
    pub fn replayed(&self, game: &ClubGame) -> Option<Game> {
        let (moves, mut played) =
            (game.record.as_ref()?.moves.clone()?, self.invitation(game).start);
        played.play_all(moves, 1).ok().map(|_| played)
    }

    pub(super) fn moves_to_tell(&self, room: &Room) -> Option<Vec<usize>> {
        let moves = room.round().game.moves();
        let fits = moves.len() <= MOST_MOVES && self.ledger.own().has_room_for_a_game();
        fits.then(|| moves.map(|made| made.cell.col).collect())
    }

    /// Tells the club how one of this member's games has ended, unless it knows.
    pub fn report(&mut self, room: &Room) {
        let Some((ending, side)) = room.ending().zip(room.me()) else { return };
        let Some(game) = self.me().and(self.game_in(&room.invitation)) else { return };
        let ending = GameEnding::new(ending, room.round());
        if game.reports[side].as_ref().is_none_or(|told| told.ending != ending) {
            let (game, moves) = (game.label.clone(), self.moves_to_tell(room));
            self.push(Act::Report { game, moves, ending });
        }
    }

    /// The challenge that this member has made.
    pub fn own_challenge(&self) -> Option<Challenge> {
        self.state.challenges.iter().copied().find(|each| Some(each.from) == self.me())
    }

    /// Those that this member may answer.
    pub fn challenges_to_me(&self) -> impl Iterator<Item = Challenge> {
        let is_open = |each: &Challenge| Some(each.to) == self.me() && !each.is_declined;
        self.state.challenges.iter().copied().filter(is_open).filter(|each| self.is_free(each.from))
    }

    pub fn is_free(&self, number: Number) -> bool {
        let member = &self.state.members[number];
        member.has_room && !member.is_gone && self.state.games_due(number).next().is_none()
    }

    /// What the member may not do now is passed over.
    pub(super) fn act(&mut self, intent: ClubIntent) {
        let Some(me) = self.me() else { return };
        let challenge_of =
            |key| self.challenges_to_me().find(|each| self.state.members[each.from].key == key);
        let answer = |challenger, is_accepted| {
            let challenge = challenge_of(challenger)?.count;
            Some(Act::Answer { challenger, challenge, is_accepted })
        };
        let cancel = self.own_challenge().map(|_| Act::Cancel);
        let acts = match intent {
            ClubIntent::Cancel => [cancel, None],
            ClubIntent::Decline(key) => [answer(key, false), None],
            ClubIntent::Rest(is_resting) => [Some(Act::Rest(is_resting)), None],
            _ if !self.is_free(me) => return,
            // Two who challenge each other want one game.
            ClubIntent::Accept(key) | ClubIntent::Challenge(key) if challenge_of(key).is_some() => {
                [cancel, answer(key, true)]
            }
            ClubIntent::Challenge(key) => {
                let other =
                    self.state.number(key).filter(|&other| other != me && self.is_free(other));
                [other.map(|_| Act::Challenge(key)), None]
            }
            ClubIntent::Accept(_) => return,
        };
        acts.into_iter().flatten().for_each(|act| _ = self.push(act));
    }
}
