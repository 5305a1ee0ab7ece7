//! Openings after which the game is even, and copying the other player loses.

use super::{Game, Position, Setup, parse_moves};
use crate::{Cell, Player, Rules, Settings};

/// On each line the link of some settings, and their openings. `upfour fair-starts` writes it.
const OPENINGS: &str = include_str!("fair_starts.txt");

/// A game of a few moves that is proved drawn, and that either player loses by copying or mirroring.
///
/// `random` picks the opening. There are some for two players and connect 4 on 6 by 7, without a move cap.
///
/// ```
/// use upfour::{Settings, fair_start};
///
/// let game = fair_start(&Settings::classic(), 7).unwrap();
/// assert!((3..=5).contains(&game.moves().len()));
/// assert_eq!(fair_start(&Settings { rows: 8, ..Settings::classic() }, 7), None);
/// ```
pub fn fair_start(settings: &Settings, random: u64) -> Option<Game> {
    let mut all = openings(settings)?;
    let index = random % all.clone().count() as u64;
    let mut game = Game::new(*settings).ok()?;
    game.play_all(all.nth(index as usize)?, 1).ok()?;
    Some(game)
}

/// The columns of each. The list leaves out mirror images.
fn openings(settings: &Settings) -> Option<impl Iterator<Item = Vec<usize>> + Clone> {
    // Repetitions and a full board only add draws, and come too late to save a copier.
    let Settings { repetitions, full_board, tie, .. } = Settings::default();
    let tie = if settings.rules == Rules::Classic { tie } else { settings.tie };
    let key = Settings { repetitions, full_board, tie, ..*settings }.link();
    let mut lists = OPENINGS.lines().filter_map(|line| line.split_once(' '));
    let (listed, cols) = (lists.find(|(link, _)| *link == key)?.1.split(' '), settings.cols);
    let with_mirror = move |columns: Vec<usize>| {
        let mirrored = columns.iter().map(|col| cols - 1 - col).collect();
        [columns, mirrored]
    };
    Some(listed.filter_map(move |moves| parse_moves(moves, cols).ok()).flat_map(with_mirror))
}

impl Game {
    /// A game without moves that starts from this one's position, unless that has a line.
    pub fn as_start(&self) -> Option<Self> {
        let (settings, grid) = (*self.settings(), self.grid());
        let row = |row| {
            let marks =
                (0..settings.cols).map(move |col| Player::mark_or_dot(grid.get(Cell { row, col })));
            marks.chain(['/'])
        };
        let board = (0..settings.rows).rev().flat_map(row).collect();
        let start = Position::new(Setup { settings, board, turn: Some(self.turn()) }).ok()?;
        Some(Self::from(start).seated(self.seats()))
    }

    /// Whether its start is the position of a [`fair_start`].
    #[cfg(feature = "page")]
    pub(crate) fn has_fair_start(&self) -> bool {
        let (start, Ok(empty)) = (self.start(), Self::new(*self.settings())) else { return false };
        let leads_there = |columns| {
            let mut game = empty.clone();
            game.play_all(columns, 1).is_ok()
                && (game.grid(), game.turn()) == (start.grid(), start.turn())
        };
        openings(self.settings()).is_some_and(|mut all| all.any(leads_there))
    }
}
