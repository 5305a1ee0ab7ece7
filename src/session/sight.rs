//! All that the page draws, and what the screen allows.

use serde::Serialize;
use tsify::Tsify;

use super::puzzle::PuzzleView;
use super::review::ReviewView;
use super::{Job, Offer, Preference, Screen, Session, Task};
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
    pub leave: bool,
    /// A puzzle's hint and its solution.
    pub help: bool,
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
    pub review: Option<ReviewView>,
    pub puzzle: Option<PuzzleView>,
}

impl Session {
    /// The move counts that Undo and Redo lead to.
    pub(super) fn stops(&self) -> [Option<usize>; 2] {
        let game = &self.table.game;
        let (made, undone) = (game.moves().len(), game.undone_moves().len());
        let [back, forward] = match &self.screen {
            Screen::Review(review) => return review.stops(),
            Screen::Puzzle(puzzle) => return [puzzle.last_turn(), None],
            Screen::Game if self.has_computer_failed => [made.min(1), undone.min(1)],
            Screen::Game => [game.undo_steps(), game.redo_steps()],
        };
        [(back > 0).then(|| made - back), (forward > 0).then(|| made + forward)]
    }

    pub fn allowed(&self) -> Allowed {
        let [undo, redo] = self.stops().map(|stop| stop.is_some());
        let aside = Allowed { undo, redo, leave: true, ..Allowed::default() };
        match &self.screen {
            Screen::Review(review) => {
                Allowed { play: review.goes_on_as_shown(), review: true, ..aside }
            }
            Screen::Puzzle(puzzle) => {
                Allowed { play: puzzle.takes_moves(), help: puzzle.gives_help(), ..aside }
            }
            Screen::Game => {
                let (table, is_over) = (&self.table, self.table.game.status().is_over());
                let seat = table.seat_to_move();
                let pause = !is_over && (table.is_paused || !table.has_person());
                Allowed {
                    play: seat == Seat::Human
                        || (seat.level().is_some() && self.has_computer_failed),
                    pause,
                    swap: !is_over && !pause && table.game.settings().players == 2,
                    again: is_over,
                    review: table.length() > 0,
                    leave: false,
                    ..aside
                }
            }
        }
    }

    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs: Vec<Job> = match &self.screen {
            Screen::Game => self.table.job().into_iter().collect(),
            Screen::Review(review) => review.jobs().collect(),
            Screen::Puzzle(puzzle) => puzzle.job().into_iter().collect(),
        };
        jobs.retain(|job| job.task == Task::Wait || !self.has_computer_failed);
        jobs
    }

    pub fn sight(&self) -> Sight {
        let (game, wants_hints) = (self.shown(), self.prefers(Preference::Hints));
        let (allows_hints, score, review, puzzle) = match &self.screen {
            Screen::Game => {
                let is_waiting = self.table.is_paused || self.table.seat_to_move() == Seat::Human;
                (is_waiting, self.shelf.score(game), None, None)
            }
            Screen::Review(review) => (true, Vec::new(), Some(review.view()), None),
            Screen::Puzzle(puzzle) => (false, Vec::new(), None, Some(puzzle.view())),
        };
        let has_hints =
            wants_hints && allows_hints && !game.status().is_over() && !self.has_computer_failed;
        Sight {
            state: State::new(game),
            allowed: self.allowed(),
            is_paused: self.table.is_paused,
            has_computer: self.table.has_computer(),
            has_computer_failed: self.has_computer_failed,
            is_kept: self.table.id.is_some(),
            is_muted: self.prefers(Preference::Muted),
            wants_hints,
            hints: has_hints.then(|| game.link()),
            jobs: self.jobs(),
            score,
            offer: self.offer(),
            review,
            puzzle,
        }
    }

    /// What a press on a column would do to the board as it is shown.
    pub fn preview(&self, column: usize) -> Option<Effect> {
        let is_as_shown = match &self.screen {
            Screen::Review(review) => review.goes_on_as_shown() && !review.is_advised(column),
            _ => self.allowed().play,
        };
        Effect::planned(self.shown(), column).ok().filter(|_| is_as_shown)
    }
}
