//! The running score. A result is a label of its game until that is deleted, so none counts twice.

use super::{GameResult, RESULTS, Store};
use crate::{Game, Player, Position, Seat, Setup};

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
            let shift = if game.keeps_colours() { 0 } else { shift };
            let side = |winner: usize| 1 + (winner + players - shift) % players;
            score[usize::from(winner).checked_sub(1).map_or(0, side)] += 1;
        }
        score
    }
}

impl Game {
    /// People on one device are known only by their colours, so the discs of the start change hands.
    fn keeps_colours(&self) -> bool {
        self.start().grid().disc_count() > 0 && self.seats().iter().all(|&seat| seat == Seat::Human)
    }

    /// Each seat has the next side, so that of two, the other begins.
    pub(crate) fn with_sides_moved_on(self) -> Self {
        if self.keeps_colours() {
            let (start, settings) = (self.start(), *self.settings());
            let next = |player: Player| player.next(settings.players);
            let recolour = |mark| Player::from_mark(mark).map_or(mark, |owner| next(owner).mark());
            let board = start.board().chars().map(recolour).collect();
            let setup = Setup { settings, board, turn: Some(next(start.turn())) };
            return Position::new(setup).map_or(self, Self::from);
        }
        let mut seats = self.seats().to_vec();
        seats.rotate_right(1);
        self.seated(&seats)
    }
}
