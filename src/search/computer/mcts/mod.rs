//! The engine of the levels and of estimates: a tree search led by a small network.

mod bitboard;
mod column;
mod endings;
mod evaluator;
mod features;
mod lanes;
mod network;
mod patterns;
#[cfg(feature = "cli")]
mod training;
mod tree;

pub(super) use evaluator::move_scores;
#[cfg(feature = "cli")]
pub use training::{is_evaluation, train_evaluation};
pub(super) use tree::{Candidate, Focus, Tree};
