//! Finding a game's mistakes with as few proofs as will do.
//!
//! The page has a verdict for every column of every position. A move can be a mistake only if the
//! position after it is worth less than the one before, which takes one verdict a move, at most.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Options;
use crate::search::{
    Budget, Computer, DEFAULT_TABLE_BYTES, Hint, Mistake, Review, Solver, Unsupported, Verdict,
};
use crate::why::{self, Explanation};
use crate::{Game, Level, Rules, Settings, Status};

/// As long as the page thinks about a move.
const USUAL_TIME: Duration = Duration::from_millis(600);
/// A verdict that took this long is remembered, since many games share their openings.
const MEMORABLE_TIME: Duration = Duration::from_millis(5);
/// The moves after which a position is unlikely to come again in another game.
const OPENING_MOVES: usize = 12;

/// A mistake.
pub struct Mark {
    pub thrown: Mistake,
    pub best: usize,
    pub why: Option<Explanation>,
}

/// What a position is worth to one player.
#[derive(Clone, Copy, PartialEq)]
enum Worth {
    Won,
    Drawn,
    Lost,
    Unproved,
}

impl Worth {
    fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(_) => Self::Won,
            Verdict::Draw => Self::Drawn,
            Verdict::Loss(_) => Self::Lost,
            Verdict::Unknown(_) => Self::Unproved,
        }
    }

    fn for_opponent(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            even => even,
        }
    }
}

/// The time for each question about a position.
#[derive(Clone, Copy)]
struct Allowance(Option<Duration>);

impl Allowance {
    fn new(game: &Game, options: &Options) -> Self {
        let is_solved =
            game.settings().rules == Rules::Classic && Level::Perfect.is_flawless(game.start());
        Self(options.time_limit().or((!is_solved).then_some(USUAL_TIME)))
    }

    fn budget(self) -> Budget<'static> {
        let Some(time) = self.0 else { return Budget::unlimited() };
        let deadline = Instant::now() + time;
        Budget::until(move |_| Instant::now() >= deadline)
    }
}

/// One thread's means to review games with one set of settings.
pub struct Marker {
    /// It takes its own tables only if it is needed.
    computer: Computer,
    prover: Option<Prover>,
}

impl Marker {
    /// The marker that is `kept`, or a new one in its place if that has other settings.
    pub fn suiting<'a>(kept: &'a mut Option<Self>, settings: &Settings) -> Result<&'a mut Self> {
        if let Some(marker) = kept.take().filter(|marker| marker.computer.settings() == settings) {
            return Ok(kept.insert(marker));
        }
        let prover = match Solver::new(settings, DEFAULT_TABLE_BYTES) {
            Err(Unsupported::Memory(lack)) => return Err(lack.into()),
            made => made.ok().map(|solver| Prover { solver, openings: HashMap::new() }),
        };
        Ok(kept.insert(Self { computer: Computer::new(settings, DEFAULT_TABLE_BYTES), prover }))
    }

    /// A mark for each move that is a mistake.
    pub fn mark(&mut self, game: &Game, options: &Options) -> Result<Vec<Option<Mark>>> {
        let allowance = Allowance::new(game, options);
        let (game, mut marks) = (&mut game.clone(), Vec::new());
        let mut worth = None;
        // From the end: what is proved late in a game makes the earlier positions quick.
        while game.last_move().is_some() {
            let finding = match &mut self.prover {
                Some(prover) => prover.judge(game, &mut worth, allowance)?,
                None => Finding::Doubtful,
            };
            let review = match finding {
                Finding::Sound => None,
                Finding::Mistaken(review) => Some(review),
                Finding::Doubtful => Some(self.computer.review(game, &mut allowance.budget())?),
            };
            let mut mark = None;
            if let Some(review @ Review { mistake: Some(thrown), best: (best, _), .. }) = review {
                let explain =
                    || why::explain(&mut self.computer, game, &review, &mut allowance.budget());
                mark = Some(Mark { thrown, best, why: options.why.then(explain).transpose()? });
            }
            marks.push(mark);
            game.undo()?;
        }
        marks.reverse();
        Ok(marks)
    }
}

enum Finding {
    Sound,
    Mistaken(Review),
    /// Only a look at every column can tell.
    Doubtful,
}

struct Prover {
    solver: Solver,
    openings: HashMap<String, Verdict>,
}

impl Prover {
    fn verdict(&mut self, game: &Game, allowance: Allowance) -> Result<Verdict> {
        let link = (game.moves().len() <= OPENING_MOVES).then(|| game.link());
        if let Some(&verdict) = link.as_ref().and_then(|link| self.openings.get(link)) {
            return Ok(verdict);
        }
        let start = Instant::now();
        let verdict = self.solver.verdict(game, None, &mut allowance.budget())?;
        let is_memorable = start.elapsed() >= MEMORABLE_TIME;
        self.openings.extend(link.filter(|_| is_memorable).map(|link| (link, verdict)));
        Ok(verdict)
    }

    /// Judges the last move. `worth` is for the player to move: now if it is known, and afterwards
    /// before that move.
    fn judge(
        &mut self,
        game: &mut Game,
        worth: &mut Option<Worth>,
        allowance: Allowance,
    ) -> Result<Finding> {
        let now = match (*worth, game.status()) {
            (Some(known), _) => known,
            (_, Status::Won(winner)) if winner == game.turn() => Worth::Won,
            (_, Status::Won(_)) => Worth::Lost,
            (_, Status::Drawn(_)) => Worth::Drawn,
            _ => Worth::of(self.verdict(game, allowance)?),
        };
        let played = now.for_opponent();
        if played == Worth::Won {
            *worth = Some(Worth::Won);
            return Ok(Finding::Sound);
        }
        let col = game.undo()?.cell.col;
        let best = self.verdict(game, allowance)?;
        *worth = Some(Worth::of(best));
        let mut proved = |thrown| self.prove(game, col, best, thrown, allowance);
        let finding = match (Worth::of(best), played) {
            (Worth::Won, Worth::Drawn | Worth::Lost) => proved(Mistake::Win)?,
            (Worth::Drawn, Worth::Lost) => proved(Mistake::Draw)?,
            (Worth::Won, Worth::Unproved) | (Worth::Unproved, Worth::Lost) => Finding::Doubtful,
            _ => Finding::Sound,
        };
        game.redo()?;
        Ok(finding)
    }

    /// Finds the better move: the most central one that keeps the position's verdict.
    fn prove(
        &mut self,
        before: &Game,
        played: usize,
        best: Verdict,
        thrown: Mistake,
        allowance: Allowance,
    ) -> Result<Finding> {
        let (cols, budget) = (before.settings().cols, &mut allowance.budget());
        let mut verdict_of = |col, plies| self.solver.verdict_of_move(before, col, plies, budget);
        let played_verdict = verdict_of(played, None)?;
        let horizon = if let Verdict::Win(plies) = best { Some(plies) } else { None };
        let mut others: Vec<_> = (0..cols).filter(|&col| col != played).collect();
        others.sort_by_key(|&col| (2 * col + 1).abs_diff(cols));
        let better = others.into_iter().find(|&col| verdict_of(col, horizon) == Ok(best));
        Ok(match (better, played_verdict) {
            (None, _) | (_, Verdict::Unknown(_)) => Finding::Doubtful,
            (Some(col), played) => Finding::Mistaken(Review {
                played: Hint::Proof(played),
                best: (col, Hint::Proof(best)),
                mistake: Some(thrown),
            }),
        })
    }
}
