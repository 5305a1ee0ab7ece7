//! Why a move was a mistake, as data for a sentence and a board.
//!
//! The reasons are read off the lines of best play that the computer proves.

#[cfg(feature = "search")]
mod contrast;
#[cfg(feature = "search")]
mod derive;
mod reason;
pub(crate) mod threats;
#[cfg(feature = "search")]
mod win;

#[cfg(feature = "search")]
pub use derive::explain;
#[cfg(feature = "cli")]
pub(crate) use derive::idea_of;
pub use reason::{Explanation, Reason};
