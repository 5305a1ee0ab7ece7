//! A game between devices: an invitation, or a place in its room. The room plays and stores the game.

mod view;

use serde::Deserialize;
use tsify::Tsify;
pub use view::{LiveView, Stage};

use super::{Allowed, Behaviour, Reply};
use crate::live::{Act, Clock, Identity, Intent, Invitation, Key, Peer, Person, Room, clean_name};
use crate::session::{Context, Event, ScreenView};
use crate::store::{DeviceSetting, Store, club_id, game_id, room_id};
use crate::view::Problem;
use crate::{Game, Player, Seat};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LiveCommand {
    Join(Guest),
    /// From an invitation to the seat that this device has there already.
    Return,
    Act(Intent),
    /// Resigns in a moment, or takes that back.
    Resign(bool),
}

/// Someone who comes in, with keys that have never been used.
#[derive(Deserialize, Tsify)]
pub struct Guest {
    pub identity: Identity,
    pub name: String,
}

/// Someone who invites others to a game with the settings of a link.
#[derive(Deserialize, Tsify)]
pub struct Host {
    pub guest: Guest,
    pub link: String,
    pub side: usize,
    /// The time and the increment, in seconds.
    pub clock: Option<(u32, u32)>,
    pub secret: Key,
}

impl Host {
    pub(super) fn invitation(&self) -> Result<Invitation, Problem> {
        let clock = self.clock.and_then(|(time, increment)| Clock::new(time, increment));
        let (game, key) = (Game::from_link(&self.link)?, self.guest.identity.key);
        Ok(Invitation::new(self.secret, key, &game, self.side, clock))
    }
}

pub struct LiveScreen {
    invitation: Invitation,
    /// The ids of this device's place in the room and of the present game, once it has come in.
    ids: Option<(String, String)>,
    /// The id of this device's place in the club whose game this is.
    club: Option<String>,
    game: Game,
    revision: Revision,
}

/// The game's number, its point and the hash of its steps, and this player's seat.
type Revision = (usize, usize, u16, Option<Person>);

fn revision(room: &Room) -> Revision {
    (room.series.number, room.round().point(), room.round().check, room.me())
}

/// The game as this device sees it.
fn seated_game(room: &Room) -> Game {
    let (round, mine) = (room.round(), room.me().map(|me| room.round().side(me)));
    let seat = |side| if Some(side) == mine { Seat::Human } else { Seat::Remote };
    round.game.clone().seated(&Player::all(room.invitation.players()).map(seat).collect::<Vec<_>>())
}

pub(super) fn remember_name(name: &str, store: &mut Store) {
    store.set(DeviceSetting::Name, &Act::Join(clean_name(name)).to_string());
}

/// How the board gets from one game to another.
fn change(from: &mut Game, to: &Game) -> Option<Event> {
    if !from.moves().zip(to.moves()).all(|(old, new)| old == new) {
        Some(Event::Changed)
    } else if to.moves().len() > from.moves().len() {
        Some(Event::moved(to))
    } else {
        Event::going_to(from, to.moves().len())
    }
}

impl LiveScreen {
    fn of_room(room: &Room) -> Self {
        let ids = Some((room_id(room), game_id(room, room.series.number)));
        Self {
            invitation: room.invitation.clone(),
            ids,
            club: club_id(room),
            game: seated_game(room),
            revision: revision(room),
        }
    }

    pub(in crate::session) fn enter(room: Room, context: &mut Context) -> Self {
        Self::of_room(&context.rooms.enter(room, &context.store).room)
    }

    /// With a seat still open, whoever has the link may want it, even on the host's own device.
    pub(in crate::session) fn of_link(
        fragment: &str,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (invitation, seat) = Invitation::read(fragment)?;
        let mut known = context.store.rooms_of(&invitation);
        if invitation.guest.is_some() {
            let places = context.store.clubs().filter(|club| !club.has_left());
            known.extend(places.filter_map(|club| Some(club.room(club.game_in(&invitation)?))));
        }
        let is_theirs = |room: &&Room| room.series.open_seats() == 0 || room.me() != Some(0);
        let named = known.iter().position(|room| Some(room_id(room)) == seat);
        Ok(match named.or(known.first().filter(is_theirs).and(Some(0))) {
            Some(at) => Self::enter(known.swap_remove(at), context),
            None => Self {
                game: invitation.start.clone(),
                invitation,
                ids: None,
                club: None,
                revision: Revision::default(),
            },
        })
    }

    pub(in crate::session) fn host(host: Host, context: &mut Context) -> Result<Self, Problem> {
        Ok(Self::come_in(host.invitation()?, host.guest, context))
    }

    fn come_in(
        invitation: Invitation,
        Guest { identity, name }: Guest,
        context: &mut Context,
    ) -> Self {
        remember_name(&name, &mut context.store);
        Self::enter(Room::new(invitation, identity, &name), context)
    }

    pub fn room(&self) -> Option<&str> {
        self.ids.as_ref().map(|(room, _)| &**room)
    }

    pub fn club(&self) -> Option<&str> {
        self.club.as_deref()
    }

    pub fn id(&self) -> Option<&str> {
        self.ids.as_ref().map(|(_, game)| &**game)
    }

    fn peer<'a>(&self, context: &'a Context) -> Option<&'a Peer> {
        context.rooms.peer(self.room()?)
    }

    fn act(&mut self, intent: Intent, Context { store, rooms, .. }: &mut Context) -> Option<Event> {
        // Another tab may have acted since the player looked.
        let (now, peer) = (rooms.now(), rooms.fresh_peer(self.room()?, store)?);
        let is_as_shown = peer.room.round().game.moves().eq(self.game.moves());
        match (is_as_shown.then(|| peer.act(intent, now))?, intent) {
            (Err(refusal), Intent::Move(column)) => Some(Event::refused(column, refusal)),
            _ => None,
        }
    }

    pub(super) fn apply(&mut self, command: LiveCommand, context: &mut Context) -> Reply {
        match command {
            LiveCommand::Act(intent) => Reply::Stay(self.act(intent, context)),
            LiveCommand::Resign(is_meant) => {
                let now = context.rooms.now();
                let peer =
                    self.room().and_then(|room| context.rooms.fresh_peer(room, &mut context.store));
                peer.into_iter().for_each(|peer| peer.room.resigned_at = is_meant.then_some(now));
                Reply::NOTHING
            }
            _ if self.ids.is_some() => Reply::NOTHING,
            LiveCommand::Join(guest) => {
                Reply::open(Self::come_in(self.invitation.clone(), guest, context))
            }
            LiveCommand::Return => {
                match context.store.rooms_of(&self.invitation).into_iter().next() {
                    Some(room) => Reply::open(Self::enter(room, context)),
                    None => Reply::NOTHING,
                }
            }
        }
    }
}

impl Behaviour for LiveScreen {
    fn game(&self) -> &Game {
        &self.game
    }

    /// The computer helps nobody until the game is over.
    fn allowed(&self, context: &Context) -> Allowed {
        let room = self.peer(context).map(|peer| &peer.room);
        let is_over = room.is_some_and(|room| room.ending().is_some());
        let (play, review) =
            (room.is_some_and(Room::is_my_turn), is_over && self.game.moves().len() > 0);
        Allowed { play, review, hints: is_over, ..Allowed::default() }
    }

    fn view(&self, context: &Context) -> ScreenView {
        let Some(peer) = self.peer(context) else {
            let nobody = Identity { secret: String::new(), key: Key::NOBODY };
            let onlooker = LiveView::of_room(&Room::new(self.invitation.clone(), nobody, ""), 0);
            let can_return = !context.store.rooms_of(&self.invitation).is_empty();
            return ScreenView::Live(LiveView { stage: Stage::Invited, can_return, ..onlooker });
        };
        ScreenView::Live(LiveView::of_peer(peer, &context.rooms))
    }

    fn fragment(&self) -> String {
        self.invitation.link_for(self.room().unwrap_or_default())
    }

    fn play(&mut self, column: usize, context: &mut Context) -> Option<Event> {
        self.act(Intent::Move(column), context)
    }

    fn catch_up(&mut self, context: &mut Context) -> Reply {
        let room = self.peer(context).map(|peer| &peer.room);
        let Some(present) = room.filter(|room| revision(room) != self.revision).map(Self::of_room)
        else {
            return Reply::NOTHING;
        };
        if present.ids != self.ids {
            return Reply::open(present);
        }
        let event = change(&mut self.game, &present.game);
        *self = present;
        Reply::Stay(event)
    }
}
