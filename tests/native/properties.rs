use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use upfour::{
    Board, DrawReason, FullBoard, Game, Player, Rules, Settings, SparseBoard, Status, Tie,
    parse_moves,
};

use crate::naive;

prop_compose! {
    fn settings()(
        rules in select(&[Rules::PushUp, Rules::PushUp, Rules::Classic]),
        (rows, cols, connect, players) in (1..8usize, 1..13usize, 2..6usize, 2..5usize),
        tie in select(&[Tie::PusherWins, Tie::PusherLoses, Tie::Draw]),
        repetitions in select(&[0, 2, 3]),
        move_cap in select(&[0, 0, 25]),
        full_board in select(&[FullBoard::PlayOn, FullBoard::Draw]),
    ) -> Settings {
        Settings { rules, rows, cols, connect, players, tie, repetitions, move_cap, full_board }
    }
}

/// Some are out of range.
fn columns() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..13usize, 0..150)
}

fn played(settings: Settings, columns: &[usize]) -> Game {
    let mut game = Game::new(settings).unwrap();
    for &col in columns {
        let _ = game.play(col);
    }
    game
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_win_check_equals_a_full_scan(settings in settings(), columns in columns()) {
        let mut game = Game::new(settings).unwrap();
        for col in columns {
            let Ok(made) = game.play(col) else { continue };
            let (mut lines, scanned) = (game.lines().to_vec(), naive::scan(&game));
            lines.sort();
            prop_assert_eq!(&lines, &scanned);

            let mut owners: Vec<Player> = scanned.iter().map(|line| line.owner).collect();
            let first = usize::from(made.disc.number()) + usize::from(settings.tie == Tie::PusherLoses);
            owners.sort_by_key(|owner| (usize::from(owner.number()) + 2 * settings.players - first) % settings.players);
            owners.dedup();
            let is_tied = settings.tie == Tie::Draw && owners.len() > 1;
            prop_assert_eq!(game.status().winner(), owners.first().copied().filter(|_| !is_tied));
            prop_assert_eq!(game.status() == Status::Drawn(DrawReason::Tie), is_tied);
        }
    }

    #[test]
    fn tall_pushes_equal_a_full_scan(
        (rows, cols, connect, players) in (17..60usize, 1..9usize, 3..9usize, 2..4usize),
        columns in prop::collection::vec(0..9usize, 500),
    ) {
        let mut game = Game::new(Settings { rows, cols, connect, players, ..Settings::default() }).unwrap();
        for col in columns {
            game.play(col % cols).unwrap();
            let mut lines = game.lines().to_vec();
            lines.sort();
            prop_assert_eq!(lines, naive::scan(&game));
            if game.status().is_over() {
                game.undo().unwrap();
            }
        }
    }

    #[test]
    fn repetitions_equal_a_count_of_pictures(
        (rows, cols, players, repetitions) in (1..4usize, 1..4usize, 2..4usize, 2..5usize),
        columns in columns(),
    ) {
        let mut game = Game::new(Settings { rows, cols, players, repetitions, ..Settings::default() }).unwrap();
        let mut seen = HashMap::<_, usize>::new();
        for col in columns {
            if col > 9 && game.last_move().is_some() {
                *seen.entry((game.to_string(), game.turn())).or_default() -= 1;
                game.undo().unwrap();
            } else if game.play(col % cols).is_ok() {
                let count = seen.entry((game.to_string(), game.turn())).or_default();
                *count += 1;
                prop_assert_eq!(game.status() == Status::Drawn(DrawReason::Repetition), *count == repetitions);
            }
        }
    }

    #[test]
    fn undo_then_redo_is_the_identity(settings in settings(), columns in columns(), steps in 1..40usize) {
        let original = played(settings, &columns);
        let mut game = original.clone();
        let undone: Vec<_> = (0..steps).map_while(|_| game.undo().ok()).collect();
        let fresh = Game::from_link(&game.link()).unwrap();
        prop_assert_eq!((game.grid(), game.turn(), game.status()), (fresh.grid(), fresh.turn(), fresh.status()));
        for made in undone.into_iter().rev() {
            prop_assert_eq!(game.redo(), Ok(made));
        }
        prop_assert_eq!(game, original);
    }

    #[test]
    fn a_refusal_changes_nothing(settings in settings(), columns in columns()) {
        let mut game = Game::new(settings).unwrap();
        for (step, col) in columns.into_iter().enumerate() {
            let before = game.clone();
            let result = match step % 7 {
                2 => game.undo(),
                3 => game.drop(Player::O, col),
                4 => game.redo(),
                _ => game.play(col),
            };
            prop_assert_eq!(result.is_err(), game == before);
        }
    }

    #[test]
    fn a_game_survives_a_link_and_a_save(settings in settings(), columns in columns()) {
        let mut game = played(settings, &columns);
        prop_assert_eq!(&Game::from_link(&game.link()).unwrap(), &game);
        let _ = game.undo();
        prop_assert_eq!(Game::from_save(&game.to_save()).unwrap(), game);
    }

    #[test]
    fn dense_and_sparse_boards_agree(settings in settings(), columns in columns()) {
        let Settings { rules, rows, cols, connect, .. } = settings;
        let mut dense = Board::new(rules, rows, cols, '.').unwrap();
        let mut sparse = SparseBoard::sparse(rules, rows, cols, '.').unwrap();
        for (col, disc) in columns.into_iter().zip("RRY".chars().cycle()) {
            prop_assert_eq!(dense.drop(disc, col), sparse.drop(disc, col));
            prop_assert_eq!(dense.lines_made(connect), sparse.lines_made(connect));
            prop_assert_eq!(dense.made_line(connect), !sparse.lines_made(connect).is_empty());
        }
        prop_assert_eq!(dense.snapshot(), sparse.snapshot());
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in "((rows|cols|moves|seats|tie|%ff|\\PC{0,3})=?([0-9, +-]{0,24}|\\PC{0,30})[&#\n]?){0,5}",
        cols in 1..20usize,
    ) {
        match Game::from_link(&text) {
            Ok(game) => prop_assert_eq!(Game::from_link(&game.link()), Ok(game)),
            Err(error) => prop_assert!(error.to_string().len() < 300),
        }
        prop_assert!(parse_moves(&text, cols).into_iter().flatten().all(|col| col < cols));
        if let Ok(game) = Game::from_save(&format!("upfour 1\n{text}\n1")) {
            prop_assert_eq!(game.undone_moves().len(), 1);
        }
    }
}
