//! A line of the computer's, shown on the board with numbered discs.

use serde::Serialize;
use tsify::Tsify;

use crate::Game;
use crate::session::{Event, Job, Sign, SignKind};
use crate::view::Explanation;

const PACE: u32 = 750;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DemoView {
    pub is_better: bool,
    pub step: usize,
    pub steps: usize,
}

pub struct Demo {
    /// The rest of the line is there to redo.
    pub game: Game,
    /// The moves before the line.
    pub base: usize,
    pub is_better: bool,
    /// It plays by itself until the player takes a step.
    is_playing: bool,
}

impl Demo {
    /// The line that follows the last move of `game`, or the better one in its place.
    pub fn new(mut game: Game, why: &Explanation, is_better: bool) -> Self {
        let base = game.moves().len() - usize::from(is_better);
        game.go_to(base);
        game.clear_redo();
        let line = if is_better { &why.better } else { &why.refutation };
        // A puzzle's or a study's game is the one that the line was found for.
        let _ = game.play_all(line.iter().copied(), 1);
        game.go_to(base);
        Self { game, base, is_better, is_playing: true }
    }

    pub fn view(&self) -> DemoView {
        let step = self.game.moves().len() - self.base;
        DemoView { is_better: self.is_better, step, steps: step + self.game.undone_moves().len() }
    }

    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = Vec::<Sign>::new();
        for (number, made) in (1..).zip(self.game.moves().skip(self.base)) {
            signs = signs.into_iter().filter_map(|sign| sign.after(made)).collect();
            signs.push(Sign { number, ..Sign::new(made.cell, SignKind::Number) });
        }
        signs
    }

    pub fn has_next(&self) -> bool {
        self.game.undone_moves().len() > 0
    }

    pub fn job(&self) -> Option<Job> {
        (self.is_playing && self.has_next()).then(|| Job::wait(&self.game, PACE))
    }

    pub fn waited(&mut self, after: usize) -> Option<Event> {
        self.job().filter(|job| job.after == after)?;
        Event::going_to(&mut self.game, after + 1)
    }

    /// A step back from its start ends it.
    pub fn step(demo: &mut Option<Self>, is_forward: bool) -> Option<Event> {
        let Self { game, base, is_playing, .. } = demo.as_mut()?;
        let made = game.moves().len();
        *is_playing = false;
        if !is_forward && made == *base {
            *demo = None;
            return Some(Event::Changed);
        }
        Event::going_to(game, if is_forward { made + 1 } else { made - 1 })
    }
}
