//! The exact solver, for either set of rules.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use super::book::Book;
use super::engine::{Engine, Horizon};
use super::round_robin::RoundRobin;
use super::shape::{Layout, Shape, Standard};
use super::{Budget, OutOfMemory, SolveError, Unsupported, Verdict, check_game, classic, push_up};
use crate::{Game, Refusal, Rules, Settings};

/// Exact verdicts for two players and connect 4, and in push-up connect 3 too.
///
/// It takes any game with its settings, set-up positions included, and respects the tie rule,
/// repetitions so far, move cap and full-board rule. What a stopped search found is kept for the next.
///
/// ```
/// use upfour::Game;
/// use upfour::search::{Budget, DEFAULT_TABLE_BYTES, Solver, Verdict};
///
/// let game = Game::from_link("moves=55413774")?;
/// let mut solver = Solver::new(game.settings(), DEFAULT_TABLE_BYTES)?;
/// assert_eq!(solver.verdict(&game, None, &mut Budget::nodes(1_000_000))?, Verdict::Win(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    settings: Settings,
    engine: Box<dyn Engine>,
}

fn engine<S: Shape>(
    shape: S,
    settings: &Settings,
    table_bytes: usize,
    threads: usize,
) -> Result<Box<dyn Engine>, OutOfMemory> {
    match settings.rules {
        Rules::Classic => classic::engine(shape, table_bytes),
        Rules::PushUp => push_up::engine(shape, settings, table_bytes, threads),
    }
}

impl Solver {
    /// A solver for boards where (rows + 1) × columns is at most 128.
    pub fn new(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        Self::first_of(1, settings, table_bytes)
    }

    /// A solver for each of several threads. They share `table_bytes`, and what they find.
    ///
    /// Those that are asked about one position at the same time divide the work between them.
    pub fn team(
        settings: &Settings,
        table_bytes: usize,
        threads: NonZeroUsize,
    ) -> Result<Vec<Self>, Unsupported> {
        let mut team = vec![Self::first_of(threads.get(), settings, table_bytes)?];
        for last in 0..threads.get() - 1 {
            let engine = team[last].engine.share()?;
            team.push(Self { settings: *settings, engine });
        }
        Ok(team)
    }

    fn first_of(threads: usize, settings: &Settings, bytes: usize) -> Result<Self, Unsupported> {
        let mut engine = match Layout::of(settings)? {
            Layout::Standard => engine(Standard, settings, bytes, threads),
            Layout::Narrow(shape) => engine(shape, settings, bytes, threads),
            Layout::Wide(shape) => engine(shape, settings, bytes, threads),
        }?;
        engine.set_book(Book::built_in(settings));
        Ok(Self { settings: *settings, engine })
    }

    /// The same solver, which from now on only searches.
    #[must_use]
    pub fn without_book(mut self) -> Self {
        self.set_book(Cow::default());
        self
    }

    pub(super) fn set_book(&mut self, book: Cow<'static, Book>) {
        self.engine.set_book(book);
    }

    /// The settings of the games that it takes.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Forgets what earlier searches found. Answers stay the same; this is for timing.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    /// The verdict of the position: [`Verdict::Unknown`] if the budget runs out.
    ///
    /// With `max_plies` it looks only for wins and losses that soon.
    pub fn verdict(
        &mut self,
        game: &Game,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        check_game(game, &self.settings)?;
        Ok(self.engine.verdict(game, Horizon::new(game, max_plies), budget))
    }

    /// The mover's verdict for playing a column. Its plies count that move.
    pub fn verdict_of_move(
        &mut self,
        game: &Game,
        col: usize,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        check_game(game, &self.settings)?;
        Ok(self.try_move(&mut game.clone(), col, max_plies, budget)?)
    }

    /// [`Self::verdict_of_move`] for every column, with `None` for a full one.
    ///
    /// The columns take turns, so a hard one starves no other.
    pub fn verdicts(
        &mut self,
        game: &Game,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Verdict>>, SolveError> {
        check_game(game, &self.settings)?;
        game.check_open()?;
        let game = &mut game.clone();
        let columns = 0..self.settings.cols;
        let mut verdicts = vec![None; columns.len()];
        let mut ask = |col: usize, budget: &mut Budget| {
            verdicts[col] = match (verdicts[col], self.try_move(game, col, max_plies, budget).ok())
            {
                (Some(Verdict::Unknown(earlier)), Some(Verdict::Unknown(plies))) => {
                    Some(Verdict::Unknown(plies.max(earlier)))
                }
                (_, verdict) => verdict,
            };
            verdicts[col]?.proved()
        };

        let mut turns = RoundRobin::new(columns.clone());
        while turns.next_answer(budget, &mut ask).is_some() {}
        // A column that got no turn may yet be decided at once.
        columns.filter(|&col| turns.is_waiting(col)).for_each(|col| _ = ask(col, budget));
        Ok(verdicts)
    }

    /// [`Self::verdict_of_move`] for a checked game, which it leaves as it was but for its redo.
    pub(super) fn try_move(
        &mut self,
        game: &mut Game,
        col: usize,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, Refusal> {
        after_move(game, col, |next, ending| {
            ending.unwrap_or_else(|| {
                let horizon = Horizon::new(next, max_plies.map(|plies| plies.saturating_sub(1)));
                self.engine.verdict(next, horizon, budget).for_previous_mover()
            })
        })
    }

    /// The verdict of a checked game, if the budget is enough to prove one.
    pub(super) fn proof(&mut self, game: &Game, budget: &mut Budget) -> Option<Verdict> {
        self.verdict(game, None, budget).ok()?.proved()
    }

    /// One of `columns`, the earlier the better, that is proved to keep the game's `verdict`.
    ///
    /// It is cheaper than a verdict for each.
    pub(super) fn move_keeping(
        &mut self,
        game: &Game,
        verdict: Verdict,
        columns: &[usize],
        budget: &mut Budget,
    ) -> Option<usize> {
        // Only a push-up draw may be beyond proof for one column and easy for the next.
        if (self.settings.rules, verdict) == (Rules::PushUp, Verdict::Draw) {
            return self.safe_move(game, &mut RoundRobin::new(columns.iter().copied()), budget);
        }
        let game = &mut game.clone();
        for &col in columns {
            if self.reaches(game, col, verdict, budget)? {
                return Some(col);
            }
        }
        None
    }

    /// The first column of `open` to be proved never to lose. Those that are shown to lose leave it.
    pub(super) fn safe_move(
        &mut self,
        game: &Game,
        open: &mut RoundRobin,
        budget: &mut Budget,
    ) -> Option<usize> {
        let game = &mut (!budget.has_ended()).then(|| game.clone())?;
        let mut is_safe = |col, budget: &mut Budget| self.reaches(game, col, Verdict::Draw, budget);
        std::iter::from_fn(|| open.next_answer(budget, &mut is_safe))
            .find_map(|(col, is_safe)| is_safe.then_some(col))
    }

    /// Whether playing a column is worth at least `verdict`, if the budget is enough to tell.
    fn reaches(
        &mut self,
        game: &mut Game,
        col: usize,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Option<bool> {
        let judge = |next: &Game, ending| match (ending, verdict) {
            (Some(Verdict::Win(_)), _) | (_, Verdict::Loss(1)) => Some(true),
            (Some(Verdict::Loss(_)), _) | (_, Verdict::Win(1)) => Some(false),
            (Some(_), _) => Some(!matches!(verdict, Verdict::Win(_))),
            (None, _) => self.engine.is_at_most(next, verdict.for_next_mover(), budget),
        };
        after_move(game, col, judge).ok()?
    }
}

/// Shows `judge` the game after a move, and the move's verdict if it ended the game.
fn after_move<T>(
    game: &mut Game,
    col: usize,
    judge: impl FnOnce(&Game, Option<Verdict>) -> T,
) -> Result<T, Refusal> {
    let made = game.play(col)?;
    let judgement = judge(game, Verdict::of_last_move(game, made.disc));
    game.undo()?;
    Ok(judgement)
}
