//! A game from whatever a person pastes or opens.

use super::{LinkError, MAX_LINK_BYTES, Record, SaveError, SaveFile, grid};
use crate::game::{Game, Position};

/// What a text turned out to be.
pub(crate) enum Imported<'a> {
    File(SaveFile),
    /// An address or its fragment, without the message around it.
    Link(&'a str),
    /// A move string or a grid, which have no settings of their own.
    Moves(&'a str),
}

fn is_moves(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

/// The fragment that begins a line. Words after it are a message's, unless they fit the link.
fn without_message(line: &str) -> &str {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_message = rest.split_whitespace().next().is_some_and(|word| !is_moves(word));
    if is_message && Record::from_link(line).is_err() { first } else { line }
}

impl<'a> Imported<'a> {
    pub fn read(text: &'a str) -> Result<Self, SaveError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong.into());
        }
        if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            return Err(SaveError::NotText);
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err(SaveError::Empty);
        }
        if SaveFile::format_of(text).is_some() {
            return SaveFile::read(text).map(Self::File);
        }
        // The rest are exports that lost their first line.
        if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("game "))
            && !text.contains("/#")
        {
            return SaveFile::read(&format!("upfour 2\n{text}")).map(Self::File);
        }
        // A rule of equals signs may frame a grid.
        if !text.contains('=') || text.contains("===") {
            return Ok(Self::Moves(text));
        }
        let Some((_, fragment)) = text.trim_end_matches('#').split_once('#') else {
            let has_lines = text.contains(['\n', '\r']);
            return Ok(if has_lines {
                Self::File(Record::from_format_1(text)?.into())
            } else {
                Self::Link(text)
            });
        };
        let (line, later) = fragment.split_once(['\n', '\r']).unwrap_or((fragment, ""));
        // Digits on the next line may be the end of a link that was wrapped, or may not.
        if later.split_whitespace().next().is_some_and(is_moves) {
            return Err(SaveError::Broken);
        }
        Ok(Self::Link(without_message(line)))
    }
}

impl Game {
    /// Reads an exported game, a link, a move string or a grid. The last two take this game's settings and seats.
    ///
    /// ```
    /// let current = upfour::Game::from_link("rules=classic&moves=1")?;
    /// assert_eq!(current.import("4 4, 5")?.link(), "rules=classic&moves=445");
    /// assert_eq!(current.import("https://example.org/#moves=7")?.link(), "rules=push-up&moves=7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn import(&self, text: &str) -> Result<Self, SaveError> {
        Ok(match Imported::read(text)? {
            Imported::File(file) => file.first_game()?.record.game().map_err(LinkError::from)?,
            Imported::Link(link) => Self::from_link(link)?,
            Imported::Moves(moves) => self.with_moves_or_grid(moves)?,
        })
    }

    /// A game with this one's rules and seats.
    pub(crate) fn with_moves_or_grid(&self, text: &str) -> Result<Self, LinkError> {
        self.with_other_moves(text).or_else(|error| {
            let setup = grid::read(text, *self.settings()).ok_or(error)?;
            Ok(Self::from(Position::new(setup)?).seated(self.seats()))
        })
    }
}
