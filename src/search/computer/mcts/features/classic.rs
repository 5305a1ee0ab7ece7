//! The inputs for the empty cells of a classic column.
//!
//! A long game goes to whoever the others must play under, so these count moves too.

use super::super::bitboard::Bitboard;
use super::super::column::Column;
use super::super::patterns::{Patterns, TOP_RANK};
use super::{CLASSIC_CELL, Features, LOWEST_THREAT, SEATS, role, seat};

/// Either of two players; or among more, by the seat of the one who is judged, each seat from there.
pub(super) const OWNERS: usize = 2 + SEATS * SEATS;
/// Cells this high above a column's top, or higher, have one site.
pub(super) const DEEP: usize = 5;
/// A cell's height above the top, or else whether the threat under it is its owner's, and directly.
pub(super) const SITES: usize = DEEP + 1 + 4;
/// Whose turn it is when a cell is reached last, and the parity of those above it.
pub(super) const TIMINGS: usize = SEATS * 2;
pub(super) const CELLS: usize = OWNERS * SITES * TIMINGS * TOP_RANK;
/// Whose turn it is after the spare moves, after the cells from a threat up, and after all.
pub(super) const THREAT_TIMINGS: usize = SEATS.pow(3);
/// Higher above a column's top than these, a cell that lacks three discs is left out.
const NEAR_CELLS: u32 = 0xff;

/// For each owner, their side.
pub(super) const SIDES: [usize; OWNERS] = [0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0];

/// What a cell adds to its side's count of open lines. `rank` is one less than the cell's.
#[inline(always)]
pub(super) fn worth(site: usize, rank: usize) -> f32 {
    const WORTHS: [f32; TOP_RANK] = [1.0, 2.0, 2.0, 4.0, 7.0, 6.0, 24.0];
    WORTHS[rank] / 32.0 * if site > DEEP { 0.4 } else { 1.0 }
}

/// How far above a column's top the lowest cell is that completes anyone's line.
#[inline(always)]
fn lowest_threat<C: Column>(
    board: &Bitboard<C>,
    patterns: &Patterns<C>,
    col: usize,
) -> Option<usize> {
    let mut threats = C::NONE;
    for player in 0..board.settings.players {
        threats = threats | patterns.threats(board, player, col);
    }
    (threats != C::NONE).then(|| (threats.lowest_row() - board.height(col)) as usize)
}

/// The moves that a column takes before someone must play directly under a threat.
#[inline(always)]
fn spare_in(room: usize, lowest_threat: Option<usize>) -> usize {
    lowest_threat.map_or(room, |depth| depth.saturating_sub(1))
}

#[inline(always)]
pub(super) fn spare_moves<C: Column>(board: &Bitboard<C>, patterns: &Patterns<C>) -> usize {
    let mut spare = 0;
    for col in 0..board.settings.cols {
        spare += spare_in(board.room(col) as usize, lowest_threat(board, patterns, col));
    }
    spare
}

impl Features {
    /// Each player's ranked cells, for judging `player`. `spare` counts all the spare moves.
    #[inline(always)]
    pub(super) fn read_classic<C: Column>(
        &mut self,
        board: &Bitboard<C>,
        patterns: &Patterns<C>,
        player: usize,
        col: usize,
        spare: usize,
    ) {
        let (players, height, room) =
            (board.settings.players, board.height(col), board.room(col) as usize);
        let lowest = lowest_threat(board, patterns, col);
        // Of two players, one can give up a threat so that the columns fill. Among more it is rare.
        let elsewhere =
            if players == 2 { board.empty_cells - room } else { spare - spare_in(room, lowest) };
        let lowest = lowest.unwrap_or(room);
        let first_owner = role(board, player).checked_sub(1).map_or(0, |seat| 2 + seat * SEATS);
        for holder in 0..players {
            let owner = first_owner + seat(holder + players - player, players);
            let owns_lowest = patterns.threats(board, holder, col).bit(height + lowest as u32) == 1;
            if owns_lowest {
                let [a, b, c] =
                    [spare, room - lowest, board.empty_cells].map(|moves| seat(moves, players));
                self.push(LOWEST_THREAT + owner * THREAT_TIMINGS + (a * SEATS + b) * SEATS + c);
            }
            let [ones, twos, fours] = patterns.digits(holder, col);
            let [ones, twos, fours] = [
                (ones >> height).low_bits(),
                (twos >> height).low_bits(),
                (fours >> height).low_bits(),
            ];
            let mut ranked = (ones | twos) & NEAR_CELLS | fours;
            while ranked != 0 {
                let depth = ranked.trailing_zeros() as usize;
                ranked &= ranked - 1;
                let rank = ones >> depth & 1 | (twos >> depth & 1) << 1 | (fours >> depth & 1) << 2;
                let rank = rank as usize - 1;
                let site = match depth.saturating_sub(lowest) {
                    0 => depth.min(DEEP),
                    gap => DEEP + 1 + 2 * usize::from(owns_lowest) + usize::from(gap == 1),
                };
                let arrival = seat(elsewhere + depth + players + board.turn - holder, players);
                let context = (owner * SITES + site) * TIMINGS + arrival * 2 + (room - depth) % 2;
                self.push(CLASSIC_CELL + context * TOP_RANK + rank);
                self.lines[SIDES[owner]] += worth(site, rank);
            }
        }
    }
}
