//! A game as the fragment of an address: `rules=classic&rows=8&moves=4453`.

use std::borrow::Cow;
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::typing::KEYCAP;
use super::{Column, Record, SavedGame};
use crate::game::{
    Game, MovesError, Position, Seat, SeatsError, Setup, SetupError, format_moves, parse_moves,
};
use crate::rules::{Player, Setting, Settings, SettingsError, words};

/// The longest link that is read.
pub const MAX_LINK_BYTES: usize = 8 << 20;

/// What a sentence puts after a link, and chat apps take for a part of it.
pub(super) const PUNCTUATION: &[char] = &[
    '.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '*', '…', '’', '”', '»', '。',
    '）',
];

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
    /// Its board is no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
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
            Self::Conflict(_) | Self::Settings(_) | Self::Setup(_) | Self::Seats(_) => "SETTINGS",
            Self::Moves(error) => error.code(),
        }
    }
}

/// The names in a link that are not settings.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
enum Part {
    Board,
    Turn,
    Seats,
    Moves,
    Game,
    Names,
    Ending,
}

/// The last value of a link, without the punctuation, emoji or foreign words that cling to it.
fn without_strays(value: &str, part: Option<Part>) -> &str {
    if value.contains(['(', '[', '{', '<']) {
        return value;
    }
    // A board's own cells are dots.
    let is_punctuation = |c| PUNCTUATION.contains(&c) && (part, c) != (Some(Part::Board), '.');
    let is_foreign = |c: char| !c.is_ascii() && !c.is_numeric() && c != KEYCAP;
    match value.trim_end_matches(|c| is_punctuation(c) || is_foreign(c)) {
        "" => value.trim_end_matches(is_punctuation),
        kept => kept,
    }
}

/// `settings` as a link changes them, and the value of each other part.
fn split(
    fragment: &str,
    mut settings: Settings,
) -> Result<(Settings, [Cow<'_, str>; 7]), LinkError> {
    let mut given = Vec::new();
    let mut parts = [const { None }; 7];
    let mut pairs = form_urlencoded::parse(fragment.trim().as_bytes()).peekable();
    while let Some((name, mut value)) = pairs.next() {
        let part = words::find::<Part>(&name);
        if pairs.peek().is_none()
            && let kept = without_strays(&value, part)
            && kept.len() < value.len()
        {
            value = kept.to_owned().into();
        }
        let is_conflict = if let Some(part) = part {
            let kept = &mut parts[part as usize];
            kept.replace(value).is_some_and(|earlier| Some(earlier) != *kept)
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
    Ok((settings, parts.map(Option::unwrap_or_default)))
}

/// The moves in another solver's address, such as `https://example.org/?pos=4453`.
fn solver_moves(address: &str) -> Option<&str> {
    let query = address.split_once('?').map_or(address, |(_, query)| query);
    query.split('&').find_map(|pair| pair.strip_prefix("pos="))?.split(char::is_whitespace).next()
}

fn read_turn(mark: &str) -> Result<Option<Player>, SetupError> {
    let player = || mark.parse().ok().and_then(Player::from_mark);
    let read = || player().ok_or_else(|| SetupError::Mark(words::excerpt(mark)));
    (!mark.is_empty()).then(read).transpose()
}

pub(crate) fn read_seats(names: &str) -> Result<Vec<Seat>, SeatsError> {
    words::list(names).map(str::parse).collect()
}

fn write(start: &Position, seats: &[Seat], columns: impl Iterator<Item = usize>) -> String {
    let mut link = start.settings().link();
    if !start.is_usual() {
        link += &format!("&board={}&turn={}", start.board(), start.turn());
    }
    if seats.iter().any(|seat| seat.level().is_some()) {
        link += "&seats=";
        link += &seats.iter().map(|seat| seat.name()).collect::<Vec<_>>().join(",");
    }
    let mut columns = columns.peekable();
    if columns.peek().is_some() {
        link += "&moves=";
        link += &format_moves(columns, start.settings().cols);
    }
    link
}

impl SavedGame {
    /// The line of a link, and as labels what it says of the game's id, players and ending.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Self::from_link_with(link, Settings::default())
    }

    /// The same, with `defaults` for the settings that it does not name.
    pub(super) fn from_link_with(link: &str, defaults: Settings) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let (address, fragment) = link.split_once('#').unwrap_or((link, link));
        if let Some(moves) =
            solver_moves(address).filter(|_| fragment == link || fragment.is_empty())
        {
            return Self::from_link_with(&format!("rules=classic&moves={moves}"), defaults);
        }
        let (settings, [board, turn, seats, moves, id, names, ending]) = split(fragment, defaults)?;
        let setup = Setup { settings, board: board.into(), turn: read_turn(turn.trim())? };
        let seats = Seat::fill(&read_seats(&seats)?, settings.players)?;
        let mut record = Record::new(Arc::new(Position::new(setup)?), seats);
        let columns = parse_moves(&moves, settings.cols)?;
        record.end = record.tree.add_line(columns.into_iter().map(Column::new));
        let labels = [("id", id), ("names", names), ("ending", ending)].into_iter();
        let given = labels.filter(|(_, value)| !value.is_empty());
        let labels = given.map(|(name, value)| format!("{name}={}", value.trim().to_lowercase()));
        Ok(Self { labels: labels.collect(), record })
    }
}

impl Record {
    /// The one line that a link holds. See [`Game::from_link`].
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Ok(SavedGame::from_link(link)?.record)
    }

    /// The link to the place shown.
    pub fn link(&self) -> String {
        self.link_with(&self.moves())
    }

    pub(crate) fn link_with(&self, moves: &[Column]) -> String {
        write(self.start(), self.seats(), moves.iter().map(|column| column.index()))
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
        Ok(Record::from_link(link)?.game()?)
    }

    /// The link to this position: `rules`, whatever else is not the default, and the moves.
    pub fn link(&self) -> String {
        self.link_after(self.moves().len())
    }

    /// The link to this game's start, with its settings and seats.
    pub fn setup_link(&self) -> String {
        self.link_after(0)
    }

    /// The link to the position after some moves of the history, those to redo included.
    pub(crate) fn link_after(&self, move_count: usize) -> String {
        let moves = self.moves().chain(self.undone_moves()).take(move_count);
        write(self.start(), self.seats(), moves.map(|made| made.cell.col))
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
