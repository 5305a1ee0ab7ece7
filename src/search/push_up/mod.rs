//! The exact solver for push-up rules.
//!
//! Each player in turn is the attacker. [`distance`] looks for their win at growing depths, and
//! [`fortress`] for a proof that there is none. The two take turns, on ever larger allowances.

mod contest;
mod distance;
mod fortress;
mod ordering;
mod position;
mod schedule;

use std::fmt;

use self::distance::NEVER;
use self::schedule::{Attack, Engine, engine};
use super::rota::Rota;
use super::shape::{Layout, Standard};
use super::{Budget, SolveError, Unsupported, check_solvable};
use crate::{Game, Player, Rules, Settings, Status};

/// The longest win that the solver can find, in plies.
pub const MAX_PLIES: u32 = NEVER - 1;

/// The value of a push-up position for the player to move. Numbers are plies under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover can force a win this soon and no sooner.
    Win(u32),
    /// The mover can put off a loss this long and no longer.
    Loss(u32),
    /// Proved: neither player can force a win.
    Draw,
    /// Neither player can force a win within this many plies. No more is known.
    Unknown(u32),
}

impl Verdict {
    /// The verdict of `mover`'s move, which led to `game`, if it ended the game.
    pub(super) fn of_last_move(game: &Game, mover: Player) -> Option<Self> {
        match game.status() {
            Status::Won(winner) if winner == mover => Some(Self::Win(1)),
            Status::Won(_) => Some(Self::Loss(1)),
            Status::Drawn(_) => Some(Self::Draw),
            Status::NotStarted | Status::InProgress => None,
        }
    }

    pub(super) fn proved(self) -> Option<Self> {
        (!matches!(self, Self::Unknown(_))).then_some(self)
    }

    /// The verdict of the position after a best move.
    pub(super) fn for_next_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies - 1),
            Self::Loss(plies) => Self::Win(plies - 1),
            Self::Draw => Self::Draw,
            Self::Unknown(plies) => Self::Unknown(plies.saturating_sub(1)),
        }
    }

    /// The verdict of the move that led to a position with this one.
    fn for_previous_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Unknown(plies) => Self::Unknown(plies.saturating_add(1)),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Unknown(plies) => write!(f, "unknown {plies}"),
        }
    }
}

fn plies_to_cap(game: &Game) -> u32 {
    let cap = game.settings().move_cap;
    if cap == 0 { u32::MAX } else { (cap - game.moves().len()) as u32 }
}

/// Exact verdicts under push-up rules, for two players and connect 3 or 4.
///
/// It respects the game's tie rule, repetitions so far, move cap and full-board rule.
///
/// ```
/// use upfour::search::{Budget, DEFAULT_TABLE_BYTES, PushUpSolver, Verdict};
/// use upfour::{Game, Settings};
///
/// let game = Game::new(Settings::default())?.with_moves("55413774")?;
/// let mut solver = PushUpSolver::new(game.settings(), DEFAULT_TABLE_BYTES)?;
/// assert_eq!(solver.verdict(&game, None, &mut Budget::nodes(1_000_000))?, Verdict::Win(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PushUpSolver {
    settings: Settings,
    engine: Box<dyn Engine>,
}

impl PushUpSolver {
    /// A solver for boards where (rows + 1) × columns is at most 128.
    pub fn new(settings: &Settings, table_bytes: usize) -> Result<Self, Unsupported> {
        let engine = match Layout::of(settings, Rules::PushUp)? {
            Layout::Standard => engine(Standard, settings, table_bytes),
            #[cfg(not(target_arch = "wasm32"))]
            Layout::Narrow(shape) => engine(shape, settings, table_bytes),
            Layout::Wide(shape) => engine(shape, settings, table_bytes),
        }?;
        Ok(Self { settings: *settings, engine })
    }

    /// Forgets what earlier searches found. This is for timing.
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
        check_solvable(game, &self.settings)?;
        let plies_to_cap = plies_to_cap(game);
        let horizon = max_plies.unwrap_or(MAX_PLIES).min(MAX_PLIES).min(plies_to_cap);
        let mut attacks = [true, false].map(Attack::new);
        self.engine.settle(game, &mut attacks, horizon, budget);
        let [win, loss] = attacks;
        let least = win.least.min(loss.least);
        Ok(if least <= horizon && least == win.most {
            Verdict::Win(least)
        } else if least <= horizon && least == loss.most {
            Verdict::Loss(least)
        } else if let Some(max_plies) = max_plies.filter(|&max_plies| max_plies < plies_to_cap) {
            Verdict::Unknown(max_plies.min(least - 1))
        } else if least == NEVER || least > plies_to_cap {
            Verdict::Draw
        } else {
            Verdict::Unknown(least - 1)
        })
    }

    /// The mover's verdict for playing a column. Its plies count that move.
    pub fn verdict_of_move(
        &mut self,
        game: &Game,
        col: usize,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        check_solvable(game, &self.settings)?;
        let mut next = game.clone();
        next.play(col)?;
        Ok(match Verdict::of_last_move(&next, game.turn()) {
            Some(verdict) => verdict,
            None => self
                .verdict(&next, max_plies.map(|plies| plies.saturating_sub(1)), budget)?
                .for_previous_mover(),
        })
    }

    /// Whether the mover never loses after playing a column, if the budget is enough to tell.
    pub(super) fn is_safe(&mut self, game: &Game, col: usize, budget: &mut Budget) -> Option<bool> {
        let mut next = game.clone();
        next.play(col).ok()?;
        if next.status().is_over() {
            return Some(next.status().winner() != Some(next.turn()));
        }
        let mut attacks = [true, false].map(Attack::new);
        attacks[1].least = NEVER;
        let horizon = MAX_PLIES.min(plies_to_cap(&next));
        self.engine.settle(&next, &mut attacks, horizon, budget);
        let Attack { least, most, .. } = attacks[0];
        (least > horizon || most <= horizon).then_some(least > horizon)
    }

    /// [`Self::verdict_of_move`] for every column. They take turns, so a hard one starves no other.
    pub fn verdicts(
        &mut self,
        game: &Game,
        max_plies: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Vec<Verdict>, SolveError> {
        let mut verdicts = vec![None; self.settings.cols];
        let mut rota = Rota::new(0..verdicts.len());
        let mut ask = |col: usize, budget: &mut Budget| {
            let verdict = match (verdicts[col], self.verdict_of_move(game, col, max_plies, budget))
            {
                (Some(Ok(Verdict::Unknown(earlier))), Ok(Verdict::Unknown(plies))) => {
                    Ok(Verdict::Unknown(plies.max(earlier)))
                }
                (_, verdict) => verdict,
            };
            verdicts[col] = Some(verdict);
            verdict.ok()?.proved()
        };
        while rota.next_answer(budget, &mut ask).is_some() {}
        // A column that got no turn may yet be decided at once.
        let or_at_once = |(col, verdict): (usize, Option<_>)| {
            verdict.unwrap_or_else(|| self.verdict_of_move(game, col, max_plies, budget))
        };
        verdicts.into_iter().enumerate().map(or_at_once).collect()
    }
}
