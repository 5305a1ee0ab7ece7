//! Whether the chances of moves come true, in games of `strong` against itself.

use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use upfour::{Game, Level, Settings};

use crate::Options;
use crate::boards::{PANEL, USUAL};
use crate::panel::ADJOURNED;

/// The scale of chances is cut into this many equal bands.
const BANDS: usize = 5;
/// One move in this many is judged. Those of one game share their result, so more would add little.
const MOVES_PER_SAMPLE: u32 = 4;

/// A move's chance, and what its player went on to score.
struct Sample {
    chance: f64,
    score: f64,
}

fn samples(computer: &mut Computer, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let settings @ Settings { rows, cols, players, .. } = *computer.settings();
    let (mut game, mut chances) = (Game::new(settings).unwrap(), Vec::new());
    while !game.status().is_over() && game.moves().len() < ADJOURNED.max(rows * cols) {
        let col = computer.choose(&game, Level::Strong, random.u64(..), &mut Budget::unlimited());
        let col = col.unwrap();
        if random.u32(..MOVES_PER_SAMPLE) == 0 {
            let hint = computer.hints(&game, &mut Budget::nodes(nodes)).unwrap()[col].unwrap();
            chances.push((game.turn(), hint.chance(&game, col)));
        }
        game.play(col).unwrap();
    }
    let winner = game.status().winner();
    let sample = |(mover, chance)| Sample {
        chance: f64::from(chance),
        score: winner.map_or(1.0 / players as f64, |winner| f64::from(winner == mover)),
    };
    chances.into_iter().map(sample).collect()
}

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
    let error = |guess: &dyn Fn(&Sample) -> f64| -> f64 {
        samples.iter().map(|sample| (guess(sample) - sample.score).powi(2)).sum()
    };
    let gain = 100.0 * (1.0 - error(&|sample| sample.chance) / error(&|_| equal_share));
    println!(" {gain:.0}% less squared error than an equal share |");
}
