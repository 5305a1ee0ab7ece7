//! What a tab shows and stores, with no browser in it. It takes commands, hands each to the screen
//! that is shown, and returns events. It serves the page, and may change in any release.

mod clubs;
mod command;
mod importing;
mod job;
mod opening;
mod recent;
mod rooms;
mod route;
mod screens;
mod sharing;
mod signs;
mod steady_clock;
mod view;
mod worksheet;

pub use crate::store::{Device, EndingKind, ImportSummary, StorageFault};
pub use command::{Command, Destination, Event, Source};
pub use job::{Answer, Job, Task};
pub use rooms::{NetworkCommand, Page, RelayOrder, RoomKeys};
pub use screens::*;
pub use signs::{Sign, SignKind};
pub use view::{ScreenView, View};

use self::rooms::{Rooms, Wanted};
use crate::store::{DeviceSetting, Store};
pub use crate::view::{Hint, Problem, Review, Slip};
use crate::{Game, Rules};

/// What a screen is handed.
struct Context {
    store: Store,
    rooms: Rooms,
    puzzles: Collection,
    /// Until it is tried again, people may move for it.
    has_computer_failed: bool,
}

pub struct Session {
    context: Context,
    /// The last is shown. The first is the player's game, which waits while others lie on it.
    screens: Vec<Screen>,
    has_warned: bool,
    boards: clubs::DueBoards,
    events: Vec<Event>,
}

impl Session {
    /// A tab that has just loaded an address, with the place of its history entry if it has one.
    pub fn arrive(
        device: Box<dyn Device>,
        fragment: &str,
        place: Option<&str>,
    ) -> (Self, Vec<Event>) {
        let mut store = Store::new(device);
        let context = Context {
            rooms: Rooms::new(&mut store),
            store,
            puzzles: Collection::default(),
            has_computer_failed: false,
        };
        let screens = vec![Screen::Play(PlayScreen::first().into())];
        let mut session = Self {
            context,
            screens,
            has_warned: false,
            boards: Default::default(),
            events: vec![Event::Opened],
        };
        session.visit(fragment, place, true);
        let events = session.settle();
        (session, events)
    }

    pub fn send(&mut self, command: Command) -> Vec<Event> {
        let context = &mut self.context;
        context.rooms.read_clock(&mut context.store);
        match command {
            Command::Visit { fragment, place } => self.visit(&fragment, place.as_deref(), false),
            Command::Open(destination) => self.open(destination),
            Command::Leave if let [_, .., Screen::Club(_), _] = self.screens[..] => {
                self.screens.pop();
                self.events.push(Event::Opened);
            }
            Command::Leave if self.screens.len() > 1 => self.go(Transition::Leave),
            Command::Import(text) => self.import(&text),
            Command::Delete(id) => self.delete(&id),
            Command::ToggleMute => context.store.toggle(DeviceSetting::Muted),
            Command::ToggleHints => context.store.toggle(DeviceSetting::Hints),
            Command::ToggleThreats => context.store.toggle(DeviceSetting::Threats),
            Command::UsePuzzles(known) => context.puzzles.known = known,
            Command::StorageChanged { key } => context.store.notice(key.as_deref()),
            Command::Network(command) => context.rooms.apply(command, &mut context.store),
            Command::ComputerFailed => context.has_computer_failed = true,
            Command::RetryComputer => context.has_computer_failed = false,
            command => self.send_to_screen(command),
        }
        self.settle()
    }

    fn send_to_screen(&mut self, command: Command) {
        let screen = self.screens.last_mut().expect("the first screen stays");
        match screen.apply(command, &mut self.context) {
            Reply::Stay(event) => self.events.extend(event),
            Reply::Go(transition) => self.go(transition),
        }
    }

    /// The computer gets another chance on each new screen and in each new game.
    fn go(&mut self, transition: Transition) {
        self.context.has_computer_failed = false;
        self.events.push(Event::Opened);
        match transition {
            Transition::Open(screen) => {
                self.screens.truncate(usize::from(!screen.is_game()));
                self.screens.push(screen);
            }
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Return(command) => {
                self.screens.pop();
                self.send_to_screen(command);
            }
            Transition::Leave => self.screens.truncate(1),
        }
    }

    /// After each command, lets the rooms and the screens do what has become due.
    fn settle(&mut self) -> Vec<Event> {
        self.context.store.flush();
        self.open_due_board();
        let (wanted, Context { store, rooms, .. }) = (self.wanted(), &mut self.context);
        let orders = rooms.run(&wanted, store);
        for at in 0..self.screens.len() {
            match self.screens.get_mut(at).map(|screen| screen.catch_up(&mut self.context)) {
                Some(Reply::Go(transition)) => self.go(transition),
                Some(Reply::Stay(event)) if at + 1 == self.screens.len() => {
                    self.events.extend(event)
                }
                _ => {}
            }
        }
        if let Some(fault) = self.context.store.fault.filter(|_| !self.has_warned) {
            self.has_warned = true;
            self.events.push(Event::Unsaved { fault });
        }
        self.events.dedup();
        self.events.drain(..).chain(orders.into_iter().map(Event::Relay)).collect()
    }

    fn wanted(&self) -> Wanted {
        let is_wall = matches!(self.screen(), Screen::Club(club) if club.is_wall);
        Wanted {
            rooms: self.screens.iter().filter_map(Screen::room).map(Into::into).collect(),
            shown: self.screen().room().map(Into::into),
            clubs: self.screens.iter().filter_map(Screen::club).map(Into::into).collect(),
            wall: self.screen().club().filter(|_| is_wall).map(Into::into),
        }
    }

    fn screen(&self) -> &Screen {
        self.screens.last().expect("the first screen stays")
    }

    /// The game on the board, whichever screen shows it.
    pub fn shown(&self) -> &Game {
        self.screen().game()
    }

    /// The player's game, whatever is shown.
    pub fn game(&self) -> &Game {
        self.screens[0].game()
    }

    /// Those of the player's game, which puzzles and pasted moves follow.
    fn rules(&self) -> Rules {
        self.game().settings().rules
    }
}
