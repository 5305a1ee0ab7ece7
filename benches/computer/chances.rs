//! Whether the chances of moves come true, in each fifth of the scale.

use upfour::Game;
use upfour::search::{Computer, DEFAULT_TABLE_BYTES};

use crate::Options;
use crate::boards::{PANEL, USUAL};
use crate::forecasts::{Sample, gain, samples};

/// The scale of chances is cut into this many equal bands.
const BANDS: usize = 5;

pub fn report(options: &Options) {
    println!("In each fifth of the scale: the mean chance, the mean score and the moves");
    for board in options.boards(&[&USUAL, &PANEL]) {
        let settings = *Game::from_link(board).unwrap().settings();
        let computer = &mut Computer::new(&settings, DEFAULT_TABLE_BYTES);
        let seeds = options.seeds(options.games);
        let samples: Vec<_> =
            seeds.flat_map(|seed| samples(computer, options.nodes, seed)).collect();
        print_row(board, &samples, 1.0 / settings.players as f64);
    }
}

fn print_row(board: &str, samples: &[Sample], equal_share: f64) {
    print!("| {board} |");
    for band in 0..BANDS {
        let is_inside =
            |sample: &&Sample| ((sample.chance * BANDS as f64) as usize).min(BANDS - 1) == band;
        let inside: Vec<_> = samples.iter().filter(is_inside).collect();
        let mean = |part: fn(&&Sample) -> f64| {
            100.0 * inside.iter().map(part).sum::<f64>() / inside.len().max(1) as f64
        };
        print!(" {:.0}, {:.0} ({}) |", mean(|s| s.chance), mean(|s| s.score), inside.len());
    }
    let gain = 100.0 * gain(samples, equal_share);
    println!(" {gain:.0}% less squared error than an equal share |");
}
