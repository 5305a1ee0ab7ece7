//! One visit to the review. It steps through a copy of the game.

use serde::Serialize;
use tsify::Tsify;

use super::study::Study;
use super::{Answer, Event, Job, Task};
use crate::Game;
use crate::view::{self, Verdict};

const LINE_THINKING: f64 = 3000.0;
const LINE_PACE: u32 = 750;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// The moves before those listed.
    pub skipped: usize,
    pub moves: Vec<view::Move>,
    #[tsify(type = "(Review | null)[]")]
    pub judgements: Vec<Option<view::Review>>,
    /// The number of the move shown.
    pub position: usize,
    pub shows_better_line: bool,
    pub steps_done: usize,
    pub step_count: usize,
}

/// The line that the computer prefers to the move shown.
struct BetterLine {
    game: Game,
    first: usize,
    /// The columns still to play, last first, once they are known.
    rest: Option<Vec<usize>>,
}

pub struct Review {
    pub game: Game,
    study: Study,
    better: Option<BetterLine>,
    /// Whether another try has been asked for, and waits for the study.
    pub wants_retry: bool,
}

impl Review {
    pub fn new(mut game: Game, position: usize) -> Self {
        let study = Study::new(game.moves().len() + game.undone_moves().len());
        game.go_to(position.max(study.skipped));
        Self { game, study, better: None, wants_retry: false }
    }

    pub fn position(&self) -> usize {
        self.game.moves().len()
    }

    pub fn shown(&self) -> &Game {
        self.better.as_ref().map_or(&self.game, |line| &line.game)
    }

    pub fn whole_link(&self) -> String {
        self.game.link_after(self.study.skipped + self.study.judgements.len())
    }

    pub fn view(&self) -> ReviewView {
        let moves = self.game.moves().chain(self.game.undone_moves()).skip(self.study.skipped);
        ReviewView {
            skipped: self.study.skipped,
            moves: moves.map(view::Move::new).collect(),
            judgements: self.study.judgements.clone(),
            position: self.position(),
            shows_better_line: self.better.is_some(),
            steps_done: self.study.steps_done(),
            step_count: self.study.step_count(),
        }
    }

    /// Where Undo and Redo lead. From the better line, both lead back to the game.
    pub fn stops(&self) -> [Option<usize>; 2] {
        let position = self.position();
        if self.better.is_some() {
            return [Some(position); 2];
        }
        let next = self.game.undone_moves().next().map(|_| position + 1);
        [position.checked_sub(1).filter(|&earlier| earlier >= self.study.skipped), next]
    }

    pub fn go_to(&mut self, position: usize) -> Option<Event> {
        self.wants_retry = false;
        let moved = Event::going_to(&mut self.game, position.max(self.study.skipped));
        self.better.take().map(|_| Event::Opened).or(moved)
    }

    /// The better column, if the move shown was a mistake.
    pub fn better_column(&self) -> Option<usize> {
        let judgement = self.study.of(self.position())?;
        judgement.mistake.map(|_| judgement.best_column)
    }

    pub fn show_better_line(&mut self) -> Option<Event> {
        let (first, mut game) = (self.better_column()?, self.game.clone());
        let event = Event::going_to(&mut game, self.position() - 1);
        self.better.replace(BetterLine { game, first, rest: None }).map(|_| Event::Opened).or(event)
    }

    pub fn jobs(&self) -> impl Iterator<Item = Job> {
        let line = self.better.as_ref().and_then(|BetterLine { game, first, rest }| match rest {
            None => Some(Job {
                column: *first,
                ..Job::new(Task::Line, game, game.moves().len(), LINE_THINKING)
            }),
            Some(rest) => rest.last().map(|_| Job::wait(game, LINE_PACE)),
        });
        line.into_iter()
            .chain(self.study.job(&self.game, self.awaited().filter(|_| self.wants_retry)))
    }

    pub fn answer(&mut self, after: usize, answer: Answer) -> Option<Event> {
        let line = self.better.as_mut().filter(|line| line.game.moves().len() == after);
        match (answer, line) {
            (Answer::Review(judgement), _) => self.study.record(after, judgement),
            (Answer::Line(columns), Some(line)) => {
                line.rest = Some(columns.into_iter().rev().collect())
            }
            (Answer::Waited, Some(line)) => {
                line.game.play(line.rest.as_mut()?.pop()?).ok()?;
                return Some(Event::moved(&line.game));
            }
            _ => {}
        }
        None
    }

    /// The turns of people before the position shown, latest first, as move counts.
    fn earlier_turns(&self) -> impl Iterator<Item = usize> {
        let game = &self.game;
        (0..self.position()).rev().filter(|&count| game.stops_for(game.start().mover(count)))
    }

    fn is_persons_mistake(&self) -> bool {
        self.better_column().is_some()
            && self.earlier_turns().next() == self.position().checked_sub(1)
    }

    /// Whether the review says that a person should have played this column instead.
    pub fn is_advised(&self, col: usize) -> bool {
        self.better.is_none() && self.is_persons_mistake() && self.better_column() == Some(col)
    }

    /// Whether a person can move in the position on the board.
    pub fn goes_on_as_shown(&self) -> bool {
        let game = self.shown();
        !game.status().is_over() && game.stops_for(game.turn())
    }

    fn game_at(&self, move_count: usize) -> Game {
        let mut game = self.game.clone();
        game.go_to(move_count);
        game
    }

    /// The game in which to try again, or `None` while a study that `goes_on` may yet change that.
    pub fn retry(&self, goes_on: bool) -> Option<Game> {
        (!goes_on || self.awaited().is_none()).then(|| self.game_at(self.retry_point()))
    }

    /// In a finished game, the move of which it is not yet known whether it was lost already.
    fn awaited(&self) -> Option<usize> {
        Some(self.retry_point() + 1)
            .filter(|&number| self.game.status().is_over() && self.study.is_open(number))
    }

    /// A person's turn, before the mistake shown, and before the game was past saving.
    fn retry_point(&self) -> usize {
        let (position, is_over) = (self.position(), self.game.status().is_over());
        let stays = !is_over && self.game.stops_for(self.game.turn()) && !self.is_persons_mistake();
        let mut turns = stays.then_some(position).into_iter().chain(self.earlier_turns());
        let Some(latest) = turns.next() else { return 0 };
        // A loss that is far off is worth playing on in, unless it has been played out.
        let is_past_saving = |&count: &usize| {
            let best = self.study.of(count + 1).map(|judgement| judgement.best);
            best.is_some_and(|best| best.verdict == Verdict::Loss && (is_over || best.moves == 1))
        };
        let own_turns = (0..=latest).rev().step_by(self.game.settings().players);
        own_turns.into_iter().find(|count| !is_past_saving(count)).unwrap_or(latest)
    }

    /// The game in which a press on a column is played. Where a person cannot go on, or has been
    /// told that this column was better, it takes the place of their last move.
    pub fn game_for(&self, col: usize) -> Option<Game> {
        let is_advised = self.is_advised(col);
        if self.goes_on_as_shown() && !is_advised {
            return Some(self.shown().clone());
        }
        let replaces = is_advised || (self.better.is_none() && !self.game.status().is_over());
        self.earlier_turns().next().filter(|_| replaces).map(|count| self.game_at(count))
    }
}
