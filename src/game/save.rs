//! A game as stored text, with its redo history.
//!
//! Format 1 has three lines: `upfour 1`, the link to the end of the history, and the number of
//! moves that are undone.

use super::{Game, LinkError, Transcript};
use crate::rules::words::excerpt;

const FORMAT: &str = "1";

/// Why stored text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// It names a format that this release does not have.
    #[error("it has format {0}, from a newer release")]
    Newer(String),
    /// There is no text.
    #[error("it is empty")]
    Empty,
    /// Its lines are not those of a save.
    #[error("it is damaged")]
    Damaged,
    /// Its game cannot be played.
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl Game {
    /// The game, its seats and its redo history, as text that every later release will read.
    pub fn to_save(&self) -> String {
        let whole = self.moves().chain(self.undone_moves());
        format!("upfour {FORMAT}\n{}\n{}\n", self.link_with(whole), self.undone_moves().len())
    }

    /// The format that the text names, if it begins as a save does.
    pub(super) fn format_of(text: &str) -> Option<&str> {
        let mut words = text.split_whitespace();
        words.next().filter(|word| word.eq_ignore_ascii_case("upfour"))?;
        // A share sheet puts the same word before a link.
        words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Reads what [`Self::to_save`] wrote. Case, spaces and blank lines make no difference.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        Ok(Transcript::from_save(text)?.replay(None).map_err(LinkError::from)?)
    }
}

impl Transcript {
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        let format = Game::format_of(text).ok_or(SaveError::Damaged)?;
        let mut lines =
            text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).skip(1);
        if format != FORMAT {
            return Err(SaveError::Newer(excerpt(format)));
        }
        let (Some(link), Some(Ok(undone)), None) =
            (lines.next(), lines.next().map(str::parse::<usize>), lines.next())
        else {
            return Err(SaveError::Damaged);
        };
        let whole = Self::from_link(link)?;
        let move_count = whole.move_count.checked_sub(undone).ok_or(SaveError::Damaged)?;
        Ok(Self { move_count, ..whole })
    }
}
