//! The plain data that JavaScript gets. Its TypeScript types are generated from these.
#![allow(missing_docs, reason = "what needs saying is said, and reaches the types")]

#[cfg(any(feature = "search", feature = "page"))]
mod explanation;
#[cfg(any(feature = "search", feature = "page"))]
mod judgement;
mod problem;
mod state;

#[cfg(any(feature = "search", feature = "page"))]
pub use explanation::Explanation;
#[cfg(any(feature = "search", feature = "page"))]
pub use judgement::{Hint, Review};
#[cfg(feature = "page")]
pub use judgement::{Slip, Verdict};
pub use problem::Problem;
#[cfg(feature = "web")]
pub use state::Move;
pub use state::{Effect, State, cells};
