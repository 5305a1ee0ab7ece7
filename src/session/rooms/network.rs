//! What the page's transport tells the rooms, and what they order it to do.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::live::{Identity, News, Party, RelayRequest};
use crate::store::place_id;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Page {
    #[default]
    Visible,
    Hidden,
    Closed,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NetworkCommand {
    /// The number of relays that the site lists.
    Relays(usize),
    /// The socket of a relay has opened, or has failed.
    Opened(usize),
    Closed(usize),
    News {
        room: String,
        relay: usize,
        news: News,
    },
    /// Time has passed.
    Tick,
    /// Every game is to be brought up to date now.
    Wake,
    Page(Page),
}

/// What the transport needs in order to make and read a room's events.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RoomKeys {
    pub id: String,
    /// The room's tag and its cipher's key are derived from this.
    pub invitation: String,
    /// The player's secret key, and the first half of the public one.
    pub secret: String,
    pub key: String,
    /// Of the events that relays store, and of those that they only pass on.
    pub kinds: (u16, u16),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "order", rename_all = "kebab-case")]
pub enum RelayOrder {
    Connect { relay: usize },
    Disconnect { relay: usize },
    Send { relay: usize, room: RoomKeys, request: RelayRequest },
}

impl RelayOrder {
    pub(super) fn send(room: &impl Party, (relay, request): (usize, RelayRequest)) -> Self {
        let Identity { secret, key } = &room.ledger().identity;
        let room = RoomKeys {
            id: place_id(room.invitation(), *key),
            invitation: room.link(),
            secret: secret.clone(),
            key: key.as_str().into(),
            kinds: room.invitation().event_kinds(),
        };
        Self::Send { relay, room, request }
    }
}
