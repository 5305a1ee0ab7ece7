//! The one owner of what a tab shows: the game, its history and seats, the screens, and storing.
//! It takes commands and returns events. It serves the page, and may change in any release.

mod aside;
mod device;
mod later;
mod listing;
mod live;
mod messages;
mod offers;
mod opening;
mod progress;
mod puzzle;
mod review;
mod route;
mod shelf;
mod sight;
mod study;
mod table;
mod writing;

pub use device::{Device, StorageFault};
pub(crate) use later::later;
pub use listing::{Listed, ListedLine, Listing};
pub use live::{Errand, Guest, LiveCommand, LiveView, Stage};
pub use messages::{Answer, Command, Event, Job, Preference, Source, Task};
pub use offers::{Offer, OfferKind, Rung};
pub use progress::{Known, Progress};
pub use puzzle::{Phase, Slip};
pub use sight::{Allowed, Sight};

use self::aside::Aside;
use self::progress::Collection;
use self::puzzle::Puzzle;
use self::review::Review;
use self::route::Route;
use self::shelf::Shelf;
use self::table::Table;
use crate::live::Intent;
pub use crate::view::{Hint, Problem, Review as Judgement, Thrown, Verdict};
use crate::{Game, Record, Refusal, Seat};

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
            Command::StorageChanged(key) => self.shelf.notice(key),
            Command::Pause(_) | Command::SwapOpponent | Command::PlayAgain | Command::Leave => {}
            command => later(|| self.apply_later(command)),
        }
        self.take_events()
    }

    /// The commands of dialogs, and of the screens other than the first.
    fn apply_later(&mut self, command: Command) {
        let phase = self.puzzle().map(|puzzle| puzzle.phase);
        match command {
            Command::Play { seat: Seat::Human, column, .. } if self.aside.is_none() => {
                self.apply_live(LiveCommand::Act(Intent::Move(column)))
            }
            Command::Play { seat: Seat::Human, column, .. } => self.play_aside(column),
            Command::Live(command) => self.apply_live(command),
            Command::Undo => self.in_aside(|aside| aside.step(false)),
            Command::Redo => self.in_aside(|aside| aside.step(true)),
            Command::Answer { after, answer } => self.in_aside(|aside| aside.answer(after, answer)),
            Command::ComputerFailed => self.has_computer_failed = true,
            Command::NewGame(link) => {
                let started = Game::from_link(link).map(|game| self.choose_game(game.restarted()));
                self.report(Source::Link, started);
            }
            Command::Challenge(level) => self.challenge(level),
            Command::Resume { id, link } => {
                let resumed = self.resume(id, link);
                self.report(Source::StoredGame, resumed);
            }
            Command::Delete(id) => self.delete(id),
            Command::Import(text) => {
                let imported = self.import(text);
                self.report(Source::Text, imported);
            }
            Command::Review if self.allowed().review && self.aside.is_none() => {
                let position = self.table.game.moves().len();
                self.step_aside(Aside::Review(
                    Review::new(self.table.local_game(), position).into(),
                ));
            }
            Command::GoTo(position) => self.in_review(|review| review.go_to(position)),
            Command::ShowBetterLine => self.in_review(Review::show_better_line),
            Command::TryAgain => self.in_review(|review| {
                review.wants_retry = true;
                None
            }),
            Command::Puzzle { link, set } => {
                let start = Record::from_link(link).map_or(0, |record| record.move_count());
                let followed = self.follow(Route::Puzzle { start, set }, link);
                self.report(Source::Link, followed);
            }
            Command::Lesson(index) => {
                self.step_aside(Aside::Puzzle(Puzzle::lesson(index, "").into()))
            }
            Command::Hint => self.ask_for_help(Phase::Hinting),
            Command::ShowSolution => self.ask_for_help(Phase::Showing),
            _ => {}
        }
        self.retry_if_ready();
        self.rejoin();
        self.run_live();
        if !self.events.contains(&Event::Opened) {
            self.note_progress(phase);
        }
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

    fn step_aside(&mut self, aside: Aside) {
        self.enter(Some(aside));
        self.meet_puzzle();
    }

    fn start(&mut self, game: Game) {
        let table = Table::start(game, &mut self.shelf);
        self.open(table);
    }

    fn delete(&mut self, id: &str) {
        self.delete_room(id);
        self.shelf.delete(id);
        if self.table.id.as_deref() == Some(id) {
            self.start(self.table.local_game().restarted());
        }
    }

    fn in_aside(&mut self, act: impl FnOnce(&mut Aside) -> Option<Event>) {
        self.events.extend(self.aside.as_mut().and_then(act));
    }

    fn in_review(&mut self, act: impl FnOnce(&mut Review) -> Option<Event>) {
        self.in_aside(|aside| if let Aside::Review(review) = aside { act(review) } else { None });
    }

    fn review(&self) -> Option<&Review> {
        if let Aside::Review(review) = self.aside.as_ref()? { Some(review) } else { None }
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

    fn play_aside(&mut self, column: usize) {
        let played = match self.aside.as_mut() {
            Some(Aside::Puzzle(puzzle)) if puzzle.takes_moves() => puzzle.play(column),
            Some(Aside::Review(review)) => {
                let Some(game) = review.game_for(column) else { return };
                self.play_instead(game, column)
            }
            _ => return,
        };
        self.events.push(Event::played(column, played));
    }

    fn play_instead(&mut self, game: Game, column: usize) -> Result<Event, Refusal> {
        game.preview(game.turn(), column)?;
        self.branch(game);
        self.table.play(Seat::Human, column, &mut self.shelf)
    }

    fn retry_if_ready(&mut self) {
        if let Some(review) = self.review()
            && review.wants_retry
            && let Some(game) = review.retry(!self.has_computer_failed)
        {
            self.branch(game);
        }
    }

    /// Leaves the review for another line of the reviewed game.
    fn branch(&mut self, mut game: Game) {
        let Some(review) = self.review() else { return };
        let whole = review.whole_link();
        if self.table.visit.is_some() || whole != self.table.game.link_after(self.table.length()) {
            let followed = self.follow(Route::Game, &whole);
            self.report(Source::Link, followed);
        }
        game.clear_redo();
        self.table.branch(game, &mut self.shelf);
        self.enter(None);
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
