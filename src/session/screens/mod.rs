//! The screens. Each owns its state, its commands and its view, and has a twin in `www/screens`.

mod club;
mod demo;
mod editor;
mod live;
mod play;
mod puzzle;
mod study;

use std::ops::{Deref, DerefMut};

pub use club::{ClubCommand, ClubScreen, ClubView, Founder, Inside, ListedClubGame};
pub use editor::{EditorCommand, EditorScreen};
pub use live::{Guest, Host, LiveCommand, LiveScreen, LiveView, Stage};
pub use play::{LiveGame, Offer, OfferKind, PlayCommand, PlayScreen, PlayView, Rung, Uncounted};
pub(super) use puzzle::Collection;
pub use puzzle::{
    Goal, KnownPuzzle, LESSONS, ListedPuzzle, Menu, Phase, Progress, PuzzleCommand, PuzzleScreen,
    PuzzleSet, PuzzleView,
};
use serde::Serialize;
pub use study::{Edit, StudyCommand, StudyScreen, StudyView};
use tsify::Tsify;

use super::{Answer, Command, Context, Event, Job, ScreenView, Sign};
use crate::Game;

pub(super) enum Screen {
    Play(Box<PlayScreen>),
    Live(Box<LiveScreen>),
    Club(Box<ClubScreen>),
    Study(Box<StudyScreen>),
    Puzzle(Box<PuzzleScreen>),
    Editor(Box<EditorScreen>),
}

/// What the board and the tools, which all screens share, may do.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
pub struct Allowed {
    /// Whether a person's move goes on from the position shown.
    pub play: bool,
    pub undo: bool,
    pub redo: bool,
    pub review: bool,
    pub hints: bool,
}

pub(super) enum Transition {
    /// A game takes the place of all screens, and any other screen that of all but the game.
    Open(Screen),
    /// The screen that is shown waits under this one.
    Push(Screen),
    /// To the screen that waits, which gets this command.
    Return(Command),
    /// To the game.
    Leave,
}

pub(super) enum Reply {
    Stay(Option<Event>),
    Go(Transition),
}

impl Reply {
    const NOTHING: Self = Self::Stay(None);

    fn open(screen: impl Into<Screen>) -> Self {
        Self::Go(Transition::Open(screen.into()))
    }
}

/// What every screen does.
pub(super) trait Behaviour {
    /// What the board shows.
    fn game(&self) -> &Game;
    fn allowed(&self, context: &Context) -> Allowed;
    fn view(&self, context: &Context) -> ScreenView;
    /// What the address holds.
    fn fragment(&self) -> String;

    fn signs(&self) -> Vec<Sign> {
        Vec::new()
    }

    fn jobs(&self) -> Vec<Job> {
        Vec::new()
    }

    fn play(&mut self, _column: usize, _context: &mut Context) -> Option<Event> {
        None
    }

    /// Undo, or Redo.
    fn step(&mut self, _is_forward: bool, _context: &mut Context) -> Option<Event> {
        None
    }

    fn answer(&mut self, _after: usize, _answer: Answer, _context: &mut Context) -> Option<Event> {
        None
    }

    /// Called after every command, for what has changed outside the screen.
    fn catch_up(&mut self, _context: &mut Context) -> Reply {
        Reply::NOTHING
    }
}

macro_rules! screens {
    ($($variant:ident($screen:ty)),*) => {
        $(impl From<$screen> for Screen {
            fn from(screen: $screen) -> Self {
                Self::$variant(screen.into())
            }
        })*

        impl Deref for Screen {
            type Target = dyn Behaviour;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$variant(screen) => &**screen),* }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$variant(screen) => &mut **screen),* }
            }
        }
    };
}

screens!(
    Play(PlayScreen),
    Live(LiveScreen),
    Club(ClubScreen),
    Study(StudyScreen),
    Puzzle(PuzzleScreen),
    Editor(EditorScreen)
);

impl Screen {
    pub fn apply(&mut self, command: Command, context: &mut Context) -> Reply {
        match (self, command) {
            (Self::Play(screen), Command::Play(command)) => screen.apply(command, context),
            (Self::Live(screen), Command::Live(command)) => screen.apply(command, context),
            (Self::Club(screen), Command::Club(command)) => screen.apply(command, context),
            (Self::Study(screen), Command::Study(command)) => screen.apply(command, context),
            (Self::Puzzle(screen), Command::Puzzle(command)) => screen.apply(command, context),
            (Self::Editor(screen), Command::Editor(command)) => screen.apply(command, context),
            (screen, Command::Move { after, column }) if after == screen.game().moves().len() => {
                Reply::Stay(screen.play(column, context))
            }
            (screen, Command::Undo) => Reply::Stay(screen.step(false, context)),
            (screen, Command::Redo) => Reply::Stay(screen.step(true, context)),
            (screen, Command::Answer { after, answer }) => {
                Reply::Stay(screen.answer(after, answer, context))
            }
            _ => Reply::NOTHING,
        }
    }

    pub fn is_game(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Live(_))
    }

    /// The id of the stored game that is played on it.
    pub fn game_id(&self) -> Option<&str> {
        match self {
            Self::Play(screen) => screen.id(),
            Self::Live(screen) => screen.id(),
            _ => None,
        }
    }

    /// The id of this device's place in the club that it shows, or whose game it shows.
    pub fn club(&self) -> Option<&str> {
        match self {
            Self::Club(screen) => screen.id(),
            Self::Live(screen) => screen.club(),
            _ => None,
        }
    }

    /// The id of the room in which it has a place.
    pub fn room(&self) -> Option<&str> {
        if let Self::Live(screen) = self { screen.room() } else { None }
    }
}
