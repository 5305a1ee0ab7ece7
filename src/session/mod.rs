//! The one owner of what a tab shows: the game, its history and seats, the screens, and storing.
//! It takes commands and returns events. It serves the page, and may change in any release.

mod device;
mod listing;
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
pub use listing::{Listed, ListedLine, Listing};
pub use messages::{Answer, Command, Event, Job, Preference, Source, Task};
pub use offers::{Offer, OfferKind, Rung};
pub use progress::{Known, Progress};
pub use puzzle::{Phase, Slip};
pub use sight::{Allowed, Sight};

use self::progress::Collection;
use self::puzzle::Puzzle;
use self::review::Review;
use self::route::Route;
use self::shelf::Shelf;
use self::table::Table;
pub use crate::view::{Hint, Problem, Review as Judgement, Thrown, Verdict};
use crate::{Game, Record, Refusal, Seat};

/// A review and a puzzle show a game of their own, while the one on the table waits.
enum Screen {
    Game,
    Review(Box<Review>),
    Puzzle(Box<Puzzle>),
}

pub struct Session {
    shelf: Shelf,
    table: Table,
    screen: Screen,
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
            screen: Screen::Game,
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
        let (allowed, phase) = (self.allowed(), self.puzzle().map(|puzzle| puzzle.phase));
        match command {
            Command::Visit { fragment, place } => self.visit(fragment, place, false),
            Command::Play { seat, after, column } => self.play(seat, after, column),
            Command::Undo => self.step(self.stops()[0]),
            Command::Redo => self.step(self.stops()[1]),
            Command::Pause(is_paused) if allowed.pause => {
                self.table.pause(is_paused, &mut self.shelf)
            }
            Command::SwapOpponent if allowed.swap => {
                self.table.swap_opponent(&mut self.shelf);
                self.enter(Screen::Game);
            }
            Command::NewGame(link) => {
                let started = Game::from_link(link).map(|game| self.choose_game(game.restarted()));
                self.report(Source::Link, started.map_err(Into::into));
            }
            Command::PlayAgain if allowed.again => self.start(self.table.game.restarted()),
            Command::Challenge(level) => self.challenge(level),
            Command::TakeOffer => self.take_offer(),
            Command::Resume { id, link } => {
                let resumed = self.resume(id, link);
                self.report(Source::StoredGame, resumed);
            }
            Command::Delete(id) => self.delete(id),
            Command::Import(text) => {
                let imported = self.import(text);
                self.report(Source::Text, imported);
            }
            Command::Review if allowed.review && matches!(self.screen, Screen::Game) => {
                let position = self.table.game.moves().len();
                self.enter(Screen::Review(Review::new(self.table.game.clone(), position).into()));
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
            Command::Lesson(index) => self.enter(Screen::Puzzle(Puzzle::lesson(index, "").into())),
            Command::Hint => self.ask_for_help(Phase::Hinting),
            Command::ShowSolution => self.ask_for_help(Phase::Showing),
            Command::Leave if allowed.leave => self.enter(Screen::Game),
            Command::Switch(preference) => {
                self.shelf.set_flag(preference.into(), !self.prefers(preference))
            }
            Command::Answer { after, answer } => self.answer(after, answer),
            Command::ComputerFailed => self.has_computer_failed = true,
            Command::RetryComputer => self.has_computer_failed = false,
            Command::StorageChanged(key) => self.shelf.notice(key),
            Command::Pause(_)
            | Command::SwapOpponent
            | Command::PlayAgain
            | Command::Review
            | Command::Leave => {}
        }
        self.retry_if_ready();
        if !self.events.contains(&Event::Opened) {
            self.note_progress(phase);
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
    fn enter(&mut self, screen: Screen) {
        (self.screen, self.has_computer_failed) = (screen, false);
        self.meet_puzzle();
        self.events.push(Event::Opened);
    }

    fn start(&mut self, game: Game) {
        let table = Table::start(game, &mut self.shelf);
        self.open(table);
    }

    fn delete(&mut self, id: &str) {
        self.shelf.delete(id);
        if self.table.id.as_deref() == Some(id) {
            self.start(self.table.game.restarted());
        }
    }

    fn in_review(&mut self, act: impl FnOnce(&mut Review) -> Option<Event>) {
        if let Screen::Review(review) = &mut self.screen {
            self.events.extend(act(review));
        }
    }

    fn step(&mut self, stop: Option<usize>) {
        let Some(move_count) = stop else { return };
        self.events.extend(match &mut self.screen {
            Screen::Game => self.table.go_to(move_count, &mut self.shelf),
            Screen::Review(review) => review.go_to(move_count),
            Screen::Puzzle(puzzle) => puzzle.take_back(),
        });
    }

    fn play(&mut self, seat: Seat, after: usize, column: usize) {
        if after != self.shown().moves().len() {
            return;
        }
        let may_move = if seat == Seat::Human {
            self.allowed().play
        } else {
            seat == self.table.seat_to_move()
        };
        let played = match &mut self.screen {
            Screen::Game if may_move => self.table.play(seat, column, &mut self.shelf),
            Screen::Puzzle(puzzle) if may_move && seat == Seat::Human => puzzle.play(column),
            Screen::Review(review) if seat == Seat::Human => {
                let Some(game) = review.game_for(column) else { return };
                self.play_instead(game, column)
            }
            _ => return,
        };
        self.events.push(
            played.unwrap_or_else(|refusal| Event::Refused { column, problem: refusal.into() }),
        );
    }

    fn play_instead(&mut self, game: Game, column: usize) -> Result<Event, Refusal> {
        game.preview(game.turn(), column)?;
        self.branch(game);
        self.table.play(Seat::Human, column, &mut self.shelf)
    }

    fn retry_if_ready(&mut self) {
        if let Screen::Review(review) = &self.screen
            && review.wants_retry
            && let Some(game) = review.retry(!self.has_computer_failed)
        {
            self.branch(game);
        }
    }

    /// Leaves the review for another line of the reviewed game.
    fn branch(&mut self, mut game: Game) {
        let Screen::Review(review) = &self.screen else { return };
        let whole = review.whole_link();
        if whole != self.table.game.link_after(self.table.length()) {
            let followed = self.follow(Route::Game, &whole);
            self.report(Source::Link, followed);
        }
        game.clear_redo();
        self.table.branch(game, &mut self.shelf);
        self.enter(Screen::Game);
    }

    fn answer(&mut self, after: usize, answer: Answer) {
        match (&mut self.screen, answer) {
            (Screen::Game, Answer::Column(column)) if self.table.job().is_some() => {
                self.play(self.table.seat_to_move(), after, column);
            }
            (Screen::Game, _) => {}
            (Screen::Review(review), answer) => self.events.extend(review.answer(after, answer)),
            (Screen::Puzzle(puzzle), answer) => self.events.extend(puzzle.answer(after, answer)),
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
        match &self.screen {
            Screen::Game => &self.table.game,
            Screen::Review(review) => review.shown(),
            Screen::Puzzle(puzzle) => &puzzle.game,
        }
    }

    /// The game in play, whatever is shown.
    pub fn game(&self) -> &Game {
        &self.table.game
    }
}
