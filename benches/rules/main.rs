//! The cost of the rules: `cargo bench --bench rules`.

#[path = "../../tests/native/naive.rs"]
mod naive;

use std::alloc::System;
use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use upfour::{Game, Rules, Settings};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Random discs with no line, in columns that are all half full.
fn half_full(settings: Settings, seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(settings).unwrap();
    let mut columns: Vec<usize> = (0..settings.cols).collect();
    while game.grid().disc_count() < settings.rows * settings.cols / 2 {
        random.shuffle(&mut columns);
        columns.sort_by_key(|&col| game.grid().height(col));
        let goes_on = |&col: &usize| {
            game.play(col).is_ok() && (!game.status().is_over() || game.undo().is_err())
        };
        assert!(columns.iter().any(goes_on), "every move ends the game");
    }
    game
}

/// Every size goes round about this many columns, so that branch prediction favours none.
const COLUMNS_PLAYED: usize = 200;

/// Times a move with its win check, and the undo that lets it repeat.
fn moves(criterion: &mut Criterion) {
    for rules in [Rules::PushUp, Rules::Classic] {
        for (rows, cols, connect) in [(6, 7, 4), (200, 20, 12), (200, 200, 12)] {
            let settings = Settings { rules, rows, cols, connect, ..Settings::default() };
            let count = COLUMNS_PLAYED / cols;
            let mut games: Vec<Game> =
                (0..count).map(|seed| half_full(settings, seed as u64)).collect();
            let mut turns =
                (0..count).flat_map(|game| (0..cols).map(move |col| (game, col))).cycle();
            criterion.bench_function(&format!("{rules} move and undo/{rows}x{cols}"), |bencher| {
                bencher.iter(|| {
                    let (game, col) = turns.next().unwrap();
                    games[game].play(col).and_then(|_| games[game].undo())
                });
            });
            criterion.bench_function(&format!("{rules} full scan/{rows}x{cols}"), |bencher| {
                bencher.iter(|| naive::scan(black_box(&games[0])));
            });
        }
    }
}

/// A game that no line can end, in which nearly every move ejects and leads somewhere new.
fn long_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("long game");
    group.sample_size(10);
    for repetitions in [0, 1000] {
        let settings = Settings { connect: 8, repetitions, ..Settings::default() };
        for moves in [100_000, 1_000_000] {
            let play = || naive::random_game(settings, moves, &mut fastrand::Rng::with_seed(2));
            let region = Region::new(ALLOCATOR);
            let game = play();
            let bytes = region.change().bytes_allocated - region.change().bytes_deallocated;
            println!(
                "{} moves with repetitions {repetitions} hold {bytes} bytes",
                game.moves().len()
            );
            group.bench_function(format!("repetitions {repetitions}/{moves}"), |bencher| {
                bencher.iter_batched(|| (), |()| play(), BatchSize::PerIteration);
            });
        }
    }
}

criterion_group!(benches, moves, long_games);
criterion_main!(benches);
