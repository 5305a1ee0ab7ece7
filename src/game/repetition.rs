//! Counting how often a position has occurred.
//!
//! A move that ejects nothing adds a disc for good, so nothing before it can occur again. Only
//! ejections need bookkeeping: each earlier occurrence of the present position was left by one.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::Move;
use crate::board::{Dense, Grid};
use crate::rules::{MAX_SIDE, Player};

/// How often each position was left by an ejection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Repetitions {
    /// The sum, under xor, of what every ejection changed. Among positions with equally many
    /// discs, it is equal exactly when the board and the player to move are.
    hash: u128,
    departures: FxHashMap<[u64; 2], u32>,
}

impl Repetitions {
    /// Records a move that `grid` already shows, and returns the occurrences of the new position.
    pub fn enter(&mut self, grid: &Grid<Dense<Player>>, made: &Move, next: Player) -> usize {
        let Some(ejected) = made.ejected else { return 1 };
        *self.departures.entry(self.key(grid)).or_default() += 1;
        self.hash ^= difference(grid, made, ejected, next);
        self.occurrences(grid)
    }

    /// How often the present position has occurred, this time included.
    pub fn occurrences(&self, grid: &Grid<Dense<Player>>) -> usize {
        1 + self.departures.get(&self.key(grid)).map_or(0, |&count| count as usize)
    }

    /// How many positions have been left exactly this often.
    #[cfg(feature = "search")]
    pub fn count_left(&self, times: usize) -> usize {
        self.departures.values().filter(|&&count| count as usize == times).count()
    }

    /// Forgets the last move entered, which `grid` still shows.
    pub fn leave(&mut self, grid: &Grid<Dense<Player>>, made: &Move, next: Player) {
        let Some(ejected) = made.ejected else { return };
        self.hash ^= difference(grid, made, ejected, next);
        if let Entry::Occupied(mut count) = self.departures.entry(self.key(grid)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    /// Two words, because a `u128`'s alignment would add a third to the size of each entry.
    fn key(&self, grid: &Grid<Dense<Player>>) -> [u64; 2] {
        [self.hash as u64 ^ grid.disc_count() as u64, (self.hash >> 64) as u64]
    }
}

/// The hash of the column and the turn before an ejection, xor that of both after it.
fn difference(grid: &Grid<Dense<Player>>, made: &Move, ejected: Player, next: Player) -> u128 {
    let column = grid.column(made.cell.col);
    let mut discs = [0; MAX_SIDE + 1];
    for (byte, disc) in discs.iter_mut().zip(column) {
        *byte = disc.number();
    }
    discs[column.len()] = ejected.number();
    let (before, after) = (&discs[1..=column.len()], &discs[..column.len()]);
    let hash = |discs| xxh3_128_with_seed(discs, made.cell.col as u64);
    let turn = |player: Player| u128::from(player.number()) << 64;
    hash(before) ^ turn(made.disc) ^ hash(after) ^ turn(next)
}
