//! Going back to do better: playing on from the study, and a person's mistakes as puzzles.

use super::StudyScreen;
use super::judging::judged_part;
use crate::Game;
use crate::record::Node;
use crate::view::Verdict;

impl StudyScreen {
    /// The turns of people before the position shown, latest first, as move counts.
    fn earlier_turns(&self) -> impl Iterator<Item = usize> {
        (0..self.position()).rev().filter(|&count| self.is_persons_turn(count))
    }

    fn is_persons_turn(&self, move_count: usize) -> bool {
        self.game.stops_for(self.game.start().mover(move_count))
    }

    /// The game in which to try again, or `None` while a judging that `goes_on` may yet change that.
    pub(super) fn retry(&self, goes_on: bool) -> Option<Game> {
        (!goes_on || self.awaited().is_none()).then(|| {
            let mut game = self.game.clone();
            game.go_to(self.retry_point());
            game
        })
    }

    /// In a finished game, the move of which it is not yet known whether it was lost already.
    pub(super) fn awaited(&self) -> Option<Node> {
        let node = *self.line.get(self.retry_point() + 1)?;
        let is_open =
            self.judging.time_for(node).is_some() && judged_part(&self.line).contains(&node);
        (self.game.status().is_over() && is_open).then_some(node)
    }

    /// A person's turn, before the mistake shown, and before the game was past saving.
    fn retry_point(&self) -> usize {
        let (position, is_over) = (self.position(), self.game.status().is_over());
        let is_own_mistake =
            self.judging.is_mistake(self.node()) && self.is_persons_turn(position - 1);
        let stays = !is_over && self.is_persons_turn(position) && !is_own_mistake;
        let mut turns = stays.then_some(position).into_iter().chain(self.earlier_turns());
        let Some(latest) = turns.next() else { return 0 };
        // A loss that is far off is worth playing on in, unless it has been played out.
        let is_past_saving = |&count: &usize| {
            let review = self.line.get(count + 1).and_then(|&node| self.judging.of(node));
            let best = review.map(|review| review.best);
            best.is_some_and(|best| best.verdict == Verdict::Loss && (is_over || best.moves == 1))
        };
        let own_turns = (0..=latest).rev().step_by(self.game.settings().players);
        own_turns.into_iter().find(|count| !is_past_saving(count)).unwrap_or(latest)
    }

    /// The move counts before people's mistakes on the main line.
    pub(super) fn own_mistakes(&self) -> Vec<usize> {
        let counts = self.main.len() - 1 - judged_part(&self.main).len()..self.main.len() - 1;
        counts
            .filter(|&count| {
                self.is_persons_turn(count) && self.judging.is_mistake(self.main[count + 1])
            })
            .collect()
    }

    /// Goes to a mistake of the main line, and gives the game before it.
    pub(super) fn before_mistake(&mut self, move_count: usize) -> Game {
        self.go_to_node(self.main[move_count + 1]);
        let mut game = self.game.clone();
        game.go_to(move_count);
        game.clear_redo();
        game
    }
}
