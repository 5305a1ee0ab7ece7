//! The settings of a game: their defaults, limits and spelling.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Player, Tie, words};
use crate::board::Rules;

/// The most rows or columns in a game, and the longest line.
pub const MAX_SIDE: usize = 200;

const MAX_COUNT: usize = u32::MAX as usize;

/// Whether a full board ends a push-up game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FullBoard {
    /// Play goes on, and every move ejects a disc.
    #[default]
    PlayOn,
    /// The game is drawn.
    Draw,
}

/// What a game is played with. [`Game::new`](crate::Game::new) checks the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// How a disc enters a column.
    pub rules: Rules,
    /// 1 to 200.
    pub rows: usize,
    /// 1 to 200.
    pub cols: usize,
    /// The length of a winning line, 2 to 200.
    pub connect: usize,
    /// 2 to 8.
    pub players: usize,
    /// Who wins when one push gives several players a line.
    pub tie: Tie,
    /// The occurrence of a position that draws, 2 or more; 0 is off.
    pub repetitions: usize,
    /// The game is drawn once this many moves brought no win; 0 is off.
    pub move_cap: usize,
    /// Whether a full board ends a push-up game.
    pub full_board: FullBoard,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            rows: 6,
            cols: 7,
            connect: 4,
            players: 2,
            tie: Tie::default(),
            repetitions: 3,
            move_cap: 0,
            full_board: FullBoard::default(),
        }
    }
}

/// The name of one field of [`Settings`], as links and the tool spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each is documented on its field")]
pub enum Setting {
    Rules,
    Rows,
    Cols,
    Connect,
    Players,
    Tie,
    Repetitions,
    MoveCap,
    FullBoard,
}

/// Why settings were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    /// No setting has this name.
    #[error("there is no setting \"{0}\"; the settings are {all}", all = words::choices::<Setting>())]
    Unknown(String),
    /// The setting cannot have this value.
    #[error("{setting} must be {}, not \"{value}\"", setting.allowed())]
    Value {
        /// The setting at fault.
        setting: Setting,
        /// What it was given.
        value: String,
    },
}

impl Setting {
    /// Every setting, in the order that links list them.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The range of a numeric setting. `repetitions` may also be 0.
    fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Rows | Self::Cols => 1..=MAX_SIDE,
            Self::Connect => 2..=MAX_SIDE,
            Self::Players => 2..=Player::MAX_COUNT,
            Self::Repetitions => 2..=MAX_COUNT,
            _ => 0..=MAX_COUNT,
        }
    }

    fn allows(self, number: usize) -> bool {
        self.range().contains(&number) || (self == Self::Repetitions && number == 0)
    }

    /// The values that this setting takes, in words.
    pub fn allowed(self) -> String {
        let (least, most) = self.range().into_inner();
        match self {
            Self::Rules => format!("one of {}", words::choices::<Rules>()),
            Self::Tie => format!("one of {}", words::choices::<Tie>()),
            Self::FullBoard => format!("one of {}", words::choices::<FullBoard>()),
            Self::Repetitions => format!("0 (off) or a whole number from {least} to {most}"),
            _ => format!("a whole number from {least} to {most}"),
        }
    }

    pub(crate) fn refuse(self, value: &str) -> SettingsError {
        SettingsError::Value { setting: self, value: words::excerpt(value) }
    }
}

impl FromStr for Setting {
    type Err = SettingsError;

    /// Reads `move-cap`, `moveCap` and `Move cap` alike.
    fn from_str(name: &str) -> Result<Self, SettingsError> {
        words::find(name).ok_or_else(|| SettingsError::Unknown(words::excerpt(name)))
    }
}

impl Settings {
    /// The default settings under classic rules.
    pub fn classic() -> Self {
        Self { rules: Rules::Classic, ..Self::default() }
    }

    /// One setting as text.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Rules => self.rules.to_string(),
            Setting::Rows => self.rows.to_string(),
            Setting::Cols => self.cols.to_string(),
            Setting::Connect => self.connect.to_string(),
            Setting::Players => self.players.to_string(),
            Setting::Tie => self.tie.to_string(),
            Setting::Repetitions => self.repetitions.to_string(),
            Setting::MoveCap => self.move_cap.to_string(),
            Setting::FullBoard => self.full_board.to_string(),
        }
    }

    /// Changes one setting from text. Letter case and spaces around it make no difference.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), SettingsError> {
        let refusal = || setting.refuse(value);
        let number =
            || value.trim().parse().ok().filter(|&n| setting.allows(n)).ok_or_else(refusal);
        match setting {
            Setting::Rules => self.rules = words::find(value).ok_or_else(refusal)?,
            Setting::Rows => self.rows = number()?,
            Setting::Cols => self.cols = number()?,
            Setting::Connect => self.connect = number()?,
            Setting::Players => self.players = number()?,
            Setting::Tie => self.tie = words::find(value).ok_or_else(refusal)?,
            Setting::Repetitions => self.repetitions = number()?,
            Setting::MoveCap => self.move_cap = number()?,
            Setting::FullBoard => self.full_board = words::find(value).ok_or_else(refusal)?,
        }
        Ok(())
    }

    /// Checks every number against its limits.
    pub fn validate(&self) -> Result<(), SettingsError> {
        let numbers = [
            (Setting::Rows, self.rows),
            (Setting::Cols, self.cols),
            (Setting::Connect, self.connect),
            (Setting::Players, self.players),
            (Setting::Repetitions, self.repetitions),
            (Setting::MoveCap, self.move_cap),
        ];
        match numbers.into_iter().find(|&(setting, number)| !setting.allows(number)) {
            Some((setting, number)) => Err(setting.refuse(&number.to_string())),
            None => Ok(()),
        }
    }

    /// Whether the board has room for a line. One that has none can still be played.
    pub fn line_fits(&self) -> bool {
        self.connect <= self.rows.max(self.cols)
    }

    /// Whether the game is drawn once every cell has a disc.
    pub fn full_board_draws(&self) -> bool {
        self.rules == Rules::Classic || self.full_board == FullBoard::Draw
    }
}
