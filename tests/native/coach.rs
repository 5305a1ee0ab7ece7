//! Hints, reviews and lines.

use upfour::search::{Budget, Hint, Mistake, SolveError, Solver, Verdict};
use upfour::{Game, Level, MAX_MOVES, Player, Refusal, Settings, Status};

use crate::classic_solver::set_up::quiet_set_up;
use crate::computer::computer;
use crate::game;
use crate::naive::play_on;
use crate::short_wins::verdict_within;

fn hints(game: &Game, mut budget: Budget) -> (Vec<Option<Hint>>, u64) {
    (computer(game.settings()).hints(game, &mut budget).unwrap(), budget.spent())
}

fn is_proof(hint: &Option<Hint>) -> bool {
    matches!(hint, Some(Hint::Proof(_)))
}

#[test]
fn hints_tell_proofs_from_estimates() {
    let hints = |link| hints(&game(link), Budget::nodes(300_000)).0;
    let first_moves = hints("rules=classic");
    assert_eq!(
        first_moves[..4],
        [Verdict::Loss(40), Verdict::Loss(42), Verdict::Draw, Verdict::Win(41)]
            .map(|verdict| Some(Hint::Proof(verdict)))
    );
    assert_eq!(hints("rules=classic&moves=111111")[0], None);

    let beyond_the_solvers = hints("rules=classic&connect=5&cols=9&moves=19293949");
    assert_eq!(beyond_the_solvers[4], Some(Hint::Proof(Verdict::Win(1))));
    assert_eq!(beyond_the_solvers[0], Some(Hint::Proof(Verdict::Loss(2))));
    assert!(hints("players=3").iter().all(|hint| matches!(hint, Some(Hint::Estimate(_)))));
}

#[test]
fn a_set_up_position_has_exact_hints_reviews_and_perfect_play() {
    let mut random = fastrand::Rng::with_seed(21);
    for link in ["rules=classic", "tie=pusher-wins", "tie=pusher-loses"] {
        let settings = *game(link).settings();
        let (mut computer, mut solver) =
            (computer(&settings), Solver::new(&settings, 8 << 20).unwrap());
        let mut long_proofs = 0;
        for _ in 0..12 {
            let start = quiet_set_up(settings, 26, &mut random);
            let budget = &mut Budget::unlimited();
            let verdicts = solver.verdicts(&start, None, budget).unwrap();
            let proofs: Vec<_> = verdicts.iter().map(|verdict| verdict.map(Hint::Proof)).collect();
            assert_eq!(computer.hints(&start, budget).unwrap(), proofs, "{}", start.link());

            let best = solver.verdict(&start, None, budget).unwrap();
            let mut next = start.clone();
            next.play(computer.choose(&start, Level::Perfect, 0, budget).unwrap()).unwrap();
            let review = computer.review(&next, budget).unwrap();
            assert_eq!(
                (review.played, review.mistake),
                (Hint::Proof(best), None),
                "{}",
                next.link()
            );
            let is_long =
                |verdict: &&Verdict| !matches!(verdict, Verdict::Win(..9) | Verdict::Loss(..9));
            long_proofs += verdicts.iter().flatten().filter(is_long).count();
        }
        assert!(long_proofs > 3, "{link} gave only {long_proofs} long proofs");
    }
}

#[test]
fn review_names_what_was_thrown_away_and_plays_the_better_line() {
    let mut computer = computer(&Settings::classic());
    let mut review = |moves| {
        computer
            .review(&game(&format!("rules=classic&moves={moves}")), &mut Budget::unlimited())
            .unwrap()
    };
    assert_eq!(review("4").mistake, None);
    assert_eq!((review("3").mistake, review("3").best.0), (Some(Mistake::Win), 3));
    assert_eq!(review("31").mistake, Some(Mistake::Draw));

    let mut game = game("rules=classic&moves=4455");
    let line = computer.line(&game, 2, &mut Budget::unlimited()).unwrap();
    line.iter().for_each(|&col| assert!(game.play(col).is_ok()));
    assert_eq!((line.len(), game.status()), (3, Status::Won(Player::X)));
}

#[test]
fn what_a_short_search_proves_is_proved_under_any_settings() {
    let boards = [
        ("rules=classic&players=3&connect=3", 4),
        ("players=3&connect=3&rows=3&cols=4&tie=pusher-loses", 5),
        ("players=8&connect=2&cols=9", 3),
        ("rules=classic&cols=30&connect=3", 3),
        ("rows=2&cols=16&connect=3&players=2&turn=O", 3),
        ("board=...O.../..XXO..&tie=draw", 4),
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for (board, plies) in boards {
        let mut proofs = 0;
        for _ in 0..12 {
            let mut game = play_on(game(board), random.usize(..14), &mut random);
            for (col, hint) in hints(&game, Budget::nodes(300_000)).0.into_iter().enumerate() {
                let found = hint.and_then(|hint| match hint {
                    Hint::Proof(verdict @ (Verdict::Win(n) | Verdict::Loss(n))) if n <= plies => {
                        Some(verdict)
                    }
                    _ => None,
                });
                assert_eq!(
                    found,
                    verdict_within(&mut game, col, plies),
                    "{col} in {}",
                    game.link()
                );
                proofs +=
                    usize::from(matches!(found, Some(Verdict::Win(2..) | Verdict::Loss(2..))));
            }
        }
        assert!(proofs > 3, "{board} gave only {proofs} proofs");
    }
    let (to_the_end, _) =
        hints(&game("rules=classic&rows=3&cols=3&connect=3"), Budget::unlimited());
    assert_eq!(to_the_end, [Some(Hint::Proof(Verdict::Draw)); 3]);
}

#[test]
fn review_sees_a_missed_win_where_no_solver_applies() {
    let cases = [
        ("rules=classic&players=3&rows=7&cols=9&moves=1491591628", Some(Mistake::Win), 1),
        ("rules=classic&connect=5&moves=121317162", Some(Mistake::Win), 1),
        ("rules=classic&cols=40&moves=5,5,6,6,30", Some(Mistake::Win), 3),
        ("rules=classic&cols=40&moves=5,5,6,6,7", None, 3),
        ("rules=classic&connect=5&cols=9&moves=3344554", Some(Mistake::Win), 3),
    ];
    for (link, mistake, plies) in cases {
        let game = game(link);
        let review =
            computer(game.settings()).review(&game, &mut Budget::nodes(3_000_000)).unwrap();
        assert_eq!(
            (review.mistake, review.best.1),
            (mistake, Hint::Proof(Verdict::Win(plies))),
            "{link}"
        );
    }
}

#[test]
fn computers_can_divide_the_columns_between_them() {
    let game = game("rules=classic&moves=412712453355");
    let (whole, _) = hints(&game, Budget::unlimited());
    let mut computer = computer(game.settings());
    let half = computer.hints_for(&game, |col| col % 2 == 0, &mut Budget::unlimited()).unwrap();
    assert!(half.iter().zip(&whole).step_by(2).all(|(a, b)| a == b), "{half:?}");
    assert!(whole.iter().all(is_proof) && !half.iter().all(is_proof), "{half:?}");
    assert_eq!(computer.hints(&game, &mut Budget::unlimited()).unwrap(), whole);
}

fn chances(link: &str) -> Vec<f32> {
    let game = game(link);
    let hints = hints(&game, Budget::nodes(300_000)).0;
    (0..).zip(hints).map(|(col, hint)| hint.unwrap().chance(&game, col)).collect()
}

#[test]
fn a_long_proof_leaves_a_chance_and_a_short_one_none() {
    // The centre wins on move 41, and the edge loses on move 40.
    let first = chances("rules=classic");
    assert!(first.iter().all(|chance| (0.25..0.75).contains(chance)), "{first:?}");
    assert!(first[3] > first[0] + 0.05, "{first:?}");
    // X wins at once in column 1, and loses in two unless it blocks column 7.
    assert_eq!(chances("rules=classic&moves=171717")[..6], [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn chances_start_near_an_equal_share() {
    for (link, share) in
        [("rules=classic&rows=9&cols=9&connect=5", 0.5), ("players=3&cols=9", 0.33)]
    {
        let first = chances(link);
        assert!(first.iter().all(|chance| (chance - share).abs() < 0.17), "{link}: {first:?}");
    }
    assert_eq!(chances("rules=classic&rows=1&cols=1"), [0.5]);
}

#[test]
fn short_calls_add_up_to_a_proof() {
    for link in [
        "tie=pusher-loses&rows=5&cols=6&moves=3",
        "rows=2&cols=5&repetitions=2&moves=112233",
        "rules=classic&rows=5&cols=7&moves=4453",
    ] {
        let game = game(link);
        let (at_once, nodes) = hints(&game, Budget::unlimited());
        assert!(at_once.iter().all(is_proof) && nodes > 20_000, "{link}: {nodes}");
        let mut computer = computer(game.settings());
        let mut ask = || computer.hints(&game, &mut Budget::nodes(nodes / 200)).unwrap();
        assert!((0..400).any(|_| ask() == at_once), "{link}");
    }
}

#[test]
fn short_calls_add_up_to_an_estimate() {
    let game = game("connect=5&moves=4453");
    let mut computer = computer(game.settings());
    let mut seen: Vec<_> =
        (0..400).map(|_| computer.hints(&game, &mut Budget::nodes(10_000)).unwrap()).collect();
    seen.dedup();
    assert!(seen.len() > 3 && seen.contains(&hints(&game, Budget::nodes(2_000_000)).0), "{seen:?}");
}

#[test]
fn with_no_limit_hints_end_all_the_same() {
    for link in ["connect=5", "rules=classic&rows=10&cols=11"] {
        let (hints, nodes) = hints(&game(link), Budget::unlimited());
        assert!(nodes < 40_000_000 && !hints.iter().any(is_proof), "{link}: {nodes}");
    }
}

#[test]
fn a_line_is_best_play_as_far_as_it_goes() {
    let links = [
        "rows=5&cols=6&repetitions=0&moves=345",
        "rules=classic&rows=5&cols=6&moves=3241",
        "rules=classic&players=3&rows=7&cols=9&moves=149159162",
        "rules=classic&board=..OO.../..XX...",
    ];
    for start in links.map(game) {
        let mut computer = computer(start.settings());
        let hints = computer.hints(&start, &mut Budget::nodes(5_000_000)).unwrap();
        let mut decided = 0;
        for (col, hint) in hints.into_iter().enumerate() {
            let Some(Hint::Proof(verdict @ (Verdict::Win(plies) | Verdict::Loss(plies)))) = hint
            else {
                continue;
            };
            let budgets = [0, 1000, 60_000, 200_000]
                .map(Budget::nodes)
                .into_iter()
                .chain([Budget::unlimited()]);
            let lines: Vec<_> = budgets
                .map(|mut budget| computer.line(&start, col, &mut budget).unwrap())
                .collect();
            assert_eq!(lines[4].len(), plies as usize, "{col} in {}", start.link());
            for line in lines {
                // Only best play by both sides ends the game at the proved ply.
                let mut end = start.clone();
                let (last, earlier) = line.split_last().unwrap();
                earlier.iter().for_each(|&col| _ = end.play(col).unwrap());
                let rest = computer.line(&end, *last, &mut Budget::unlimited()).unwrap();
                rest.into_iter().for_each(|col| _ = end.play(col).unwrap());
                let is_won = end.status().winner().map(|winner| winner == start.turn());
                assert_eq!(is_won, Some(verdict == Verdict::Win(plies)), "{}", end.link());
                assert_eq!(
                    end.moves().len() - start.moves().len(),
                    plies as usize,
                    "{}",
                    end.link()
                );
            }
            decided += 1;
        }
        assert!(decided > 0, "{}", start.link());
    }
}

#[test]
fn a_line_that_nobody_wins_has_five_moves_if_there_is_time() {
    for game in ["", "rules=classic&rows=4&cols=4", "players=3"].map(game) {
        let length =
            |mut budget| computer(game.settings()).line(&game, 1, &mut budget).unwrap().len();
        assert_eq!([Budget::nodes(0), Budget::unlimited()].map(length), [1, 5], "{}", game.link());
    }
}

#[test]
fn a_game_with_no_move_left_is_refused() {
    let mut game = game(&format!("rows=2&cols=3&repetitions=0&moves={}", "1".repeat(MAX_MOVES)));
    let (mut computer, budget) = (computer(game.settings()), &mut Budget::nodes(100_000));
    let limit = Some(SolveError::Refused(Refusal::Limit));
    assert_eq!(computer.hints(&game, budget).err(), limit);
    assert_eq!(computer.line(&game, 0, budget).err(), limit);
    assert_eq!(computer.choose(&game, Level::Perfect, 0, budget).err(), limit);
    assert_eq!(computer.review(&game, budget).unwrap().mistake, None);
    game.undo().unwrap();
    assert_eq!(computer.line(&game, 2, &mut Budget::unlimited()), Ok(vec![2]));
}
