//! Play between devices, as a state machine with no clock, network or cryptography of its own.
//! `docs/live-protocol.md` describes it. It serves the page, and may change in any release.

mod act;
mod backoff;
mod clocks;
mod copy;
mod ending;
mod invitation;
mod ledger;
mod log;
mod message;
mod pace;
mod party;
mod peer;
mod player;
mod presence;
mod rejection;
mod relay;
mod room;
mod round;
mod series;
mod subscription;
mod timing;
mod unseen;

pub use act::{
    Act, Breach, Key, PHRASES, Proposal, clean_name, clean_text, read_name, read_text, write_name,
};
pub use ending::{EndingKind, GameEnding};
pub use invitation::{Clock, Invitation};
pub use ledger::{Identity, Ledger};
pub use log::{Entry, Log};
pub use message::{News, RelayRequest};
pub use party::Party;
pub use peer::{Connection, Peer, Requests};
pub use presence::Cadence;
pub use relay::{Priority, Relay, SocketOrder};
pub use room::{Intent, Room};
pub use round::{Ending, Round};
pub use series::Series;
pub use unseen::Attention;

/// A player's place in the order in which they were admitted. The host's is 0.
pub type Person = usize;
/// Milliseconds on this device's clock, which need not agree with any other.
pub type Time = u64;

pub(crate) const MINUTE: Time = 60_000;
