//! What to play next: the ladder of levels, and a way out of games that copying spoils.

use std::collections::HashMap;

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::PlayScreen;
use super::result::off_ladder;
use crate::store::{DeviceSetting, Store};
use crate::{Game, Level, Player, Rules, Seat, Settings, Status, Tie};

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

/// A level, and the player's record against it in the games that count there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Rung {
    pub level: Level,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// The person and the level, if it is one against the other.
pub(super) fn duel(seats: &[Seat]) -> Option<(Player, Level)> {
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
        last.array_windows().skip(from).step_by(2).filter(|[a, b]| a == b).count() == COPIES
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

impl Rung {
    pub(in crate::session) fn all(store: &Store) -> Vec<Self> {
        let levels = Level::VARIANTS.iter();
        let mut rungs: Vec<_> =
            levels.map(|&level| Self { level, won: 0, drawn: 0, lost: 0 }).collect();
        let mut duels = HashMap::new();
        for (setup, winner) in store.results() {
            let read = || {
                duel(Game::from_link(setup).ok().filter(|game| off_ladder(game).is_none())?.seats())
            };
            let Some((person, level)) = *duels.entry(setup).or_insert_with(read) else { continue };
            let rung = &mut rungs[level as usize];
            match winner {
                0 => rung.drawn += 1,
                _ if winner == person.number() => rung.won += 1,
                _ => rung.lost += 1,
            }
        }
        rungs
    }
}

impl PlayScreen {
    pub(super) fn offer(&self, store: &Store) -> Option<Offer> {
        let game = Some(&self.game).filter(|game| game.status().is_over())?;
        if was_drawn_by_copying(game) {
            return Some(Offer { kind: OfferKind::NoCopycats, level: None });
        }
        let ((person, level), winner) = duel(game.seats()).zip(game.status().winner())?;
        let score = self.uncounted(store).is_none().then(|| store.score(game))?;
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

    pub(super) fn take_offer(&self, store: &mut Store) -> Option<Self> {
        match self.offer(store)?.level {
            Some(level) => Some(Self::challenge(&self.game, level, store)),
            None => Some(Self::chosen(
                seated(without_copycats(self.game.settings()), self.game.seats())?,
                store,
            )),
        }
    }

    /// A new game from the start of `game`, with a level in the computers' seats, or in all but the first.
    pub(in crate::session) fn challenge(game: &Game, level: Level, store: &mut Store) -> Self {
        let is_mixed = game.seats().contains(&Seat::Human)
            && game.seats().iter().any(|seat| seat.level().is_some());
        let seat = |(index, &seat): (usize, &Seat)| match is_mixed {
            true if seat == Seat::Human => seat,
            false if index == 0 => Seat::Human,
            _ => Seat::Computer(level),
        };
        let seats: Vec<_> = game.seats().iter().enumerate().map(seat).collect();
        Self::start(game.restarted().seated(&seats), store)
    }

    /// The unfinished game that was last played by these rules, or else one like `game`.
    pub(in crate::session) fn with_rules(
        game: &Game,
        rules: Rules,
        store: &mut Store,
    ) -> Option<Self> {
        let unfinished = store.latest_by(rules).and_then(|id| store.game(id).ok()?);
        if let Some(stored) = unfinished.filter(|stored| !stored.labels.is_over) {
            return Self::resume(stored, None, store).ok();
        }
        let Settings { rows, cols, connect, players, .. } = *game.settings();
        let settings = Settings { rules, rows, cols, connect, players, ..Settings::default() };
        Some(Self::start(Self::proposal(seated(settings, game.seats())?, store), store))
    }

    /// Starts a game whose rules the player has picked.
    pub(in crate::session) fn chosen(game: Game, store: &mut Store) -> Self {
        Self::remember_choices(&game, store);
        Self::start(game, store)
    }

    /// What the player thinks of fair starts and of copying, for the next New game.
    pub(in crate::session) fn remember_choices(game: &Game, store: &mut Store) {
        let settings = game.settings();
        store.turn(DeviceSetting::FairStart, !game.start().is_usual());
        if rewards_copying(&Settings { tie: Tie::PusherWins, ..*settings }) {
            store.turn(DeviceSetting::NoCopycats, settings.tie == Tie::PusherLoses);
        }
    }

    /// What the New game form begins with, after `game`.
    pub(in crate::session) fn proposal(game: Game, store: &Store) -> Game {
        let is_unwanted =
            rewards_copying(game.settings()) && store.is_on(DeviceSetting::NoCopycats);
        let wanted = is_unwanted.then(|| seated(without_copycats(game.settings()), game.seats()));
        wanted.flatten().unwrap_or(game)
    }
}
