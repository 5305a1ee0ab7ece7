//! A club as the page draws it.

use serde::Serialize;
use tsify::Tsify;

use super::ClubScreen;
use crate::club::{Admission, Club, ClubGame, Format, Holdup, Outcome};
use crate::live::{Connection, Peer};
use crate::session::rooms::Rooms;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ClubView {
    pub name: String,
    pub link: String,
    /// The time and the increment, in seconds.
    pub clock: Option<(u32, u32)>,
    pub is_wall: bool,
    /// The ids and the names of the places that an invited device has there already.
    pub known: Vec<(String, String)>,
    /// Until the device comes in, nothing is contacted.
    pub inside: Option<Inside>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Inside {
    pub admission: Admission,
    pub connection: Connection,
    /// A relay's own words.
    pub refusal: Option<String>,
    pub is_open: bool,
    pub holdup: Option<Holdup>,
    pub is_organiser_gone: bool,
    /// Whether this member sits tournaments out.
    pub is_resting: bool,
    /// Whether this member's log can take no more games.
    pub is_worn_out: bool,
    pub standings: Vec<MemberRow>,
    pub tournament: Option<TournamentView>,
    /// Those that go on, and those of the latest round.
    pub games: Vec<ListedClubGame>,
    /// Whom this member has challenged, and whether they have said no.
    pub challenged: Option<(String, bool)>,
    /// The keys and the names of those who challenge this member.
    pub challengers: Vec<(String, String)>,
    pub organising: Option<Organising>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MemberRow {
    pub key: String,
    pub name: String,
    /// 0 until they have played.
    pub rank: usize,
    pub points: f32,
    pub tie_break: f32,
    pub is_me: bool,
    pub is_organiser: bool,
    pub is_here: bool,
    pub is_playing: bool,
    pub is_resting: bool,
    pub is_withdrawn: bool,
    pub is_gone: bool,
    pub may_challenge: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TournamentView {
    pub format: Format,
    /// From 1.
    pub round: usize,
    pub is_over: bool,
    /// Who has this round's.
    pub bye: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Organising {
    pub knows_who_is_here: bool,
    pub may_start: bool,
    pub may_pair: bool,
    pub has_fair_starts: bool,
    pub suggested: Format,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ListedClubGame {
    pub label: String,
    /// In turn order.
    pub names: [String; 2],
    /// Its tournament and its round, from 1.
    pub round: Option<(usize, usize)>,
    pub outcome: Option<Outcome>,
    pub is_waiting: bool,
    pub is_in_doubt: bool,
    pub is_mine: bool,
    /// On the wall, it changes with the board.
    pub moves: usize,
}

impl ListedClubGame {
    pub(in crate::session) fn new(game: &ClubGame, club: &Club) -> Self {
        Self {
            label: game.label.clone(),
            names: game.players.map(|number| club.state.members[number].name.clone()),
            round: game.round.map(|(tournament, round)| (tournament + 1, round + 1)),
            outcome: game.outcome,
            is_waiting: game.is_waiting,
            is_in_doubt: game.is_in_doubt(),
            is_mine: club.me().is_some_and(|me| game.players.contains(&me)),
            moves: game.move_count().unwrap_or_default(),
        }
    }
}

impl ClubView {
    pub(super) fn new(screen: &ClubScreen, rooms: &Rooms) -> Self {
        let (charter, peer) = (&screen.charter, screen.id().and_then(|id| rooms.club(id)));
        Self {
            name: charter.name.clone(),
            link: charter.link_for(""),
            clock: charter.terms.clock.map(|clock| (clock.time, clock.increment)),
            is_wall: screen.is_wall,
            known: screen.known.clone(),
            inside: peer.map(|peer| Inside::new(peer, screen.is_wall, rooms)),
        }
    }
}

impl Inside {
    pub(in crate::session) fn new(peer: &Peer<Club>, is_wall: bool, rooms: &Rooms) -> Self {
        let (club, state, now) = (&peer.room, &peer.room.state, rooms.now());
        let here = peer.attendance(rooms.relays().unwrap_or_default(), now);
        let (is_here, name) =
            (|number| here[number], |number: usize| state.members[number].name.clone());
        let (connection, refusal) = rooms
            .relays()
            .map_or((Connection::Connecting, None), |relays| peer.connection(relays, now));
        let tournament = state.tournaments.last().map(|tournament| TournamentView {
            format: tournament.format,
            round: tournament.byes.len(),
            is_over: tournament.is_over,
            bye: tournament.byes.last().copied().flatten().map(name),
        });
        let round = state.games.iter().filter_map(|game| game.round).max();
        let is_listed = |game: &&ClubGame| game.is_on() || (round.is_some() && game.round == round);
        let list = |game| {
            let mut listed = ListedClubGame::new(game, club);
            let room = (is_wall && game.is_on()).then(|| rooms.room_of(club, game)).flatten();
            listed.moves = room.map_or(listed.moves, |room| room.round().point());
            listed
        };
        let knows_who_is_here = peer.knows_who_is_here(rooms.relays().unwrap_or_default(), now);
        let challenger = |number: usize| (state.members[number].key.as_str().into(), name(number));
        Self {
            admission: club.admission(),
            connection,
            refusal: refusal.map(Into::into),
            is_open: state.is_open,
            holdup: club.holdup(&is_here),
            is_organiser_gone: state.members[0].is_gone,
            is_resting: club.me().is_some_and(|me| state.members[me].is_resting),
            is_worn_out: !club.ledger.own().has_room_for_a_game(),
            standings: standings(club, &here),
            tournament,
            games: state.games.iter().filter(is_listed).map(list).collect(),
            challenged: club.own_challenge().map(|own| (name(own.to), own.is_declined)),
            challengers: club
                .challenges_to_me()
                .filter(|each| here[each.from])
                .map(|each| challenger(each.from))
                .collect(),
            organising: club.is_organiser().then(|| Organising {
                knows_who_is_here,
                may_start: knows_who_is_here && club.can_start(&is_here),
                may_pair: knows_who_is_here && club.can_pair(&is_here),
                has_fair_starts: club.has_fair_starts(),
                suggested: Format::suited_to(club.entrants(&is_here)),
            }),
        }
    }
}

fn standings(club: &Club, here: &[bool]) -> Vec<MemberRow> {
    let (state, am_free) = (&club.state, club.me().is_some_and(|me| club.is_free(me)));
    let rows = state.standings(state.latest()).into_iter().map(|row| {
        let (member, is_me) = (&state.members[row.member], Some(row.member) == club.me());
        MemberRow {
            key: member.key.as_str().into(),
            name: member.name.clone(),
            rank: if row.has_played() { row.rank } else { 0 },
            points: row.points(),
            tie_break: row.tie_break_points(),
            is_me,
            is_organiser: row.member == 0,
            is_here: here[row.member],
            is_playing: state.games_due(row.member).next().is_some(),
            is_resting: member.is_resting,
            is_withdrawn: member.is_withdrawn,
            is_gone: member.is_gone,
            may_challenge: am_free && !is_me && here[row.member] && club.is_free(row.member),
        }
    });
    rows.collect()
}
