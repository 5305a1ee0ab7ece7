//! Move strings: columns as people count them, from 1.

use super::{Game, MAX_MOVES, Refusal};
use crate::rules::words::{excerpt, list};

/// The widest board on which each digit is a move.
pub(crate) const MAX_DIGIT_COLS: usize = 9;

/// Why a move string cannot be played. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    /// A move is not a column of this board.
    #[error("move {number} is \"{text}\", but the columns are 1 to {cols}")]
    NotAColumn {
        /// Which move.
        number: usize,
        /// What stood there.
        text: String,
        /// The width of the board.
        cols: usize,
    },
    /// The game refused a move.
    #[error("move {number} cannot be played: {refusal}")]
    Refused {
        /// Which move.
        number: usize,
        /// Why it was refused.
        refusal: Refusal,
    },
}

impl MovesError {
    /// The stable name of the cause, as in [`Refusal::code`].
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotAColumn { .. } => Refusal::Column.code(),
            Self::Refused { refusal, .. } => refusal.code(),
        }
    }
}

/// The columns, from 0, of a move string for a board that is `cols` wide.
///
/// ```
/// assert_eq!(upfour::parse_moves("4453", 7), Ok(vec![3, 3, 4, 2]));
/// assert_eq!(upfour::parse_moves("12, 1", 12), Ok(vec![11, 0]));
/// assert_eq!(upfour::parse_moves("-", 7), Ok(vec![]));
/// ```
pub fn parse_moves(text: &str, cols: usize) -> Result<Vec<usize>, MovesError> {
    let mut columns = Vec::new();
    if text.trim() == "-" {
        return Ok(columns);
    }
    let mut add = |text: &str| {
        let number = columns.len() + 1;
        if number > MAX_MOVES {
            return Err(MovesError::Refused { number, refusal: Refusal::Limit });
        }
        let counted = text.parse::<usize>().ok().filter(|col| (1..=cols).contains(col));
        let not_a_column = || MovesError::NotAColumn { number, text: excerpt(text), cols };
        columns.push(counted.ok_or_else(not_a_column)? - 1);
        Ok(())
    };
    for word in list(text) {
        if cols <= MAX_DIGIT_COLS {
            word.split_inclusive(|_| true).try_for_each(&mut add)?;
        } else {
            add(word)?;
        }
    }
    Ok(columns)
}

/// The move string of columns counted from 0: digits up to 9 columns, commas beyond, `-` for none.
pub fn format_moves(columns: impl IntoIterator<Item = usize>, cols: usize) -> String {
    let columns = columns.into_iter();
    let mut text = Vec::new();
    if cols <= MAX_DIGIT_COLS {
        let digits = &b"123456789"[..cols];
        text.extend(columns.map(|col| digits[col]));
    } else {
        let names: Vec<String> = (1..=cols).map(|col| format!("{col},")).collect();
        columns.for_each(|col| text.extend(names[col].bytes()));
        text.pop();
    }
    if text.is_empty() { "-".into() } else { String::from_utf8(text).expect("it is ASCII") }
}

impl Game {
    /// This game continued by the moves of a move string.
    pub fn with_moves(mut self, text: &str) -> Result<Self, MovesError> {
        self.play_all(parse_moves(text, self.settings().cols)?, 1)?;
        Ok(self)
    }

    /// Plays columns, the first of which an error would call `first_number`.
    pub(crate) fn play_all(
        &mut self,
        columns: impl IntoIterator<Item = usize>,
        first_number: usize,
    ) -> Result<(), MovesError> {
        for (number, col) in (first_number..).zip(columns) {
            self.play(col).map_err(|refusal| MovesError::Refused { number, refusal })?;
        }
        Ok(())
    }

    /// The move string that leads to this position.
    pub fn move_string(&self) -> String {
        format_moves(self.moves().map(|made| made.cell.col), self.settings().cols)
    }
}
