//! The games that every interface is timed on.

use upfour::search::{Budget, Computer};
use upfour::{Game, Level};

use crate::naive::random_game;

const GAMES: [(&str, &str, usize); 3] = [
    ("push-up", "rules=push-up", 16),
    ("classic", "rules=classic", 12),
    ("huge", "rules=push-up&rows=200&cols=200&connect=12&players=3", 100_000),
];

/// Random moves leave wins in one, which would give a search nothing to do.
fn well_played(start: &Game, moves: usize, random: &mut fastrand::Rng) -> Option<Game> {
    let (mut game, mut computer) = (start.clone(), Computer::new(start.settings(), 0));
    for _ in 0..moves + 6 {
        let col = computer.choose(&game, Level::Strong, random.u64(..), &mut Budget::unlimited());
        game.play(col.ok()?).ok()?;
    }
    (0..6).try_for_each(|_| game.undo().map(drop)).ok()?;
    game.clear_redo();
    Some(game)
}

/// Unfinished games, with their names.
pub fn seeded(seed: u64) -> impl Iterator<Item = (&'static str, Game)> {
    let mut random = fastrand::Rng::with_seed(seed);
    GAMES.into_iter().map(move |(name, link, moves)| {
        let start = Game::from_link(link).unwrap();
        let attempt = || match moves {
            ..100 => well_played(&start, moves, &mut random),
            _ => Some(random_game(*start.settings(), moves, &mut random)),
        };
        let mut games = std::iter::repeat_with(attempt).flatten();
        (name, games.find(|game| game.moves().len() == moves).unwrap())
    })
}
