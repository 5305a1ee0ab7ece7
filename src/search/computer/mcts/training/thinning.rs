//! Making the network's file compress well, since the page must download it.

use std::iter::zip;
use std::sync::Arc;

use super::super::features;
use super::super::network::{Network, SIGNATURE, WIDTH};
use super::self_play::{BOARDS, play};

/// The visits behind a move in the games that show how often each input is on.
const VISITS: u32 = 24;
/// A row is replaced if its uses, times its squared distance from the other, are less than this.
const TOLERANCE: u64 = 210_000;
/// Gzip finds no repeat that is further back than so many rows.
const WINDOW: usize = 1000;

/// Gives each input that is seldom on the weights of the most similar one before it.
pub(super) fn thin(bytes: &mut [u8], games: u64) {
    let network = Arc::new(Network::from_bytes(bytes));
    // Other boards have inputs that these games lack.
    let mut uses = [10; features::ROWS];
    let samples = (0..games).flat_map(|seed| play(&network, &BOARDS, VISITS, seed));
    for features in samples.flat_map(|sample| sample.features) {
        features.columns().flat_map(|(rows, _)| rows).for_each(|&row| uses[usize::from(row)] += 1);
    }
    let rows = bytes[SIGNATURE.len()..].as_chunks_mut::<WIDTH>().0;
    for row in (0..features::ROWS).filter(|&row| features::meanings::is_cell(row)) {
        let distance = |other: &[u8; WIDTH]| -> u64 {
            zip(other, rows[row]).map(|(&a, b)| u64::from((a as i8).abs_diff(b as i8)).pow(2)).sum()
        };
        let earlier = rows[row.saturating_sub(WINDOW)..row].iter().rev();
        let nearest = *earlier.min_by_key(|other| distance(other)).expect("cells are not first");
        if uses[row] * distance(&nearest) < TOLERANCE {
            rows[row] = nearest;
        }
    }
}
