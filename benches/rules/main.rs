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
fn half_full(settings: Settings) -> Game {
    let mut random = fastrand::Rng::with_seed(1);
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

/// Times a move with its win check, and the undo that lets it repeat, going round the columns.
fn time_move(criterion: &mut Criterion, name: &str, mut game: Game) {
    let mut columns = (0..game.settings().cols).cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| game.play(columns.next().unwrap()).and_then(|_| game.undo()));
    });
}

fn moves(criterion: &mut Criterion) {
    for rules in [Rules::PushUp, Rules::Classic] {
        for (rows, cols, connect) in [(6, 7, 4), (200, 20, 12), (200, 200, 12)] {
            let game = half_full(Settings { rules, rows, cols, connect, ..Settings::default() });
            if cols == 200 {
                let name = format!("{rules} full scan/{rows}x{cols}");
                criterion.bench_function(&name, |bencher| {
                    bencher.iter(|| naive::scan(black_box(&game)))
                });
            }
            time_move(criterion, &format!("{rules} move and undo/{rows}x{cols}"), game);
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
