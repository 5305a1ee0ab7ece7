//! Openings after which the game is even, and copying the other player loses.

use super::{Game, parse_moves};
use crate::{Rules, Settings};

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
    // Repetitions and a full board only add draws, and come too late to save a copier.
    let Settings { repetitions, full_board, tie, .. } = Settings::default();
    let tie = if settings.rules == Rules::Classic { tie } else { settings.tie };
    let key = Settings { repetitions, full_board, tie, ..*settings }.link();
    let mut lists = OPENINGS.lines().filter_map(|line| line.split_once(' '));
    let mut openings = lists.find(|(link, _)| *link == key)?.1.split(' ');
    // The list leaves out mirror images.
    let (index, is_mirrored) = (random / 2 % openings.clone().count() as u64, random % 2 == 1);
    let columns = parse_moves(openings.nth(index as usize)?, settings.cols).ok()?.into_iter();
    let mut game = Game::new(*settings).ok()?;
    game.play_all(columns.map(|col| if is_mirrored { settings.cols - 1 - col } else { col }), 1)
        .ok()?;
    Some(game)
}
