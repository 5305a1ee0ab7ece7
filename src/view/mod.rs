//! The plain data that JavaScript gets. Its TypeScript types are generated from these.

#[cfg(any(feature = "search", feature = "page"))]
mod judgement;
mod problem;
mod state;

#[cfg(any(feature = "search", feature = "page"))]
pub use judgement::{Hint, Review, Thrown, Verdict};
pub use problem::Problem;
pub use state::{Effect, Move, State, cells};
