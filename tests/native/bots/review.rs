use serde_json::{Value, json};
use upfour::search::{Budget, Computer};

use upfour::Settings;

use crate::computer::computer;
use crate::game;
use crate::naive::play_on;
use crate::tool::{command, upfour};

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_tool_and_the_library_find_the_same_mistakes() {
    let mut random = fastrand::Rng::with_seed(5);
    for start in [
        "rules=classic&rows=4&cols=5",
        "rules=classic&rows=4&cols=5&board=OO.X.&turn=O",
        "rows=3&cols=4&connect=3",
        "rows=4&cols=4&tie=pusher-loses",
        "rows=2&cols=4&connect=3&repetitions=2",
        "rules=classic&rows=4&cols=4&connect=3&move-cap=9",
        "rows=3&cols=4&connect=3&tie=draw&move-cap=20",
        "rules=classic&rows=3&cols=3&connect=3&players=3",
    ] {
        let mut play = |_| {
            let mut game = play_on(game(start), random.usize(..18), &mut random);
            // This one may end the game.
            let _ = game.play(random.usize(..3));
            game
        };
        let games: Vec<_> = (0..12).map(&mut play).collect();
        let links: String = games.iter().map(|game| game.link() + "\n").collect();
        let reports = objects(&upfour("review --json --movetime 600000", links).unwrap());
        let mut computer = Computer::new(game(start).settings(), 4 << 20);
        let mut mistakes = 0;
        assert_eq!(reports.len(), games.len());
        for (mut game, report) in games.into_iter().zip(reports) {
            let moves = report["moves"].as_array().unwrap();
            assert_eq!(moves.len(), game.moves().len());
            for marked in moves.iter().rev() {
                let review = computer.review(&game, &mut Budget::unlimited()).unwrap();
                let mistake = review.mistake.map(<&str>::from);
                assert_eq!(marked["mistake"], json!(mistake), "{}", game.link());
                assert_eq!(marked["column"], game.undo().unwrap().cell.col + 1);
                if let Some(best) = marked["best"].as_u64() {
                    let hints = computer.hints(&game, &mut Budget::unlimited()).unwrap();
                    assert_eq!(hints[best as usize - 1], Some(review.best.1));
                    mistakes += 1;
                }
            }
        }
        assert!(mistakes > 0, "{start}");
    }
}

/// With no time a search still has the nodes before its first look at the clock.
#[test]
fn they_agree_on_estimates_and_best_moves_where_the_computer_has_no_solver() {
    let mut random = fastrand::Rng::with_seed(6);
    for start in ["rows=7&cols=16", "rules=classic&connect=5&cols=9", "players=3&connect=3"] {
        let games: Vec<_> = (0..10).map(|_| play_on(game(start), 30, &mut random)).collect();
        let links: String = games.iter().map(|game| game.link() + "\n").collect();
        let reports = objects(&upfour("review --json --movetime 0", links).unwrap());
        let (mut computer, mut mistakes) = (Computer::new(game(start).settings(), 4 << 20), 0);
        assert_eq!(reports.len(), games.len());
        for (mut game, report) in games.into_iter().zip(reports) {
            for marked in report["moves"].as_array().unwrap().iter().rev() {
                let review = computer.review(&game, &mut Budget::until(|_| true)).unwrap();
                let best = review.mistake.map(|_| review.best.0 + 1);
                let expected = json!([review.mistake.map(<&str>::from), best]);
                assert_eq!(json!([marked["mistake"], marked["best"]]), expected, "{}", game.link());
                mistakes += usize::from(best.is_some());
                game.undo().unwrap();
            }
        }
        assert!(mistakes > 0, "{start}");
    }
}

#[test]
fn it_goes_on_after_a_bad_line_and_fails_at_the_end() {
    let mut child = command("review --json --rules classic").spawn().unwrap();
    let input = b"48\n\n\xff\n1\n12121212\n";
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), input).unwrap();
    let output = child.wait_with_output().unwrap();
    let review = computer(&Settings::classic())
        .review_game(&game("rules=classic&moves=1"), Budget::unlimited);
    let (first, accuracy) =
        review.map(|review| (review.moves[0], review.accuracy[0].1.percent)).unwrap();
    let (chance, grade) =
        ((f64::from(first.chance) * 100.0).round() / 100.0, first.grade.map(<&str>::from));
    let mistake = json!({
        "player": "X", "column": 1, "chance": chance, "grade": grade, "mistake": "win", "proved": true, "best": 4
    });
    let expected = [
        json!({ "error": "line 1: move 2 is \"8\", but the columns are 1 to 7" }),
        json!({ "error": "line 3: it is not UTF-8 text" }),
        json!({ "game": "1", "moves": [mistake], "accuracy": { "X": accuracy }, "deciding": null }),
        json!({ "error": "line 5: move 8 cannot be played: the game is over" }),
    ];
    assert_eq!(objects(str::from_utf8(&output.stdout).unwrap()), expected);
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn games_as_people_save_them_read_like_clean_ones() {
    let review = |input| upfour("review --rules classic --why", input).unwrap();
    let clean = review("44551\n4\n");
    assert!(
        clean
            .contains("X played 1 and threw away a win; better was 3 (blunder)\n    double-threat")
    );
    assert_eq!(review("\u{feff} \"4,4,5,5,1\"\r\n\r\n4 -1"), clean);
}
