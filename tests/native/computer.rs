#[path = "../../benches/computer/forecasts.rs"]
mod forecasts;

use upfour::search::{Budget, Computer, Hint, Verdict};
use upfour::{Game, Level, Player, Settings, Status};

use self::forecasts::{gain, samples};
use crate::game;
use crate::naive::random_game;
use crate::short_wins::verdict_within;

pub fn computer(settings: &Settings) -> Computer {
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
fn every_level_obeys_its_budget() {
    let tall = format!("rows=200&cols=200&connect=90&moves={}", "1,2,3,".repeat(150));
    let links =
        ["", "tie=pusher-loses", "rules=classic&moves=444443", "rules=classic&cols=200", &tall];
    for game in links.map(game) {
        let mut computer = computer(game.settings());
        // One move of a search for wins is counted as a whole.
        let slack = (game.settings().rows * game.settings().connect) as u64;
        for nodes in [0, 1000, 51_000, 70_000] {
            for level in [Level::Beginner, Level::Strong, Level::Perfect] {
                let mut budget = Budget::nodes(nodes);
                computer.choose(&game, level, nodes, &mut budget).unwrap();
                assert!(budget.spent() <= nodes + slack, "{level} in {}", game.link());
            }
        }
    }
    // Its proof takes more, and none of that may be hidden from the budget.
    let game = game("tie=pusher-loses&rows=5");
    let spent = |mut budget: Budget| {
        computer(game.settings()).choose(&game, Level::Perfect, 1, &mut budget).unwrap();
        budget.spent()
    };
    assert!(spent(Budget::unlimited()) > 100_000);
    assert_eq!(spent(Budget::nodes(100_000)), 100_000);
}

#[test]
fn from_strong_up_it_stops_an_open_two_on_any_board() {
    for (cols, first) in [(13, 1), (40, 30), (200, 4), (200, 150)] {
        for (seed, level) in (0..).zip([Level::Strong; 9].into_iter().chain([Level::Expert])) {
            let mut game = game(&format!("rules=classic&rows=200&cols={cols}"));
            let mut computer = computer(game.settings());
            for planned in first..first + 4 {
                let col = winning_columns(&game).first().copied().unwrap_or(planned);
                game.play(col).unwrap();
                assert!(!game.status().is_over(), "{level} lost {}", game.link());
                game.play(computer.choose(&game, level, seed, &mut Budget::unlimited()).unwrap())
                    .unwrap();
                if game.status().is_over() {
                    break;
                }
            }
        }
    }
}

/// The winner when X and O play on at these levels.
fn play_out(mut game: Game, levels: [Level; 2], seed: u64) -> Option<Player> {
    let mut computer = computer(game.settings());
    while !game.status().is_over() && game.moves().len() < 200 {
        let level = levels[usize::from(game.turn() != Player::X)];
        let seed = seed << 8 | game.moves().len() as u64;
        game.play(computer.choose(&game, level, seed, &mut Budget::unlimited()).unwrap()).unwrap();
    }
    game.status().winner()
}

/// The tree search has a board of its own, which must end a game just as `Game` does.
#[test]
fn expert_brings_home_a_short_win_under_any_rules() {
    let boards = [
        "tie=pusher-wins",
        "tie=pusher-loses&rows=4&cols=5&connect=3",
        "tie=draw&rows=3&cols=5&connect=3&full-board=draw",
        "rows=40&cols=4",
        "rows=15&cols=4",
        "rules=classic&rows=16&cols=4",
        "rules=classic&rows=3&cols=18",
        "rows=2&cols=11&connect=3",
        "rules=classic&cols=10",
        "rules=classic&rows=33&cols=3&connect=3",
        "rules=classic&rows=4&cols=5&connect=3&move-cap=11",
    ];
    let mut random = fastrand::Rng::with_seed(24);
    for settings in boards.map(|board| *game(board).settings()) {
        let mut wins = 0;
        for seed in 0..40 {
            let plies = random.usize(..settings.rows * settings.cols);
            let mut game = random_game(settings, plies, &mut random);
            let is_win = |col| matches!(verdict_within(&mut game, col, 3), Some(Verdict::Win(_)));
            if (0..settings.cols).any(is_win) {
                let winner = play_out(game.clone(), [Level::Expert; 2], seed);
                assert_eq!(winner, Some(game.turn()), "{}", game.link());
                wins += 1;
            }
        }
        assert!(wins > 3, "{settings:?} gave only {wins} wins");
    }
}

#[test]
fn expert_beats_casual_on_boards_that_it_was_not_trained_on() {
    for board in ["rows=7&cols=9&connect=5", "rules=classic&rows=9&cols=12"] {
        let winners = [[Level::Expert, Level::Casual], [Level::Casual, Level::Expert]]
            .map(|levels| play_out(game(board), levels, 1));
        assert_eq!(winners, [Some(Player::X), Some(Player::O)], "{board}");
    }
}

#[test]
fn an_estimate_prefers_the_centre_and_says_who_is_ahead() {
    let estimates = |link| {
        let game = game(link);
        let hints = computer(game.settings()).hints(&game, &mut Budget::nodes(20_000)).unwrap();
        let guess = |hint| if let Some(Hint::Estimate(guess)) = hint { guess } else { f32::NAN };
        hints.into_iter().map(guess).collect::<Vec<_>>()
    };
    let first = estimates("rules=classic&rows=12&cols=11");
    assert!(first[5] > first[0] && first[5] > first[10], "{first:?}");
    // X has the middle, and O has wasted each move in a corner.
    let behind = estimates("rules=classic&rows=12&cols=11&connect=5&moves=6,1,6,11,5,1,5,11,7");
    assert!(behind.iter().all(|&guess| guess.is_nan() || guess < -0.1), "{behind:?}");
    assert!(behind.iter().any(|guess| !guess.is_nan()), "{behind:?}");
}

/// The score of `level` against moves drawn at random, in percent.
fn score_against_random(board: &str, level: Level, games: u64) -> u64 {
    let mut computer = computer(game(board).settings());
    let points = |seed| {
        let (mut game, mut random) = (game(board), fastrand::Rng::with_seed(seed));
        let seat = if seed % 2 == 0 { Player::X } else { Player::O };
        while !game.status().is_over() {
            let col = match game.turn() == seat {
                true => computer.choose(&game, level, random.u64(..), &mut Budget::unlimited()),
                false => Ok(random.usize(..game.settings().cols)),
            };
            // A full column is drawn again.
            let _ = game.play(col.unwrap());
        }
        game.status().winner().map_or(50, |winner| 100 * u64::from(winner == seat))
    };
    (0..games).map(points).sum::<u64>() / games
}

/// A network that is trained again may be sharper, and then needs more noise.
#[test]
fn beginner_stays_easy() {
    for (board, scores) in [("rules=push-up", 70..90), ("rules=classic", 90..99)] {
        let score = score_against_random(board, Level::Beginner, 500);
        assert!(scores.contains(&score), "{score}% in {board}");
    }
}

#[test]
fn a_lower_level_errs_near_the_play_on_a_wide_board() {
    let game = game("rules=classic&cols=100&moves=30,31,30,31,29,32");
    let mut computer = computer(game.settings());
    let choose = |seed| computer.choose(&game, Level::Beginner, seed, &mut Budget::unlimited());
    let near = (0..100).map(choose).filter(|col| (25..35).contains(col.as_ref().unwrap()));
    // Ten columns are within a line of a disc, and it notices twelve.
    assert!(near.count() > 70);
}

#[test]
fn chances_come_true_between_strong_players() {
    for board in ["rules=push-up", "rules=classic&rows=6&cols=9&connect=5"] {
        let computer = &mut computer(game(board).settings());
        let samples: Vec<_> = (0..60).flat_map(|seed| samples(computer, 5000, seed)).collect();
        // So few games tell only a gross error, and only in each half of the scale.
        for is_ahead in [false, true] {
            let half = samples.iter().filter(|sample| (sample.chance > 0.5) == is_ahead);
            let gaps: Vec<_> = half.map(|sample| sample.score - sample.chance).collect();
            let gap = gaps.iter().sum::<f64>() / gaps.len() as f64;
            assert!(gap.abs() < 0.12, "{gap} in {board}");
        }
        assert!(gain(&samples, 0.5) > 0.15, "{board}");
    }
}

#[test]
fn on_a_wide_board_the_top_levels_miss_no_plain_win_or_loss_when_time_runs_out() {
    let board = "rules=classic&rows=8&cols=60&moves=";
    let threatened = format!("{board}34,54,55,48,36,35,50,51,56,57,15,53,52,52,46,54");
    let winning = format!(
        "{board}18,34,2,31,32,31,16,17,31,32,36,34,34,32,38,39,31,37,4,5,5,38,32,38,17,3,5,18,17,34,31,31,5,5,17,17,13"
    );
    for level in [Level::Strong, Level::Expert, Level::Perfect] {
        let verdict = |link: &str, plies| {
            let mut game = game(link);
            let col =
                computer(game.settings()).choose(&game, level, 1, &mut Budget::nodes(400_000));
            verdict_within(&mut game, col.unwrap(), plies)
        };
        assert_eq!(verdict(&threatened, 4), None, "{level:?}");
        assert_eq!(verdict(&winning, 3), Some(Verdict::Win(3)), "{level:?}");
    }
}

#[test]
fn a_move_that_draws_the_game_has_an_even_chance() {
    let before = game("repetitions=2&moves=171536754444444");
    assert_eq!(Hint::Proof(Verdict::Draw).chance(&before, 3), 0.5);
}
