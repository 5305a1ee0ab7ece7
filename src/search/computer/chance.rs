//! What a good but fallible player can expect of a move.

use super::Hint;
use super::mcts::Tree;
use crate::search::{Budget, Verdict};
use crate::{Game, Rules, Settings};

/// `strong` misses no win of this many plies.
const PLAIN_PLIES: u32 = 3;
/// The search that tells how a proved move looks to a player who has no proof.
const GLANCE_NODES: u64 = 1500;
/// The engine is never taken to be surer than this.
const SUREST: f32 = 0.995;

// These are in the logarithm of the odds, and follow games of `strong` against itself.
/// The most that an estimate counts for, since `strong` may not see what the engine sees.
const ESTIMATE_LIMIT: f32 = 2.0;
/// In classic an estimate counts in full up to this many cells. On a larger board what the engine
/// foresees is further off, so it counts in proportion less, down to [`LEAST_ESTIMATE_WEIGHT`].
const FORESEEN_CELLS: f32 = 42.0;
const LEAST_ESTIMATE_WEIGHT: f32 = 0.5;
const CLASSIC: ProofWeights = ProofWeights { glance: 0.5, win: 6.1, loss: -6.1 };
const PUSH_UP: ProofWeights = ProofWeights { glance: 0.21, win: 7.2, loss: -4.2 };

/// `win` and `loss` are divided by how far the proof is from being plain.
struct ProofWeights {
    glance: f32,
    win: f32,
    loss: f32,
}

impl Hint {
    /// The mover's expected score after `col`, from 0 to 1, between players like `strong`.
    ///
    /// `game` is the position before the move, and this is its hint for `col`. A win scores 1, and a
    /// draw is shared. A proof counts for less the longer it is: a loss in 18 may be nearly even.
    ///
    /// It needs no budget: a long proof takes one short search, and other hints none.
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
        let &Settings { rules, rows, cols, players, .. } = game.settings();
        let foreseen = FORESEEN_CELLS / (rows * cols) as f32;
        let (estimate_weight, weights) = match rules {
            Rules::Classic => (foreseen.clamp(LEAST_ESTIMATE_WEIGHT, 1.0), CLASSIC),
            Rules::PushUp => (1.0, PUSH_UP),
        };
        let even = 1.0 / players as f32;
        let lead = |value: f32| log_odds(value.clamp(1.0 - SUREST, SUREST)) - log_odds(even);
        let glance = || weights.glance * lead(glance(game, col).unwrap_or(even));
        // `plies` are those of the win that its player has yet to find.
        let proof = |weight: f32, plies: u32| match plies.saturating_sub(PLAIN_PLIES) {
            0 => weight * f32::INFINITY,
            beyond => glance() + weight / (beyond + 1) as f32,
        };
        let lead = match self {
            Self::Estimate(guess) => {
                ESTIMATE_LIMIT
                    * (estimate_weight * lead(guess.midpoint(1.0)) / ESTIMATE_LIMIT).tanh()
            }
            Self::Proof(Verdict::Win(plies)) => proof(weights.win, plies.saturating_sub(2)),
            Self::Proof(Verdict::Loss(plies)) => proof(weights.loss, plies.saturating_sub(1)),
            Self::Proof(_) if ends_game(game, col) => 0.0,
            Self::Proof(_) => glance(),
        };
        1.0 / (1.0 + (-lead - log_odds(even)).exp())
    }
}

/// The tree search knows nothing of repetitions.
fn ends_game(game: &Game, col: usize) -> bool {
    let mut after = game.clone();
    after.play(col).is_ok() && after.status().is_over()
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
