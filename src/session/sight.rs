//! All that the page draws, and what the screen allows.

use serde::Serialize;
use tsify::Tsify;

use super::puzzle::PuzzleView;
use super::review::ReviewView;
use super::shelf::Liveness;
use super::{Job, LiveView, Offer, Preference, Session, Sign, Task, later};
use crate::Seat;
use crate::view::{Effect, State};

#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
pub struct Allowed {
    /// Whether a person's move goes on from the position shown.
    pub play: bool,
    pub undo: bool,
    pub redo: bool,
    pub pause: bool,
    pub swap: bool,
    pub again: bool,
    pub review: bool,
    pub hints: bool,
    pub leave: bool,
    /// A puzzle's hint and its solution.
    pub help: bool,
    /// Whether a position is being set up.
    pub paint: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Sight {
    pub state: State,
    pub allowed: Allowed,
    pub is_paused: bool,
    pub has_computer: bool,
    pub has_computer_failed: bool,
    /// Whether the game in play has been stored, or is waiting to be.
    pub is_kept: bool,
    pub is_muted: bool,
    pub wants_hints: bool,
    /// The link to ask for hints about, if they are to show.
    pub hints: Option<String>,
    pub jobs: Vec<Job>,
    /// The draws, and then each player's wins. Only the game's own screen has them.
    pub score: Vec<u32>,
    pub offer: Option<Offer>,
    pub is_newcomer: bool,
    #[serde(serialize_with = "later::serialize")]
    pub signs: Option<Vec<Sign>>,
    #[serde(serialize_with = "later::serialize")]
    pub review: Option<ReviewView>,
    #[serde(serialize_with = "later::serialize")]
    pub puzzle: Option<PuzzleView>,
    /// The live game on the table, whichever screen is shown.
    #[serde(serialize_with = "later::serialize")]
    pub live: Option<LiveView>,
    /// The other live games that go on, and those of them in which it is this player's turn.
    pub live_games: usize,
    pub live_turns: usize,
}

impl Session {
    /// The move counts that Undo and Redo lead to on the table.
    pub(super) fn stops(&self) -> [Option<usize>; 2] {
        let game = &self.table.game;
        let (made, undone) = (game.moves().len(), game.undone_moves().len());
        let [back, forward] = if self.has_computer_failed {
            [made.min(1), undone.min(1)]
        } else {
            [game.undo_steps(), game.redo_steps()]
        };
        [(back > 0).then(|| made - back), (forward > 0).then(|| made + forward)]
    }

    pub fn allowed(&self) -> Allowed {
        if let Some(aside) = &self.aside {
            return later(|| aside.allowed());
        }
        if self.table.visit.is_some() {
            return later(|| self.allowed_live());
        }
        let [undo, redo] = self.stops().map(|stop| stop.is_some());
        let (table, is_over) = (&self.table, self.table.game.status().is_over());
        let seat = table.seat_to_move();
        let pause = !is_over && (table.is_paused || !table.has_person());
        Allowed {
            play: seat == Seat::Human || (seat.level().is_some() && self.has_computer_failed),
            undo,
            redo,
            pause,
            swap: !is_over && !pause && table.game.settings().players == 2,
            again: is_over,
            review: table.length() > 0,
            hints: true,
            ..Allowed::default()
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs = match &self.aside {
            Some(aside) => later(|| aside.jobs()),
            None => self.table.job().into_iter().collect(),
        };
        jobs.retain(|job| job.task == Task::Wait || !self.has_computer_failed);
        jobs
    }

    pub fn sight(&self) -> Sight {
        let (game, allowed) = (self.shown(), self.allowed());
        let wants_hints = self.prefers(Preference::Hints);
        let is_waiting = self.aside.is_some()
            || self.table.visit.is_some()
            || self.table.is_paused
            || self.table.seat_to_move() == Seat::Human;
        let has_hints = wants_hints
            && allowed.hints
            && is_waiting
            && !game.status().is_over()
            && !self.has_computer_failed;
        let is_other = |(id, _): &(&str, _)| self.table.id.as_deref() != Some(id);
        let others: Vec<_> = self.shelf.live_games().filter(is_other).collect();
        let is_table = self.aside.is_none() && self.table.visit.is_none();
        Sight {
            state: State::new(game),
            allowed,
            is_paused: self.table.is_paused,
            has_computer: self.table.has_computer(),
            has_computer_failed: self.has_computer_failed,
            is_kept: self.table.id.is_some(),
            is_muted: self.prefers(Preference::Muted),
            wants_hints,
            hints: has_hints.then(|| game.link()),
            jobs: self.jobs(),
            score: if is_table { self.shelf.score(game) } else { Vec::new() },
            offer: self.offer(),
            is_newcomer: is_table && self.is_newcomer(),
            signs: self.aside.as_ref().map(|aside| later(|| aside.signs())),
            review: self.review().map(|review| later(|| review.view())),
            puzzle: self.puzzle().map(|puzzle| later(|| puzzle.view())),
            live: self.table.visit.as_ref().and_then(|_| later(|| self.live_view())),
            live_games: others.len(),
            live_turns: others
                .iter()
                .filter(|(_, labels)| labels.live == Some(Liveness::Turn))
                .count(),
        }
    }

    /// What a press on a column would do to the board as it is shown.
    pub fn preview(&self, column: usize) -> Option<Effect> {
        Effect::planned(self.shown(), column).ok().filter(|_| self.allowed().play)
    }
}
