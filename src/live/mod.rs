//! Play between devices, as a state machine with no clock, network or cryptography of its own.
//! `docs/live-protocol.md` describes it. It serves the page, and may change in any release.

mod act;
mod copy;
mod invitation;
mod log;
mod pace;
mod peer;
mod presence;
mod relay;
mod room;
mod round;
mod series;
mod timing;

pub use act::{Act, Breach, Key, PHRASES, Proposal, clean_name, read_name, write_name};
pub use invitation::{Clock, Invitation};
pub use log::Log;
pub use peer::{Connection, News, Order, Peer};
pub use room::{Identity, Intent, Room};
pub use round::{Ending, Round};
pub use series::Series;

/// A player's place in the order in which they were admitted. The host's is 0.
pub type Person = usize;
/// Milliseconds on this device's clock, which need not agree with any other.
pub type Time = u64;

/// Of the protocol, in every invitation and every message.
const VERSION: &str = "1";
