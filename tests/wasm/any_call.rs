//! Any call, settings and limit gives a right answer or a coded error, and leaves the object usable.

#[path = "../native/naive.rs"]
#[expect(dead_code, reason = "only its random games are used")]
mod naive;
#[path = "../native/short_wins.rs"]
mod short_wins;

use fastrand::Rng;
use js_sys::{Array, Date, Reflect};
use upfour::search::Verdict;
use upfour::web::{self, Computer};
use upfour::{Game, Level, Refusal, Rules, Settings, Status};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use self::naive::{play_on, random_game};
use self::short_wins::verdict_within;
use crate::{code, field, json};

/// Only a call that takes no notice of its limit is this late, in milliseconds.
const GRACE: f64 = 3000.0;

fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())]
}

/// A link to a game that may be set up, over, or end in a move that cannot be played.
fn random_link(random: &mut Rng) -> String {
    let boards = [
        (6, 7),
        (6, 7),
        (4, 4),
        (5, 6),
        (2, 3),
        (3, 3),
        (1, 1),
        (1, 9),
        (30, 2),
        (10, 11),
        (4, 14),
        (200, 200),
    ];
    let (rows, cols) = pick(random, &boards);
    let mut link = format!(
        "rules={}&rows={rows}&cols={cols}&connect={}&players={}&tie={}&repetitions={}&move-cap={}&full-board={}&seats={}",
        pick(random, &["push-up", "classic"]),
        pick(random, &[2, 3, 3, 4, 4, 4, 4, 4, 5, 200]),
        pick(random, &[2, 2, 2, 2, 3, 8]),
        pick(random, &["pusher-wins", "pusher-loses", "draw"]),
        pick(random, &[0, 2, 3]),
        pick(random, &[0, 0, 0, 12]),
        pick(random, &["play-on", "play-on", "draw"]),
        pick(random, &["human,beginner", "casual,strong", "expert,perfect"]),
    );
    if random.usize(..4) == 0 {
        let settings =
            Settings { rules: Rules::Classic, ..*Game::from_link(&link).unwrap().settings() };
        let board =
            random_game(settings, random.usize(..20), random).to_string().replace('\n', "/");
        link += &format!("&board={board}&turn={}", pick(random, &["X", "O"]));
    }
    let game = play_on(Game::from_link(&link).unwrap(), random.usize(..30), random);
    let last = (random.usize(..3) == 0).then(|| random.usize(..=cols) + 1);
    let columns = game.moves().map(|made| made.cell.col + 1).chain(last);
    format!("{link}&moves={}", columns.map(|col| format!("{col},")).collect::<String>())
}

/// How far trying every sequence can look in a moment.
fn reach(game: &Game) -> u32 {
    match game.settings().cols {
        ..=4 => 6,
        5..=9 => 4,
        10..=20 => 3,
        _ => 1,
    }
}

/// Checks a hint for a playable column, and says whether it is a win or a loss within reach.
fn check_hint(game: &mut Game, col: usize, hint: &JsValue) -> bool {
    let reach = reach(game);
    let (known, plies) = (verdict_within(game, col, reach), field(hint, "plies").parse().unwrap());
    assert!((0.0..=1.0).contains(&field(hint, "chance").parse::<f32>().unwrap()));
    let claimed = match field(hint, "verdict").as_str() {
        "win" => Verdict::Win(plies),
        "loss" => Verdict::Loss(plies),
        "draw" => Verdict::Draw,
        _ => {
            assert!(field(hint, "outlook").parse::<f32>().unwrap().abs() < 0.81);
            assert!(!matches!(known, Some(Verdict::Win(1) | Verdict::Loss(1))), "{}", game.link());
            return false;
        }
    };
    let is_within_reach = (1..=reach).contains(&plies);
    assert_eq!(is_within_reach.then_some(claimed), known, "{col} in {}", game.link());
    is_within_reach
}

fn check_hints(game: &mut Game, hints: &JsValue) -> bool {
    let hints = Array::from(hints);
    assert_eq!(hints.length() as usize, game.settings().cols);
    let is_proved = |(col, hint): &(usize, JsValue)| {
        assert_eq!(hint.is_null(), game.preview(game.turn(), *col).is_err());
        !hint.is_null() && check_hint(game, *col, hint)
    };
    hints.iter().enumerate().filter(is_proved).count() > 0
}

/// Says whether there was a win to take or a loss to avoid.
fn check_choice(game: &mut Game, col: usize) -> bool {
    game.preview(game.turn(), col).unwrap();
    let is_careful = game.seat(game.turn()).level() != Some(Level::Beginner);
    let mut worth = |col| match verdict_within(game, col, if is_careful { 2 } else { 1 }) {
        _ if game.preview(game.turn(), col).is_err() => None,
        Some(Verdict::Win(1)) => Some(1),
        Some(Verdict::Loss(_)) => Some(-1),
        _ => Some(0),
    };
    let chosen = worth(col);
    let all: Vec<_> = (0..200).map(worth).filter(Option::is_some).collect();
    assert_eq!(Some(&chosen), all.iter().max(), "{col} in {}", game.link());
    all.iter().any(|&other| other < chosen)
}

/// Says whether the review found a mistake.
fn check_review(game: &mut Game, review: &JsValue) -> bool {
    let col = game.undo().unwrap().cell.col;
    let best_col = field(review, "bestColumn").parse().unwrap();
    for (col, name) in [(col, "played"), (best_col, "best")] {
        check_hint(game, col, &Reflect::get(review, &name.into()).unwrap());
    }
    let mistake = field(review, "mistake");
    let can_win =
        (0..game.settings().cols).any(|col| verdict_within(game, col, 1) == Some(Verdict::Win(1)));
    let keeps_win = field(&Reflect::get(review, &"played".into()).unwrap(), "verdict") == "win";
    assert!(!can_win || (mistake == "win") != keeps_win, "{} after {}", json(review), game.link());
    assert!(mistake == "null" || best_col != col);
    mistake != "null"
}

/// Says whether any move was a mistake.
fn check_game_review(game: &mut Game, review: &JsValue) -> bool {
    let moves = Array::from(&Reflect::get(review, &"moves".into()).unwrap());
    assert_eq!(moves.length() as usize, game.moves().len());
    if let Ok(number) = field(review, "deciding").parse::<usize>() {
        let mover = game.moves().nth(number - 1).unwrap().disc;
        assert!(game.status().winner().is_some_and(|winner| winner != mover), "{}", game.link());
    }
    moves.iter().rev().filter(|each| check_review(game, each)).count() > 0
}

/// Says whether a start was dealt.
fn check_fair_start(game: &mut Game, dealt: &JsValue) -> bool {
    let Some(link) = dealt.as_string() else {
        assert!(dealt.is_null());
        return false;
    };
    let mut start = Game::from_link(&link).unwrap();
    assert_eq!((start.settings(), start.seats()), (game.settings(), game.seats()));
    assert!(start.moves().len() == 0 && !start.status().is_over() && link.contains("&board="));
    let wins = |col| verdict_within(&mut start, col, 1) == Some(Verdict::Win(1));
    assert!(!(0..game.settings().cols).any(wins), "{link}");
    true
}

/// Says whether the line had a reply whose worth is within reach.
fn check_line(game: &mut Game, col: usize, line: &[u8]) -> bool {
    assert_eq!(usize::from(line[0]), col);
    let reach = reach(game);
    let plies_to_end = |game: &mut Game, col| match verdict_within(game, col, reach)? {
        Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
        _ => None,
    };
    let total = plies_to_end(game, col);
    for (made, col) in (0..).zip(line.iter().map(|&col| col.into())) {
        if let Some(total) = total {
            assert_eq!(plies_to_end(game, col), Some(total - made), "{col} in {}", game.link());
        }
        game.play(col).unwrap();
    }
    total.is_some() && line.len() > 1
}

/// Checks an answer, or that the error has the code that is due.
fn check<T>(
    result: Result<T, impl Into<JsValue>>,
    game: Result<Game, &str>,
    check_answer: impl FnOnce(&mut Game, T) -> bool,
) -> bool {
    match game {
        Ok(mut game) => check_answer(&mut game, result.map_err(Into::into).unwrap()),
        Err(due) => {
            assert_eq!(code(result), due);
            false
        }
    }
}

#[wasm_bindgen_test]
fn the_computer_answers_any_call() {
    let mut random = Rng::with_seed(13);
    let mut computer = Computer::new();
    // For each method, the calls whose answer could have been wrong.
    let mut telling = [0; 6];
    for _ in 0..120 {
        let link = random_link(&mut random);
        let read = Game::from_link(&link).map_err(|error| error.code());
        let allowing = |act: &dyn Fn(&mut Game) -> Result<(), Refusal>| {
            read.clone()
                .and_then(|game| act(&mut game.clone()).map(|()| game).map_err(Refusal::code))
        };
        let open =
            allowing(&|game| if game.status().is_over() { Err(Refusal::Over) } else { Ok(()) });
        let settings = read.as_ref().map_or(Settings::default(), |game| *game.settings());
        let is_tiny = settings.rules == Rules::Classic && settings.rows * settings.cols < 10;
        for _ in 0..9 {
            let limit = pick(
                &mut random,
                &[-1.0, 0.0, 1.0, 3.0, if is_tiny { f64::INFINITY } else { 15.0 }],
            );
            let (text, ms) = (JsValue::from(&link), JsValue::from(limit));
            let (method, col) = (random.usize(..6), random.usize(..=settings.cols));
            let start = Date::now();
            telling[method] += usize::from(match method {
                0 => check(
                    computer.choose(text, random.f64().into(), ms),
                    open.clone(),
                    check_choice,
                ),
                1 => check(computer.hints(text, ms), open.clone(), |game, hints| {
                    check_hints(game, &hints)
                }),
                2 => check(
                    computer.review(text, ms),
                    allowing(&|game| game.undo().map(drop)),
                    |game, review| check_review(game, &review),
                ),
                3 => check(computer.review_game(text, ms), read.clone(), |game, review| {
                    check_game_review(game, &review)
                }),
                4 => check(
                    computer.fair_start(text, random.f64().into(), ms),
                    read.clone(),
                    |game, dealt| check_fair_start(game, &dealt),
                ),
                _ => check(
                    computer.line(text, col.into(), ms),
                    allowing(&|game| game.play(col).map(drop)),
                    |game, line| check_line(game, col, &line),
                ),
            });
            // Each move of a game has the limit to itself.
            let calls =
                read.as_ref().map_or(1, |game| if method == 3 { game.moves().len() } else { 1 });
            assert!(
                Date::now() - start < GRACE * calls.max(1) as f64,
                "method {method} was late in {link}"
            );
        }
    }
    assert!(telling.iter().all(|&count| count >= 10), "{telling:?} are too few to tell");
}

#[wasm_bindgen_test]
fn a_game_follows_the_library_through_any_calls() {
    let mut random = Rng::with_seed(14);
    let mut finished = 0;
    for _ in 0..150 {
        let link = random_link(&mut random);
        let opened = web::Game::from_link(link.as_str().into());
        let read = Game::from_link(&link).map_err(|error| error.code());
        finished += usize::from(check(opened, read, |model, mut game| {
            for _ in 0..20 {
                let col = random.usize(..=model.settings().cols);
                let player = pick(&mut random, &[model.turn(), model.turn(), upfour::Player::X]);
                let (result, due) = match random.usize(..5) {
                    0 => (game.undo(), model.undo()),
                    1 => (game.redo(), model.redo()),
                    2 => (game.preview(col.into()), model.preview(model.turn(), col)),
                    _ => (game.drop(player.number().into(), col.into()), model.drop(player, col)),
                };
                match due {
                    Ok(made) => {
                        assert_eq!(field(&result.unwrap(), "column"), made.cell.col.to_string())
                    }
                    Err(refusal) => assert_eq!(code(result), refusal.code()),
                }
                assert_eq!(game.link(), model.link());
            }
            let reread = game.read_text(game.to_text().into()).unwrap();
            assert_eq!(json(&reread.state()), json(&game.state()));
            matches!(model.status(), Status::Won(_))
        }));
    }
    assert!(finished >= 10, "only {finished} games were won");
}
