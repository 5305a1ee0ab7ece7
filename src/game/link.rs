//! A game as the fragment of an address: `rules=classic&rows=8&moves=4453`.

use std::borrow::Cow;

use super::{Game, Move, MovesError, Seat, SeatsError, Transcript, format_moves, parse_moves};
use crate::rules::{Setting, Settings, SettingsError, words};

/// The longest link that is read.
pub const MAX_LINK_BYTES: usize = 8 << 20;

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It is longer than [`MAX_LINK_BYTES`].
    #[error("a link or an imported game has at most 8 MiB")]
    TooLong,
    /// It gives one name two different values.
    #[error("\"{0}\" is given twice, with different values")]
    Conflict(String),
    /// A setting is unknown or out of range.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The seats do not fit the game.
    #[error(transparent)]
    Seats(#[from] SeatsError),
    /// A move cannot be read or played.
    #[error(transparent)]
    Moves(#[from] MovesError),
}

impl LinkError {
    /// The stable name of the cause: `LIMIT`, `SETTINGS` or that of a refused move.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLong => "LIMIT",
            Self::Conflict(_) | Self::Settings(_) | Self::Seats(_) => "SETTINGS",
            Self::Moves(error) => error.code(),
        }
    }
}

/// Keeps the value of a name, and says whether it differs from one given earlier.
fn conflicts<'a>(kept: &mut Option<Cow<'a, str>>, value: Cow<'a, str>) -> bool {
    kept.replace(value).is_some_and(|earlier| Some(earlier) != *kept)
}

impl Transcript {
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        let mut settings = Settings::default();
        let mut given = Vec::new();
        let (mut moves, mut seats) = (None, None);
        for (name, value) in form_urlencoded::parse(fragment.trim().as_bytes()) {
            let is_conflict = if words::same(&name, "moves") {
                conflicts(&mut moves, value)
            } else if words::same(&name, "seats") {
                conflicts(&mut seats, value)
            } else {
                let (setting, earlier) = (name.parse::<Setting>()?, settings);
                settings.set(setting, &value)?;
                let repeated = given.contains(&setting);
                given.extend((!repeated).then_some(setting));
                repeated && earlier != settings
            };
            if is_conflict {
                return Err(LinkError::Conflict(words::excerpt(&name)));
            }
        }
        let mut start = Game::new(settings)?;
        let seats = words::list(seats.as_deref().unwrap_or_default()).map(str::parse);
        start.set_seats(&seats.collect::<Result<Vec<_>, _>>()?)?;
        let columns = parse_moves(&moves.unwrap_or_default(), settings.cols)?;
        Ok(Self { start, move_count: columns.len(), columns })
    }
}

impl Game {
    /// The game that a link holds. Anything up to a `#` is skipped; what is left out has its default.
    ///
    /// ```
    /// let game = upfour::Game::from_link("#Rules=Classic&moves=4,4,5")?;
    /// assert_eq!(game.link(), "rules=classic&moves=445");
    /// # Ok::<(), upfour::LinkError>(())
    /// ```
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Ok(Transcript::from_link(link)?.replay(None)?)
    }

    /// The link to this position: `rules`, whatever else is not the default, and the moves.
    pub fn link(&self) -> String {
        self.link_with(self.moves())
    }

    /// The link to an empty board with this game's settings and seats.
    pub fn setup_link(&self) -> String {
        self.link_with(std::iter::empty())
    }

    pub(super) fn link_with(&self, moves: impl Iterator<Item = Move>) -> String {
        let mut link = self.settings().link();
        if self.seats().iter().any(|&seat| seat != Seat::Human) {
            let names: Vec<&str> = self.seats().iter().map(Into::into).collect();
            link += "&seats=";
            link += &names.join(",");
        }
        let mut columns = moves.map(|made| made.cell.col).peekable();
        if columns.peek().is_some() {
            link += "&moves=";
            link += &format_moves(columns, self.settings().cols);
        }
        link
    }
}

impl Settings {
    /// The link to an empty board with these settings.
    pub fn link(&self) -> String {
        let defaults = Self::default();
        let pairs = Setting::ALL.iter().filter_map(|&setting| {
            let value = self.get(setting);
            let is_needed = setting == Setting::Rules || value != defaults.get(setting);
            is_needed.then(|| format!("{setting}={value}"))
        });
        pairs.collect::<Vec<_>>().join("&")
    }
}
