//! What a good but fallible player can expect of a move.

use super::Hint;
use super::mcts::Tree;
use crate::Game;
use crate::search::{Budget, Verdict};

/// `strong` misses no win, and escapes no loss, of this many plies.
const PLAIN_PLIES: u32 = 4;
/// The search that tells how a proved move looks to a player who has no proof.
const GLANCE_NODES: u64 = 1500;
/// The engine is never taken to be surer than this, since `strong` may not see what it sees.
const SUREST: f32 = 0.995;

// The weights in the logarithm of the odds.
const ESTIMATE_WEIGHT: f32 = 0.6;
const GLANCE_WEIGHT: f32 = 0.6;
/// Divided by the plies of a proved win or loss.
const PROOF_WEIGHT: f32 = 6.0;

impl Hint {
    /// The mover's expected score after `col`, from 0 to 1, between players like `strong`.
    ///
    /// `game` is the position before the move, and this is its hint for `col`. A win scores 1, and a
    /// draw is shared. A proof counts for less the longer it is: a loss in 18 may be nearly even.
    ///
    /// It needs no budget: a long proof takes a search of some microseconds, and other hints none.
    ///
    /// ```
    /// use upfour::search::{Hint, Verdict};
    ///
    /// let game = upfour::Game::from_link("rules=classic")?;
    /// // The second column loses, but only on move 42.
    /// assert!(Hint::Proof(Verdict::Loss(42)).chance(&game, 1) > 0.25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chance(self, game: &Game, col: usize) -> f32 {
        let even = 1.0 / game.settings().players as f32;
        let lead = |value: f32| log_odds(value.clamp(1.0 - SUREST, SUREST)) - log_odds(even);
        let glance = || GLANCE_WEIGHT * lead(glance(game, col).unwrap_or(even));
        let lead = match self {
            Self::Estimate(guess) => ESTIMATE_WEIGHT * lead(guess.midpoint(1.0)),
            Self::Proof(Verdict::Win(..=PLAIN_PLIES)) => return 1.0,
            Self::Proof(Verdict::Loss(..=PLAIN_PLIES)) => return 0.0,
            Self::Proof(Verdict::Win(plies)) => glance() + PROOF_WEIGHT / plies as f32,
            Self::Proof(Verdict::Loss(plies)) => glance() - PROOF_WEIGHT / plies as f32,
            Self::Proof(_) => glance(),
        };
        1.0 / (1.0 + (-lead - log_odds(even)).exp())
    }
}

fn log_odds(share: f32) -> f32 {
    (share / (1.0 - share)).ln()
}

/// The mover's expected score by a short search, if the column is playable.
fn glance(game: &Game, col: usize) -> Option<f32> {
    game.preview(game.turn(), col).ok()?;
    let mut tree = Tree::of_column(game, col);
    tree.search_for(GLANCE_NODES, &mut Budget::unlimited());
    Some(tree.candidates()[0].value)
}
