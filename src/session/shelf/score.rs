//! The running score. A result is a label of its game, so no game counts twice.
//!
//! A result is _loose_, under `result/SETUP#ID`, if its game was deleted or is in format 1.

use rustc_hash::FxHashMap;

use super::{Labels, Outcome, RECORD, Shelf, setup_of};
use crate::{Game, Record};

pub(super) const RESULT: &str = "result/";

pub(super) fn loose_name(setup: &str, id: &str) -> String {
    [RESULT, setup, "#", id].concat()
}

impl Shelf {
    /// The draws, and then each player's wins, in games set up like this one.
    pub fn score(&self, game: &Game) -> Vec<u32> {
        let setup = setup_of(game);
        let loose_prefix = loose_name(&setup, "");
        let loose = self.mirror.all().filter_map(|(name, winner)| {
            Some((name.strip_prefix(&loose_prefix)?, winner.parse().ok()))
        });
        let mut winners: FxHashMap<&str, Option<u8>> = loose.collect();
        for (name, value) in self.mirror.all() {
            if let Some(id) = name.strip_prefix(RECORD)
                && let Some(outcome) = Labels::peek(value).0.outcome
            {
                winners.insert(
                    id,
                    (outcome.setup == setup && !outcome.is_withdrawn).then_some(outcome.winner),
                );
            }
        }
        let count =
            |number| winners.values().filter(|&&winner| winner == Some(number)).count() as u32;
        (0..=game.settings().players as u8).map(count).collect()
    }

    pub(super) fn loose_outcome(&self, record: &Record, id: &str) -> Option<Outcome> {
        let setup = record.link_with(&[]).to_ascii_lowercase();
        let winner = self.note(&loose_name(&setup, id))?.parse().ok()?;
        Some(Outcome { setup, winner, ending: None, is_withdrawn: false })
    }

    /// Keeps the result of a game that is deleted.
    pub(super) fn loosen(&mut self, outcome: &Outcome, id: &str) {
        let name = loose_name(&outcome.setup, id);
        if outcome.is_withdrawn {
            self.mirror.remove(&name);
        } else {
            self.set_note(&name, &outcome.winner.to_string());
        }
    }
}
