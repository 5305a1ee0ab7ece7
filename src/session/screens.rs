//! The commands of dialogs, and of the screens other than the first.

use super::editor::Editor;
use super::puzzle::Puzzle;
use super::review::Review;
use super::route::Route;
use super::{Aside, Command, Event, LiveCommand, Phase, Session, Source};
use crate::live::Intent;
use crate::{Game, Level, Player, Record, Seat};

impl Session {
    pub(super) fn apply_later(&mut self, command: Command) {
        let phase = self.puzzle().map(|puzzle| puzzle.phase);
        self.in_review(Review::catch_up);
        match command {
            Command::Play { seat: Seat::Human, column, .. } if self.aside.is_none() => {
                self.apply_live(LiveCommand::Act(Intent::Move(column)))
            }
            Command::Play { seat: Seat::Human, column, .. } => {
                self.in_aside(|aside| aside.play(column))
            }
            Command::Live(command) => self.apply_live(command),
            Command::Undo => self.in_aside(|aside| aside.step(false)),
            Command::Redo => self.in_aside(|aside| aside.step(true)),
            Command::Answer { after, answer } => self.in_aside(|aside| aside.answer(after, answer)),
            Command::ComputerFailed => self.has_computer_failed = true,
            Command::StorageChanged(key) => self.shelf.notice(key),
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
            Command::Review if self.allowed().review && self.review().is_none() => {
                self.start_review()
            }
            Command::GoTo(position) => self.in_review(|review, _| review.go_to(position)),
            Command::GoToListed(index) => self.in_review(|review, _| review.go_to_listed(index)),
            Command::GoToSibling { is_next } => {
                self.in_review(|review, _| review.go_to_sibling(is_next))
            }
            Command::Edit(edit) => self.in_review(|review, _| review.edit(edit)),
            Command::ShowLine { is_better } => self.in_aside(|aside| aside.show_line(is_better)),
            Command::TryAgain => self.in_review(|review, _| {
                review.wants_retry = true;
                None
            }),
            Command::RetryMistake => self.retry_mistake(),
            Command::SetUp => {
                let shown =
                    if self.allowed().hints { self.shown() } else { &self.shown().restarted() };
                self.step_aside(Aside::Editor(Editor::new(shown)))
            }
            Command::Stroke(stroke) => self.in_aside(|aside| {
                if let Aside::Editor(editor) = aside { editor.apply(stroke) } else { None }
            }),
            Command::PlayOn(level) if self.allowed().paint => self.play_on(level),
            Command::Puzzle { link, set } => {
                let start = Record::from_link(link).map_or(0, |record| record.move_count());
                let followed = self.follow(Route::Puzzle { start, set, goal: 0 }, link);
                self.report(Source::Link, followed);
            }
            Command::Lesson(index) => {
                self.step_aside(Aside::Puzzle(Puzzle::lesson(index, "").into()))
            }
            Command::Hint => self.ask_for_help(Phase::Hinting),
            Command::ShowSolution => self.ask_for_help(Phase::Showing),
            _ => {}
        }
        self.in_review(|review, shelf| {
            review.keep(shelf);
            None
        });
        self.retry_if_ready();
        self.rejoin();
        self.run_live();
        if !self.events.contains(&Event::Opened) {
            self.note_progress(phase);
        }
    }

    pub(super) fn step_aside(&mut self, aside: Aside) {
        self.enter(Some(aside));
        self.meet_puzzle();
    }

    fn in_aside(&mut self, act: impl FnOnce(&mut Aside) -> Option<Event>) {
        self.events.extend(self.aside.as_mut().and_then(act));
    }

    fn in_review(&mut self, act: impl FnOnce(&mut Review, &mut super::Shelf) -> Option<Event>) {
        if let Some(Aside::Review(review)) = &mut self.aside {
            self.events.extend(act(review, &mut self.shelf));
        }
    }

    pub(super) fn review(&self) -> Option<&Review> {
        if let Aside::Review(review) = self.aside.as_ref()? { Some(review) } else { None }
    }

    fn delete(&mut self, id: &str) {
        self.delete_room(id);
        self.shelf.delete(id);
        if self.table.id.as_deref() == Some(id) {
            self.start(self.table.local_game().restarted());
        }
    }

    fn start_review(&mut self) {
        let (game, id) =
            (self.shown().clone(), self.table.id.as_deref().filter(|_| self.aside.is_none()));
        let review = Review::of_game(game, id, &mut self.shelf);
        self.step_aside(Aside::Review(review.into()));
    }

    /// A new game from the position that was set up, in which the player has the move.
    fn play_on(&mut self, level: Option<Level>) {
        let (game, other) = (self.shown().clone(), level.map_or(Seat::Human, Seat::Computer));
        let seat = |player| if player == game.turn() { Seat::Human } else { other };
        let seats: Vec<_> = Player::all(game.settings().players).map(seat).collect();
        self.start(game.seated(&seats));
    }

    /// Leaves the review for another line of the reviewed game.
    fn retry_if_ready(&mut self) {
        let Some(review) = self.review().filter(|review| review.wants_retry) else { return };
        let Some(mut game) = review.retry(!self.has_computer_failed) else { return };
        let opened = match review.played_game(&self.shelf) {
            Some(id) if Some(&id) == self.table.id.as_ref() => Ok(()),
            Some(id) => self.resume(&id, None).map_err(Into::into),
            None => self.follow(Route::Game, &review.whole_link()),
        };
        if opened.is_err() {
            self.enter(None);
            return self.report(Source::StoredGame, opened);
        }
        game.clear_redo();
        self.table.branch(game.seated(self.table.game.seats()), &mut self.shelf);
        self.enter(None);
    }

    /// From the review to the first mistake, from each to the next, and from the last back to the review.
    fn retry_mistake(&mut self) {
        let (mut review, from) = match self.aside.take() {
            Some(Aside::Review(review)) => (review, 0),
            Some(Aside::Puzzle(mut puzzle)) if puzzle.origin.is_some() => {
                let Some(review) = puzzle.origin.take() else { return };
                (review, puzzle.start + 1)
            }
            other => return self.aside = other,
        };
        self.step_aside(match review.own_mistakes().into_iter().find(|&count| count >= from) {
            Some(count) => {
                Aside::Puzzle(Puzzle::retry(review.before_mistake(count), review).into())
            }
            None => Aside::Review(review),
        });
    }
}
