//! What a session is told, and what it tells.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Answer;
use super::rooms::{NetworkCommand, RelayOrder};
use super::screens::{
    ClubCommand, EditorCommand, Founder, Host, KnownPuzzle, LiveCommand, PlayCommand,
    PuzzleCommand, PuzzleSet, StudyCommand,
};
use crate::store::{ImportSummary, StorageFault};
use crate::view::{Effect, Problem};
use crate::{Game, Level, Refusal, Rules};

/// A command that the screen does not allow, or that names a move number that is past, does nothing.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The address was opened or walked to. `place` is that of its history entry, if it has one.
    Visit {
        fragment: String,
        place: Option<String>,
    },
    Open(Destination),
    /// Back to the game, or to the club that this screen was opened from.
    Leave,
    /// A file or pasted text.
    Import(String),
    /// A game, a study or a club, by its id.
    Delete(String),
    ToggleMute,
    ToggleHints,
    ToggleThreats,
    /// Tells of the site's puzzles, which come after the first download.
    UsePuzzles(Vec<KnownPuzzle>),
    /// Another tab changed this key, or any.
    StorageChanged {
        key: Option<String>,
    },
    Network(NetworkCommand),

    /// A person's move, which follows `after` others.
    Move {
        after: usize,
        column: usize,
    },
    Undo,
    Redo,
    /// To a job for the position after `after` moves.
    Answer {
        after: usize,
        answer: Answer,
    },
    ComputerFailed,
    RetryComputer,

    Play(PlayCommand),
    Live(LiveCommand),
    Club(ClubCommand),
    Study(StudyCommand),
    Puzzle(PuzzleCommand),
    Editor(EditorCommand),
}

/// What can be opened from any screen.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Destination {
    /// With the settings and the seats of a link.
    NewGame(String),
    /// A new game against a level, with the start and the sides of a link or else of the player's game.
    Challenge {
        level: Level,
        #[tsify(optional)]
        link: Option<String>,
    },
    /// A game by the other rules.
    Rules(Rules),
    /// A stored game where it was left, or at one of its links.
    Stored {
        id: String,
        link: Option<String>,
    },
    Invitation(Host),
    NewClub(Founder),
    /// By the id of this device's place in it.
    Club(String),
    /// Of the position shown.
    Study,
    Editor,
    /// A set where the player has got to, or at one of its puzzles.
    Puzzle {
        set: PuzzleSet,
        #[tsify(optional)]
        link: Option<String>,
    },
}

/// What could not be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Link,
    Text,
    LastGame,
    StoredGame,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// The board shows another game.
    Opened,
    /// It shows another position on the same screen, and no move led there.
    Changed,
    Moved {
        effect: Effect,
        backwards: bool,
    },
    Refused {
        column: usize,
        problem: Problem,
    },
    Unopened {
        source: Source,
        problem: Problem,
    },
    Imported(ImportSummary),
    /// It comes once in a visit.
    Unsaved {
        fault: StorageFault,
    },
    Relay(RelayOrder),
}

impl Event {
    pub(super) fn moved(game: &Game) -> Self {
        Self::Moved { effect: Effect::last(game).expect("a move was made"), backwards: false }
    }

    pub(super) fn refused(column: usize, refusal: Refusal) -> Self {
        Self::Refused { column, problem: refusal.into() }
    }

    /// Undoes or redoes to a move count, and tells of the last step, if there is one.
    pub(super) fn going_to(game: &mut Game, move_count: usize) -> Option<Self> {
        let from = game.moves().len();
        if move_count >= from {
            game.go_to(move_count);
            return (game.moves().len() > from).then(|| Self::moved(game));
        }
        game.go_to(move_count + 1);
        let effect = Effect::last(game)?;
        game.go_to(move_count);
        Some(Self::Moved { effect, backwards: true })
    }
}
