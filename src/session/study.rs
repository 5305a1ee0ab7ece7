//! The computer's judgements of a game's moves, as they come in.

use super::{Job, Task};
use crate::Game;
use crate::view::{Review, Verdict};

/// Of a longer game, the last this many moves are studied.
const MOST_MOVES: usize = 300;
/// The milliseconds spent on each move: first on all, then on those that are still estimates.
const PASSES: [f64; 2] = [60.0, 600.0];

pub struct Study {
    /// The moves before those that are studied.
    pub skipped: usize,
    pub judgements: Vec<Option<Review>>,
    /// Each pass takes a step for each move, from the end: what is proved late in a game makes
    /// the earlier positions quick.
    pub steps_done: usize,
}

impl Study {
    pub fn new(move_count: usize) -> Self {
        let studied = move_count.min(MOST_MOVES);
        Self { skipped: move_count - studied, judgements: vec![None; studied], steps_done: 0 }
    }

    pub fn step_count(&self) -> usize {
        PASSES.len() * self.judgements.len()
    }

    /// The judgement of the move with this number, from 1.
    pub fn of(&self, number: usize) -> Option<Review> {
        *self.judgements.get(number.checked_sub(self.skipped + 1)?)?
    }

    /// The number of the move to judge next, and the time for it.
    fn next(&self) -> Option<(usize, f64)> {
        let count = self.judgements.len();
        let milliseconds = *PASSES.get(self.steps_done.checked_div(count)?)?;
        Some((self.skipped + count - self.steps_done % count, milliseconds))
    }

    pub fn job(&self, game: &Game) -> Option<Job> {
        self.next().map(|(number, milliseconds)| Job::new(Task::Review, game, number, milliseconds))
    }

    pub fn record(&mut self, number: usize, judgement: Review) {
        if self.next().is_none_or(|(wanted, _)| wanted != number) {
            return;
        }
        self.judgements[number - self.skipped - 1] = Some(judgement);
        self.steps_done += 1;
        let is_proved = |known: Review| {
            ![known.played.verdict, known.best.verdict].contains(&Verdict::Estimate)
        };
        while self.next().and_then(|(number, _)| self.of(number)).is_some_and(is_proved) {
            self.steps_done += 1;
        }
    }
}
