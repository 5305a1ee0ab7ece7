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
/// The outlooks at which one band ends and the next begins.
const EDGES: [f32; 6] = [-0.35, -0.25, -0.15, 0.15, 0.25, 0.35];
/// The work behind a hint varies, as on the page, since odd and even depths judge differently.
const HINT_NODES: std::ops::Range<u64> = 200_000..2_000_000;

/// The outlook of a random move at a random point of a game, and what its player went on to score.
fn sample(computer: &mut Computer, level: Level, seed: u64) -> Option<(f32, f64)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(*computer.settings()).unwrap();
    let (moves, hint_nodes, lot) = (random.usize(2..30), random.u64(HINT_NODES), random.usize(..));
    let mut play_until = |computer: &mut Computer, game: &mut Game, moves| {
        while !game.status().is_over() && game.moves().len() < moves {
            let col = computer.choose(game, level, random.u64(..), &mut Budget::unlimited());
            game.play(col.unwrap()).unwrap();
        }
    };
    play_until(computer, &mut game, moves);
    let hints = computer.hints(&game, &mut Budget::nodes(hint_nodes)).ok()?;
    let estimate = |(col, hint): (usize, Option<Hint>)| match hint? {
        hint @ Hint::Estimate(_) => Some((col, hint.outlook())),
        Hint::Proof(_) => None,
    };
    let estimates: Vec<_> = hints.into_iter().enumerate().filter_map(estimate).collect();
    let (col, outlook) = estimates[lot.checked_rem(estimates.len())?];
    let mover = game.play(col).unwrap().disc;
    play_until(computer, &mut game, ADJOURNED);
    Some((outlook, game.status().winner().map_or(0.5, |winner| f64::from(winner == mover))))
}

pub fn report(options: &Options) {
    for level in options.levels(&[Level::Casual, Level::Strong]) {
        println!("\n{level}: the mover's score and its standard error, with bands at {EDGES:?}");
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
    let mut bands = [const { Vec::new() }; EDGES.len() + 1];
    for &(outlook, score) in samples {
        bands[EDGES.partition_point(|&edge| edge <= outlook)].push(100.0 * score);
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
    println!();
}
