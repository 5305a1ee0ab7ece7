mod set_up;
mod threads;

use std::assert_matches;

use upfour::search::{Budget, SolveError, Solver, Verdict};
use upfour::{Game, Refusal, Settings, Status};

use crate::naive::random_game;
use crate::{game, retrograde};

const TIES: [&str; 3] = ["pusher-wins", "pusher-loses", "draw"];

fn solver(settings: &Settings) -> Solver {
    Solver::new(settings, 12 << 20).unwrap().without_book()
}

fn solve(link: &str) -> Verdict {
    let game = game(link);
    solver(game.settings()).verdict(&game, None, &mut Budget::unlimited()).unwrap()
}

/// Compares about `count` positions of a board with the retrograde analysis, under each tie rule.
fn agrees_with_retrograde(board: &str, count: usize) {
    for tie in TIES {
        let start = game(&format!("{board}&tie={tie}&repetitions=0"));
        let mut positions = retrograde::analyse(&start);
        fastrand::Rng::with_seed(5).shuffle(&mut positions[1..]);
        let mut solver = solver(start.settings());
        for (moves, value) in positions.into_iter().take(count) {
            let game = start.clone().with_moves(&moves).unwrap();
            let verdict = solver.verdict(&game, None, &mut Budget::nodes(200_000_000));
            assert_eq!(verdict, Ok(value), "{}", game.link());
        }
    }
}

#[test]
fn agrees_with_retrograde_analysis_on_a_sample() {
    for board in [
        "rows=3&cols=3&connect=3",
        "rows=2&cols=4&connect=3",
        "rows=4&cols=3&connect=3",
        "rows=2&cols=5",
    ] {
        agrees_with_retrograde(board, 3000);
    }
    agrees_with_retrograde("rows=3&cols=4&connect=3&full-board=draw", 1000);
    agrees_with_retrograde("rows=4&cols=4", 1500);
    // These are wider than a line, so that copying is judged window by window.
    agrees_with_retrograde("rows=2&cols=5&connect=3", 2000);
    agrees_with_retrograde("rows=2&cols=6", 1000);
}

#[test]
#[ignore = "slow: cargo test --test native -- --ignored retrograde"]
fn agrees_with_retrograde_analysis_everywhere() {
    for board in [
        "rows=3&cols=3&connect=3",
        "rows=3&cols=4&connect=3",
        "rows=4&cols=3&connect=3",
        "rows=4&cols=4",
    ] {
        agrees_with_retrograde(board, usize::MAX);
    }
}

#[test]
fn the_known_positions_are_exact() {
    let files = [
        include_str!("../data/push-up-pusher-wins.txt"),
        include_str!("../data/push-up-pusher-loses.txt"),
    ];
    for (tie, file) in TIES.into_iter().zip(files) {
        let start = game(&format!("tie={tie}"));
        let mut solver = solver(start.settings());
        for (moves, known) in file.lines().map(|line| line.split_once(' ').unwrap()) {
            let game = start.clone().with_moves(moves).unwrap();
            let verdict = solver.verdict(&game, Some(21), &mut Budget::unlimited()).unwrap();
            assert_eq!(verdict.to_string(), known, "{tie} {moves}");
        }
    }
}

#[test]
fn the_empty_board_has_its_known_values() {
    assert_eq!(solve("tie=pusher-wins"), Verdict::Draw);
    assert_eq!(solve("tie=pusher-loses"), Verdict::Win(21));
    assert_eq!(solve("tie=pusher-loses&move-cap=21"), Verdict::Win(21));
    assert_eq!(solve("tie=pusher-loses&move-cap=20"), Verdict::Draw);
}

#[test]
fn the_books_agree_with_the_search() {
    let mut random = fastrand::Rng::with_seed(4);
    for tie in &TIES[..2] {
        let settings = *game(&format!("tie={tie}")).settings();
        let (mut reader, mut searcher) =
            (Solver::new(&settings, 1 << 20).unwrap(), solver(&settings));
        let in_book = |_| {
            let game = random_game(settings, random.usize(3..9), &mut random);
            let verdict = reader.verdict(&game, None, &mut Budget::nodes(0)).unwrap();
            (!matches!(verdict, Verdict::Unknown(_) | Verdict::Win(1))).then_some((game, verdict))
        };
        let entries: Vec<_> = (0..5000).filter_map(in_book).take(10).collect();
        assert_eq!(entries.len(), 10, "{tie}");
        for (game, verdict) in entries {
            let searched = searcher.verdict(&game, None, &mut Budget::unlimited());
            assert_eq!(searched, Ok(verdict), "{}", game.link());
        }
    }
    let capped = game("tie=pusher-loses&move-cap=20");
    let mut reader = Solver::new(capped.settings(), 1 << 20).unwrap();
    assert_eq!(reader.verdict(&capped, None, &mut Budget::nodes(0)), Ok(Verdict::Draw));
}

/// The verdict within `plies` by trying every sequence on the real game, history and all.
fn minimax(game: &mut Game, plies: u32) -> Verdict {
    let worth = |verdict: &Verdict| match *verdict {
        Verdict::Win(plies) => 1000 - plies as i32,
        Verdict::Loss(plies) => plies as i32 - 1000,
        _ => 0,
    };
    let cols = 0..game.settings().cols;
    let after = |col| {
        let made = game.play(col).unwrap();
        let verdict = match game.status() {
            Status::Won(winner) if winner == made.disc => Verdict::Win(1),
            Status::Won(_) => Verdict::Loss(1),
            Status::InProgress if plies > 1 => match minimax(game, plies - 1) {
                Verdict::Win(plies) => Verdict::Loss(plies + 1),
                Verdict::Loss(plies) => Verdict::Win(plies + 1),
                other => other,
            },
            _ => Verdict::Draw,
        };
        game.undo().unwrap();
        verdict
    };
    cols.map(after).max_by_key(worth).unwrap()
}

#[test]
fn agrees_with_the_real_game_on_any_shape_and_history() {
    let boards = [
        ("rows=2&cols=3&connect=3&repetitions=2", 9),
        ("rows=3&cols=3&connect=3&repetitions=2", 8),
        ("rows=1&cols=4&connect=3", 7),
        ("rows=2&cols=4&repetitions=2&move-cap=30", 6),
        ("rows=3&cols=4&full-board=draw", 6),
        ("rows=7&cols=8", 3),
        ("rows=7&cols=16", 2),
        ("rows=63&cols=2", 8),
        ("rows=127&cols=1", 8),
    ];
    let mut random = fastrand::Rng::with_seed(6);
    let mut changed_by_history = 0;
    for (board, plies) in boards {
        for tie in TIES {
            let settings = *game(&format!("{board}&tie={tie}")).settings();
            let (mut solver, mut forgetful) =
                (solver(&settings), solver(&Settings { repetitions: 0, ..settings }));
            for _ in 0..if settings.repetitions == 2 { 200 } else { 30 } {
                let mut game = random_game(settings, random.usize(..40), &mut random);
                let decided = |solver: &mut Solver, game: &Game| match solver
                    .verdict(game, Some(plies), &mut Budget::unlimited())
                    .unwrap()
                {
                    Verdict::Unknown(_) => Verdict::Draw,
                    verdict => verdict,
                };
                let verdict = decided(&mut solver, &game);
                assert_eq!(verdict, minimax(&mut game, plies), "{}", game.link());
                let same_moves = Game::new(Settings { repetitions: 0, ..settings })
                    .unwrap()
                    .with_moves(&game.move_string());
                changed_by_history +=
                    usize::from(verdict != decided(&mut forgetful, &same_moves.unwrap()));
            }
        }
    }
    assert!(changed_by_history > 5, "only {changed_by_history} cases put repetitions to the test");
}

#[test]
fn a_small_budget_gives_a_true_unknown() {
    let game = game("tie=pusher-loses");
    let mut budget = Budget::nodes(3000);
    let verdict = solver(game.settings()).verdict(&game, None, &mut budget);
    assert_matches!(verdict, Ok(Verdict::Unknown(1..21)));
    assert_eq!(budget.spent(), 3000);
}

#[test]
fn columns_count_their_own_move() {
    let game = game("moves=171727");
    let mut solver = Solver::new(game.settings(), 1 << 20).unwrap();
    let verdicts = solver.verdicts(&game, Some(2), &mut Budget::unlimited()).unwrap();
    assert_eq!(verdicts[..6], [Some(Verdict::Loss(2)); 6]);
    assert_eq!(verdicts[6], Some(Verdict::Unknown(2)));
}

#[test]
fn other_and_finished_games_are_refused() {
    let mut solver = solver(&Settings::default());
    let mut ask = |link| solver.verdict(&game(link), None, &mut Budget::unlimited());
    assert_eq!(ask("rows=5"), Err(SolveError::OtherGame));
    assert_eq!(ask("moves=1717171"), Err(SolveError::Refused(Refusal::Over)));
}
