//! One try at a puzzle or a lesson.

mod collection;
mod judging;
mod lessons;
mod progress;
mod scoring;
mod sets;

pub(in crate::session) use collection::Collection;
pub use collection::{ListedPuzzle, Menu};
pub use lessons::LESSONS;
pub use progress::Progress;
use serde::{Deserialize, Serialize};
pub use sets::{Goal, KnownPuzzle, PuzzleSet};
use tsify::Tsify;

use self::collection::Next;
use self::judging::JUDGING;
use super::demo::{Demo, DemoView};
use super::{Allowed, Behaviour, Reply, StudyCommand, Transition};
use crate::session::route::Route;
use crate::session::{Answer, Command, Context, Event, Job, ScreenView, Sign, SignKind, Task};
use crate::store::BEGUN;
use crate::view::{Explanation, Problem, Slip};
use crate::{Game, Player, Rules};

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
    /// The set's next puzzle, or in the review that it is from, the next mistake.
    Next,
    /// To that review, and to the game from the position before the mistake.
    Back,
    PlayOn,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PuzzleView {
    pub set: PuzzleSet,
    /// Which of how many in its set it is, from 1.
    pub place: Option<(usize, usize)>,
    pub goal: Goal,
    /// That of the site's collection.
    pub theme: Option<String>,
    pub phase: Phase,
    pub slip: Option<Slip>,
    pub solver: u8,
    /// The solver's moves that have been accepted.
    pub made: usize,
    /// The right column, if it was asked for.
    pub hint: Option<usize>,
    /// What was wrong with the last try. One that is `missed` would give the solution away.
    pub why: Option<Explanation>,
    pub demo: Option<DemoView>,
    /// Whether a hint or the solution can be asked for.
    pub gives_help: bool,
    pub is_clean: bool,
    pub was_solved: bool,
    pub is_daily: bool,
    pub is_from_review: bool,
    pub has_next: bool,
    pub progress: Progress,
}

pub struct PuzzleScreen {
    game: Game,
    start: usize,
    set: PuzzleSet,
    goal: Goal,
    /// That on which it is the daily puzzle.
    day: Option<u32>,
    is_from_review: bool,
    /// Whether what happens counts as the player's. An address can hold moves that others found.
    is_own: bool,
    /// Whether there has been no wrong move and no help.
    is_clean: bool,
    phase: Phase,
    slip: Option<Slip>,
    hint: Option<usize>,
    /// The game after the last wrong move, until the computer finds nothing to say of it.
    wrong: Option<Game>,
    why: Option<Explanation>,
    demo: Option<Demo>,
}

impl PuzzleScreen {
    fn new(game: Game, start: usize, set: PuzzleSet, goal: Goal) -> Self {
        Self {
            game: game.seated(&[]),
            start,
            set,
            goal,
            day: None,
            is_from_review: false,
            is_own: true,
            is_clean: true,
            phase: Phase::Trying,
            slip: None,
            hint: None,
            wrong: None,
            why: None,
            demo: None,
        }
    }

    /// The moves of the link after `start` are the attempt so far.
    pub(in crate::session) fn of_link(
        link: &str,
        start: usize,
        set: &str,
        goal: usize,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (game, set) = (Game::from_link(link)?, set.parse().unwrap_or(PuzzleSet::Shared));
        if start > game.moves().len() {
            return Err(Problem::CutShort);
        }
        Ok(Self::new(game, start, set, Goal::new(set, goal)).resumed(context))
    }

    pub(in crate::session) fn of_set(
        set: PuzzleSet,
        rules: Rules,
        link: Option<String>,
        context: &mut Context,
    ) -> Option<Self> {
        let chosen = link.map(|link| Next { link, goal: Goal::new(set, 0) });
        let next = chosen.or_else(|| context.puzzles.next(set, rules, None, &context.store))?;
        Self::of_next(set, next, context)
    }

    fn of_next(set: PuzzleSet, Next { link, goal }: Next, context: &mut Context) -> Option<Self> {
        let game = Game::from_link(&link).ok()?;
        let start = game.moves().len();
        Some(Self::new(game, start, set, goal).resumed(context))
    }

    /// The position before a mistake, which was in this column.
    pub(super) fn retry(game: Game, column: usize) -> Self {
        let start = game.moves().len();
        Self {
            is_from_review: true,
            ..Self::new(game, start, PuzzleSet::Retry, Goal::Improve(column + 1))
        }
    }

    /// A lesson, with its move made if `attempt` goes on from it.
    pub(in crate::session) fn lesson(index: usize, attempt: &str, context: &mut Context) -> Self {
        let index = index.min(LESSONS.len() - 1);
        let game = Game::from_link(LESSONS[index].link).expect("a lesson is a game");
        let start = game.moves().len();
        let is_attempt = |tried: &Game| {
            tried.moves().len() == start + 1 && tried.link_after(start) == game.link()
        };
        let tried = Game::from_link(attempt).ok().filter(is_attempt).unwrap_or(game);
        Self::new(tried, start, LESSONS[index].set, Goal::Lesson(index)).resumed(context)
    }

    fn resumed(mut self, Context { store, puzzles, .. }: &mut Context) -> Self {
        let link = self.link();
        if self.last_turn().is_some() {
            self.is_own = store.has(BEGUN, &link.to_ascii_lowercase());
            self.is_clean = false;
        }
        self.assess();
        // The address may hold a solution that was only shown.
        let is_kept = !matches!(self.goal, Goal::Improve(_) | Goal::Keep(_));
        if self.phase == Phase::Solved && is_kept && !puzzles.is_solved(&link, store) {
            self.phase = Phase::Shown;
        }
        puzzles.opened.push(link);
        self
    }

    fn route(&self) -> Route<'_> {
        match self.goal {
            Goal::Lesson(index) => Route::Lesson(index),
            goal => Route::Puzzle { start: self.start, set: self.set.into(), goal: goal.number() },
        }
    }

    fn rules(&self) -> Rules {
        self.game.settings().rules
    }

    /// The link to its start.
    pub fn link(&self) -> String {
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
        self.phase == Phase::Trying && !matches!(self.goal, Goal::Lesson(_)) && self.demo.is_none()
    }

    /// The solver's moves on the board.
    fn own_moves(&self) -> usize {
        (self.game.moves().len() - self.start).div_ceil(self.game.settings().players)
    }

    /// The daily puzzle leads on to the rated ones.
    fn next(&self, Context { store, puzzles, .. }: &Context) -> Option<(PuzzleSet, Next)> {
        let set = if self.set == PuzzleSet::Daily { PuzzleSet::Rated } else { self.set };
        Some((set, puzzles.next(set, self.rules(), Some(&self.link()), store)?))
    }

    fn make_move(&mut self, column: usize, context: &mut Context) -> Event {
        if let Err(refusal) = self.game.play(column) {
            return Event::refused(column, refusal);
        }
        (self.slip, self.hint, self.wrong, self.why) = Default::default();
        let is_helped = self.phase == Phase::AwaitingSolution;
        match self.phase {
            Phase::AwaitingSolution | Phase::Showing => {
                self.phase = if self.is_shown_whole() { Phase::Shown } else { Phase::Showing }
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

    pub(super) fn apply(&mut self, command: PuzzleCommand, context: &mut Context) -> Reply {
        let back = |command| Reply::Go(Transition::Return(Command::Study(command)));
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
            PuzzleCommand::Next if self.is_from_review => return back(StudyCommand::NextMistake),
            PuzzleCommand::Back if self.is_from_review => {
                return back(StudyCommand::GoTo(self.start + 1));
            }
            PuzzleCommand::PlayOn if self.is_from_review => return back(StudyCommand::PlayOn),
            PuzzleCommand::Next if let Some((set, next)) = self.next(context) => {
                return Self::of_next(set, next, context).map_or(Reply::NOTHING, Reply::open);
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

    fn view(&self, context @ Context { store, puzzles, .. }: &Context) -> ScreenView {
        let Self { set, phase, slip, hint, is_clean, is_from_review, .. } = *self;
        let (link, rules) = (self.link(), self.rules());
        let (known, listed) = (puzzles.find(&link), puzzles.list(set, rules, store));
        let is_accepted = !matches!(phase, Phase::Judging | Phase::Wrong);
        ScreenView::Puzzle(PuzzleView {
            set,
            place: listed
                .iter()
                .position(|each| each.link == link)
                .map(|at| (at + 1, listed.len())),
            goal: match (self.goal, known.map(KnownPuzzle::goal)) {
                (Goal::Win(0), Some(goal @ Goal::Win(_))) => goal,
                (goal, _) => goal,
            },
            theme: known.map(|known| known.theme.clone()),
            phase,
            slip,
            solver: self.solver().number(),
            made: self.own_moves() - usize::from(!is_accepted),
            hint,
            why: self.why.clone(),
            demo: self.demo.as_ref().map(Demo::view),
            gives_help: self.gives_help(),
            is_clean,
            was_solved: puzzles.is_solved(&link, store),
            is_daily: self.day.is_some(),
            is_from_review,
            has_next: is_from_review || self.next(context).is_some(),
            progress: Progress::new(rules, self.day.unwrap_or(store.device.today()), store),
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
        let hinted = self.hint.and_then(|column| self.game.preview(self.game.turn(), column).ok());
        let hinted = hinted.map(|planned| Sign::new(planned.cell, SignKind::Marked));
        reason
            .flat_map(|(why, played)| Sign::of_reason(why, played))
            .chain(numbers)
            .chain(hinted)
            .collect()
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
        self.is_own |= self.last_turn().is_none();
        if self.last_turn().is_none() && !matches!(self.goal, Goal::Improve(_)) {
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
            (_, Answer::Hints(hints)) => {
                let column = self.column_of(&hints, context.store.device.random())?;
                return self.answer(after, Answer::Choose(column), context);
            }
            (Phase::Judging, Answer::Review(review)) => {
                self.phase = self.judge(review);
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

    fn catch_up(&mut self, context: &mut Context) -> Reply {
        self.find_day(context);
        Reply::NOTHING
    }
}
