//! A live game as the page draws it. Sides count from 1, and 0 is nobody.

use serde::Serialize;
use tsify::Tsify;

use crate::Player;
use crate::club::Outcome;
use crate::live::{Attention, Connection, Intent, Party, Peer, Person, Room, Time};
use crate::session::Inside;
use crate::session::rooms::Rooms;
use crate::store::{GameEnding, club_id};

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

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ClubLink {
    pub id: String,
    /// Once the game is over, for what comes next.
    pub inside: Option<Inside>,
    /// The result that counts there, if it is not the one that the room shows.
    pub ruling: Option<Outcome>,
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
    /// The club whose game this is.
    pub club: Option<ClubLink>,
    pub is_club_game: bool,
    /// Whether an invited device has been in this room before.
    pub can_return: bool,
    /// The time and the increment, in seconds.
    pub clock: Option<(u32, u32)>,
    pub me: u8,
    pub sides: Vec<Side>,
    pub draws: u32,
    pub attention: Option<Attention>,
    /// A side, and the number of the phrase that it has just said.
    pub phrase: Option<(u8, usize)>,
    /// Who has given up their seat.
    pub leaver: u8,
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

fn side(room: &Room, person: Person, now: Time) -> Side {
    let time = room.invitation.clock.map(|_| room.time_left(person, now));
    let Some(&key) = room.series.people.get(person) else {
        return Side { time, ..Side::default() };
    };
    Side {
        is_seated: true,
        name: room.name_of(person).into(),
        is_away: false,
        wins: room.series.wins[person],
        time,
        wants_rematch: room.wants_rematch(key),
    }
}

impl LiveView {
    /// With what the relays say.
    pub(super) fn of_peer(peer: &Peer, rooms: &Rooms) -> Self {
        let (room, now) = (&peer.room, rooms.now());
        let mut view =
            Self { is_resigning: room.resigned_at.is_some(), ..Self::of_room(room, now) };
        view.add_club(room, rooms);
        let Some(relays) = rooms.relays() else { return view };
        let others = room.series.people.iter().enumerate();
        for (person, &key) in others.filter(|&(person, _)| room.me().is_some_and(|me| me != person))
        {
            view.sides[room.round().side(person).index()].is_away = peer.is_away(key, relays, now);
        }
        let (connection, refusal) = peer.connection(relays, now);
        Self {
            stage: stage(room, connection),
            connection,
            refusal: refusal.map(Into::into),
            ..view
        }
    }

    /// A club knows its players' names before they have come to the board.
    fn add_club(&mut self, room: &Room, rooms: &Rooms) {
        let Some((id, club)) = club_id(room).and_then(|id| Some((id.clone(), rooms.club(&id)?)))
        else {
            return;
        };
        let Some(game) = club.room.game_in(&room.invitation) else { return };
        for (side, number) in self.sides.iter_mut().zip(game.players) {
            side.name.clone_from(&club.room.state.members[number].name);
        }
        let shown = self.ending.map(Outcome::of);
        let ruling = game.outcome.filter(|_| shown.is_some_and(|shown| shown != game.outcome));
        self.club =
            Some(ClubLink { id, ruling, inside: shown.map(|_| Inside::new(club, false, rooms)) });
    }

    pub(in crate::session) fn of_room(room: &Room, now: Time) -> Self {
        let round = room.round();
        let number =
            |person: Option<Person>| person.map_or(0, |person| round.side(person).number());
        let may = |intent| room.act_for(intent, now).is_some();
        let sides = Player::all(room.invitation.players());
        Self {
            stage: stage(room, Connection::Connecting),
            invitation: room.invitation.link(),
            club: None,
            is_club_game: room.invitation.guest.is_some(),
            can_return: false,
            clock: room.invitation.clock.map(|clock| (clock.time, clock.increment)),
            me: number(room.me()),
            sides: sides.map(|player| side(room, round.person(player), now)).collect(),
            draws: room.series.draws,
            attention: room.attention(),
            phrase: room.phrase(now).map(|(person, phrase)| (number(Some(person)), phrase)),
            leaver: number(room.leaver()),
            is_resigning: false,
            is_clock_running: room.deadline().is_some(),
            ending: room.ending().map(|ending| GameEnding::new(ending, round)),
            request: room.proposal().map(|(person, proposal)| Request {
                side: number(Some(person)),
                moves: proposal.number(),
                is_agreed: round.is_backed_by_all(proposal),
            }),
            decliner: number(round.declined.last().map(|&(person, _)| person)),
            may: Powers {
                draw: may(Intent::Draw),
                take_back: may(Intent::TakeBack),
                answer: may(Intent::Accept),
                resign: may(Intent::Resign),
                rematch: may(Intent::Rematch),
                say: may(Intent::Say(0)),
            },
            connection: Connection::Connecting,
            has_unsent: room.has_unsent(),
            refusal: None,
        }
    }
}
