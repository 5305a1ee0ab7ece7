//! Whether a player can force a win, by search on a real game under any settings.
//!
//! All other players count as allies. With only two answers, alpha-beta needs no window.

use crate::search::{Budget, Stopped};
use crate::{Game, Move, Player};

pub(super) const MAX_DEPTH: u32 = 40;

/// After the move in `col`, `winner` can force a win within `plies`, that move included.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim {
    pub col: usize,
    pub winner: Player,
    pub plies: u32,
}

/// How far the search of one position's moves has come.
struct Progress {
    killer: Option<usize>,
    tried: usize,
}

/// A search that was stopped goes on where it stood, if it is next asked the same of the same game.
pub(super) struct AlphaBeta {
    /// All columns, likeliest first.
    columns: Vec<usize>,
    /// For each ply, the column that last cut the search short there.
    killers: [Option<usize>; MAX_DEPTH as usize + 1],
    stopped_claim: Option<Claim>,
    /// The positions on the way to where the search was stopped, deepest first.
    stopped_path: Vec<Progress>,
    met_horizon: bool,
}

/// What `look` sees after `col` is played, or `None` if it is refused. The move is taken back.
pub(super) fn after_move<T>(
    game: &mut Game,
    col: usize,
    look: impl FnOnce(&mut Game) -> T,
) -> Option<T> {
    game.play(col).ok()?;
    let seen = look(game);
    game.undo().expect("a move was played");
    Some(seen)
}

/// Counts the work of trying a move.
#[inline(always)]
pub(super) fn spend_on(game: &Game, planned: &Move, budget: &mut Budget) -> Result<(), Stopped> {
    budget.spend_many(1 + (planned.rows().len() * game.settings().connect) as u64 / 2)
}

impl AlphaBeta {
    pub fn new(columns: Vec<usize>) -> Self {
        Self {
            columns,
            killers: [None; _],
            stopped_claim: None,
            stopped_path: Vec::new(),
            met_horizon: false,
        }
    }

    /// Whether a greater depth could change the last answer.
    pub fn met_horizon(&self) -> bool {
        self.met_horizon
    }

    /// Tests a claim about a playable column. The game is left at the same position.
    pub fn holds(
        &mut self,
        game: &mut Game,
        claim: Claim,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if self.stopped_claim.take() != Some(claim) {
            self.stopped_path.clear();
            self.met_horizon = false;
        }
        let holds = self.wins_after(game, &claim, claim.col, 1, budget);
        self.stopped_claim = holds.is_err().then_some(claim);
        Ok(holds?.expect("the column is playable"))
    }

    /// Whether the claim's player wins after `col` as the move numbered `ply`, or `None` if it is refused.
    #[inline(always)]
    fn wins_after(
        &mut self,
        game: &mut Game,
        claim: &Claim,
        col: usize,
        ply: u32,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Stopped> {
        let Ok(planned) = game.preview(game.turn(), col) else { return Ok(None) };
        // The way back to where it was stopped is free, so that any budget makes progress.
        if self.stopped_path.is_empty() {
            spend_on(game, &planned, budget)?;
        }
        game.play(col).expect("it was previewed");
        let wins = if game.status().is_over() {
            Ok(game.status().winner() == Some(claim.winner))
        } else {
            let wins = if ply < claim.plies {
                self.wins_from(game, claim, ply + 1, budget)
            } else {
                Ok(None)
            };
            self.met_horizon |= wins == Ok(None);
            wins.map(|wins| wins == Some(true))
        };
        game.undo().expect("a move was played");
        wins.map(Some)
    }

    /// The same after the mover's best column, or `None` if all are refused.
    fn wins_from(
        &mut self,
        game: &mut Game,
        claim: &Claim,
        ply: u32,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Stopped> {
        let wanted = game.turn() == claim.winner;
        let start = Progress { killer: self.killers[ply as usize], tried: 0 };
        let Progress { killer, tried } = self.stopped_path.pop().unwrap_or(start);
        let mut wins = None;
        for tried in tried..=self.columns.len() {
            let col = match tried.checked_sub(1) {
                None => killer,
                Some(index) => Some(self.columns[index]).filter(|&col| Some(col) != killer),
            };
            let Some(col) = col else { continue };
            wins = self
                .wins_after(game, claim, col, ply, budget)
                .inspect_err(|_| self.stopped_path.push(Progress { killer, tried }))?
                .or(wins);
            if wins == Some(wanted) {
                self.killers[ply as usize] = Some(col);
                break;
            }
        }
        Ok(wins)
    }
}
