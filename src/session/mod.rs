//! The one owner of what a tab shows: the game, its history and seats, the screens, and storing.
//! It takes commands and returns events. It serves the page, and may change in any release.

mod aside;
mod demo;
mod device;
mod editor;
mod later;
mod lessons;
mod listing;
mod live;
mod messages;
mod offers;
mod opening;
mod progress;
mod puzzle;
mod review;
mod route;
mod screens;
mod shelf;
mod sight;
mod table;
mod writing;

pub use demo::{Sign, SignKind};
pub use device::{Device, StorageFault};
pub use editor::Stroke;
pub(crate) use later::later;
pub use lessons::{Course, LESSONS};
pub use listing::{Listed, ListedLine, Listing};
pub use live::{Errand, Guest, LiveCommand, LiveView, Stage};
pub use messages::{Answer, Command, Event, Job, Preference, Source, Task};
pub use offers::{Offer, OfferKind, Rung};
pub use progress::{Known, Progress};
pub use puzzle::{Phase, Slip};
pub use review::Edit;
pub use sight::{Allowed, Sight};
pub use writing::Links;

use self::aside::Aside;
use self::progress::Collection;
use self::shelf::Shelf;
use self::table::Table;
pub use crate::view::{Explanation, Hint, Problem, Review as Judgement, Thrown, Verdict};
use crate::{Game, Seat};

pub struct Session {
    shelf: Shelf,
    table: Table,
    aside: Option<Aside>,
    live: live::Live,
    collection: Collection,
    /// The puzzles opened on this visit.
    met: Vec<String>,
    /// Until it is tried again, people may move for it.
    has_computer_failed: bool,
    has_warned: bool,
    events: Vec<Event>,
}

impl Session {
    /// A tab that has just loaded an address, with the place of its history entry if it has one.
    pub fn arrive(
        device: Box<dyn Device>,
        fragment: &str,
        place: Option<&str>,
    ) -> (Self, Vec<Event>) {
        let mut session = Self {
            shelf: Shelf::new(device),
            table: Table::first(),
            aside: None,
            live: live::Live::default(),
            collection: Collection::default(),
            met: Vec::new(),
            has_computer_failed: false,
            has_warned: false,
            events: vec![Event::Opened],
        };
        session.visit(fragment, place, true);
        let events = session.take_events();
        (session, events)
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let (allowed, is_table) =
            (self.allowed(), self.aside.is_none() && self.table.visit.is_none());
        match command {
            Command::Visit { fragment, place } => self.visit(fragment, place, false),
            Command::Play { after, .. } if after != self.shown().moves().len() => {}
            Command::Play { seat, column, .. } if is_table => self.play(seat, column),
            Command::Undo if is_table => self.step(self.stops()[0]),
            Command::Redo if is_table => self.step(self.stops()[1]),
            Command::Answer { after, answer } if is_table => self.answer(after, answer),
            Command::Pause(is_paused) if allowed.pause => {
                self.table.pause(is_paused, &mut self.shelf)
            }
            Command::SwapOpponent if allowed.swap => {
                self.table.swap_opponent(&mut self.shelf);
                self.enter(None);
            }
            Command::PlayAgain if allowed.again => self.start(self.table.game.restarted()),
            Command::TakeOffer => self.take_offer(),
            Command::Leave if allowed.leave => self.enter(None),
            Command::Switch(preference) => {
                self.shelf.set_flag(preference.into(), !self.prefers(preference))
            }
            Command::ComputerFailed if is_table => self.has_computer_failed = true,
            Command::RetryComputer => self.has_computer_failed = false,
            Command::StorageChanged(key) if is_table => self.shelf.notice(key),
            Command::Pause(_) | Command::SwapOpponent | Command::PlayAgain | Command::Leave => {}
            command => later(|| self.apply_later(command)),
        }
        self.take_events()
    }

    fn take_events(&mut self) -> Vec<Event> {
        if let Some(fault) = self.shelf.fault().filter(|_| !self.has_warned) {
            self.has_warned = true;
            self.events.push(Event::Unsaved { fault });
        }
        self.events.dedup();
        std::mem::take(&mut self.events)
    }

    /// The computer gets another chance on each new screen and in each new game.
    fn enter(&mut self, aside: Option<Aside>) {
        (self.aside, self.has_computer_failed) = (aside, false);
        self.events.push(Event::Opened);
    }

    fn start(&mut self, game: Game) {
        let table = Table::start(game, &mut self.shelf);
        self.open(table);
    }

    fn step(&mut self, stop: Option<usize>) {
        self.events.extend(stop.and_then(|count| self.table.go_to(count, &mut self.shelf)));
    }

    fn play(&mut self, seat: Seat, column: usize) {
        let may_move = if seat == Seat::Human {
            self.allowed().play
        } else {
            seat == self.table.seat_to_move()
        };
        if may_move {
            let played = self.table.play(seat, column, &mut self.shelf);
            self.events.push(Event::played(column, played));
        }
    }

    fn answer(&mut self, after: usize, answer: Answer) {
        if let Answer::Column(column) = answer
            && self.table.job().is_some_and(|job| job.after == after)
        {
            self.play(self.table.seat_to_move(), column);
        }
    }

    fn prefers(&self, preference: Preference) -> bool {
        self.shelf.flag(preference.into())
    }

    /// Copies some games of format 1 into format 2, and says whether more are waiting.
    pub fn upgrade(&mut self) -> bool {
        self.shelf.upgrade()
    }

    /// The game on the board, whichever screen shows it.
    pub fn shown(&self) -> &Game {
        self.aside.as_ref().map_or(&self.table.game, Aside::shown)
    }

    /// The game in play, whatever is shown.
    pub fn game(&self) -> &Game {
        &self.table.game
    }
}
