//! One try at a puzzle or a lesson. The computer judges each move, and defends as long as it can.

mod lessons;
mod progress;

pub use lessons::{Course, LESSONS};
pub(in crate::session) use progress::Collection;
pub use progress::{KnownPuzzle, Progress};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::demo::{Demo, DemoView, Sign};
use super::{Allowed, Behaviour, Reply, StudyCommand, Transition};
use crate::session::route::Route;
use crate::session::{Answer, Command, Context, Event, Job, ScreenView, Task};
use crate::store::BEGUN;
use crate::view::{Explanation, Slip};
use crate::{Game, Level, Player};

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
    /// The computer is looking for the solution, is playing it, or has played it.
    AwaitingSolution,
    Showing,
    Shown,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleCommand {
    Hint,
    ShowSolution,
    /// The best answer to the last wrong move, or the puzzle again if that is shown.
    ShowWhy,
    /// Or after the last, the study that they are from.
    NextMistake,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
    /// Whether a hint or the solution can be asked for.
    pub gives_help: bool,
}

pub struct PuzzleScreen {
    game: Game,
    start: usize,
    set: String,
    goal: usize,
    lesson: Option<usize>,
    retry: Option<(usize, usize)>,
    /// Whether what happens counts as the player's. An address can hold moves that others found.
    is_own: bool,
    phase: Phase,
    slip: Option<Slip>,
    hint: Option<usize>,
    /// The game after the last wrong move, until the computer finds nothing to say of it.
    wrong: Option<Game>,
    why: Option<Explanation>,
    demo: Option<Demo>,
}

impl PuzzleScreen {
    fn new(game: Game, start: usize, set: &str) -> Self {
        let start = start.min(game.moves().len());
        Self {
            start,
            game: game.seated(&[]),
            set: set.into(),
            goal: 0,
            lesson: None,
            retry: None,
            is_own: set != RETRY,
            phase: Phase::Trying,
            slip: None,
            hint: None,
            wrong: None,
            why: None,
            demo: None,
        }
    }

    /// The moves of `game` after `start` are the attempt so far.
    pub(in crate::session) fn open(
        game: Game,
        start: usize,
        set: &str,
        goal: usize,
        context: &mut Context,
    ) -> Self {
        Self { goal, ..Self::new(game, start, set) }.resumed(context)
    }

    /// The position before a mistake, which is this one of so many.
    pub(super) fn retry(game: Game, place: (usize, usize)) -> Self {
        Self { retry: Some(place), ..Self::new(game, usize::MAX, RETRY) }
    }

    /// A lesson, with its move made if `attempt` goes on from it.
    pub(in crate::session) fn lesson(index: usize, attempt: &str, context: &mut Context) -> Self {
        let index = index.min(LESSONS.len() - 1);
        let game = Game::from_link(LESSONS[index].link).expect("a lesson is a game");
        let start = game.moves().len();
        let is_attempt = |tried: &Game| {
            tried.moves().len() == start + 1 && tried.link_after(start) == game.link()
        };
        let tried = Game::from_link(attempt).ok().filter(is_attempt);
        Self { lesson: Some(index), ..Self::new(tried.unwrap_or(game), start, "") }.resumed(context)
    }

    fn resumed(mut self, Context { store, puzzles, .. }: &mut Context) -> Self {
        let link = self.link();
        self.is_own &= self.last_turn().is_none() || store.has(BEGUN, &link.to_ascii_lowercase());
        self.assess();
        // The address may hold a solution that was only shown.
        if self.phase == Phase::Solved && self.set != RETRY && !puzzles.is_solved(&link, store) {
            self.phase = Phase::Shown;
        }
        puzzles.meet(link);
        self
    }

    fn route(&self) -> Route<'_> {
        let puzzle = Route::Puzzle { start: self.start, set: &self.set, goal: self.goal };
        self.lesson.map_or(puzzle, Route::Lesson)
    }

    /// The link to its start.
    fn link(&self) -> String {
        self.game.link_after(self.start)
    }

    /// The fragment that gives it to someone else, without the attempt.
    pub fn shared(&self) -> String {
        self.route().fragment(&self.link())
    }

    fn solver(&self) -> Player {
        self.game.start().mover(self.start)
    }

    fn takes_moves(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Hinting) && self.demo.is_none()
    }

    /// A lesson says what to do.
    fn gives_help(&self) -> bool {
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

    /// Stores a slip, or what the phase has just become.
    fn note_progress(&self, is_helped: bool, Context { store, puzzles, .. }: &mut Context) {
        match self.phase {
            _ if !self.is_own => {}
            _ if is_helped || self.phase == Phase::Wrong => puzzles.note_slip(&self.link(), store),
            Phase::Solved => puzzles.note_solved(&self.link(), store),
            _ => {}
        }
    }

    fn make_move(&mut self, column: usize, context: &mut Context) -> Event {
        if let Err(refusal) = self.game.play(column) {
            return Event::refused(column, refusal);
        }
        (self.slip, self.hint, self.wrong, self.why) = Default::default();
        let is_helped = self.phase == Phase::AwaitingSolution;
        match self.phase {
            Phase::AwaitingSolution | Phase::Showing => {
                let is_done = self.game.status().is_over() || self.set == RETRY;
                self.phase = if is_done { Phase::Shown } else { Phase::Showing }
            }
            _ => self.assess(),
        }
        self.note_progress(is_helped, context);
        Event::moved(&self.game)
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

    fn job(&self) -> Option<Job> {
        let choice = || Job::choose(&self.game, Level::Perfect);
        match self.phase {
            Phase::Judging => Some(Job::new(Task::Review, &self.game, JUDGING)),
            Phase::Defending => Some(choice()),
            Phase::Hinting => Some(Job { pause: 0, ..choice() }),
            Phase::AwaitingSolution | Phase::Showing => Some(Job { pause: REGRET, ..choice() }),
            Phase::Wrong => Some(Job::wait(&self.game, REGRET)),
            Phase::Trying | Phase::Solved | Phase::Shown => None,
        }
    }

    pub(super) fn apply(&mut self, command: PuzzleCommand) -> Reply {
        match command {
            PuzzleCommand::Hint if self.gives_help() => self.phase = Phase::Hinting,
            PuzzleCommand::ShowSolution if self.gives_help() => {
                self.phase = Phase::AwaitingSolution
            }
            PuzzleCommand::ShowWhy
                if let Some((wrong, why)) = self.wrong.as_ref().zip(self.why.as_ref()) =>
            {
                self.demo = self.demo.is_none().then(|| Demo::new(wrong.clone(), why, false));
                if self.phase == Phase::Wrong {
                    self.take_back();
                }
                return Reply::Stay(Some(Event::Changed));
            }
            PuzzleCommand::NextMistake if self.retry.is_some() => {
                return Reply::Go(Transition::Return(Command::Study(StudyCommand::Retry {
                    from: self.start + 1,
                })));
            }
            _ => {}
        }
        Reply::NOTHING
    }
}

impl Behaviour for PuzzleScreen {
    fn game(&self) -> &Game {
        self.demo.as_ref().map_or(&self.game, |demo| &demo.game)
    }

    fn allowed(&self, _: &Context) -> Allowed {
        let undo = self.demo.is_some() || self.last_turn().is_some();
        let redo = self.demo.as_ref().is_some_and(Demo::has_next);
        Allowed { play: self.takes_moves(), undo, redo, ..Allowed::default() }
    }

    fn view(&self, _: &Context) -> ScreenView {
        let Self { lesson, phase, slip, hint, goal, retry, .. } = *self;
        let (tried, players) = (self.game.moves().len() - self.start, self.game.settings().players);
        ScreenView::Puzzle(PuzzleView {
            link: self.link(),
            set: self.set.clone(),
            lesson,
            phase,
            slip,
            solver: self.solver().number(),
            made: if phase == Phase::Defending { tried.div_ceil(players) } else { tried / players },
            hint,
            goal,
            retry,
            why: self.why.clone(),
            demo: self.demo.as_ref().map(Demo::view),
            gives_help: self.gives_help(),
        })
    }

    fn fragment(&self) -> String {
        self.route().fragment(&self.game.link())
    }

    /// A reason shows where the wrong move is on the board.
    fn signs(&self) -> Vec<Sign> {
        let is_at_wrong_move =
            self.demo.as_ref().map_or(self.phase == Phase::Wrong, |demo| demo.view().step == 0);
        let why = self.why.as_ref().filter(|why| is_at_wrong_move && !why.missed);
        let reason = why.zip(self.game().last_move()).into_iter();
        let numbers = self.demo.iter().flat_map(Demo::signs);
        reason.flat_map(|(why, played)| Sign::of_reason(why, played)).chain(numbers).collect()
    }

    fn jobs(&self) -> Vec<Job> {
        let wrong = self.wrong.as_ref().filter(|_| self.why.is_none());
        let explaining = wrong.map(|game| Job::new(Task::Explain, game, JUDGING));
        explaining
            .into_iter()
            .chain(self.demo.as_ref().map_or_else(|| self.job(), Demo::job))
            .collect()
    }

    fn play(&mut self, column: usize, context: &mut Context) -> Option<Event> {
        if !self.takes_moves() {
            return self.demo.take().map(|_| Event::Changed);
        }
        if self.last_turn().is_none() && self.set != RETRY {
            self.is_own = true;
            let _ = context.store.put(BEGUN, &self.link().to_ascii_lowercase(), &1);
        }
        Some(self.make_move(column, context))
    }

    fn step(&mut self, is_forward: bool, _: &mut Context) -> Option<Event> {
        match self.demo {
            Some(_) => Demo::step(&mut self.demo, is_forward),
            None if is_forward => None,
            None => self.take_back(),
        }
    }

    fn answer(&mut self, after: usize, answer: Answer, context: &mut Context) -> Option<Event> {
        match (self.phase, answer) {
            (_, Answer::Explain(why)) => {
                self.wrong.as_ref().filter(|game| game.moves().len() == after)?;
                self.wrong.take_if(|_| why.is_none());
                self.why = why;
            }
            (_, Answer::Wait) if let Some(demo) = &mut self.demo => return demo.waited(after),
            _ if after != self.game.moves().len() => {}
            (Phase::Judging, Answer::Review(review)) => {
                self.phase = match (review.slip, self.set == RETRY) {
                    (_, true) if review.mistake.is_none() => Phase::Solved,
                    (_, true) => self.refuse(Slip::OtherColumn),
                    (Some(slip), false) => self.refuse(slip),
                    (None, false) => Phase::Defending,
                };
                self.note_progress(false, context);
            }
            (Phase::Hinting, Answer::Choose(column)) => {
                (self.phase, self.hint) = (Phase::Trying, Some(column));
                self.note_progress(true, context);
            }
            (
                Phase::Defending | Phase::AwaitingSolution | Phase::Showing,
                Answer::Choose(column),
            ) => {
                return Some(self.make_move(column, context));
            }
            (Phase::Wrong, Answer::Wait) => return self.take_back(),
            _ => {}
        }
        None
    }
}
