//! What the network is told of a position. Each input means the same on any board.
//!
//! It sees two sides. The first has the move: it is the player who is judged if that is the mover,
//! and otherwise all the others together.

mod classic;
#[cfg(feature = "cli")]
pub(super) mod meanings;
mod push_up;

use super::bitboard::Bitboard;
use super::column::Column;
use super::lanes::Lanes;
use super::patterns::Patterns;
use crate::{Settings, Tie};

/// Classic, push-up where the pusher wins a tie, and other push-up.
const VARIANTS: usize = 3;
/// See [`seat`].
const SEATS: usize = 3;
/// One of two players; or among more, each seat.
const ROLES: usize = 1 + SEATS;

// The first row of each kind of input. Those of a column come first, then those of the game.
const PLACE: usize = 0;
const ROOM: usize = PLACE + VARIANTS * ROLES * 4 * 4;
const STACK: usize = ROOM + 2 * 8 * 2;
const CLASSIC_CELL: usize = STACK + 16 * 4;
const LOWEST_THREAT: usize = CLASSIC_CELL + classic::CELLS;
const PUSH_UP_CELL: usize = LOWEST_THREAT + classic::OWNERS * classic::THREAT_TIMINGS;
const PUSH_UP_THREAT: usize = PUSH_UP_CELL + 3 * 4 * 4 * push_up::RANK_PAIRS;
const GAME: usize = PUSH_UP_THREAT + 2 * 256;
const FULLNESS: usize = GAME + VARIANTS * ROLES * 4;
const SPARE: usize = FULLNESS + VARIANTS * 8 * 2;
pub(super) const ROWS: usize = SPARE + 2 * ROLES * 8 * SEATS;

/// The inputs that are on, as rows of the network's weights.
#[derive(Clone, Default)]
pub(super) struct Features {
    rows: Vec<u16>,
    /// For each column: where its rows end, and whether it has a disc or a ranked cell.
    columns: Vec<(u32, bool)>,
    pub game: [u16; 3],
    /// In classic, each side's plain count of open lines.
    pub lines: [f32; 2],
}

impl Features {
    /// Each column's rows, and whether it counts towards the position's value.
    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = (&[u16], bool)> {
        let mut start = 0;
        self.columns.iter().map(move |&(end, is_active)| {
            (&self.rows[std::mem::replace(&mut start, end as usize)..end as usize], is_active)
        })
    }

    /// How many inputs are on.
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    #[inline(always)]
    fn push(&mut self, row: usize) {
        self.rows.push(row as u16);
    }

    /// Describes a scanned position, for judging `player`.
    #[inline(always)]
    pub fn read<C: Column>(&mut self, board: &Bitboard<C>, patterns: &Patterns<C>, player: usize) {
        let Settings { rows, cols, connect, players, tie, .. } = board.settings;
        let variant = if board.is_classic() { 0 } else { 1 + usize::from(tie != Tie::PusherWins) };
        let role = role(board, player);
        let kind = (variant * ROLES + role) * 4 + connect.clamp(3, 6) - 3;
        let parity = board.empty_cells % 2;
        let fullness = variant * 8 + board.empty_cells * 8 / (rows * cols + 1);
        let spare = if board.is_classic() { classic::spare_moves(board, patterns) } else { 0 };
        let plenty = (variant.min(1) * ROLES + role) * 8 + (spare + 1).ilog2().min(7) as usize;
        self.game = [
            (GAME + kind) as u16,
            (FULLNESS + fullness * 2 + parity) as u16,
            (SPARE + plenty * SEATS + seat(spare, players)) as u16,
        ];
        self.lines = [0.0; 2];
        self.rows.clear();
        self.columns.clear();
        let lanes = C::Lanes::COUNT;
        for group in 0..cols.div_ceil(lanes) {
            let sides =
                (!board.is_classic()).then(|| push_up::sides(board, patterns, player, group));
            for col in (group * lanes..cols).take(lanes) {
                let from_edge = col.min(cols - 1 - col);
                let outwardness = (connect - 1).min((cols - 1) / 2).saturating_sub(from_edge);
                self.push(PLACE + kind * 4 + outwardness.min(3));
                let room = board.room(col) as usize;
                self.push(ROOM + (variant.min(1) * 8 + room.min(6 + room % 2)) * 2 + parity);
                let before = self.count();
                match &sides {
                    None => self.read_classic(board, patterns, player, col, spare),
                    Some(sides) => self.read_push_up(board, sides, player, col),
                }
                let is_active = board.height(col) > 0 || self.count() > before;
                self.columns.push((self.count() as u32, is_active));
            }
        }
    }
}

/// Who has the turn so many moves after a player: that one, the next, or another.
#[inline(always)]
fn seat(moves: usize, players: usize) -> usize {
    if players == 2 { moves % 2 } else { (moves as u32 % players as u32).min(2) as usize }
}

#[inline(always)]
fn role<C: Column>(board: &Bitboard<C>, player: usize) -> usize {
    let players = board.settings.players;
    if players == 2 { 0 } else { 1 + seat(player + players - board.turn, players) }
}
