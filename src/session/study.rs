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
    /// For each move, the passes that it has had or does not need.
    passes: Vec<usize>,
}

impl Study {
    pub fn new(move_count: usize) -> Self {
        let studied = move_count.min(MOST_MOVES);
        Self {
            skipped: move_count - studied,
            judgements: vec![None; studied],
            passes: vec![0; studied],
        }
    }

    pub fn step_count(&self) -> usize {
        PASSES.len() * self.passes.len()
    }

    pub fn steps_done(&self) -> usize {
        self.passes.iter().sum()
    }

    /// Moves are numbered from 1.
    fn index(&self, number: usize) -> Option<usize> {
        number.checked_sub(self.skipped + 1).filter(|&index| index < self.passes.len())
    }

    pub fn of(&self, number: usize) -> Option<Review> {
        self.judgements[self.index(number)?]
    }

    /// Whether more is still to be found out about a move.
    pub fn is_open(&self, number: usize) -> bool {
        self.index(number).is_some_and(|index| self.passes[index] < PASSES.len())
    }

    /// An `urgent` move comes first. The rest go from the end: what is proved late in a game makes
    /// the earlier positions quick.
    pub fn job(&self, game: &Game, urgent: Option<usize>) -> Option<Job> {
        let next = || (0..self.passes.len()).rev().min_by_key(|&index| self.passes[index]);
        let index = urgent.and_then(|number| self.index(number)).or_else(next)?;
        Some(Job::new(
            Task::Review,
            game,
            self.skipped + index + 1,
            *PASSES.get(self.passes[index])?,
        ))
    }

    pub fn record(&mut self, number: usize, judgement: Review) {
        let Some(index) = self.index(number).filter(|_| self.is_open(number)) else { return };
        let is_proved =
            ![judgement.played.verdict, judgement.best.verdict].contains(&Verdict::Estimate);
        self.judgements[index] = Some(judgement);
        self.passes[index] = if is_proved { PASSES.len() } else { self.passes[index] + 1 };
    }
}
