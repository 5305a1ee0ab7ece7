//! What the session does for clubs: it opens a member's board, and lists and exports what a club has.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{ListedClubGame, LiveScreen, Screen, Session, Transition};
use crate::club::{Club, standings_csv};
use crate::live::Time;
use crate::record::SaveFile;
use crate::store::{Labels, LiveLabels, StoredGame, game_id_for};
use crate::view;

/// A game's ending stays on the screen for this long before the next game takes its place.
const LINGERING: Time = 3000;

/// By its room, since when each of the member's games has been due. It is none once it has been opened.
pub(super) type DueBoards = BTreeMap<String, Option<Time>>;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedClub {
    pub id: String,
    pub name: String,
    /// This device's.
    pub member: String,
    pub members: usize,
    pub is_organiser: bool,
}

impl Session {
    /// Opens each game once. Only a tournament interrupts a game, and only one of its own club.
    pub(super) fn open_due_board(&mut self) {
        let (rooms, game) = (&self.context.rooms, &self.screens[0]);
        let is_wall =
            self.screens.iter().any(|screen| matches!(screen, Screen::Club(club) if club.is_wall));
        let id = self.screens.iter().rev().find_map(Screen::club).filter(|_| !is_wall);
        let Some(club) = id.and_then(|id| rooms.club(id)).map(|peer| &peer.room) else { return };
        let seat =
            game.room().and_then(|room| rooms.peer(room)).filter(|peer| peer.room.me().is_some());
        let is_busy =
            seat.is_some_and(|peer| peer.room.ending().is_none()) && self.screens.len() == 1;
        let wait = if self.screens.len() == 1 && !is_busy { LINGERING } else { 0 };
        let is_in_tournament = || {
            let own = seat.and_then(|peer| club.game_in(&peer.room.invitation));
            own.is_some_and(|own| own.round.is_some())
        };
        let next = club.me().iter().flat_map(|&me| club.state.games_due(me)).find_map(|due| {
            let id = club.place_in(due);
            let room = &rooms.peer(&id)?.room;
            let is_open = game.room() == Some(&id);
            let since = self.boards.entry(id).or_insert(Some(rooms.now()));
            let may_open = !is_busy || (due.round.is_some() && !is_in_tournament());
            since.take_if(|since| is_open || (may_open && rooms.now().abs_diff(*since) >= wait))?;
            (!is_open).then(|| room.clone())
        });
        if let Some(room) = next {
            let screen = LiveScreen::enter(room, &mut self.context);
            self.go(Transition::Open(screen.into()));
        }
    }

    pub fn clubs(&self) -> Vec<ListedClub> {
        let list = |club: Club| {
            let (members, own) = (&club.state.members, club.state.number(club.ledger.key()));
            ListedClub {
                id: club.id(),
                name: club.charter.name.clone(),
                member: own.map(|own| members[own].name.clone()).unwrap_or_default(),
                members: members.iter().filter(|member| !member.is_gone).count(),
                is_organiser: club.is_organiser(),
            }
        };
        self.context.store.clubs().filter(|club| !club.has_left()).map(list).collect()
    }

    fn club(&self) -> Option<&Club> {
        Some(&self.context.rooms.club(self.screen().club()?)?.room)
    }

    /// All of them, the latest round first.
    pub fn club_games(&self) -> Vec<ListedClubGame> {
        let Some(club) = self.club() else { return Vec::new() };
        let mut games: Vec<_> = club.state.games.iter().collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.round));
        games.into_iter().map(|game| ListedClubGame::new(game, club)).collect()
    }

    /// The cells of a game, as far as this tab knows them.
    pub fn club_board(&self, label: &str) -> Vec<u8> {
        let board = self.club().and_then(|club| {
            let game = club.state.game(label)?;
            let watched = || Some(self.context.rooms.room_of(club, game)?.round().game.clone());
            Some(
                club.replayed(game).or_else(watched).unwrap_or_else(|| club.invitation(game).start),
            )
        });
        board.map(|game| view::cells(&game)).unwrap_or_default()
    }

    pub fn export_standings(&self) -> String {
        self.club().map(|club| standings_csv(&club.state)).unwrap_or_default()
    }

    /// The finished games as a file, and how many of them have no moves on record.
    pub fn export_club_games(&self) -> (String, usize) {
        let (mut file, mut left_out) = (SaveFile::default(), 0);
        let Some(club) = self.club() else { return (file.write(), 0) };
        for game in club.state.games.iter().filter(|game| game.outcome.is_some()) {
            let Some(played) = club.replayed(game) else {
                left_out += 1;
                continue;
            };
            let names = game.players.map(|number| club.state.members[number].name.clone()).into();
            let invitation = club.invitation(game);
            let labels = Labels {
                // Every member's file has the id that the first player's device has.
                id: Some(game_id_for(&invitation, invitation.host, 0)),
                is_over: true,
                live: Some(LiveLabels { ending: game.ending(), names, ..LiveLabels::default() }),
                ..Labels::default()
            };
            file.games.push(StoredGame { labels, record: (&played).into() }.into());
        }
        (file.write(), left_out)
    }
}
