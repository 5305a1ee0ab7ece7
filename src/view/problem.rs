//! Errors as a reason with parameters, so that a page can put them in its own words.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    LinkError, MovesError, Refusal, SaveError, SeatsError, Setting, SettingsError, SetupError,
    Values,
};

/// The cause of a refusal. Moves, rows, columns and players count from 1 here, as people read them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    Over,
    NoSuchColumn,
    OutOfTurn {
        player: u8,
    },
    ColumnFull,
    TooManyMoves,
    NothingToUndo,
    NothingToRedo,
    NotAColumn {
        number: usize,
        text: String,
        cols: usize,
    },
    Unplayable {
        number: usize,
        cause: Box<Problem>,
    },
    UnknownSetting {
        text: String,
    },
    WrongChoice {
        setting: Setting,
        text: String,
        choices: Vec<&'static str>,
    },
    WrongNumber {
        setting: Setting,
        text: String,
        least: usize,
        most: usize,
        can_be_off: bool,
    },
    GivenTwice {
        text: String,
    },
    UnknownSeat {
        text: String,
    },
    TooManySeats {
        count: usize,
    },
    TooManyRows {
        count: usize,
    },
    WrongWidth {
        row: usize,
        cols: usize,
    },
    UnknownMark {
        text: String,
    },
    FloatingDisc {
        column: usize,
    },
    HasLine {
        player: u8,
    },
    TooLong,
    Empty,
    NotText,
    Damaged,
    CutShort,
    BrokenLink,
    UnclearMove {
        text: String,
    },
    WrongNumbering {
        text: String,
    },
    WrongRow {
        number: usize,
        text: String,
        row: usize,
    },
    Invitation,
    #[cfg(feature = "page")]
    BrokenInvitation,
    #[cfg(feature = "page")]
    BrokenClub,
    /// A club's games are for two.
    #[cfg(feature = "page")]
    ClubPlayers,
    /// A study's name or comment has more characters than this.
    #[cfg(feature = "page")]
    LongText {
        most: usize,
    },
    NewerFormat {
        text: String,
    },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Over => Self::Over,
            Refusal::Column => Self::NoSuchColumn,
            Refusal::Turn(player) => Self::OutOfTurn { player: player.number() },
            Refusal::Full => Self::ColumnFull,
            Refusal::Limit => Self::TooManyMoves,
            Refusal::NothingToUndo => Self::NothingToUndo,
            Refusal::NothingToRedo => Self::NothingToRedo,
        }
    }
}

impl From<SettingsError> for Problem {
    fn from(error: SettingsError) -> Self {
        match error {
            SettingsError::Unknown(text) => Self::UnknownSetting { text },
            SettingsError::Value { setting, value: text } => match setting.values() {
                Values::Choices(choices) => Self::WrongChoice { setting, text, choices },
                Values::Numbers { least, most, can_be_off } => {
                    Self::WrongNumber { setting, text, least, most, can_be_off }
                }
            },
        }
    }
}

impl From<SeatsError> for Problem {
    fn from(error: SeatsError) -> Self {
        match error {
            SeatsError::Unknown(text) => Self::UnknownSeat { text },
            SeatsError::TooMany(count) => Self::TooManySeats { count },
        }
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Settings(error) => error.into(),
            SetupError::Height(count) => Self::TooManyRows { count },
            SetupError::Width { row, cols } => Self::WrongWidth { row, cols },
            SetupError::Mark(text) => Self::UnknownMark { text },
            SetupError::Floating(column) => Self::FloatingDisc { column },
            SetupError::Line(player) => Self::HasLine { player: player.number() },
        }
    }
}

impl From<MovesError> for Problem {
    fn from(error: MovesError) -> Self {
        match error {
            MovesError::NotAColumn { number, text, cols } => {
                Self::NotAColumn { number, text, cols }
            }
            MovesError::Refused { number, refusal } => {
                Self::Unplayable { number, cause: Box::new(refusal.into()) }
            }
        }
    }
}

impl From<LinkError> for Problem {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::TooLong => Self::TooLong,
            LinkError::Conflict(text) => Self::GivenTwice { text },
            LinkError::Settings(error) => error.into(),
            LinkError::Setup(error) => error.into(),
            LinkError::Seats(error) => error.into(),
            LinkError::Moves(error) => error.into(),
        }
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Newer(text) => Self::NewerFormat { text },
            SaveError::Empty => Self::Empty,
            SaveError::NotText => Self::NotText,
            SaveError::CutShort => Self::CutShort,
            SaveError::Damaged => Self::Damaged,
            SaveError::Broken => Self::BrokenLink,
            SaveError::Unclear(text) => Self::UnclearMove { text },
            SaveError::Numbering(text) => Self::WrongNumbering { text },
            SaveError::WrongRow { number, text, row } => Self::WrongRow { number, text, row },
            SaveError::Invitation => Self::Invitation,
            SaveError::Link(error) => error.into(),
        }
    }
}
