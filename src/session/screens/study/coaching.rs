//! The moves that mattered, and going back to do better.

use super::StudyScreen;
use super::judging::judged_part;
use crate::record::Node;
use crate::session::Event;
use crate::store::Store;
use crate::view::{Review, Verdict};
use crate::{Game, Grade, Judged, Player};

/// More than this from one game would crowd out the others.
const MOST_PRACTISED: usize = 3;
/// A position is stored by its moves.
const LATEST_PRACTISED: usize = 300;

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

    pub(super) fn mover(&self, number: usize) -> Player {
        self.game.start().mover(number.saturating_sub(1))
    }

    /// The moves of the main line that have been judged, with their numbers.
    pub(super) fn reviews(&self) -> impl Iterator<Item = (usize, Review)> {
        let first = self.main.len() - judged_part(&self.main).len();
        (first..self.main.len())
            .filter_map(|number| Some((number, self.judging.of(self.main[number])?)))
    }

    /// The number of the move that cost a loser the most, once every move has had a look.
    pub(super) fn deciding(&self) -> Option<usize> {
        let winner =
            self.winner.filter(|_| self.reviews().count() == judged_part(&self.main).len())?;
        let losers = self.reviews().filter(|&(number, _)| self.mover(number) != winner);
        Judged::costliest(losers.map(|(number, review)| (number, review.into())))
    }

    /// Against the computer, only those of people.
    fn mistakes(&self) -> Vec<usize> {
        let graded = self.reviews().filter(|(_, review)| review.grade.is_some());
        let (own, others): (Vec<_>, _) =
            graded.map(|(number, _)| number).partition(|number| self.is_persons_turn(number - 1));
        if own.is_empty() { others } else { own }
    }

    pub(super) fn next_mistake(&self) -> Option<Node> {
        let mistakes = self.mistakes();
        let next = mistakes.iter().find(|&&number| number > self.position()).or(mistakes.first());
        Some(self.main[*next?]).filter(|&node| node != self.node())
    }

    /// A draw has no deciding move, and opens at its first mistake.
    pub(super) fn seek_deciding(&mut self) -> Option<Event> {
        if !self.seeks_deciding || self.reviews().count() < judged_part(&self.main).len() {
            return None;
        }
        self.seeks_deciding = false;
        let number = self.deciding().or(self.mistakes().first().copied())?;
        self.go_to(number).and(Some(Event::Changed))
    }

    /// The game before the move shown, and that move's column, if it is a mistake.
    pub(super) fn before_mistake(&self) -> Option<(Game, usize)> {
        let mut game = self.judging.is_mistake(self.node()).then(|| self.game.clone())?;
        let made = game.undo().ok()?;
        game.clear_redo();
        Some((game, made.cell.col))
    }

    /// Once the review is done, the player's worst moves will come back to them.
    pub(super) fn keep_for_practice(&mut self, store: &mut Store) {
        if self.learners.is_empty()
            || self.judging.next(judged_part(&self.main).iter().copied()).is_some()
        {
            return;
        }
        let learners = std::mem::take(&mut self.learners);
        let is_wanted = |&(number, review): &(usize, Review)| {
            review.grade >= Some(Grade::Mistake)
                && number <= LATEST_PRACTISED
                && learners.contains(&self.mover(number))
        };
        let mut worst: Vec<_> = self.reviews().filter(is_wanted).collect();
        worst.sort_by(|(_, a), (_, b)| {
            (b.best.chance - b.chance).total_cmp(&(a.best.chance - a.chance))
        });
        for (number, _) in worst.into_iter().take(MOST_PRACTISED) {
            let columns = self.study.tree().line(self.main[number]);
            let mut game = self.game.restarted().seated(&[]);
            let _ = game.play_all(columns[..number - 1].iter().map(|column| column.index()), 1);
            store.add_practice(&game.link(), columns[number - 1].index());
        }
    }
}
