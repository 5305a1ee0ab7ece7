//! Fair starts for any settings.

use super::{Computer, Hint};
use crate::search::{Budget, SolveError, Verdict};
use crate::{Game, fair_start};

const CANDIDATES: usize = 60;
/// The search behind each candidate's chance.
const NODES: u64 = 150_000;
/// A start is taken at once if its mover's chance is this near to an even share, and never beyond that.
const EVEN: f32 = 0.03;
const UNEVEN: f32 = 0.1;

impl Computer {
    /// A game of a few moves that is even: [proved so](fair_start) on 6 by 7, and elsewhere by the mover's chance.
    ///
    /// It is `None` if no even opening turns up within the budget.
    pub fn fair_start(
        &mut self,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Option<Game>, SolveError> {
        let (settings, mut random) = (self.settings, fastrand::Rng::with_seed(seed));
        if let Some(game) = fair_start(&settings, random.u64(..)) {
            return Ok(Some(game));
        }
        let (mut best, mut nearest) = (None, UNEVEN);
        for _ in 0..CANDIDATES {
            let Some(game) = self.deal(&mut random) else { continue };
            let hints = budget.limited(NODES, |budget| self.hints(&game, budget)).0?;
            let hints = hints.into_iter().enumerate().filter_map(|(col, hint)| Some((col, hint?)));
            let Some((col, hint)) = hints.max_by(|a, b| a.1.outlook().total_cmp(&b.1.outlook()))
            else {
                continue;
            };
            let distance = (hint.chance(&game, col) - 1.0 / settings.players as f32).abs();
            let is_decided = matches!(hint, Hint::Proof(Verdict::Win(_) | Verdict::Loss(_)));
            if distance < nearest && !is_decided {
                (best, nearest) = (Some(game), distance);
            }
            if nearest < EVEN || budget.is_spent() {
                break;
            }
        }
        Ok(best)
    }

    /// Random moves near the middle, in three columns or more of odd height. A player who copies or
    /// mirrors the last move can then never restore the pairs that make that safe.
    fn deal(&self, random: &mut fastrand::Rng) -> Option<Game> {
        let (mut game, cols) = (Game::new(self.settings).ok()?, self.settings.cols);
        let width = cols.min(2 * self.settings.connect + 1);
        for _ in 0..self.settings.players + random.usize(1..=3) {
            game.play((cols - width) / 2 + random.usize(..width)).ok()?;
        }
        let height = |col: usize| game.grid().height(col);
        let odd = (0..cols).filter(|&col| height(col) % 2 == 1).count();
        let unmirrored: usize =
            (0..cols / 2).map(|col| height(col).abs_diff(height(cols - 1 - col))).sum();
        (odd >= 3 && unmirrored >= 2 && game.check_open().is_ok()).then_some(game)
    }
}
