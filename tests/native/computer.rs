use upfour::search::{Budget, Computer, Hint, Mistake, Theme, Verdict};
use upfour::{Game, Level, Player, Settings, Status};

use crate::game;
use crate::naive::random_game;

fn computer(settings: &Settings) -> Computer {
    Computer::new(settings, 32 << 20)
}

fn winning_columns(game: &Game) -> Vec<usize> {
    let wins = |&col: &usize| {
        let mut next = game.clone();
        next.play(col).is_ok() && next.status() == Status::Won(game.turn())
    };
    (0..game.settings().cols).filter(wins).collect()
}

fn loses_in_one(game: &Game, col: usize) -> bool {
    let mut next = game.clone();
    next.play(col).is_err()
        || next.status().winner().is_some_and(|winner| winner != game.turn())
        || !winning_columns(&next).is_empty()
}

#[test]
fn from_casual_up_it_takes_a_win_and_avoids_a_loss() {
    let boards = [
        "",
        "rules=classic",
        "tie=pusher-loses&rows=4&cols=5",
        "players=3&connect=3",
        "rows=5&cols=30",
        "rules=classic&cols=16&players=4&connect=3",
    ];
    let mut random = fastrand::Rng::with_seed(10);
    let (mut wins, mut escapes) = (0, 0);
    for board in boards {
        let settings = *game(board).settings();
        let mut computer = computer(&settings);
        for level in [Level::Casual, Level::Strong, Level::Expert, Level::Perfect].repeat(15) {
            let game = random_game(settings, random.usize(10..settings.cols * 4), &mut random);
            let col = computer
                .choose(&game, level, random.u64(..), &mut Budget::nodes(random.u64(..40_000)))
                .unwrap();
            let winning = winning_columns(&game);
            let losing = (0..settings.cols).filter(|&col| loses_in_one(&game, col)).count();
            if !winning.is_empty() {
                assert!(winning.contains(&col), "{level} missed a win in {}", game.link());
                wins += 1;
            } else if (1..settings.cols).contains(&losing) {
                assert!(!loses_in_one(&game, col), "{level} walked into a loss in {}", game.link());
                escapes += 1;
            }
        }
    }
    assert!(wins > 50 && escapes > 20, "{wins} wins and {escapes} escapes are too few to tell");
}

/// The winner when `perfect` sits as `seat` against `other`, within 60 moves.
fn against_perfect(link: &str, seat: Player, other: Level, seed: u64) -> Option<Player> {
    let mut game = game(link);
    let mut computer = computer(game.settings());
    while !game.status().is_over() && game.moves().len() < 60 {
        let level = if game.turn() == seat { Level::Perfect } else { other };
        let seed = seed << 8 | game.moves().len() as u64;
        game.play(computer.choose(&game, level, seed, &mut Budget::unlimited()).unwrap()).unwrap();
    }
    game.status().winner()
}

#[test]
fn perfect_gets_what_the_theory_promises() {
    for seed in 0..2 {
        assert_eq!(
            against_perfect("rules=classic", Player::X, Level::Expert, seed),
            Some(Player::X)
        );
        assert_eq!(
            against_perfect("tie=pusher-loses", Player::X, Level::Expert, seed),
            Some(Player::X)
        );
        assert_ne!(against_perfect("", Player::X, Level::Expert, seed), Some(Player::O));
        assert_ne!(against_perfect("", Player::O, Level::Expert, seed), Some(Player::X));
    }
}

#[test]
fn play_varies_with_the_seed_and_only_with_it() {
    let game = game("moves=4");
    let mut computer = computer(game.settings());
    let mut choose =
        |seed| computer.choose(&game, Level::Casual, seed, &mut Budget::unlimited()).unwrap();
    let mut columns: Vec<usize> = (0..30).map(&mut choose).collect();
    assert_eq!(columns, (0..30).map(&mut choose).collect::<Vec<_>>());
    columns.sort();
    columns.dedup();
    assert!(columns.len() >= 3, "{columns:?}");
}

#[test]
fn hints_tell_proofs_from_estimates() {
    let hints = |link| {
        let game = game(link);
        computer(game.settings()).hints(&game, &mut Budget::nodes(300_000)).unwrap()
    };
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
fn every_puzzle_has_one_winning_move_and_its_stated_length() {
    let puzzles: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../www/puzzles/puzzles.json")).unwrap();
    let mut computers: Vec<Computer> = Vec::new();
    for stated in &puzzles {
        let game = game(stated["link"].as_str().unwrap());
        if !computers.iter().any(|computer| computer.settings() == game.settings()) {
            computers.push(computer(game.settings()));
        }
        let computer =
            computers.iter_mut().find(|computer| computer.settings() == game.settings()).unwrap();
        let puzzle = computer
            .puzzle(&game, |_| true, &mut Budget::nodes(20_000_000))
            .expect("it is a puzzle");
        assert_eq!(
            (&stated["moves"], &stated["theme"]),
            (&puzzle.moves.into(), &<&str>::from(puzzle.theme).into())
        );
    }
    let count = |field: &str, text: &str| {
        puzzles.iter().filter(|puzzle| puzzle[field].as_str().unwrap().contains(text)).count()
    };
    assert!(count("link", "push-up") >= 200 && count("link", "classic") >= 100);
    assert!(
        [Theme::Ejection, Theme::Handover]
            .into_iter()
            .all(|theme| count("theme", theme.into()) >= 10)
    );
}
