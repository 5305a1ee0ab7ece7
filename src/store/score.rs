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

    /// The draws, and then each player's wins, in games set up like this one. Wins follow a seat from
    /// side to side.
    pub fn score(&self, game: &Game) -> Vec<u32> {
        let (players, mut start) = (game.settings().players, game.restarted());
        let mut setups = Vec::new();
        for _ in 0..players {
            setups.push(GameResult::setup_of(&start));
            start = start.with_sides_moved_on();
        }
        let mut score = vec![0; 1 + players];
        for (setup, winner) in self.results().filter(|&(_, winner)| usize::from(winner) <= players)
        {
            let Some(shift) = setups.iter().position(|own| own == setup) else { continue };
            let side = |winner: usize| 1 + (winner + players - shift) % players;
            score[usize::from(winner).checked_sub(1).map_or(0, side)] += 1;
        }
        score
    }
}

impl Game {
    /// Each seat has the next side, so that of two, the other begins.
    pub(crate) fn with_sides_moved_on(self) -> Self {
        let mut seats = self.seats().to_vec();
        seats.rotate_right(1);
        self.seated(&seats)
    }
}
