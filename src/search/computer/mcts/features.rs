//! What the network is told of a position. Each input means the same on any board.
//!
//! It sees two sides. The first has the move: it is the player who is judged if that is the mover,
//! and otherwise all the others together.

use super::bitboard::Bitboard;
use super::column::Column;
use super::lanes::Lanes;
use super::patterns::{Patterns, Ranks, TOP_RANK};
use crate::{Settings, Tie};

/// Classic, push-up where the pusher wins a tie, and other push-up.
const VARIANTS: usize = 3;
/// One of two players; or among more, the mover, the next, or a later one.
const ROLES: usize = 4;
const RANK_PAIRS: usize = (TOP_RANK + 1) * (TOP_RANK + 1);
/// In classic, cells further above a column's top are left out.
const DEPTHS: u32 = 8;

// The first row of each kind of input. Those of a column come first, then those of the game.
const PLACE: usize = 0;
const ROOM: usize = PLACE + VARIANTS * ROLES * 4 * 4;
const STACK: usize = ROOM + 2 * 8 * 2;
const CLASSIC_CELL: usize = STACK + 16 * 4;
const PUSH_UP_CELL: usize = CLASSIC_CELL + DEPTHS as usize * 4 * RANK_PAIRS;
const PUSH_UP_THREAT: usize = PUSH_UP_CELL + 3 * 4 * 4 * RANK_PAIRS;
const GAME: usize = PUSH_UP_THREAT + 2 * 256;
const FULLNESS: usize = GAME + VARIANTS * ROLES * 4;
pub(super) const ROWS: usize = FULLNESS + VARIANTS * 8 * 2;
#[cfg(feature = "cli")]
pub(super) const CELL_ROWS: std::ops::Range<usize> = CLASSIC_CELL..GAME;

/// The inputs that are on, as rows of the network's weights.
#[derive(Clone, Default)]
pub(super) struct Features {
    rows: Vec<u16>,
    /// For each column: where its rows end, and whether it has a disc or a ranked cell.
    columns: Vec<(u32, bool)>,
    pub game: [u16; 2],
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
        let wait = (player + players - board.turn) % players;
        let role = if players == 2 { 0 } else { 1 + wait.min(2) };
        let kind = (variant * ROLES + role) * 4 + connect.clamp(3, 6) - 3;
        let parity = board.empty_cells % 2;
        let fullness = variant * 8 + board.empty_cells * 8 / (rows * cols + 1);
        self.game = [GAME + kind, FULLNESS + fullness * 2 + parity].map(|row| row as u16);
        self.rows.clear();
        self.columns.clear();
        let lanes = C::Lanes::COUNT;
        for group in 0..cols.div_ceil(lanes) {
            let mut rest = [C::Lanes::NONE; TOP_RANK];
            for other in (0..players).filter(|&other| other != player) {
                for (rest, &cells) in rest.iter_mut().zip(patterns.ranks(other, group)) {
                    *rest = *rest | cells;
                }
            }
            let mut sides = [binary::<C>(patterns.ranks(player, group)), binary::<C>(&rest)];
            if wait != 0 {
                sides.reverse();
            }
            for (lane, col) in (group * lanes..cols).take(lanes).enumerate() {
                let from_edge = col.min(cols - 1 - col);
                let outwardness = (connect - 1).min((cols - 1) / 2).saturating_sub(from_edge);
                self.push(PLACE + kind * 4 + outwardness.min(3));
                let (height, room) = (board.height(col), board.room(col) as usize);
                self.push(ROOM + (variant.min(1) * 8 + room.min(6 + room % 2)) * 2 + parity);
                let [[a, b, c], [d, e, f]] = &sides;
                let ranks = [
                    a.words()[lane],
                    b.words()[lane],
                    c.words()[lane],
                    d.words()[lane],
                    e.words()[lane],
                    f.words()[lane],
                ];
                let ranked = ranks.into_iter().fold(C::NONE, |all, cells| all | cells);
                if board.is_classic() {
                    self.read_classic(ranks, height, room, parity);
                } else {
                    let own = board.discs(player, col);
                    let first = if wait == 0 { own } else { !own & C::lowest(height) };
                    self.read_stack(first, height, connect);
                    self.read_push_up(ranks, ranked, first, height);
                }
                self.columns.push((self.rows.len() as u32, height > 0 || ranked != C::NONE));
            }
        }
    }

    /// Each ranked empty cell, with how high above the top it is and the parities that say who
    /// will have to play under it.
    #[inline(always)]
    fn read_classic<C: Column>(&mut self, ranks: [C; 6], height: u32, room: usize, parity: usize) {
        let mut pairs = 0;
        for (place, cells) in ranks.into_iter().enumerate() {
            pairs |= spread((cells >> height).low_bits() as u8) << place;
        }
        for (depth, pair) in pairs.to_le_bytes().into_iter().enumerate().take(room) {
            if pair != 0 {
                let context = depth * 4 + room % 2 * 2 + parity;
                self.push(CLASSIC_CELL + context * RANK_PAIRS + usize::from(pair));
            }
        }
    }

    /// The lowest discs, and how many more the run that they begin needs.
    #[inline(always)]
    fn read_stack<C: Column>(&mut self, first: C, height: u32, connect: usize) {
        if height > 0 {
            let shown = height.min(3);
            let discs = (first & C::lowest(shown)).low_bits() as usize | 1 << shown;
            let run = if first.bit(0) == 1 { !first } else { first }.lowest_row().min(height);
            self.push(STACK + discs * 4 + connect.saturating_sub(run as usize + 1).min(3));
        }
    }

    /// Each ranked cell, with what is in it and what the next pushes will bring there.
    #[inline(always)]
    fn read_push_up<C: Column>(&mut self, ranks: [C; 6], mut ranked: C, first: C, height: u32) {
        let content = |row: u32, down: u32| match row.checked_sub(down) {
            None => 3,
            Some(row) => usize::from(row < height) + first.bit(row),
        };
        while ranked != C::NONE {
            let row = ranked.lowest_row();
            ranked = ranked & !(C::BOTTOM << row);
            let mut pair = 0;
            for (place, cells) in ranks.into_iter().enumerate() {
                pair |= cells.bit(row) << place;
            }
            let (here, coming) = (content(row, 0), content(row, 1) * 4 + content(row, 2));
            self.push(PUSH_UP_CELL + (here * 16 + coming) * RANK_PAIRS + pair);
            for (side, rank, own) in [(0, pair % 8, 2), (1, pair / 8, 1)] {
                if rank == TOP_RANK && here != own {
                    let later = content(row, 3) * 4 + content(row, 4);
                    self.push(PUSH_UP_THREAT + side * 256 + coming * 16 + later);
                }
            }
        }
    }
}

/// The three binary digits of each cell's rank, lowest first.
#[inline(always)]
fn binary<C: Column>(ranks: &Ranks<C>) -> [C::Lanes; 3] {
    let mut digits = [C::Lanes::NONE; 3];
    for (rank, &cells) in (1..).zip(ranks) {
        for (place, digit) in digits.iter_mut().enumerate() {
            *digit = if rank >> place & 1 == 1 { *digit | cells } else { *digit & !cells };
        }
    }
    digits
}

/// Each bit as a byte of its own.
#[inline(always)]
fn spread(bits: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let apart = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    (apart + 0x7f * ONES) >> 7 & ONES
}
