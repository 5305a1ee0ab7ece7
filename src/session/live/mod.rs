//! The live games of this device: the one on the table, and those that are looked in on.

mod keeping;
mod view;

use serde::Serialize;
use tsify::Tsify;
pub use view::{LiveView, Stage};

use super::table::{Table, Visit};
use super::{Event, Session};
use crate::live::{
    Act, Clock, Identity, Intent, Invitation, Key, News, Order, Peer, Room, clean_name,
};
use crate::view::Problem;
use crate::{Game, Player, Seat};

/// The note that holds the name that the player last gave, as the act that gives it.
const NAME: &str = "name";

pub enum LiveCommand<'a> {
    /// The number of relays that the site lists.
    Relays(usize),
    /// To a game with the settings of a link.
    Invite {
        link: &'a str,
        side: usize,
        clock: Option<Clock>,
        secret: Key,
        host: Guest<'a>,
    },
    Join(Guest<'a>),
    /// From an invitation to the seat that this device has there already.
    Return,
    Act(Intent),
    News {
        room: &'a str,
        relay: usize,
        news: News,
    },
    /// Time has passed.
    Tick,
    /// Every game is to be looked in on now.
    Wake,
    /// Whether the page is open at all.
    Attend(bool),
}

/// Someone who comes in, with keys that have never been used.
pub struct Guest<'a> {
    pub identity: Identity,
    pub name: &'a str,
}

/// An order, with what the transport needs in order to carry it out.
#[derive(Debug, Serialize, Tsify)]
pub struct Errand {
    pub room: String,
    /// The room's keys are derived from this.
    pub invitation: String,
    /// The player's secret key, and the first half of the public one.
    pub secret: String,
    pub key: String,
    pub order: Order,
}

/// A seat or a watcher's place of this device.
struct Member {
    id: String,
    peer: Peer,
    /// The note as it was last read or written.
    stored: String,
}

impl Member {
    fn errand(&self, order: Order) -> Errand {
        let Room { invitation, identity, .. } = &self.peer.room;
        Errand {
            room: self.id.clone(),
            invitation: invitation.link(),
            secret: identity.secret.clone(),
            key: identity.key.as_str().into(),
            order,
        }
    }
}

#[derive(Default)]
pub struct Live {
    members: Vec<Member>,
    relay_count: Option<usize>,
    is_closed: bool,
    errands: Vec<Errand>,
}

/// The game as this device sees it.
fn seated_game(room: &Room) -> Game {
    let (round, mine) = (room.round(), room.me().map(|me| room.round().side(me)));
    let seat = |side| if Some(side) == mine { Seat::Human } else { Seat::Remote };
    round.game.clone().seated(&Player::all(room.invitation.players()).map(seat).collect::<Vec<_>>())
}

/// How the board gets from one game to another.
fn change(from: &Game, to: &Game) -> Option<Event> {
    let is_same_line = from.moves().zip(to.moves()).all(|(old, new)| old == new);
    if !is_same_line {
        Some(Event::Changed)
    } else if to.moves().len() > from.moves().len() {
        Some(Event::moved(to))
    } else {
        Event::going_to(&mut from.clone(), to.moves().len())
    }
}

impl Session {
    fn member_at_table(&self) -> Option<&Member> {
        let Visit::Member(id) = self.table.visit.as_ref()? else { return None };
        self.live.members.iter().find(|member| member.id == *id)
    }

    fn invitation(&self) -> Option<&Invitation> {
        match self.table.visit.as_ref()? {
            Visit::Invited(invitation) => Some(invitation),
            Visit::Member(_) => Some(&self.member_at_table()?.peer.room.invitation),
        }
    }

    pub(super) fn live_fragment(&self) -> String {
        let seat = self.member_at_table().map_or("", |member| &member.id);
        self.invitation().map(|invitation| invitation.link_for(seat)).unwrap_or_default()
    }

    /// With a seat still open, whoever has the link may want it, even on a player's own device.
    pub(super) fn follow_invitation(&mut self, fragment: &str) -> Result<(), Problem> {
        let (invitation, seat) = Invitation::read(fragment)?;
        let known = self.stored_rooms(&invitation);
        let named = known.iter().find(|(id, _)| Some(id) == seat.as_ref());
        match named.or(known.first().filter(|(_, room)| room.series.open_seats() == 0)) {
            Some((id, _)) => self.sit_down(id),
            None => {
                let game = invitation.start.clone();
                let visit = Some(Visit::Invited(invitation.into()));
                self.open(Table { visit, ..Table::new(None, game, false) });
            }
        }
        self.run_live();
        Ok(())
    }

    fn sit_down(&mut self, id: &str) {
        let Some(member) = self.enrol(id) else { return };
        let (room, visit) = (&member.peer.room, Some(Visit::Member(id.into())));
        let table =
            Table::new(Some(keeping::game_id(id, room.series.number)), seated_game(room), false);
        self.open(Table { visit, ..table });
    }

    /// A stored game that is the present one of a room is opened as that.
    pub(super) fn rejoin(&mut self) {
        let id = self.table.id.clone().filter(|_| self.table.visit.is_none());
        let Some((id, _)) = id.and_then(|id| self.room_of_game(&id)) else { return };
        let aside = self.aside.take();
        self.sit_down(&id);
        self.aside = aside;
    }

    fn come_in(&mut self, invitation: Invitation, Guest { identity, name }: Guest) {
        let id = keeping::room_id(identity.key);
        self.shelf.set_note(NAME, &Act::Join(clean_name(name)).to_string());
        let peer = Peer::new(Room::new(invitation, identity, name), 0);
        self.live.members.push(Member { id: id.clone(), peer, stored: String::new() });
        self.sit_down(&id);
    }

    pub(super) fn apply_live(&mut self, command: LiveCommand) {
        self.read_other_tabs();
        let now = self.shelf.now();
        match command {
            LiveCommand::Relays(count) => {
                self.live.relay_count = Some(count);
                self.enrol_open_games();
            }
            LiveCommand::Invite { link, side, clock, secret, host } => {
                match Game::from_link(link) {
                    Ok(game) => self.come_in(
                        Invitation::new(secret, host.identity.key, &game, side, clock),
                        host,
                    ),
                    Err(error) => self.report(super::Source::Link, Err(error)),
                }
            }
            LiveCommand::Join(guest) => {
                if let Some(Visit::Invited(invitation)) = &self.table.visit {
                    self.come_in(Invitation::clone(invitation), guest);
                }
            }
            LiveCommand::Return => {
                let known = self.invitation().map(|invitation| self.stored_rooms(invitation));
                known.iter().flatten().take(1).for_each(|(id, _)| self.sit_down(id));
            }
            LiveCommand::Act(intent) => self.act_live(intent),
            LiveCommand::News { room, relay, news } => {
                let member = self.live.members.iter_mut().find(|member| member.id == room);
                member.into_iter().for_each(|member| member.peer.hear(relay, news.clone(), now));
            }
            LiveCommand::Tick => {}
            LiveCommand::Wake => {
                self.enrol_open_games();
                self.live.members.iter_mut().for_each(|member| member.peer.wake());
            }
            LiveCommand::Attend(is_open) => self.live.is_closed = !is_open,
        }
    }

    fn act_live(&mut self, intent: Intent) {
        let (Some(Visit::Member(id)), now) = (&self.table.visit, self.shelf.now()) else { return };
        let Some(member) = self.live.members.iter_mut().find(|member| member.id == *id) else {
            return;
        };
        // Another tab may have acted since the player looked.
        if !member.peer.room.round().game.moves().eq(self.table.game.moves()) {
            return;
        }
        if let (Err(refusal), Intent::Move(column)) = (member.peer.act(intent, now), intent) {
            self.events.push(Event::played(column, Err(refusal)));
        }
    }

    /// Lets every room do what is due, stores what is new, and brings the table up to date.
    pub(super) fn run_live(&mut self) {
        let (now, shown) =
            (self.shelf.now(), self.member_at_table().map(|member| member.id.clone()));
        for member in &mut self.live.members {
            member.peer.use_relays(self.live.relay_count.unwrap_or(0));
            member.peer.attend(!self.live.is_closed && shown.as_ref() == Some(&member.id));
            let orders = member.peer.orders(now);
            self.live.errands.extend(orders.into_iter().map(|order| member.errand(order)));
            member.keep(&mut self.shelf);
        }
        self.live.members.retain(|member| shown.as_ref() == Some(&member.id) || member.is_needed());
        let Some(Member { id, peer, .. }) = self.member_at_table() else { return };
        let (id, game) =
            (Some(keeping::game_id(id, peer.room.series.number)), seated_game(&peer.room));
        let event =
            if id == self.table.id { change(&self.table.game, &game) } else { Some(Event::Opened) };
        if id != self.table.id {
            self.aside = None;
        }
        (self.table.id, self.table.game) = (id, game);
        self.events.extend(event.filter(|_| self.aside.is_none()));
    }

    fn dismiss(&mut self, id: &str) {
        for member in self.live.members.extract_if(.., |member| member.id == id) {
            self.live.errands.extend(member.peer.hang_up().map(|order| member.errand(order)));
        }
    }

    pub fn player_name(&self) -> String {
        match self.shelf.note(NAME).and_then(Act::read) {
            Some(Act::Join(name)) => name,
            _ => String::new(),
        }
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.live.errands)
    }
}
