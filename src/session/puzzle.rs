//! One try at a puzzle or a lesson. The computer judges each move, and defends as long as it can.

use serde::Serialize;
use tsify::Tsify;

use super::demo::{Demo, DemoView, Sign};
use super::lessons::{Course, LESSONS};
use super::review;
use super::route::Route;
use super::{Answer, Event, Job, Task};
use crate::view::{Explanation, Review, Verdict};
use crate::{Game, Level, Player, Refusal};

/// The set of a mistake that is tried again. Any move that is no mistake solves it.
const RETRY: &str = "retry";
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
    /// The moves that the win takes, if its address says, or else 0.
    pub goal: usize,
    /// Which of how many mistakes is tried again, from 1.
    pub retry: Option<(usize, usize)>,
    /// What was wrong with the last try. One that is `missed` would give the solution away.
    pub why: Option<Explanation>,
    pub demo: Option<DemoView>,
}

pub struct Puzzle {
    pub game: Game,
    pub start: usize,
    set: String,
    goal: usize,
    lesson: Option<usize>,
    pub phase: Phase,
    slip: Option<Slip>,
    hint: Option<usize>,
    /// The game after the last wrong move, until the computer finds nothing to say of it.
    wrong: Option<Game>,
    why: Option<Explanation>,
    demo: Option<Demo>,
    /// The review that a mistake is from.
    pub origin: Option<Box<review::Review>>,
}

impl Puzzle {
    /// The moves of `game` after `start` are the attempt so far.
    pub fn new(game: Game, start: usize, set: &str, goal: usize) -> Self {
        let game = game.seated(&[]);
        let (start, set) = (start.min(game.moves().len()), set.into());
        let mut puzzle = Self {
            game,
            start,
            set,
            goal,
            lesson: None,
            phase: Phase::Trying,
            slip: None,
            hint: None,
            wrong: None,
            why: None,
            demo: None,
            origin: None,
        };
        puzzle.assess();
        puzzle
    }

    pub fn retry(game: Game, origin: Box<review::Review>) -> Self {
        let start = game.moves().len();
        Self { origin: Some(origin), ..Self::new(game, start, RETRY, 0) }
    }

    /// A lesson, with its move made if `attempt` goes on from it.
    pub fn lesson(index: usize, attempt: &str) -> Self {
        let index = index.min(LESSONS.len() - 1);
        let Ok(game) = Game::from_link(LESSONS[index].link) else {
            unreachable!("a lesson is a game")
        };
        let start = game.moves().len();
        let is_attempt = |tried: &Game| {
            tried.moves().len() == start + 1 && tried.link_after(start) == game.link()
        };
        let tried = Game::from_link(attempt).ok().filter(is_attempt);
        let mut puzzle =
            Self { lesson: Some(index), ..Self::new(tried.unwrap_or(game), start, "", 0) };
        puzzle.assess();
        puzzle
    }

    pub fn route(&self) -> Route<'_> {
        self.lesson.map_or(
            Route::Puzzle { start: self.start, set: &self.set, goal: self.goal },
            Route::Lesson,
        )
    }

    /// The link to its start.
    pub fn link(&self) -> String {
        self.game.link_after(self.start)
    }

    pub fn view(&self) -> PuzzleView {
        let Self { lesson, phase, slip, hint, goal, .. } = *self;
        let mistakes = self.origin.as_ref().map(|review| review.own_mistakes());
        let place =
            |all: Vec<usize>| (all.partition_point(|&count| count <= self.start), all.len());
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
            goal,
            retry: mistakes.map(place),
            why: self.why.clone(),
            demo: self.demo.as_ref().map(Demo::view),
        }
    }

    pub fn shown(&self) -> &Game {
        self.demo.as_ref().map_or(&self.game, |demo| &demo.game)
    }

    /// A reason shows where the wrong move is on the board.
    pub fn signs(&self) -> Vec<Sign> {
        let is_at_wrong_move =
            self.demo.as_ref().map_or(self.phase == Phase::Wrong, |demo| demo.view().step == 0);
        let why = self.why.as_ref().filter(|why| is_at_wrong_move && !why.missed);
        let reason = why.zip(self.shown().last_move()).into_iter();
        let numbers = self.demo.iter().flat_map(Demo::signs);
        reason.flat_map(|(why, played)| Sign::of_reason(why, played)).chain(numbers).collect()
    }

    /// Shows the best answer to the last wrong move. Asked for again, it ends.
    pub fn show_refutation(&mut self) -> Option<Event> {
        if self.demo.is_some() {
            return self.end_demo();
        }
        self.demo = Some(Demo::new(self.wrong.clone()?, self.why.as_ref()?, false));
        if self.phase == Phase::Wrong {
            self.take_back();
        }
        Some(Event::Changed)
    }

    pub fn end_demo(&mut self) -> Option<Event> {
        self.demo.take().map(|_| Event::Changed)
    }

    /// Whether there is a step back, and one forward.
    pub fn steps(&self) -> [bool; 2] {
        [
            self.demo.is_some() || self.last_turn().is_some(),
            self.demo.as_ref().is_some_and(Demo::has_next),
        ]
    }

    pub fn step(&mut self, is_forward: bool) -> Option<Event> {
        match self.demo {
            Some(_) => Demo::step(&mut self.demo, is_forward),
            None if is_forward => None,
            None => self.take_back(),
        }
    }

    fn solver(&self) -> Player {
        self.game.start().mover(self.start)
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Hinting) && self.demo.is_none()
    }

    /// Whether a hint or the solution can be asked for. A lesson says what to do.
    pub fn gives_help(&self) -> bool {
        self.phase == Phase::Trying && self.lesson.is_none() && self.demo.is_none()
    }

    /// Sets the phase that follows the last move.
    fn assess(&mut self) {
        let last = self.game.last_move().filter(|_| self.game.moves().len() > self.start);
        let Some(last) = last else { return self.phase = Phase::Trying };
        let status = self.game.status();
        self.phase = match self.lesson {
            Some(index) if last.cell.col == LESSONS[index].column => Phase::Solved,
            Some(_) => self.refuse(Slip::OtherColumn),
            None if status.winner() == Some(self.solver()) => Phase::Solved,
            None if self.set == RETRY => Phase::Judging,
            None if status.is_over() => self.refuse(Slip::NoWin),
            None if last.disc == self.solver() => Phase::Judging,
            None if self.game.turn() == self.solver() => Phase::Trying,
            None => Phase::Defending,
        };
    }

    fn refuse(&mut self, slip: Slip) -> Phase {
        let is_introduction =
            self.lesson.is_some_and(|index| LESSONS[index].course == Course::Lessons);
        (self.slip, self.wrong) = (Some(slip), (!is_introduction).then(|| self.game.clone()));
        Phase::Wrong
    }

    pub fn play(&mut self, col: usize) -> Result<Event, Refusal> {
        self.game.play(col)?;
        (self.slip, self.hint, self.wrong, self.why) = Default::default();
        match self.phase {
            Phase::Showing if self.game.status().is_over() || self.set == RETRY => {
                self.phase = Phase::Shown
            }
            Phase::Showing => {}
            _ => self.assess(),
        }
        Ok(Event::moved(&self.game))
    }

    /// The move count of the solver's last turn, if a move has been tried.
    fn last_turn(&self) -> Option<usize> {
        let tried = (self.game.moves().len() - self.start).checked_sub(1)?;
        Some(self.start + tried - tried % self.game.settings().players)
    }

    fn take_back(&mut self) -> Option<Event> {
        let last_turn = self.last_turn()?;
        let event = Event::going_to(&mut self.game, last_turn);
        self.game.clear_redo();
        self.slip.take_if(|_| self.phase != Phase::Wrong);
        (self.phase, self.hint) = (Phase::Trying, None);
        event
    }

    pub fn jobs(&self) -> Vec<Job> {
        let wrong = self.wrong.as_ref().filter(|_| self.why.is_none());
        let explaining =
            wrong.map(|game| Job::new(Task::Explain, game, game.moves().len(), JUDGING));
        [explaining, self.demo.as_ref().map_or_else(|| self.job(), Demo::job)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn job(&self) -> Option<Job> {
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
            (_, Answer::Explanation(why)) => {
                self.wrong.as_ref().filter(|game| game.moves().len() == after)?;
                self.wrong.take_if(|_| why.is_none());
                self.why = why;
                None
            }
            (_, Answer::Waited) if self.demo.is_some() => self.demo.as_mut()?.waited(after),
            _ if after != self.game.moves().len() => None,
            (Phase::Judging, Answer::Review(Review { played, best, mistake, .. })) => {
                self.phase = match (played.verdict, best.verdict) {
                    _ if self.set == RETRY && mistake.is_none() => Phase::Solved,
                    _ if self.set == RETRY => self.refuse(Slip::OtherColumn),
                    (Verdict::Win, _) if played.moves <= best.moves => Phase::Defending,
                    (Verdict::Win, _) => self.refuse(Slip::Slower),
                    // A shared puzzle may be beyond what this device proves in time. Then play decides.
                    (Verdict::Estimate, Verdict::Estimate) => Phase::Defending,
                    (Verdict::Estimate, _) if mistake.is_none() => self.refuse(Slip::OtherColumn),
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
