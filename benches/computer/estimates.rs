//! How the games end in which a move had a given estimate.

use upfour::search::{Budget, Computer, Hint};
use upfour::{Game, Level};

use crate::Options;
use crate::panel::ADJOURNED;

/// No exact solver applies to any of them.
const BOARDS: [&str; 4] = [
    "rules=push-up&rows=12&cols=12",
    "rules=push-up&rows=8&cols=9&connect=5",
    "rules=classic&rows=12&cols=12",
    "rules=classic&rows=8&cols=9&connect=5",
];
/// The scale of expected scores is cut into this many equal bands.
const BANDS: usize = 5;
const HINT_NODES: u64 = 200_000;

/// The expected score of a random move at a random point of a game, and what its player went on to score.
fn sample(computer: &mut Computer, level: Level, seed: u64) -> Option<(f32, f64)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(*computer.settings()).unwrap();
    let (moves, lot) = (random.usize(2..30), random.usize(..));
    let mut play_until = |computer: &mut Computer, game: &mut Game, moves| {
        while !game.status().is_over() && game.moves().len() < moves {
            let col = computer.choose(game, level, random.u64(..), &mut Budget::unlimited());
            game.play(col.unwrap()).unwrap();
        }
    };
    play_until(computer, &mut game, moves);
    let hints = computer.hints(&game, &mut Budget::nodes(HINT_NODES)).ok()?;
    let estimate = |(col, hint): (usize, Option<Hint>)| match hint? {
        Hint::Estimate(guess) => Some((col, guess.midpoint(1.0))),
        Hint::Proof(_) => None,
    };
    let estimates: Vec<_> = hints.into_iter().enumerate().filter_map(estimate).collect();
    let (col, expected) = estimates[lot.checked_rem(estimates.len())?];
    let mover = game.play(col).unwrap().disc;
    play_until(computer, &mut game, ADJOURNED);
    Some((expected, game.status().winner().map_or(0.5, |winner| f64::from(winner == mover))))
}

pub fn report(options: &Options) {
    for level in options.levels(&[Level::Strong]) {
        println!(
            "\n{level}: the mover's score and its standard error, in {BANDS} bands of estimates"
        );
        let mut all = Vec::new();
        for board in options.boards(&BOARDS) {
            let mut computer = Computer::new(Game::from_link(board).unwrap().settings(), 0);
            let seeds = options.seeds(options.games);
            let samples: Vec<_> =
                seeds.filter_map(|seed| sample(&mut computer, level, seed)).collect();
            print_row(board, &samples);
            all.extend(samples);
        }
        print_row("all", &all);
    }
}

fn print_row(name: &str, samples: &[(f32, f64)]) {
    let mut bands = [const { Vec::new() }; BANDS];
    for &(expected, score) in samples {
        bands[((expected * BANDS as f32) as usize).min(BANDS - 1)].push(100.0 * score);
    }
    print!("| {name} |");
    for scores in bands {
        if scores.is_empty() {
            print!(" none |");
            continue;
        }
        let count = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / count;
        let error = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / count;
        print!(" {mean:.0} ± {error:.0} ({count}) |");
    }
    let error = |guess: fn(f32) -> f64| -> f64 {
        samples.iter().map(|&(expected, score)| (guess(expected) - score).powi(2)).sum()
    };
    let gain = 100.0 * (1.0 - error(f64::from) / error(|_| 0.5));
    println!(" {gain:.0}% less squared error than a half |");
}
