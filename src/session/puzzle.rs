//! One try at a puzzle or a lesson. The computer judges each move, and defends as long as it can.

use serde::Serialize;
use tsify::Tsify;

use super::route::Route;
use super::{Answer, Event, Job, Task};
use crate::view::{Review, Verdict};
use crate::{Game, Level, Player, Refusal};

/// The introduction to the push: each position, and the column that completes it.
pub const LESSONS: [(&str, usize); 3] = [
    ("rules=push-up&moves=4434", 3),
    ("rules=push-up&moves=34444445", 3),
    ("rules=push-up&moves=33445561", 5),
];

/// The solver settles a puzzle's moves in far fewer milliseconds.
const JUDGING: f64 = 1500.0;
/// How long a wrong move, or one of the solution, is left to be seen.
const REGRET: u32 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Trying,
    Judging,
    Wrong,
    Defending,
    Solved,
    /// The computer is looking for the move to hint at.
    Hinting,
    /// The computer is playing the solution, or has played it.
    Showing,
    Shown,
}

/// What was wrong with the last try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    NoWin,
    Slower,
    OtherColumn,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PuzzleView {
    /// The link to its start, by which a puzzle is known.
    pub link: String,
    pub set: String,
    /// Which lesson it is, from 0.
    pub lesson: Option<usize>,
    pub phase: Phase,
    pub slip: Option<Slip>,
    pub solver: u8,
    /// The solver's moves that have been accepted.
    pub made: usize,
    /// The winning column, if it was asked for.
    pub hint: Option<usize>,
}

pub struct Puzzle {
    pub game: Game,
    start: usize,
    set: String,
    lesson: Option<usize>,
    pub phase: Phase,
    slip: Option<Slip>,
    hint: Option<usize>,
}

impl Puzzle {
    /// The moves of `game` after `start` are the attempt so far.
    pub fn new(game: Game, start: usize, set: &str) -> Self {
        let game = game.seated(&[]);
        let (start, set) = (start.min(game.moves().len()), set.into());
        let mut puzzle =
            Self { game, start, set, lesson: None, phase: Phase::Trying, slip: None, hint: None };
        puzzle.assess();
        puzzle
    }

    /// A lesson, with its move made if `attempt` goes on from it.
    pub fn lesson(index: usize, attempt: &str) -> Self {
        let index = index.min(LESSONS.len() - 1);
        let Ok(game) = Game::from_link(LESSONS[index].0) else {
            unreachable!("a lesson is a game")
        };
        let start = game.moves().len();
        let is_attempt = |tried: &Game| {
            tried.moves().len() == start + 1 && tried.link_after(start) == game.link()
        };
        let tried = Game::from_link(attempt).ok().filter(is_attempt);
        let mut puzzle =
            Self { lesson: Some(index), ..Self::new(tried.unwrap_or(game), start, "") };
        puzzle.assess();
        puzzle
    }

    pub fn route(&self) -> Route<'_> {
        self.lesson.map_or(Route::Puzzle { start: self.start, set: &self.set }, Route::Lesson)
    }

    /// The link to its start.
    pub fn link(&self) -> String {
        self.game.link_after(self.start)
    }

    pub fn view(&self) -> PuzzleView {
        let Self { lesson, phase, slip, hint, .. } = *self;
        let (tried, players) = (self.game.moves().len() - self.start, self.game.settings().players);
        let made =
            if phase == Phase::Defending { tried.div_ceil(players) } else { tried / players };
        PuzzleView {
            link: self.link(),
            set: self.set.clone(),
            lesson,
            phase,
            slip,
            solver: self.solver().number(),
            made,
            hint,
        }
    }

    fn solver(&self) -> Player {
        self.game.start().mover(self.start)
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Hinting)
    }

    /// Whether a hint or the solution can be asked for. A lesson says what to do.
    pub fn gives_help(&self) -> bool {
        self.phase == Phase::Trying && self.lesson.is_none()
    }

    /// Sets the phase that follows the last move.
    fn assess(&mut self) {
        let last = self.game.last_move().filter(|_| self.game.moves().len() > self.start);
        let Some(last) = last else { return self.phase = Phase::Trying };
        let status = self.game.status();
        self.phase = match self.lesson {
            Some(index) if last.cell.col == LESSONS[index].1 => Phase::Solved,
            Some(_) => self.refuse(Slip::OtherColumn),
            None if status.winner() == Some(self.solver()) => Phase::Solved,
            None if status.is_over() => self.refuse(Slip::NoWin),
            None if last.disc == self.solver() => Phase::Judging,
            None if self.game.turn() == self.solver() => Phase::Trying,
            None => Phase::Defending,
        };
    }

    fn refuse(&mut self, slip: Slip) -> Phase {
        self.slip = Some(slip);
        Phase::Wrong
    }

    pub fn play(&mut self, col: usize) -> Result<Event, Refusal> {
        self.game.play(col)?;
        (self.slip, self.hint) = (None, None);
        match self.phase {
            Phase::Showing if self.game.status().is_over() => self.phase = Phase::Shown,
            Phase::Showing => {}
            _ => self.assess(),
        }
        Ok(Event::moved(&self.game))
    }

    /// The move count of the solver's last turn, if a move has been tried.
    pub fn last_turn(&self) -> Option<usize> {
        let tried = (self.game.moves().len() - self.start).checked_sub(1)?;
        Some(self.start + tried - tried % self.game.settings().players)
    }

    pub fn take_back(&mut self) -> Option<Event> {
        let last_turn = self.last_turn()?;
        let event = Event::going_to(&mut self.game, last_turn);
        self.game.clear_redo();
        self.slip.take_if(|_| self.phase != Phase::Wrong);
        (self.phase, self.hint) = (Phase::Trying, None);
        event
    }

    pub fn job(&self) -> Option<Job> {
        match self.phase {
            Phase::Judging => {
                Some(Job::new(Task::Review, &self.game, self.game.moves().len(), JUDGING))
            }
            Phase::Defending => Some(Job::choose(&self.game, Level::Perfect)),
            Phase::Hinting => Some(Job { pause: 0, ..Job::choose(&self.game, Level::Perfect) }),
            Phase::Showing => {
                Some(Job { pause: REGRET, ..Job::choose(&self.game, Level::Perfect) })
            }
            Phase::Wrong => Some(Job::wait(&self.game, REGRET)),
            Phase::Trying | Phase::Solved | Phase::Shown => None,
        }
    }

    pub fn answer(&mut self, after: usize, answer: Answer) -> Option<Event> {
        match (self.phase, answer) {
            _ if after != self.game.moves().len() => None,
            (Phase::Judging, Answer::Review(Review { played, best, .. })) => {
                self.phase = match played.verdict {
                    Verdict::Win if played.moves <= best.moves => Phase::Defending,
                    Verdict::Win => self.refuse(Slip::Slower),
                    _ => self.refuse(Slip::NoWin),
                };
                None
            }
            (Phase::Hinting, Answer::Column(col)) => {
                (self.phase, self.hint) = (Phase::Trying, Some(col));
                None
            }
            (Phase::Defending | Phase::Showing, Answer::Column(col)) => self.play(col).ok(),
            (Phase::Wrong, Answer::Waited) => self.take_back(),
            _ => None,
        }
    }
}
