//! Which moves lead back to a position that the game has had.

use super::alpha_beta::spend_on;
use super::fingerprint::Fingerprint;
use crate::search::{Budget, Stopped};
use crate::{Game, Player};

/// A longer cycle than this is not noticed.
const REMEMBERED_PLIES: usize = 64;

/// The latest positions that can occur again: those since a move last added a disc.
pub(super) struct Repeats(Vec<(Fingerprint, Player)>);

impl Repeats {
    pub fn new(game: &mut Game) -> Self {
        let move_count = game.moves().len();
        let mut board = Fingerprint::default();
        let mut seen = vec![(board, game.turn())];
        while seen.len() <= REMEMBERED_PLIES
            && let Some(made) = game.last_move().filter(|made| made.ejected.is_some())
        {
            board = board.after(game, made.cell.col, |game| game.go_to(move_count - seen.len()));
            seen.push((board, game.turn()));
        }
        game.go_to(move_count);
        Self(seen)
    }

    /// Whether `col` repeats a position, or lets the next player do so.
    pub fn follow(
        &self,
        game: &mut Game,
        col: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.within(game, Fingerprint::default(), col, 2, budget)
    }

    fn within(
        &self,
        game: &mut Game,
        board: Fingerprint,
        col: usize,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let planned = game.preview(game.turn(), col).ok();
        let Some(planned) = planned.filter(|planned| planned.ejected.is_some()) else {
            return Ok(false);
        };
        spend_on(game, &planned, budget)?;
        board.trying(game, col, |game, board| {
            let mut repeats = self.0.contains(&(board, game.turn()));
            for reply in 0..game.settings().cols {
                repeats =
                    repeats || plies > 1 && self.within(game, board, reply, plies - 1, budget)?;
            }
            Ok(repeats)
        })
    }
}
