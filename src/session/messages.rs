//! What a session is told, and what it tells.

use serde::Serialize;
use tsify::Tsify;

use super::{Edit, LiveCommand, StorageFault, Stroke};
use crate::view::{Effect, Explanation, Hint, Problem, Review};
use crate::{Game, Level, Refusal, Seat};

/// A command that the screen does not allow, or that names a move number that is past, does nothing.
pub enum Command<'a> {
    /// The address was opened or walked to. `place` is that of its history entry, if it has one.
    Visit {
        fragment: &'a str,
        place: Option<&'a str>,
    },
    /// The move that follows `after` others, by a person here or by the computer.
    Play {
        seat: Seat,
        after: usize,
        column: usize,
    },
    Undo,
    Redo,
    Pause(bool),
    SwapOpponent,
    /// With the settings and the seats of a link.
    NewGame(&'a str),
    PlayAgain,
    /// A new game against this level.
    Challenge(Level),
    TakeOffer,
    /// A stored game where it was left, or at one of its links.
    Resume {
        id: &'a str,
        link: Option<&'a str>,
    },
    Delete(&'a str),
    /// A file or pasted text.
    Import(&'a str),
    Review,
    /// In a review, to the position after this many moves of the line shown.
    GoTo(usize),
    /// To a move of the study's list, by its index.
    GoToListed(usize),
    GoToSibling {
        is_next: bool,
    },
    Edit(Edit<'a>),
    /// The better line or the refutation, or the game again if that is shown.
    ShowLine {
        is_better: bool,
    },
    TryAgain,
    RetryMistake,
    SetUp,
    Stroke(Stroke),
    /// From the position that was set up, against a level or a person.
    PlayOn(Option<Level>),
    Puzzle {
        link: &'a str,
        set: &'a str,
    },
    /// Counted from 0.
    Lesson(usize),
    Hint,
    ShowSolution,
    /// Back to the game.
    Leave,
    Switch(Preference),
    /// The answer to a job for the position after `after` moves.
    Answer {
        after: usize,
        answer: Answer,
    },
    Live(LiveCommand<'a>),
    ComputerFailed,
    RetryComputer,
    /// Another tab changed this key, or any.
    StorageChanged(Option<&'a str>),
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Muted,
    Hints,
}

pub enum Answer {
    Column(usize),
    Review(Review),
    Explanation(Option<Explanation>),
    Hints(Vec<Hint>),
    Waited,
}

/// What could not be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Link,
    Text,
    LastGame,
    StoredGame,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    /// The board shows another game.
    Opened,
    /// It shows another position on the same screen, and no move led there.
    Changed,
    Moved {
        effect: Effect,
        backwards: bool,
    },
    Refused {
        column: usize,
        problem: Problem,
    },
    Unopened {
        source: Source,
        problem: Problem,
    },
    /// A file of many games was merged. This many were new or brought moves.
    Merged {
        count: usize,
    },
    /// It comes once in a visit.
    Unsaved {
        fault: StorageFault,
    },
}

impl Event {
    pub(super) fn moved(game: &Game) -> Self {
        Self::Moved { effect: Effect::last(game).expect("a move was made"), backwards: false }
    }

    pub(super) fn played(column: usize, outcome: Result<Self, Refusal>) -> Self {
        outcome.unwrap_or_else(|refusal| Self::Refused { column, problem: refusal.into() })
    }

    /// Undoes or redoes to a move count, and tells of the last step, if there is one.
    pub(super) fn going_to(game: &mut Game, move_count: usize) -> Option<Self> {
        let from = game.moves().len();
        if move_count >= from {
            game.go_to(move_count);
            return (game.moves().len() > from).then(|| Self::moved(game));
        }
        game.go_to(move_count + 1);
        let effect = Effect::last(game)?;
        game.go_to(move_count);
        Some(Self::Moved { effect, backwards: true })
    }
}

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

/// Work that the session waits for. It is wanted for as long as the view lists it.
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
    pub(super) fn new(task: Task, game: &Game, after: usize, milliseconds: f64) -> Self {
        Self::of_link(task, game.link_after(after), after, milliseconds)
    }

    pub(super) fn of_link(task: Task, link: String, after: usize, milliseconds: f64) -> Self {
        Self { task, link, after, milliseconds, pause: 0 }
    }

    /// A flawless level gets the time that its proof needs.
    pub(super) fn choose(game: &Game, level: Level) -> Self {
        let milliseconds = if level.is_flawless(game.start()) { f64::INFINITY } else { 800.0 };
        Self { pause: 550, ..Self::new(Task::Choose, game, game.moves().len(), milliseconds) }
    }

    pub(super) fn wait(game: &Game, pause: u32) -> Self {
        Self { pause, ..Self::new(Task::Wait, game, game.moves().len(), 0.0) }
    }
}
