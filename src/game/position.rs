//! Where a game starts: an unchecked [`Setup`] becomes a valid [`Position`].

use crate::board::{Cell, Change, Dense, Grid};
use crate::rules::{Player, Settings, SettingsError};

/// A position as someone wrote it down, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// What the game is played with.
    pub settings: Settings,
    /// Rows of `.` and players' marks, top first, separated by `/`. Empty top rows may be left out.
    pub board: String,
    /// The player to move. By default, the first of those with the fewest discs.
    pub turn: Option<Player>,
}

/// Why a [`Setup`] is no position. Rows count from 1 at the top of what was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The settings are invalid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// More rows are written than the board has, whose number this is.
    #[error("the board has only {0} rows")]
    Height(usize),
    /// A row is not as wide as the board.
    #[error("row {row} of the board must have {cols} cells")]
    Width {
        /// Which row.
        row: usize,
        /// The width of the board.
        cols: usize,
    },
    /// A disc or the turn has a mark that no player of this game has.
    #[error("no player has the mark \"{0}\"")]
    Mark(String),
    /// A disc in this column, from 1, is above an empty cell.
    #[error("a disc floats in column {0}")]
    Floating(usize),
    /// This player already has a line.
    #[error("{0} already has a line")]
    Line(Player),
}

/// Valid settings, discs that rest on each other and make no line, and a player to move.
///
/// ```
/// use upfour::{Game, Player, Position, Setup};
///
/// let position = Position::new(Setup { board: "...O.../..XXO..".into(), ..Setup::default() })?;
/// assert_eq!(position.turn(), Player::X);
/// assert_eq!(Game::from(position).grid().height(3), 2);
/// # Ok::<(), upfour::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    settings: Settings,
    grid: Grid<Dense<Player>>,
    turn: Player,
}

impl Position {
    /// An empty board with X to move.
    pub fn empty(settings: Settings) -> Result<Self, SettingsError> {
        settings.validate()?;
        let grid = Grid::new(settings.rules, settings.rows, settings.cols);
        Ok(Self { settings, grid, turn: Player::X })
    }

    /// Checks a setup. Any disc counts are allowed.
    pub fn new(Setup { settings, board, turn }: Setup) -> Result<Self, SetupError> {
        let mut position = Self::empty(settings)?;
        let rows = board.split('/').map(str::trim).filter(|row| !row.is_empty());
        let height = rows.clone().count();
        if height > settings.rows {
            return Err(SetupError::Height(settings.rows));
        }
        let mut counts = [0; Player::MAX_COUNT];
        for (row, marks) in rows.rev().enumerate() {
            if marks.chars().count() != settings.cols {
                return Err(SetupError::Width { row: height - row, cols: settings.cols });
            }
            for (col, mark) in marks.chars().enumerate().filter(|&(_, mark)| mark != '.') {
                let disc = position.player(mark)?;
                position.place(disc, Cell { row, col })?;
                counts[disc.index()] += 1;
            }
        }
        position.turn = match turn {
            Some(player) => position.player(player.mark())?,
            None => Player::all(settings.players)
                .min_by_key(|player| counts[player.index()])
                .unwrap_or(Player::X),
        };
        Ok(position)
    }

    fn player(&self, mark: char) -> Result<Player, SetupError> {
        let player = Player::from_mark(mark).filter(|found| found.index() < self.settings.players);
        player.ok_or_else(|| SetupError::Mark(mark.into()))
    }

    fn place(&mut self, disc: Player, cell: Cell) -> Result<(), SetupError> {
        if self.grid.height(cell.col) != cell.row {
            return Err(SetupError::Floating(cell.col + 1));
        }
        let placed = Change { disc, cell, lifted: 0, ejected: None };
        self.grid.apply(&placed);
        let made_line = self.grid.has_line_from(&placed, self.settings.connect);
        if made_line { Err(SetupError::Line(disc)) } else { Ok(()) }
    }

    /// What the game is played with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The discs on the board.
    pub fn grid(&self) -> &Grid<Dense<Player>> {
        &self.grid
    }

    /// The player to move.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Whether this is the usual start: an empty board with X to move.
    pub fn is_usual(&self) -> bool {
        self.grid.disc_count() == 0 && self.turn == Player::X
    }

    /// The discs as [`Setup::board`] has them, without the empty rows.
    pub fn board(&self) -> String {
        let mut rows = self.grid.picture(0..self.settings.cols, Player::mark_or_dot);
        rows.retain(|row| row.contains(|mark| mark != '.'));
        rows.join("/")
    }

    /// Who makes the move that follows `move_count` others from here.
    pub fn mover(&self, move_count: usize) -> Player {
        Player::from_index((self.turn.index() + move_count) % self.settings.players)
    }
}
