//! What training knows of an input before any game.

use super::classic::{DEEP, SIDES, SITES, THREAT_TIMINGS, TIMINGS, worth};
use super::push_up::RANK_PAIRS;
use super::{CLASSIC_CELL, GAME, LOWEST_THREAT, PLACE, PUSH_UP_CELL, PUSH_UP_THREAT, ROOM, STACK};
use crate::search::computer::mcts::patterns::TOP_RANK;

/// Inputs that are alike in something, and learn together. It is a label, and means nothing else.
pub type Family = (&'static str, [usize; 3]);

/// The owner, site, timing and rank less one of a classic cell's input.
fn classic_cell(row: usize) -> [usize; 4] {
    let (context, rank) = ((row - CLASSIC_CELL) / TOP_RANK, (row - CLASSIC_CELL) % TOP_RANK);
    [context / TIMINGS / SITES, context / TIMINGS % SITES, context % TIMINGS, rank]
}

pub fn is_cell(row: usize) -> bool {
    (CLASSIC_CELL..GAME).contains(&row)
}

pub fn families(row: usize) -> Vec<Family> {
    match row {
        PLACE..ROOM => vec![("outwardness", [row % 4, 0, 0])],
        CLASSIC_CELL..LOWEST_THREAT => {
            let [owner, site, timing, rank] = classic_cell(row);
            vec![
                ("rank", [SIDES[owner], rank, usize::from(site > DEEP)]),
                ("rank and site", [owner, rank, site]),
                ("rank and timing", [owner, rank, timing]),
                ("site", [owner, site, 0]),
            ]
        }
        LOWEST_THREAT..PUSH_UP_CELL => {
            vec![("threat", [(row - LOWEST_THREAT) / THREAT_TIMINGS, 0, 0])]
        }
        PUSH_UP_CELL..PUSH_UP_THREAT => {
            let (discs, pair) =
                ((row - PUSH_UP_CELL) / RANK_PAIRS, (row - PUSH_UP_CELL) % RANK_PAIRS);
            vec![
                ("one side", [discs, 0, pair % 8]),
                ("one side", [discs, 1, pair / 8]),
                ("both sides", [discs / 16, pair, 0]),
            ]
        }
        _ => Vec::new(),
    }
}

/// What an input adds to four counts: each side's open lines, those through the move, and how far
/// out the move is.
pub fn counts(row: usize) -> [f32; 4] {
    match row {
        PLACE..ROOM => [0.0, 0.0, 0.0, (row % 4) as f32 / 4.0],
        // A unit that is always zero would never learn.
        ROOM..STACK => [0.1; 4],
        CLASSIC_CELL..LOWEST_THREAT => {
            let [owner, site, _, rank] = classic_cell(row);
            let worth = worth(site, rank);
            let mut counts = [0.0, 0.0, if site == 0 { worth } else { 0.0 }, 0.0];
            counts[SIDES[owner]] = worth;
            counts
        }
        _ => [0.0; 4],
    }
}
