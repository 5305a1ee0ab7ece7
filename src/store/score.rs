//! The running score. A result is a label of its game until that is deleted, so none counts twice.

use super::{GameResult, RESULTS, Store};
use crate::Game;

impl Store {
    /// The setup and the winner of each game that counts.
    pub fn results(&self) -> impl Iterator<Item = (&str, u8)> {
        let labelled = self.index.values().filter_map(|labels| labels.result.as_ref());
        let loose = self.texts(RESULTS.any.prefix).filter_map(|(name, winner)| {
            let (setup, id) = name.split_once('#')?;
            let is_labelled = self.labels(id).is_some_and(|labels| labels.result.is_some());
            Some((setup, winner.parse().ok().filter(|_| !is_labelled)?))
        });
        labelled.map(|result| (&*result.setup, result.winner)).chain(loose)
    }

    /// The draws, and then each player's wins, in games set up like this one.
    pub fn score(&self, game: &Game) -> Vec<u32> {
        let (ours, mut score) = (GameResult::setup_of(game), vec![0; 1 + game.settings().players]);
        for (_, winner) in self.results().filter(|&(setup, _)| setup == ours) {
            score.get_mut(usize::from(winner)).into_iter().for_each(|count| *count += 1);
        }
        score
    }
}
