//! Hints, and the judgement of a move that was played.

use std::cmp::Ordering;

use super::Computer;
use super::lookahead::{Choice, Lookahead, MAX_DEPTH, MAX_WIDTH, WIN};
use crate::search::{Budget, SolveError, Verdict};
use crate::{Game, Level, Refusal};

/// The nodes behind an estimate when an exact solver has had the budget.
const ESTIMATE_NODES: u64 = 100_000;
/// The moves shown of a line that decides nothing.
const LINE_PLIES: usize = 5;

/// What playing a column is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// Proved. Never [`Verdict::Unknown`].
    Proof(Verdict),
    /// A guess, from -1 (lost) to 1 (won).
    Estimate(f32),
}

impl Hint {
    /// From -1 to 1. Only a proof reaches either end, and a sooner win is worth more.
    pub fn outlook(self) -> f32 {
        match self {
            Self::Proof(Verdict::Win(plies)) => 1.0 - plies as f32 / 1000.0,
            Self::Proof(Verdict::Loss(plies)) => plies as f32 / 1000.0 - 1.0,
            Self::Proof(_) => 0.0,
            Self::Estimate(guess) => 0.8 * guess,
        }
    }
}

/// What a bad move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// A proved win.
    Win,
    /// A proved draw.
    Draw,
    /// The move provably loses, and another was not shown to.
    Chance,
}

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// What the move was worth to its player.
    pub played: Hint,
    /// The best column, and what it was worth.
    pub best: (usize, Hint),
    /// What the move threw away, if anything.
    pub mistake: Option<Mistake>,
}

impl Computer {
    /// A hint for each column, or `None` where it is full. Asking again goes on from here.
    pub fn hints(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Hint>>, SolveError> {
        self.check(game)?;
        let verdicts = self.exact(game).map(|exact| exact.verdicts(game, budget));
        // A solver may have used up the budget, and may have left nothing to estimate.
        let is_open = |(col, verdict): (usize, &Verdict)| {
            matches!(verdict, Verdict::Unknown(_)) && game.preview(game.turn(), col).is_ok()
        };
        let mut spare = verdicts.as_ref().map(|verdicts| {
            Budget::nodes(if verdicts.iter().enumerate().any(is_open) { ESTIMATE_NODES } else { 0 })
        });
        let choices =
            Lookahead::new(game).rank(MAX_DEPTH, true, || 0, spare.as_mut().unwrap_or(budget));

        let sees_every_reply = game.settings().players == 2 && choices.len() <= MAX_WIDTH;
        let mut hints = vec![None; game.settings().cols];
        for choice @ Choice { col, score, depth, .. } in choices {
            let plies = (WIN - score.abs()) as u32;
            hints[col] = Some(
                match verdicts.as_ref().map_or(Verdict::Unknown(0), |verdicts| verdicts[col]) {
                    Verdict::Unknown(_)
                        if choice.is_decided() && (sees_every_reply || depth == 1) =>
                    {
                        Hint::Proof(if score > 0 {
                            Verdict::Win(plies)
                        } else {
                            Verdict::Loss(plies)
                        })
                    }
                    Verdict::Unknown(_) => {
                        Hint::Estimate(score as f32 / (score.abs() as f32 + 40.0))
                    }
                    verdict => Hint::Proof(verdict),
                },
            );
        }
        Ok(hints)
    }

    /// Judges the last move of `game`.
    pub fn review(&mut self, game: &Game, budget: &mut Budget) -> Result<Review, SolveError> {
        let mut before = game.clone();
        let col = before.undo()?.cell.col;
        let hints = self.hints(&before, budget)?;
        let played = hints[col].ok_or(Refusal::Full)?;
        let better = |best: (usize, Hint), (col, hint): (usize, Option<Hint>)| match hint {
            Some(hint) if hint.outlook().total_cmp(&best.1.outlook()) == Ordering::Greater => {
                (col, hint)
            }
            _ => best,
        };
        let best = hints.into_iter().enumerate().fold((col, played), better);
        let mistake = match (best.1, played) {
            (Hint::Proof(Verdict::Win(_)), Hint::Proof(Verdict::Draw | Verdict::Loss(_))) => {
                Some(Mistake::Win)
            }
            (Hint::Proof(Verdict::Draw), Hint::Proof(Verdict::Loss(_))) => Some(Mistake::Draw),
            (Hint::Estimate(_), Hint::Proof(Verdict::Loss(_))) => Some(Mistake::Chance),
            _ => None,
        };
        Ok(Review { played, best, mistake })
    }

    /// The columns of best play after `col`, that one included: to the end if the game is decided.
    pub fn line(
        &mut self,
        game: &Game,
        col: usize,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, SolveError> {
        self.check(game)?;
        let mut game = game.clone();
        game.play(col)?;
        let mut line = vec![col];
        let is_open = !game.status().is_over();
        let verdict =
            self.exact(&game).filter(|_| is_open).map(|exact| exact.verdict(&game, budget));
        let is_decided = matches!(verdict, Some(Verdict::Win(_) | Verdict::Loss(_)));
        while !game.status().is_over() && (is_decided || line.len() < LINE_PLIES) {
            line.push(self.choose(&game, Level::Perfect, 0, budget)?);
            game.play(line[line.len() - 1])?;
        }
        Ok(line)
    }
}
