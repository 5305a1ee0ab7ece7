//! Ruling out a line after a push that lifts many discs, sixteen rows at a time.

use wide::u8x16;

use super::Move;
use crate::board::{Dense, Direction, Grid};
use crate::rules::Player;

const LANES: usize = 16;

/// The players' numbers in the rows of a column from `first`, with 0 where there is no disc.
#[inline(always)]
fn lanes(column: &[Player], first: isize) -> u8x16 {
    let numbers: &[u8] = bytemuck::cast_slice(column);
    let rest = numbers.get(first.max(0) as usize..).unwrap_or_default();
    match rest.first_chunk() {
        Some(&whole) if first >= 0 => u8x16::from_array(whole),
        _ => {
            let mut padded = [0; LANES];
            let room = padded.get_mut((-first).max(0) as usize..).unwrap_or_default();
            let count = room.len().min(rest.len());
            room[..count].copy_from_slice(&rest[..count]);
            u8x16::from_array(padded)
        }
    }
}

/// Whether `made` lifted many discs, and none of its column is in a line.
pub(super) fn surely_made_no_line(grid: &Grid<Dense<Player>>, made: &Move, connect: usize) -> bool {
    let col = made.cell.col;
    let has_line = |first: isize| {
        let own = lanes(grid.column(col), first);
        Direction::ALL.iter().any(|direction| {
            // Counts down, for each row, the neighbours that a line still lacks.
            let mut lacking = u8x16::splat(connect as u8 - 1);
            for sign in [-1, 1] {
                let (up, right) = direction.step();
                let (mut row, mut col) = (first, col);
                let mut unbroken = own.min(u8x16::splat(1));
                while unbroken != u8x16::ZERO {
                    (row, col) = (row + sign * up, col.wrapping_add_signed(sign * right));
                    unbroken &= lanes(grid.column(col), row).simd_eq(own);
                    lacking = lacking.saturating_sub(unbroken);
                }
            }
            lacking.simd_eq(u8x16::ZERO).any()
        })
    };
    made.lifted >= LANES && !(0..=made.lifted as isize).step_by(LANES).any(has_line)
}
