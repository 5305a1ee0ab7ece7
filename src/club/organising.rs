//! What only the organiser does: by their own hand, and by their page unasked.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use xxhash_rust::xxh3::xxh3_64;

use super::pairing::{Pairing, can_pair, pair};
use super::{Act, Club, ClubGame, Format, Number, Outcome};
use crate::fair_start;
use crate::live::{GameEnding, Key, Room, Time, clean_name};

/// The last players of a round get to see their result.
const BREATHER: Time = 5000;
const MOST_ROUNDS: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Rename(Key, String),
    Remove(Key),
    Withdraw(Key, bool),
    Door(bool),
    Start(Format),
    /// The round that follows this many, without those whose games go on.
    NextRound(usize),
    Finish,
    Rule(String, Outcome),
}

/// Who is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Holdup {
    Organiser,
    Players,
}

impl Club {
    pub fn has_fair_starts(&self) -> bool {
        let start = &self.charter.terms.start;
        start.start().is_usual() && fair_start(start.settings(), 0).is_some()
    }

    /// Those who would be paired in a new tournament.
    pub fn entrants(&self, is_here: &dyn Fn(Number) -> bool) -> usize {
        let members = self.state.members.iter().enumerate();
        members.filter(|&(number, member)| member.can_be_paired() && is_here(number)).count()
    }

    pub fn can_start(&self, is_here: &dyn Fn(Number) -> bool) -> bool {
        self.state.tournament().is_none()
            && self.ledger.own().has_room_for_a_game()
            && self.entrants(is_here) >= 2
    }

    fn is_ready(&self, number: Number, is_here: &dyn Fn(Number) -> bool) -> bool {
        let mut games = self.state.games_of(self.state.latest());
        is_here(number)
            && !games.any(|game| game.outcome.is_none() && game.players.contains(&number))
    }

    fn has_rounds_left(&self) -> bool {
        self.state.tournament().is_some_and(|tournament| tournament.has_rounds_left())
            && self.ledger.own().has_room_for_a_game()
    }

    pub fn can_pair(&self, is_here: &dyn Fn(Number) -> bool) -> bool {
        self.has_rounds_left() && can_pair(&self.state, |number| self.is_ready(number, is_here))
    }

    /// What keeps a tournament from going on, once its round is over.
    pub fn holdup(&self, is_here: &dyn Fn(Number) -> bool) -> Option<Holdup> {
        if !self.state.is_between_rounds() {
            None
        } else if !is_here(0) {
            Some(Holdup::Organiser)
        } else {
            (self.can_pair(&|_| true) && !self.can_pair(is_here)).then_some(Holdup::Players)
        }
    }

    fn pair(&mut self, is_here: &dyn Fn(Number) -> bool) -> bool {
        let Some(tournament) = self.state.tournament().filter(|_| self.can_pair(is_here)) else {
            return false;
        };
        let Pairing { pairs, bye } = pair(&self.state, |number| self.is_ready(number, is_here));
        // Nobody else knows this, so nobody can prepare for the next opening.
        let random =
            xxh3_64([&self.ledger.identity.secret, self.ledger.own().text()].concat().as_bytes());
        let dealt = fair_start(self.charter.terms.start.settings(), random);
        let dealt = dealt.filter(|_| tournament.format.has_fair_starts);
        let opening =
            dealt.iter().flat_map(|game| game.moves().map(|made| made.cell.col)).collect();
        self.idle_since = None;
        let is_broken_off = |game: &&ClubGame| {
            game.is_on()
                && pairs.as_flattened().iter().any(|&number| game.side_of(number).is_some())
        };
        let challenges = self.state.games_of(None).filter(is_broken_off);
        for game in challenges.map(|game| game.label.clone()).collect::<Vec<_>>() {
            self.push(Act::Rule { game, moves: None, outcome: Outcome::Void });
        }
        self.push(Act::Round { opening, bye, pairs })
    }

    /// An order that cannot be carried out now is passed over.
    pub fn order(&mut self, order: Order, is_here: &dyn Fn(Number) -> bool) {
        self.admit();
        let rounds = self.state.tournament().map(|tournament| tournament.byes.len());
        let act = match order {
            _ if !self.is_organiser() => return,
            Order::Rename(key, name) => Act::Rename(key, clean_name(&name)),
            Order::Remove(key) if key != self.ledger.key() => Act::Remove(key),
            Order::Withdraw(key, is_out) => Act::Withdraw(key, is_out),
            Order::Door(is_open) => Act::Door(is_open),
            Order::Start(Format { rounds, has_fair_starts }) if self.can_start(is_here) => {
                self.push(Act::Start(Format {
                    rounds: rounds.map(|rounds| rounds.clamp(1, MOST_ROUNDS)),
                    has_fair_starts: has_fair_starts && self.has_fair_starts(),
                }));
                self.pair(is_here);
                return;
            }
            Order::NextRound(after) if rounds == Some(after) => {
                self.pair(is_here);
                return;
            }
            Order::Finish if rounds.is_some() => Act::Finish,
            Order::Rule(game, outcome) if self.state.game(&game).is_some() => {
                Act::Rule { game, moves: None, outcome }
            }
            _ => return,
        };
        self.push(act);
    }

    /// Says whether there was anyone to admit.
    pub(super) fn admit(&mut self) -> bool {
        let asking = self.state.members.iter().filter(|member| !member.is_admitted);
        let keys: Vec<_> =
            asking.map(|member| member.key).filter(|_| self.is_organiser()).collect();
        keys.into_iter().fold(false, |has_acted, key| self.push(Act::Admit(key)) | has_acted)
    }

    /// Pairs the next round or ends the tournament, if it is time to, and says whether it was.
    pub(super) fn go_on(&mut self, is_here: &dyn Fn(Number) -> bool, now: Time) -> bool {
        let is_idle = self.is_organiser() && self.state.is_between_rounds();
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(now));
        let Some(since) = self.idle_since else { return false };
        if self.has_rounds_left() && can_pair(&self.state, |_| true) {
            return now.abs_diff(since) >= BREATHER && self.pair(is_here);
        }
        let is_complete =
            self.state.games_of(self.state.latest()).all(|game| game.outcome.is_some());
        is_complete && self.push(Act::Finish)
    }

    /// Gives a game that is in doubt the result that its room shows, if that is beyond doubt.
    pub fn verify(&mut self, room: &Room) {
        let game = self.game_in(&room.invitation).filter(|game| game.is_in_doubt());
        let ending = room.ending().filter(|_| self.is_organiser());
        let outcome = ending.and_then(|ending| Outcome::of(GameEnding::new(ending, room.round())));
        if let Some((game, outcome)) = game.zip(outcome) {
            self.push(Act::Rule {
                game: game.label.clone(),
                moves: self.moves_to_tell(room),
                outcome,
            });
        }
    }
}
