//! The features, called from Rust. `facade.js` does the same from JavaScript.

use std::time::{Duration, Instant};

use upfour::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use upfour::{Game, Level};

use crate::timing::{BATCH, Times, median, medians, once};

fn clock(milliseconds: u64) -> Budget<'static> {
    let deadline = Instant::now() + Duration::from_millis(milliseconds);
    Budget::until(move |_| Instant::now() >= deadline)
}

pub fn times(game: &Game) -> Times {
    let (link, mut copy) = (game.link(), game.clone());
    let last: Vec<_> = game.moves().rev().take(BATCH).map(|made| made.cell.col).collect();
    let [undo, play] = medians(|| {
        let undo = once(|| last.iter().all(|_| copy.undo().is_ok()));
        [undo, once(|| last.iter().rev().all(|&col| copy.play(col).is_ok()))]
    });
    assert_eq!(copy.link(), link);

    let computer = || Computer::new(game.settings(), DEFAULT_TABLE_BYTES);
    let reply = |level| median(|| computer().choose(game, level, 1, &mut clock(800)).unwrap());
    let [review] = medians(|| {
        let (mut computer, mut game) = (computer(), game.clone());
        let judge = |_| computer.review(&game, &mut clock(60)).is_ok() && game.undo().is_ok();
        [once(|| assert!((0..BATCH).all(judge)))]
    });
    Times::from([
        ("start-up", median(|| Game::new(*game.settings()))),
        ("open", median(|| Game::from_link(&link).unwrap())),
        ("move", play / BATCH as f64),
        ("undo", undo / BATCH as f64),
        ("save", median(|| game.to_save())),
        ("hints", median(|| computer().hints(game, &mut clock(40)).unwrap())),
        ("review", review / BATCH as f64),
        ("casual", reply(Level::Casual)),
        ("perfect", reply(Level::Perfect)),
    ])
}
