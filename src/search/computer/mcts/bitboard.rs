//! A position under any settings, as a word of bits for each player and column.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::column::Column;
use crate::{Game, Rules, Settings};

/// It knows no history, so no repetitions.
#[derive(Clone)]
pub(super) struct Bitboard<C> {
    pub settings: Settings,
    /// Each player's columns in turn.
    discs: Vec<C>,
    heights: Vec<u32>,
    pub turn: usize,
    pub empty_cells: usize,
    pub move_count: usize,
}

impl<C: Column> Bitboard<C> {
    pub fn new(game: &Game) -> Self {
        let (settings @ Settings { rows, cols, players, .. }, grid) =
            (*game.settings(), game.grid());
        let mut discs = vec![C::NONE; players * cols];
        for col in 0..cols {
            for (row, disc) in (0..).zip(grid.column(col)) {
                let column = &mut discs[disc.index() * cols + col];
                *column = *column | C::BOTTOM << row;
            }
        }
        Self {
            settings,
            discs,
            heights: (0..cols).map(|col| grid.height(col) as u32).collect(),
            turn: game.turn().index(),
            empty_cells: rows * cols - grid.disc_count(),
            move_count: game.moves().len(),
        }
    }

    /// Becomes `other`, which has the same settings, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.discs.copy_from_slice(&other.discs);
        self.heights.copy_from_slice(&other.heights);
        (self.turn, self.empty_cells, self.move_count) =
            (other.turn, other.empty_cells, other.move_count);
    }

    #[inline(always)]
    pub fn is_classic(&self) -> bool {
        self.settings.rules == Rules::Classic
    }

    #[inline(always)]
    pub fn discs(&self, player: usize, col: usize) -> C {
        self.discs[player * self.settings.cols + col]
    }

    #[inline(always)]
    pub fn height(&self, col: usize) -> u32 {
        self.heights[col]
    }

    /// The empty cells of a column.
    #[inline(always)]
    pub fn room(&self, col: usize) -> u32 {
        self.settings.rows as u32 - self.heights[col]
    }

    #[inline(always)]
    pub fn after(&self, player: usize) -> usize {
        if player + 1 == self.settings.players { 0 } else { player + 1 }
    }

    /// The discs that `player` would have in a playable column after the move there.
    #[inline(always)]
    pub fn discs_after_move(&self, player: usize, col: usize) -> C {
        let (discs, new) =
            (self.discs(player, col), if player == self.turn { C::BOTTOM } else { C::NONE });
        if self.is_classic() {
            discs | new << self.heights[col]
        } else {
            (discs << 1 | new) & C::lowest(self.settings.rows as u32)
        }
    }

    #[inline(always)]
    pub fn play(&mut self, col: usize) {
        for player in 0..self.settings.players {
            self.discs[player * self.settings.cols + col] = self.discs_after_move(player, col);
        }
        if self.room(col) > 0 {
            self.heights[col] += 1;
            self.empty_cells -= 1;
        }
        self.turn = self.after(self.turn);
        self.move_count += 1;
    }

    /// A hash that counts the moves too, so that no position follows from itself.
    pub fn key(&self) -> u64 {
        FxBuildHasher.hash_one((&self.discs, self.move_count))
    }
}
