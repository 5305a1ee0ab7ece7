//! Why a move was a mistake, as data for a sentence and a board.
//!
//! The reasons are read off the lines of best play that the computer proves.

#[cfg(feature = "search")]
mod derive;
mod reason;
#[cfg(feature = "search")]
mod threats;
#[cfg(feature = "search")]
mod win;

#[cfg(feature = "search")]
pub use derive::explain;
pub use reason::{Explanation, Reason};
