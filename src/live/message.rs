//! What a room asks of a relay, and what it hears from one.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Key;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RelayRequest {
    /// Ask for the room's events, and for those to come, in place of its last query.
    Query,
    /// End the room's query.
    Close,
    /// Answer the relay's NIP-42 challenge with this player's key.
    Authenticate,
    /// Store a message under this player's key. One serial is one event, whichever relay gets it.
    Publish { serial: u32, text: String },
    /// Store another player's event again, inside one of a key that is thrown away.
    Forward { serial: u32, text: String },
    /// Send a message to those who listen now. It is not stored.
    Greet { serial: u32, text: String },
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// The relay has sent all that it has stored.
    Listed,
    /// It has refused the query or ended it, for this reason.
    Closed(String),
    Answered {
        serial: u32,
        refusal: Option<String>,
    },
    /// A stored message whose signature is good, with the whole event. It is fresh if it is its
    /// author's latest so far, and was not passed on by someone else.
    Message {
        author: Key,
        text: String,
        event: String,
        is_fresh: bool,
    },
    /// A fresh message that is not stored.
    Greeting {
        author: Key,
        text: String,
    },
}
