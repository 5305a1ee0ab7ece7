//! The running score. A result is a label of its game, so no game counts twice.
//!
//! A result is _loose_, under `result/SETUP#ID`, if its game was deleted or is in format 1.

use super::{Outcome, Shelf, setup_of};
use crate::{Game, Record};

pub(super) const RESULT: &str = "result/";

pub(super) fn loose_name(setup: &str, id: &str) -> String {
    [RESULT, setup, "#", id].concat()
}

impl Shelf {
    /// The setup and the winner of each game that counts.
    pub fn results(&self) -> impl Iterator<Item = (&str, u8)> {
        let labelled = self.index.values().filter_map(|glance| glance.labels.outcome.as_ref());
        let standing = labelled
            .filter(|outcome| !outcome.is_withdrawn)
            .map(|outcome| (&*outcome.setup, outcome.winner));
        let loose = self.mirror.all().filter_map(|(name, winner)| {
            let (setup, id) = name.strip_prefix(RESULT)?.split_once('#')?;
            let is_labelled =
                self.index.get(id).is_some_and(|glance| glance.labels.outcome.is_some());
            Some((setup, winner.parse().ok().filter(|_| !is_labelled)?))
        });
        standing.chain(loose)
    }

    /// The draws, and then each player's wins, in games set up like this one.
    pub fn score(&self, game: &Game) -> Vec<u32> {
        let (ours, mut score) = (setup_of(game), vec![0; 1 + game.settings().players]);
        for (_, winner) in self.results().filter(|&(setup, _)| setup == ours) {
            score.get_mut(usize::from(winner)).into_iter().for_each(|count| *count += 1);
        }
        score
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
