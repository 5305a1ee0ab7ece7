//! A club: its link before this device has come in, its room, or its wall.

mod view;

use serde::Deserialize;
use tsify::Tsify;
pub use view::{ClubView, Inside, ListedClubGame};

use super::live::remember_name;
use super::{Allowed, Behaviour, Guest, Host, LiveScreen, Reply, StudyScreen, Transition};
use crate::Game;
use crate::club::{Charter, Club, ClubIntent, Order};
use crate::session::route::Route;
use crate::session::{Context, ScreenView};
use crate::store::CLUBS;
use crate::view::Problem;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClubCommand {
    Join(Guest),
    Act(ClubIntent),
    Order(Order),
    /// A game by its label: to play, to watch, or to review once it is over.
    Open(String),
    Wall(bool),
}

/// Someone who starts a club, whose games have the terms of an invitation.
#[derive(Deserialize, Tsify)]
pub struct Founder {
    pub host: Host,
    pub name: String,
    pub plays: bool,
}

pub struct ClubScreen {
    charter: Charter,
    /// That of this device's place, once it has come in.
    id: Option<String>,
    pub(in crate::session) is_wall: bool,
    /// Until then, the ids and the names of the places that it has there already.
    known: Vec<(String, String)>,
}

impl ClubScreen {
    fn enter(club: Club, is_wall: bool, context: &mut Context) -> Self {
        let club = context.rooms.enter_club(club, &context.store);
        Self { charter: club.charter.clone(), id: Some(club.id()), is_wall, known: Vec::new() }
    }

    pub(in crate::session) fn found(
        founder: Founder,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let charter = Charter::new(&founder.name, founder.host.invitation()?)?;
        let Guest { identity, name } = founder.host.guest;
        remember_name(&name, &mut context.store);
        Ok(Self::enter(Club::found(charter, identity, &name, founder.plays), false, context))
    }

    pub(in crate::session) fn of_stored(id: &str, context: &mut Context) -> Option<Self> {
        let club = context.store.find(CLUBS, id).filter(|club| !club.has_left())?;
        Some(Self::enter(club, false, context))
    }

    /// A family may share one device, so only the address of a member's own tab goes straight in.
    pub(in crate::session) fn of_link(
        fragment: &str,
        is_wall: bool,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (charter, place) = Charter::read(fragment)?;
        let own = context.store.clubs().filter(|club| club.charter == charter && !club.has_left());
        let (named, others): (Vec<_>, Vec<_>) = own.partition(|club| Some(club.id()) == place);
        if let Some(club) = named.into_iter().next() {
            return Ok(Self::enter(club, is_wall, context));
        }
        let place_of = |club: &Club| Some((club.id(), club.state.members[club.me()?].name.clone()));
        Ok(Self { charter, id: None, is_wall, known: others.iter().filter_map(place_of).collect() })
    }

    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    pub(super) fn apply(&mut self, command: ClubCommand, context: &mut Context) -> Reply {
        let Context { rooms, store, .. } = context;
        match (command, &self.id) {
            (ClubCommand::Join(Guest { identity, name }), None) => {
                remember_name(&name, store);
                let club = Club::new(self.charter.clone(), identity, &name);
                *self = Self::enter(club, self.is_wall, context);
            }
            (ClubCommand::Act(intent), Some(id)) => {
                rooms.fresh_club(id, store).into_iter().for_each(|peer| peer.act(intent))
            }
            (ClubCommand::Order(order), Some(id)) => rooms.order(id, order, store),
            (ClubCommand::Open(label), Some(id)) => {
                return open_game(id, &label, context).map_or(Reply::NOTHING, Reply::Go);
            }
            (ClubCommand::Wall(is_wall), _) => self.is_wall = is_wall,
            _ => {}
        }
        Reply::NOTHING
    }
}

/// Back returns to the club from any game but one that the member is playing.
fn open_game(id: &str, label: &str, context: &mut Context) -> Option<Transition> {
    let club = &context.rooms.club(id)?.room;
    let game = club.state.game(label).filter(|game| !game.is_waiting)?;
    if let Some(played) = club.replayed(game).filter(|played| played.moves().len() > 0) {
        return Some(Transition::Push(
            StudyScreen::of_game(played, None, &mut context.store).into(),
        ));
    }
    let room = context.store.club_room(club, game);
    let transition = if room.me().is_some() { Transition::Open } else { Transition::Push };
    Some(transition(LiveScreen::enter(room, context).into()))
}

impl Behaviour for ClubScreen {
    fn game(&self) -> &Game {
        &self.charter.terms.start
    }

    fn allowed(&self, _context: &Context) -> Allowed {
        Allowed::default()
    }

    fn view(&self, context: &Context) -> ScreenView {
        ScreenView::Club(ClubView::new(self, &context.rooms))
    }

    fn fragment(&self) -> String {
        Route::Club { is_wall: self.is_wall }
            .fragment(&self.charter.link_for(self.id().unwrap_or("")))
    }
}
