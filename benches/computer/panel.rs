//! The strategies that people try against the computer.

use upfour::search::{Budget, Computer};
use upfour::{Game, Level, Player};

/// A game that reaches this many moves is a draw.
const ADJOURNED: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// The column just played.
    Copy,
    /// Its mirror image.
    Mirror,
    /// One column, drawn for each game.
    OneColumn,
    /// The most central column that is not full.
    Centre,
}

pub const RULES: [Rule; 4] = [Rule::Copy, Rule::Mirror, Rule::OneColumn, Rule::Centre];

/// Where its rule names no column that it may play, a strategy takes one at random.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub rule: Rule,
    /// Takes a win in one, and avoids a loss in one.
    pub is_careful: bool,
}

fn after(game: &Game, col: usize) -> Option<Game> {
    let mut next = game.clone();
    next.play(col).ok().map(|_| next)
}

fn wins(game: &Game, col: usize) -> bool {
    after(game, col).is_some_and(|next| next.status().winner() == Some(game.turn()))
}

fn is_safe(game: &Game, col: usize) -> bool {
    after(game, col).is_some_and(|next| {
        next.status().winner() != Some(next.turn())
            && !(0..game.settings().cols).any(|reply| wins(&next, reply))
    })
}

impl Strategy {
    fn choose(self, game: &Game, favourite: usize, random: &mut fastrand::Rng) -> usize {
        let cols = game.settings().cols;
        let mut columns: Vec<usize> = (0..cols).collect();
        random.shuffle(&mut columns);
        let last = game.last_move().map(|made| made.cell.col);
        let by_rule = match self.rule {
            Rule::Copy => last,
            Rule::Mirror => last.map(|col| cols - 1 - col),
            Rule::OneColumn => Some(favourite),
            Rule::Centre => (columns.iter().copied())
                .filter(|&col| !game.grid().is_column_full(col))
                .min_by_key(|col| (2 * col + 1).abs_diff(cols)),
        };
        let first = |suits: fn(&Game, usize) -> bool| {
            by_rule.into_iter().chain(columns.iter().copied()).find(|&col| suits(game, col))
        };
        let with_care = self.is_careful.then(|| first(wins).or_else(|| first(is_safe))).flatten();
        with_care.or_else(|| first(|game, col| after(game, col).is_some())).unwrap()
    }

    /// The wins, draws and losses of `level`, which is X in the games of even seeds.
    pub fn results(
        self,
        computer: &mut Computer,
        level: Level,
        seeds: impl Iterator<Item = u64>,
    ) -> [usize; 3] {
        let mut results = [0; 3];
        for seed in seeds {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut game = Game::new(*computer.settings()).unwrap();
            let seat = if seed % 2 == 0 { Player::X } else { Player::O };
            let favourite = random.usize(..game.settings().cols);
            while !game.status().is_over() && game.moves().len() < ADJOURNED {
                let col = if game.turn() == seat {
                    computer.choose(&game, level, random.u64(..), &mut Budget::unlimited()).unwrap()
                } else {
                    self.choose(&game, favourite, &mut random)
                };
                game.play(col).unwrap();
            }
            results[game.status().winner().map_or(1, |winner| 2 * usize::from(winner != seat))] +=
                1;
        }
        results
    }
}
