//! The plain data that JavaScript gets. Its TypeScript types are generated from these.
#![allow(missing_docs, reason = "what needs saying is said, and reaches the types")]

#[cfg(all(feature = "search", feature = "web"))]
mod explanation;
#[cfg(any(feature = "search", feature = "page"))]
mod judgement;
mod problem;
mod state;

#[cfg(all(feature = "search", feature = "web"))]
pub use explanation::Explanation;
#[cfg(any(feature = "search", feature = "page"))]
pub use judgement::{Hint, Review, Thrown, Verdict};
pub use problem::Problem;
pub use state::{Effect, Move, State, cells};
