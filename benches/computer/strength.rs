//! Each level against a plain Monte Carlo search, on a panel of boards.

use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use upfour::{Game, Level, Player};

use crate::panel::ADJOURNED;
use crate::{Options, monte_carlo};

/// The network is trained on the first four, and on none of the others.
const BOARDS: [&str; 8] = [
    "rules=push-up&rows=8&cols=8&connect=5",
    "rules=push-up&rows=6&cols=9&connect=5",
    "rules=classic&rows=8&cols=9",
    "rules=classic&rows=6&cols=9&connect=5",
    "rules=push-up&rows=7&cols=9&connect=5",
    "rules=push-up&rows=9&cols=11&connect=5",
    "rules=classic&rows=9&cols=12",
    "rules=classic&rows=8&cols=11&connect=5",
];
const OPENING_MOVES: usize = 2;

/// The index of a win, a draw or a loss. Two seeds share each opening, with colours swapped.
fn result(computer: &mut Computer, level: Level, playouts: u32, seed: u64) -> usize {
    let random = &mut fastrand::Rng::with_seed(seed / 2);
    let seat = if seed.is_multiple_of(2) { Player::X } else { Player::O };
    let mut game = Game::new(*computer.settings()).unwrap();
    while !game.status().is_over() && game.moves().len() < ADJOURNED {
        let col = if game.moves().len() < OPENING_MOVES {
            monte_carlo::random_column(&game, random)
        } else if game.turn() == seat {
            computer.choose(&game, level, random.u64(..), &mut Budget::unlimited()).unwrap()
        } else {
            monte_carlo::choose(&game, playouts, random)
        };
        game.play(col).unwrap();
    }
    game.status().winner().map_or(1, |winner| 2 * usize::from(winner != seat))
}

pub fn report(options: &Options) {
    println!("Each level's score, with wins, draws and losses");
    for board in options.boards(&BOARDS) {
        let settings = *Game::from_link(board).unwrap().settings();
        let mut computer = Computer::new(&settings, DEFAULT_TABLE_BYTES);
        print!("| {board} |");
        for level in options.levels(&[Level::Expert]) {
            let mut counts = [0; 3];
            for seed in options.seeds(options.games) {
                counts[result(&mut computer, level, options.playouts, seed)] += 1;
            }
            let [wins, draws, losses] = counts;
            let score = 50.0 * f64::from(2 * wins + draws) / f64::from(options.games);
            print!(" {score:.1}% ({wins}, {draws}, {losses}) |");
        }
        println!();
    }
}
