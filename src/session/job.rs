//! The work that the session asks of the computer, which runs in a worker.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::view::{Explanation, Hint, Review};
use crate::{Game, Level};

/// A method of the worker's `Computer`, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Choose,
    Review,
    Explain,
    Hints,
    Wait,
}

/// What the method of the same name has returned.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Answer {
    Choose(usize),
    Review(Review),
    Explain(Option<Explanation>),
    Hints(Vec<Option<Hint>>),
    Wait,
}

/// It is wanted for as long as the view lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Job {
    pub task: Task,
    pub link: String,
    /// The moves in `link`.
    pub after: usize,
    /// The time that the computer may take.
    pub milliseconds: f64,
    /// The milliseconds before the answer may come, so that the last move can be seen.
    pub pause: u32,
}

impl Job {
    pub(super) fn new(task: Task, game: &Game, milliseconds: f64) -> Self {
        Self { task, link: game.link(), after: game.moves().len(), milliseconds, pause: 0 }
    }

    /// A flawless level gets the time that its proof needs.
    pub(super) fn choose(game: &Game, level: Level) -> Self {
        let milliseconds = if level.is_flawless(game.start()) { f64::INFINITY } else { 800.0 };
        Self { pause: 550, ..Self::new(Task::Choose, game, milliseconds) }
    }

    pub(super) fn wait(game: &Game, pause: u32) -> Self {
        Self { pause, ..Self::new(Task::Wait, game, 0.0) }
    }
}
