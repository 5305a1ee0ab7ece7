//! A club, as a state machine with no clock or network of its own. Its members' logs travel as a live
//! game's do, and its games are live games. `docs/live-protocol.md` describes it. It serves the page,
//! and may change in any release.

mod act;
mod charter;
mod game;
mod membership;
mod organising;
mod pairing;
mod peer;
mod roll;
mod standings;
mod state;
mod tournament;

pub use act::Act;
pub use charter::Charter;
pub use game::{ClubGame, Outcome};
pub use membership::{Admission, Club, ClubIntent};
pub use organising::{Holdup, Order};
pub use roll::{MOST_MEMBERS, Member};
pub use standings::{Standing, standings_csv};
pub use state::{Challenge, State};
pub use tournament::{Format, Tournament};

/// A member's place in the order of admission. The organiser's is 0.
pub type Number = usize;
