//! The settings of a game. Links, the tool's options, the facade and the page's form all follow
//! from the one table here.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::values::{Any, Limits, Range};
use super::{Player, Tie, Values, words};
use crate::board::Rules;

/// The most rows or columns in a game, and the longest line.
pub const MAX_SIDE: usize = 200;

/// Whether a full board ends a push-up game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[strum(serialize_all = "kebab-case")]
pub enum FullBoard {
    /// Play goes on, and every move ejects a disc.
    #[default]
    PlayOn,
    /// The game is drawn.
    Draw,
}

macro_rules! settings {
    ($(#[doc = $about:literal] $field:ident, $name:ident: $type:ident = $default:expr, $limits:expr;)*) => {
        /// What a game is played with. [`Game::new`](crate::Game::new) checks the values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
        pub struct Settings {
            $(#[doc = $about] pub $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        /// The name of one field of [`Settings`], as links and the tool spell it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
        #[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
        #[strum(serialize_all = "kebab-case")]
        pub enum Setting {
            $(#[doc = $about] $name,)*
        }

        impl Setting {
            /// What this setting means, in a sentence.
            pub fn about(self) -> &'static str {
                match self {
                    $(Self::$name => $about.trim(),)*
                }
            }

            /// The values that this setting takes.
            pub fn values(self) -> Values {
                match self {
                    $(Self::$name => Limits::<$type>::values(&$limits),)*
                }
            }
        }

        impl Settings {
            /// One setting as text.
            pub fn get(&self, setting: Setting) -> String {
                match setting {
                    $(Setting::$name => self.$field.to_string(),)*
                }
            }

            /// Changes one setting from text. Letter case and spaces around it make no difference.
            pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), SettingsError> {
                let changed = match setting {
                    $(Setting::$name => $limits.read(value).map(|value| self.$field = value),)*
                };
                changed.ok_or_else(|| setting.refuse(value))
            }

            fn is_allowed(&self, setting: Setting) -> bool {
                match setting {
                    $(Setting::$name => $limits.allows(self.$field),)*
                }
            }
        }
    };
}

settings! {
    /// How a disc enters a column.
    rules, Rules: Rules = Rules::PushUp, Any;
    /// The height of the board.
    rows, Rows: usize = 6, Range::new(1, MAX_SIDE);
    /// The width of the board.
    cols, Cols: usize = 7, Range::new(1, MAX_SIDE);
    /// The length of a winning line.
    connect, Connect: usize = 4, Range::new(2, MAX_SIDE);
    /// The number of players, who are marked X O A B C D E F.
    players, Players: usize = 2, Range::new(2, Player::MAX_COUNT);
    /// Who wins when one push gives several players a line.
    tie, Tie: Tie = Tie::PusherWins, Any;
    /// The occurrence of a position that draws.
    repetitions, Repetitions: usize = 3, Range::off_or_from(2);
    /// The game is drawn once this many moves brought no win.
    move_cap, MoveCap: usize = 0, Range::off_or_from(1);
    /// Whether a full board ends a push-up game.
    full_board, FullBoard: FullBoard = FullBoard::PlayOn, Any;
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

    /// The values that this setting takes, in words.
    pub fn allowed(self) -> String {
        self.values().to_string()
    }

    /// Whether this setting makes any difference under `rules`.
    pub fn matters_in(self, rules: Rules) -> bool {
        rules == Rules::PushUp || !matches!(self, Self::Tie | Self::Repetitions | Self::FullBoard)
    }

    fn refuse(self, value: &str) -> SettingsError {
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

    /// Checks every number against its limits.
    pub fn validate(&self) -> Result<(), SettingsError> {
        let wrong = Setting::ALL.iter().find(|&&setting| !self.is_allowed(setting));
        wrong.map_or(Ok(()), |&setting| Err(setting.refuse(&self.get(setting))))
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
