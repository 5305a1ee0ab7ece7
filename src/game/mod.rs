//! Turns, history and results, and games as text.

mod import;
mod link;
mod moves;
mod play;
mod refusal;
mod repetition;
mod save;
mod seat;
mod sequences;
mod tall_push;
mod transcript;

pub use link::{LinkError, MAX_LINK_BYTES};
pub use moves::{MovesError, format_moves, parse_moves};
pub use play::{Game, Move};
pub use refusal::{MAX_MOVES, Refusal};
pub use save::SaveError;
pub use seat::{Seat, SeatsError};
pub use sequences::{WinnerError, winner};
pub(crate) use transcript::Transcript;
