//! Positions, turns, history and results.

mod fair_start;
mod moves;
mod play;
mod position;
mod refusal;
mod repetition;
mod seat;
mod sequences;
mod tall_push;

pub use fair_start::fair_start;
pub(crate) use moves::MAX_DIGIT_COLS;
pub use moves::{MovesError, format_moves, parse_moves};
pub use play::{Game, Move};
pub use position::{Position, Setup, SetupError};
pub use refusal::{MAX_MOVES, Refusal};
pub(crate) use seat::Seats;
pub use seat::{Level, Seat, SeatsError};
pub use sequences::{WinnerError, winner};
