//! A team of solvers on tables so small that they overwrite each other's entries.

use std::iter::repeat_with;
use std::num::NonZeroUsize;
use std::sync::Barrier;
use std::thread;

use upfour::search::{Budget, Solver};
use upfour::{Game, Settings};

use super::quiet_game;

/// Four threads agree with one alone: first all on each game at once, then each on its own.
///
/// It takes the first 8 of the `candidates` that are neither trivial nor slow.
pub fn a_team_agrees(
    settings: &Settings,
    candidates: impl Iterator<Item = Game>,
    table_bytes: usize,
) {
    let solve = |solver: &mut Solver, game: &Game| {
        (game.link(), solver.verdict(game, None, &mut Budget::nodes(20_000_000)).unwrap())
    };
    let mut alone = Solver::new(settings, 16 << 20).unwrap().without_book();
    let solved = |game: Game| {
        let mut budget = Budget::nodes(40_000);
        let verdict = alone.verdict(&game, None, &mut budget).unwrap();
        let link = game.link();
        (budget.spent() > 3000 && !budget.is_spent()).then_some((game, (link, verdict)))
    };
    let (games, expected): (Vec<_>, Vec<_>) =
        candidates.take(3000).filter_map(solved).take(8).unzip();
    assert_eq!(games.len(), 8, "{}", settings.link());

    let team = Solver::team(settings, table_bytes, NonZeroUsize::new(4).unwrap()).unwrap();
    let together = Barrier::new(team.len());
    let work = |index: usize, solver: Solver| {
        let (mut solver, mut found) = (solver.without_book(), Vec::new());
        for (number, game) in games.iter().enumerate() {
            together.wait();
            found.push((number, solve(&mut solver, game)));
        }
        // The others are searching meanwhile.
        solver.clear();
        let own = games.iter().enumerate().skip(index).step_by(4);
        found.extend(own.map(|(number, game)| (number, solve(&mut solver, game))));
        found
    };
    thread::scope(|scope| {
        let spawn = |(index, solver)| scope.spawn(move || work(index, solver));
        let threads: Vec<_> = team.into_iter().enumerate().map(spawn).collect();
        for (number, found) in threads.into_iter().flat_map(|thread| thread.join().unwrap()) {
            assert_eq!(found, expected[number]);
        }
    });
}

#[test]
fn verdicts_do_not_depend_on_the_threads() {
    let mut random = fastrand::Rng::with_seed(22);
    // The keys of the last two have 70 and 72 bits.
    for (rows, cols, plies) in [(6, 7, 14), (5, 9, 16), (6, 10, 28), (8, 8, 30)] {
        let settings = Settings { rows, cols, ..Settings::classic() };
        a_team_agrees(&settings, repeat_with(|| quiet_game(settings, plies, &mut random)), 1 << 14);
    }
}
