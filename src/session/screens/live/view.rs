//! A live game as the page draws it. Sides count from 1, and 0 is nobody.

use serde::Serialize;
use tsify::Tsify;

use crate::Player;
use crate::live::{Act, Connection, Intent, Peer, Person, Room, Time};
use crate::store::GameEnding;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// Nothing has been contacted.
    Invited,
    Joining,
    /// Has asked for a seat, and waits for the host.
    Asking,
    Playing,
    Watching,
    /// Watches, since the seat went to someone else.
    TooLate,
}

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Side {
    pub is_seated: bool,
    pub name: String,
    pub is_away: bool,
    pub wins: u32,
    /// In milliseconds.
    pub time: Option<u32>,
    /// The last phrase, and how many there have been in this game.
    pub phrase: Option<usize>,
    pub phrase_count: usize,
    pub wants_rematch: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub side: u8,
    /// The moves to take back, or 0 for a draw.
    pub moves: usize,
    /// Whether all have said yes. It takes effect once the device of the player to move has heard that.
    pub is_agreed: bool,
}

/// What the player may do now.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Powers {
    pub draw: bool,
    pub take_back: bool,
    pub answer: bool,
    pub resign: bool,
    pub rematch: bool,
    pub say: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LiveView {
    pub stage: Stage,
    pub invitation: String,
    /// Whether an invited device has been in this room before.
    pub can_return: bool,
    /// The time and the increment, in seconds.
    pub clock: Option<(u32, u32)>,
    pub me: u8,
    pub sides: Vec<Side>,
    pub draws: u32,
    /// Whether the others are waiting for this player.
    pub is_awaited: bool,
    pub is_resigning: bool,
    pub is_clock_running: bool,
    pub ending: Option<GameEnding>,
    pub request: Option<Request>,
    /// Who has just said no.
    pub decliner: u8,
    pub may: Powers,
    pub connection: Connection,
    pub has_unsent: bool,
    /// A relay's own words.
    pub refusal: Option<String>,
}

fn stage(room: &Room, connection: Connection) -> Stage {
    match (room.me(), room.own_log().name()) {
        (Some(_), _) => Stage::Playing,
        (None, Some(_)) if room.takes_part() => Stage::Asking,
        (None, Some(_)) => Stage::TooLate,
        (None, None) if room.series.open_seats() > 0 && connection != Connection::Sent => {
            Stage::Joining
        }
        (None, None) => Stage::Watching,
    }
}

fn side(peer: &Peer, person: Person, now: Time) -> Side {
    let room = &peer.room;
    let time = room.invitation.clock.map(|_| room.time_left(person, now));
    let Some(&key) = room.series.people.get(person) else {
        return Side { time, ..Side::default() };
    };
    let log = room.log_of(key);
    let acts = log.map_or(&[][..], |log| log.game(room.series.number));
    let phrases =
        acts.iter().filter_map(|act| if let Act::Say(phrase) = *act { Some(phrase) } else { None });
    Side {
        is_seated: true,
        name: room.name_of(person).into(),
        is_away: room.me().is_some_and(|me| me != person) && peer.is_here(key, now) == Some(false),
        wins: room.series.wins[person],
        time,
        phrase: phrases.clone().next_back(),
        phrase_count: phrases.count(),
        wants_rematch: room.wants_rematch(key),
    }
}

impl LiveView {
    pub(in crate::session) fn new(peer: &Peer, now: Time) -> Self {
        let (room, round) = (&peer.room, peer.room.round());
        let number =
            |person: Option<Person>| person.map_or(0, |person| round.side(person).number());
        let may = |intent| room.act_for(intent, now).is_some();
        let sides = Player::all(room.invitation.players());
        Self {
            stage: stage(room, peer.connection()),
            invitation: room.invitation.link(),
            can_return: false,
            clock: room.invitation.clock.map(|clock| (clock.time, clock.increment)),
            me: number(room.me()),
            sides: sides.map(|player| side(peer, round.person(player), now)).collect(),
            draws: room.series.draws,
            is_awaited: room.is_awaited(),
            is_resigning: peer.resigned_at.is_some(),
            is_clock_running: room.deadline().is_some(),
            ending: room.ending().map(|ending| GameEnding::new(ending, round)),
            request: room.proposal().map(|(person, proposal)| Request {
                side: number(Some(person)),
                moves: proposal.number(),
                is_agreed: round.is_backed_by_all(proposal),
            }),
            decliner: number(round.decliner),
            may: Powers {
                draw: may(Intent::Draw),
                take_back: may(Intent::TakeBack),
                answer: may(Intent::Accept),
                resign: may(Intent::Resign),
                rematch: may(Intent::Rematch),
                say: may(Intent::Say(0)),
            },
            connection: peer.connection(),
            has_unsent: room.has_unsent(),
            refusal: peer.refusal().map(Into::into),
        }
    }
}
