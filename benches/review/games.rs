//! Seeded games between the levels.

use upfour::search::{Budget, Computer};
use upfour::{Game, Level};

const MOST_MOVES: usize = 100;

/// Numbers in a row go through every pairing of `levels`, none of which may need a solver.
pub fn between_levels(start: &Game, levels: &[Level], seed: u64, number: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(seed << 32 | number as u64);
    let mut computer = Computer::new(start.settings(), 0);
    let pairing = [number, number / levels.len()].map(|index| levels[index % levels.len()]);
    let mut game = start.clone();
    while !game.status().is_over() && game.moves().len() < MOST_MOVES {
        let level = pairing[game.moves().len() % 2];
        let col = computer.choose(&game, level, random.u64(..), &mut Budget::unlimited());
        game.play(col.unwrap()).unwrap();
    }
    game
}
