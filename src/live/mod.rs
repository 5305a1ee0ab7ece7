//! Play between devices, as a state machine with no clock, network or cryptography of its own.
//! `docs/live-protocol.md` describes it. It serves the page, and may change in any release.

mod act;
mod backoff;
mod clocks;
mod copy;
mod invitation;
mod log;
mod message;
mod pace;
mod peer;
mod presence;
mod rejection;
mod relay;
mod room;
mod round;
mod series;
mod subscription;
mod timing;
mod unseen;

pub use act::{Act, Breach, Key, PHRASES, Proposal, clean_name, read_name, write_name};
pub use invitation::{Clock, Invitation};
pub use log::Log;
pub use message::{News, RelayRequest};
pub use peer::{Connection, Peer};
pub use relay::{Relay, SocketOrder};
pub use room::{Identity, Intent, Room};
pub use round::{Ending, Round};
pub use series::Series;
pub use unseen::Attention;

/// A player's place in the order in which they were admitted. The host's is 0.
pub type Person = usize;
/// Milliseconds on this device's clock, which need not agree with any other.
pub type Time = u64;

const MINUTE: Time = 60_000;
