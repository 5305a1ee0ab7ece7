//! The plain data that JavaScript gets. Its TypeScript types are generated from these.
#![allow(missing_docs, reason = "what needs saying is said, and reaches the types")]

#[cfg(any(feature = "search", feature = "page"))]
mod judgement;
mod problem;
mod state;

#[cfg(any(feature = "search", feature = "page"))]
pub use judgement::{Hint, Review, Thrown, Verdict};
pub use problem::Problem;
pub use state::{Effect, Move, State, cells};
