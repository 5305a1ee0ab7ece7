//! Which games count in the score, and which of those on the ladder of levels.

use serde::Serialize;
use tsify::Tsify;

use super::PlayScreen;
use super::offers::duel;
use crate::store::{GameResult, Store};
use crate::{Game, Player, Seat};

/// With a shorter line, whoever begins wins without a thought.
const SHORTEST_LINE: usize = 4;

/// Why a finished game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Uncounted {
    /// Every move came by a link.
    NotPlayedHere,
    /// The level did not make all of its side's moves.
    NotTheLevel,
    /// It has ended before, and that result stands.
    Replayed,
    /// These two count in the score, and not on the ladder.
    SetUp,
    ShortLine,
}

pub(super) fn off_ladder(game: &Game) -> Option<Uncounted> {
    let is_short = game.settings().connect < SHORTEST_LINE;
    (!game.start().is_usual() && !game.has_fair_start())
        .then_some(Uncounted::SetUp)
        .or(is_short.then_some(Uncounted::ShortLine))
}

impl PlayScreen {
    fn unearned(&self) -> Option<Uncounted> {
        let (movers, players) = (self.labels.movers, || Player::all(self.game.settings().players));
        let is_replaced = |player| {
            let seat = self.game.seat(player);
            seat.level().is_some() && movers.of(player).any(|mover| mover != seat)
        };
        let has_moved_here = |player| movers.of(player).any(|mover| mover != Seat::Remote);
        if self.labels.is_unplayed || !players().any(has_moved_here) {
            Some(Uncounted::NotPlayedHere)
        } else {
            players().any(is_replaced).then_some(Uncounted::NotTheLevel)
        }
    }

    /// Of a game's results, the store keeps the first.
    pub(super) fn count_result(&mut self) {
        let (game, stamp) = (&self.game, self.labels.stamp);
        if game.status().is_over() && self.labels.result.is_none() && self.unearned().is_none() {
            let (winner, moves) =
                (game.status().winner().map_or(0, Player::number), GameResult::hash_of(game));
            self.labels.result = Some(GameResult {
                stamp,
                winner,
                moves: Some(moves),
                setup: GameResult::setup_of(game),
            });
        }
    }

    pub(super) fn uncounted(&self, store: &Store) -> Option<Uncounted> {
        if !self.game.status().is_over() || self.labels.live.is_some() {
            return None;
        }
        match self.id().and_then(|id| store.labels(id)?.result.as_ref()) {
            Some(GameResult { moves: Some(moves), .. })
                if *moves != GameResult::hash_of(&self.game) =>
            {
                Some(Uncounted::Replayed)
            }
            Some(_) => duel(self.game.seats()).and(off_ladder(&self.game)),
            None => self.id().and(self.unearned()),
        }
    }
}
