use std::collections::HashMap;

use upfour::search::{Budget, ClassicSolver, SolveError, Stopped};
use upfour::{Game, Settings, Status};

use crate::game;
use crate::naive::random_game;

fn searcher(settings: &Settings) -> ClassicSolver {
    ClassicSolver::without_book(settings, 16 << 20).unwrap()
}

fn score(solver: &mut ClassicSolver, game: &Game) -> i32 {
    solver.score(game, &mut Budget::unlimited()).unwrap()
}

/// The score by trying every move on the real game.
fn brute_force(game: &mut Game, known: &mut HashMap<String, i32>) -> i32 {
    let picture = game.to_string();
    if let Some(&score) = known.get(&picture) {
        return score;
    }
    let Settings { rows, cols, .. } = *game.settings();
    let discs_left = (rows * cols - game.grid().disc_count()).div_ceil(2) as i32;
    let mut best = i32::MIN;
    for col in 0..cols {
        if best < discs_left && game.play(col).is_ok() {
            best = best.max(match game.status() {
                Status::Won(_) => discs_left,
                Status::Drawn(_) => 0,
                _ => -brute_force(game, known),
            });
            game.undo().unwrap();
        }
    }
    known.insert(picture, best);
    best
}

/// A random game in which nobody has had a win in one, so that its end is worth searching.
fn quiet_game(settings: Settings, plies: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(settings).unwrap();
    let can_win = |game: &mut Game| {
        (0..settings.cols)
            .any(|col| game.play(col).is_ok() && (game.status().is_over() & game.undo().is_ok()))
    };
    for _ in 0..200 * plies {
        if game.moves().len() == plies {
            break;
        }
        if game.play(random.usize(..settings.cols)).is_ok()
            && (game.status().is_over() || can_win(&mut game))
        {
            (0..random.usize(1..3)).for_each(|_| _ = game.undo());
        }
    }
    game
}

/// Every pruning rule is in play here: follow-up, dead discs, mirrors and the tables.
#[test]
fn agrees_with_brute_force_on_any_shape() {
    let boards = [
        (6, 7, 150),
        (4, 4, 60),
        (4, 5, 100),
        (5, 4, 100),
        (5, 5, 100),
        (5, 7, 60),
        (7, 8, 20),
        (7, 9, 15),
    ];
    let odd_boards = [
        (1, 9, 20),
        (2, 6, 20),
        (3, 5, 20),
        (9, 3, 20),
        (12, 4, 10),
        (63, 2, 5),
        (127, 1, 3),
        (1, 1, 1),
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for (rows, cols, count) in boards.into_iter().chain(odd_boards) {
        let settings = Settings { rows, cols, ..Settings::classic() };
        let mut solver = searcher(&settings);
        let mut checked = 0;
        for _ in 0..count {
            let mut game = quiet_game(
                settings,
                (rows * cols).saturating_sub(random.usize(9..16)),
                &mut random,
            );
            if rows * cols - game.grid().disc_count() < 17 {
                let expected = brute_force(&mut game, &mut HashMap::new());
                assert_eq!(score(&mut solver, &game), expected, "{}", game.link());
                checked += 1;
            }
        }
        assert!(checked > 0, "no position of {rows} by {cols} was checked");
    }
}

#[test]
fn agrees_with_another_solver_in_the_middle_game() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut solver, mut peer) = (searcher(&Settings::classic()), connect_four_ai::Solver::empty());
    for _ in 0..300 {
        let game = quiet_game(Settings::classic(), random.usize(15..28), &mut random);
        let position = connect_four_ai::Position::from_moves(&game.move_string()).unwrap();
        let scores = solver.score_moves(&game, &mut Budget::unlimited()).unwrap();
        let expected =
            peer.get_all_move_scores(&position).map(|score| score.map(|score| Ok(score.into())));
        assert_eq!(scores, expected, "{}", game.link());
    }
}

#[test]
fn the_book_agrees_with_the_search() {
    let settings = Settings::classic();
    let (mut reader, mut searcher) =
        (ClassicSolver::new(&settings, 1 << 20).unwrap(), searcher(&settings));
    let mut random = fastrand::Rng::with_seed(9);
    let mut looked_up = 0;
    for plies in [8, 8, 7].repeat(10).into_iter().chain([6, 5]) {
        let game = random_game(settings, plies, &mut random);
        let (mut with_book, mut without) = (Budget::unlimited(), Budget::unlimited());
        assert_eq!(
            reader.score(&game, &mut with_book),
            searcher.score(&game, &mut without),
            "{}",
            game.link()
        );
        looked_up += usize::from(with_book.spent() == 0 && without.spent() > 0);
    }
    assert!(looked_up > 15, "only {looked_up} positions were in the book");

    let openings = reader.score_moves(&game("rules=classic"), &mut Budget::nodes(0)).unwrap();
    assert_eq!(openings, [-2, -1, 0, 1, 0, -1, -2].map(|score| Some(Ok(score))));
}

#[test]
fn a_win_after_the_move_cap_is_a_draw() {
    for (link, expected) in [
        ("4455&move-cap=7", 18),
        ("4455&move-cap=6", 0),
        ("44553&move-cap=7", -18),
        ("44553&move-cap=6", 0),
    ] {
        let game = game(&format!("rules=classic&moves={link}"));
        assert_eq!(score(&mut searcher(game.settings()), &game), expected, "{link}");
    }
}

#[test]
fn a_stopped_search_leaves_the_solver_sound() {
    let game = game("rules=classic&moves=274552224131661");
    let mut solver = searcher(game.settings());
    for nodes in [0, 10, 100] {
        assert_eq!(
            solver.score(&game, &mut Budget::nodes(nodes)),
            Err(SolveError::Stopped(Stopped))
        );
    }
    assert_eq!(score(&mut solver, &game), score(&mut searcher(game.settings()), &game));
    let stopped =
        solver.score(&crate::game("rules=classic"), &mut Budget::until(|nodes| nodes > 20_000));
    assert_eq!(stopped, Err(SolveError::Stopped(Stopped)));
}
