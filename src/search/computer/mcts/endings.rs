//! Which moves end the game, read from the patterns without making them.

use super::bitboard::Bitboard;
use super::column::Column;
use super::patterns::Patterns;
use crate::{Settings, Tie};

/// How a game ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub winner: Option<u8>,
    /// The moves until then.
    pub plies: u16,
}

/// Lists each playable column, with the ending after it if that is plain to see.
#[inline(always)]
pub(super) fn list_moves<C: Column>(
    board: &Bitboard<C>,
    patterns: &Patterns<C>,
    moves: &mut Vec<(usize, Option<Ending>)>,
) {
    let Settings { cols, move_cap, .. } = board.settings;
    let next = board.after(board.turn);
    let is_threat = |col, row| patterns.threats(board, next, col).bit(row) == 1;
    // A drop makes no line of another player's and breaks none, so a winning reply is plain too.
    let sees_reply = board.is_classic() && board.move_count + 1 != move_cap;
    let must_block = |col| usize::from(sees_reply && is_threat(col, board.height(col)));
    let blocks: usize = (0..cols).map(must_block).sum();
    moves.clear();
    for col in (0..cols).filter(|&col| !board.is_classic() || board.room(col) > 0) {
        let ending = result(board, patterns, col).map(|winner| Ending { winner, plies: 0 });
        let loses =
            sees_reply && (blocks > must_block(col) || is_threat(col, board.height(col) + 1));
        moves
            .push((col, ending.or(loses.then_some(Ending { winner: Some(next as u8), plies: 1 }))));
    }
}

/// The winner or none, if the move ends the game.
#[inline(always)]
fn result<C: Column>(
    board: &Bitboard<C>,
    patterns: &Patterns<C>,
    col: usize,
) -> Option<Option<u8>> {
    let settings @ &Settings { rows, connect, players, tie, move_cap, .. } = &board.settings;
    let mut owners = 0u32;
    for player in 0..players {
        let discs = board.discs_after_move(player, col);
        let is_stacked = connect <= rows && !discs & C::lowest(connect as u32) == C::NONE;
        let has_line = is_stacked || discs & patterns.threats(board, player, col) != C::NONE;
        owners |= u32::from(has_line) << player;
    }
    if owners == 0 {
        let is_full = board.empty_cells == usize::from(board.room(col) > 0);
        let is_capped = board.move_count + 1 == move_cap;
        return (is_full && settings.full_board_draws() || is_capped).then_some(None);
    }
    let first = match tie {
        Tie::Draw if owners.count_ones() > 1 => return Some(None),
        Tie::PusherLoses => board.after(board.turn),
        _ => board.turn,
    };
    let in_turn = (first..players).chain(0..first);
    Some(in_turn.map(|player| player as u8).find(|player| owners >> player & 1 == 1))
}
