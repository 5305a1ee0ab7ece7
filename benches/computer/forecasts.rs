//! The chances of moves in games of `strong` against itself, beside how those games ended.

use upfour::search::{Budget, Computer};
use upfour::{Game, Level, Settings};

/// One move in this many is judged. Those of one game share their result, so more would add little.
const MOVES_PER_SAMPLE: u32 = 4;
/// A game is a draw after this many moves, or as many as its board has cells.
const MOST_MOVES: usize = 200;

/// A move's chance, and what its player went on to score.
pub struct Sample {
    pub chance: f64,
    pub score: f64,
}

/// Those of one game, whose hints have a budget of `nodes`.
pub fn samples(computer: &mut Computer, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let settings @ Settings { rows, cols, players, .. } = *computer.settings();
    let (mut game, mut chances) = (Game::new(settings).unwrap(), Vec::new());
    while !game.status().is_over() && game.moves().len() < MOST_MOVES.max(rows * cols) {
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

/// How much of the squared error of always saying `equal_share` the chances save, from 0 to 1.
pub fn gain(samples: &[Sample], equal_share: f64) -> f64 {
    let error = |guess: &dyn Fn(&Sample) -> f64| -> f64 {
        samples.iter().map(|sample| (guess(sample) - sample.score).powi(2)).sum()
    };
    1.0 - error(&|sample| sample.chance) / error(&|_| equal_share)
}
