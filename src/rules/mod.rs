//! Settings, players and how a game ends.

mod accuracy;
mod outcome;
mod player;
mod settings;
mod values;
pub(crate) mod words;

pub use accuracy::{Accuracy, Grade, Judged};
pub use outcome::{DrawReason, Status, Tie};
pub use player::Player;
pub use settings::{FullBoard, MAX_SIDE, Setting, Settings, SettingsError};
pub use values::Values;
