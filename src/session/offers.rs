//! What to play next: the ladder of levels, and a way out of games that copying spoils.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::Session;
use crate::record::read_seats;
use crate::{Game, Level, Player, Rules, Seat, Settings, Status, Tie};

/// The note that is `1` while the player wants "no copycats" in place of the default rule.
const NO_COPYCATS: &str = "no-copycats";
/// A player who answered this many of the last moves in the same column was copying.
const COPIES: usize = 4;
/// An easier level is offered once the losses to this one are so far ahead of the wins.
const DEFICIT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Harder,
    Easier,
    NoCopycats,
}

/// Another game, offered at the end of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Offer {
    pub kind: OfferKind,
    pub level: Option<Level>,
}

/// A level, and the player's record against it under any settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Rung {
    pub level: Level,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// The person and the level, if it is one against the other.
fn duel(seats: &[Seat]) -> Option<(Player, Level)> {
    match *seats {
        [Seat::Human, Seat::Computer(level)] => Some((Player::X, level)),
        [Seat::Computer(level), Seat::Human] => Some((Player::O, level)),
        _ => None,
    }
}

fn rewards_copying(settings: &Settings) -> bool {
    (settings.rules, settings.players, settings.tie) == (Rules::PushUp, 2, Tie::PusherWins)
}

fn was_drawn_by_copying(game: &Game) -> bool {
    let last: Vec<_> = game.moves().rev().take(2 * COPIES + 1).map(|made| made.cell.col).collect();
    let copied = |from: usize| {
        last.windows(2).skip(from).step_by(2).filter(|pair| pair[0] == pair[1]).count() == COPIES
    };
    matches!(game.status(), Status::Drawn(_))
        && rewards_copying(game.settings())
        && (copied(0) || copied(1))
}

fn without_copycats(settings: &Settings) -> Settings {
    Settings { tie: Tie::PusherLoses, ..*settings }
}

fn seated(settings: Settings, seats: &[Seat]) -> Option<Game> {
    Some(Game::new(settings).ok()?.seated(seats))
}

impl Session {
    pub fn ladder(&self) -> Vec<Rung> {
        let mut rungs: Vec<_> = Level::VARIANTS
            .iter()
            .map(|&level| Rung { level, won: 0, drawn: 0, lost: 0 })
            .collect();
        for (setup, winner) in self.shelf.results() {
            let seats = setup.split_once("seats=").and_then(|(_, names)| read_seats(names).ok());
            let Some((person, level)) = seats.as_deref().and_then(duel) else { continue };
            let rung = &mut rungs[level as usize];
            match winner {
                0 => rung.drawn += 1,
                _ if winner == person.number() => rung.won += 1,
                _ => rung.lost += 1,
            }
        }
        rungs
    }

    pub fn offer(&self) -> Option<Offer> {
        let game = Some(&self.table.game).filter(|_| self.allowed().again)?;
        if was_drawn_by_copying(game) {
            return Some(Offer { kind: OfferKind::NoCopycats, level: None });
        }
        let ((person, level), winner) = duel(game.seats()).zip(game.status().winner())?;
        let score = self.shelf.score(game);
        let (wins, losses) = (score[1 + person.index()], score[2 - person.index()]);
        let (kind, rank) = match winner == person {
            true if wins > 0 => (OfferKind::Harder, level as usize + 1),
            false if losses >= wins + DEFICIT => {
                (OfferKind::Easier, (level as usize).checked_sub(1)?)
            }
            _ => return None,
        };
        Some(Offer { kind, level: Some(*Level::VARIANTS.get(rank)?) })
    }

    pub(super) fn take_offer(&mut self) {
        let game = &self.table.game;
        match self.offer() {
            Some(Offer { level: Some(level), .. }) => self.challenge(level),
            Some(_) => {
                let next = seated(without_copycats(game.settings()), game.seats());
                next.into_iter().for_each(|next| self.choose_game(next));
            }
            None => {}
        }
    }

    /// A new game against a level, with the present settings and on the present side.
    pub(super) fn challenge(&mut self, level: Level) {
        let game = &self.table.game;
        let mut seats = [Seat::Human, Seat::Computer(level)];
        seats.rotate_left(duel(game.seats()).map_or(0, |(person, _)| person.index()));
        let next = seated(Settings { players: 2, ..*game.settings() }, &seats);
        next.into_iter().for_each(|next| self.start(next));
    }

    /// Starts a game whose rules the player has picked, and remembers what they think of copying.
    pub(super) fn choose_game(&mut self, game: Game) {
        let settings = game.settings();
        if rewards_copying(&Settings { tie: Tie::PusherWins, ..*settings }) {
            self.shelf.set_flag(NO_COPYCATS, settings.tie == Tie::PusherLoses);
        }
        self.start(game);
    }

    /// What the New game form begins with.
    pub fn proposal(&self) -> Game {
        let game = self.table.local_game();
        let is_unwanted = rewards_copying(game.settings()) && self.shelf.flag(NO_COPYCATS);
        let wanted = is_unwanted.then(|| seated(without_copycats(game.settings()), game.seats()));
        wanted.flatten().unwrap_or_else(|| game.restarted())
    }
}
