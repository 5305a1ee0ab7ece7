//! Medians of repeated runs, in milliseconds.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// For each feature, its milliseconds.
pub type Times = BTreeMap<&'static str, f64>;

/// The moves that are undone and played again in one run.
pub const BATCH: usize = 10;

pub fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The median of each figure, over at least three runs and a fifth of a second.
pub fn medians<const N: usize>(mut run: impl FnMut() -> [f64; N]) -> [f64; N] {
    let (start, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < 3 || start.elapsed() < Duration::from_millis(200) {
        runs.push(run());
    }
    std::array::from_fn(|figure| {
        runs.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        runs[runs.len() / 2][figure]
    })
}

pub fn median<T>(mut work: impl FnMut() -> T) -> f64 {
    medians(|| [once(&mut work)])[0]
}
