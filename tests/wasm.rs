//! The facade, called in a browser as JavaScript would call it.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

#[cfg(feature = "search")]
#[path = "wasm/any_call.rs"]
mod any_call;

use js_sys::{JSON, Reflect};
#[cfg(feature = "search")]
use upfour::web::Computer;
use upfour::web::Game;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NOT_NUMBERS: [&str; 11] = [
    "NaN",
    "undefined",
    "null",
    "'1'",
    "1n",
    "[1]",
    "true",
    "{}",
    "Symbol()",
    "() => 1",
    "new Number(1)",
];
const ODD_NUMBERS: [&str; 7] =
    ["2 ** 32", "2 ** 32 + 1", "1e300", "1.7", "-1", "Infinity", "-Infinity"];

fn js(source: &str) -> JsValue {
    js_sys::eval(&format!("({source})")).unwrap()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn field(object: &JsValue, name: &str) -> String {
    json(&Reflect::get(object, &name.into()).unwrap()).replace('"', "")
}

fn code<T>(result: Result<T, impl Into<JsValue>>) -> String {
    let error = result.err().expect("a refusal").into();
    assert!(wasm_bindgen::JsCast::is_instance_of::<js_sys::Error>(&error));
    field(&error, "code")
}

fn linked(link: &str) -> Game {
    Game::from_link(link.into()).unwrap()
}

#[wasm_bindgen_test]
fn two_people_play_through_an_ejection_to_a_win() {
    let mut game = Game::new(js("{ rows: 2, cols: 3, connect: 3 }")).unwrap();
    game.drop(1.into(), 0.into()).unwrap();
    game.drop(2.into(), 0.into()).unwrap();
    let ejection = r#"{"player":1,"column":0,"row":0,"lifted":1,"ejected":1,"discs":[1,2]}"#;
    assert_eq!(json(&game.preview(0.into()).unwrap()), ejection);
    assert_eq!(json(&game.drop(1.into(), 0.into()).unwrap()), ejection);
    assert_eq!(game.cells(), [1, 0, 0, 2, 0, 0]);
    assert_eq!(json(&game.undo().unwrap()), ejection);
    assert_eq!(game.cells(), [2, 0, 0, 1, 0, 0]);
    assert_eq!(json(&game.redo().unwrap()), ejection);
    for (player, column) in [(2, 1), (1, 1), (2, 2), (1, 2)] {
        game.drop(player.into(), column.into()).unwrap();
    }
    let state = game.state();
    assert_eq!(
        [field(&state, "status"), field(&state, "winner"), field(&state, "full")],
        ["won", "1", "true"]
    );
    assert_eq!(field(&state, "lines").matches("player").count(), 2);
    assert_eq!(code(game.drop(2.into(), 0.into())), "OVER");
}

#[wasm_bindgen_test]
fn odd_numbers_play_nothing() {
    let mut game = Game::new(JsValue::UNDEFINED).unwrap();
    for odd in NOT_NUMBERS.into_iter().chain(ODD_NUMBERS) {
        assert_eq!(code(game.preview(js(odd))), "COLUMN", "{odd}");
        assert_eq!(code(game.drop(1.into(), js(odd))), "COLUMN", "{odd}");
        assert_eq!(code(game.drop(js(odd), 0.into())), "TURN", "{odd}");
    }
    assert_eq!([code(game.undo()), code(game.redo())], ["NOTHING_TO_UNDO", "NOTHING_TO_REDO"]);
    assert_eq!(game.cells(), [0; 42]);
}

#[wasm_bindgen_test]
fn bad_settings_are_refused() {
    let bad = [
        "{ rows: 1.5 }",
        "{ rows: NaN }",
        "{ cols: 2 ** 32 + 7 }",
        "{ rows: null }",
        "{ colour: 1 }",
        "{ tie: {} }",
    ];
    for settings in bad.into_iter().chain(["7", "'classic'", "[]", "new Map()", "() => {}"]) {
        assert_eq!(code(Game::new(js(settings))), "SETTINGS", "{settings}");
    }
    assert_eq!(code(Game::from_link(js("7"))), "SETTINGS");
    assert_eq!(code(Game::from_link(js("'1'.repeat(9 << 20)"))), "LIMIT");
}

#[wasm_bindgen_test]
fn a_refusal_names_its_cause() {
    let message = |source| field(&Game::new(js(source)).err().unwrap().into(), "message");
    assert!(message("{ colour: 1 }").starts_with("there is no setting \\colour"));
    assert!(message("{ rows: 1.5 }").starts_with("rows must be a whole number from 1 to 200"));
    assert!(message("{ tie: 'x'.repeat(1e6) }").len() < 200);
}

#[wasm_bindgen_test]
fn every_other_call_refuses_bad_arguments() {
    let mut game = linked("seats=human,casual&moves=45");
    let before = game.to_text();
    for bad in NOT_NUMBERS.into_iter().chain(["1.7", "-1"]) {
        assert_eq!(code(game.set_seats(js(bad))), "SETTINGS", "{bad}");
        if bad != "undefined" {
            assert_eq!(code(game.history(js(bad))), "SETTINGS", "{bad}");
        }
        if bad != "'1'" {
            assert_eq!(code(game.read_text(js(bad))), "SETTINGS", "{bad}");
        }
    }
    for seats in ["['genius']", "['human', 'human', 'human']", "Array(2 ** 31)"] {
        assert_eq!(code(game.set_seats(js(seats))), "SETTINGS", "{seats}");
    }
    assert_eq!(game.to_text(), before);
    let lengths = ["0", "1", "2 ** 32", "Infinity", "undefined"]
        .map(|limit| field(&game.history(js(limit)).unwrap(), "length"));
    assert_eq!(lengths, ["0", "1", "2", "2", "2"]);
}

#[cfg(feature = "search")]
#[wasm_bindgen_test]
fn the_computer_refuses_bad_arguments_and_goes_on() {
    let mut computer = Computer::new();
    let link = || JsValue::from("rules=classic&seats=human,casual&moves=17171");
    for bad in NOT_NUMBERS {
        let codes = [
            code(computer.choose(link(), js(bad), 9.into())),
            code(computer.choose(link(), 1.into(), js(bad))),
            code(computer.hints(js(bad), 9.into())),
            code(computer.hints(link(), js(bad))),
            code(computer.review(link(), js(bad))),
            code(computer.explain(link(), js(bad))),
            code(computer.line(link(), 0.into(), js(bad))),
            code(computer.review_game(js(bad), 9.into())),
            code(computer.review_game(link(), js(bad))),
            code(computer.fair_start(link(), js(bad), 9.into())),
            code(computer.fair_start(link(), 1.into(), js(bad))),
        ];
        assert_eq!(codes, ["SETTINGS"; 11], "{bad}");
    }
    for odd in ODD_NUMBERS {
        assert_eq!(code(computer.line(link(), js(odd), 9.into())), "COLUMN", "{odd}");
        assert_eq!(computer.choose(link(), js(odd), js(odd)).unwrap(), 0, "{odd}");
    }
    assert_eq!(code(computer.hints("moves=1717171".into(), 9.into())), "OVER");
    assert_eq!(code(computer.review("".into(), 9.into())), "NOTHING_TO_UNDO");
}

#[cfg(feature = "search")]
#[wasm_bindgen_test]
fn the_computer_answers_for_the_link_whatever_it_saw_before() {
    let mut random = fastrand::Rng::with_seed(8);
    let (mut used, mut moves) = (Computer::new(), String::new());
    let mut answered = 0;
    for seed in 0..300 {
        moves.truncate(moves.len().saturating_sub(random.usize(..4)).min(30));
        moves.extend((0..random.usize(..5)).map(|_| random.char('1'..='4')));
        let (rows, seat) = (2 + seed / 100, ["casual", "strong"][random.usize(..2)]);
        let link = format!("rows={rows}&cols=4&repetitions=2&seats={seat},{seat}&moves={moves}");
        let [first, second] = [&mut used, &mut Computer::new()]
            .map(|computer| computer.choose(link.as_str().into(), seed.into(), js("Infinity")));
        if upfour::Game::from_link(&link).is_ok_and(|game| !game.status().is_over()) {
            assert_eq!(first.unwrap(), second.unwrap(), "{link}");
            answered += 1;
        } else {
            assert_eq!([code(first), code(second)], ["OVER"; 2], "{link}");
            moves.truncate(moves.len() / 2);
        }
    }
    assert!((150..300).contains(&answered), "{answered} of 300 games went on");
}

#[cfg(feature = "search")]
#[wasm_bindgen_test]
fn a_game_with_no_move_left_is_refused_and_the_computer_goes_on() {
    let mut computer = Computer::new();
    let link = js("'rows=2&cols=3&repetitions=0&moves=' + '1'.repeat(1e6)");
    assert_eq!(code(computer.hints(link, 50.into())), "LIMIT");
    let hints = computer.hints("rules=classic&moves=4453".into(), js("Infinity")).unwrap();
    let scores: Vec<_> =
        js_sys::Array::from(&hints).iter().map(|hint| field(&hint, "score")).collect();
    assert_eq!(scores, ["-5", "-5", "-2", "-3", "-4", "-2", "-2"]);
}

#[cfg(feature = "search")]
#[wasm_bindgen_test]
fn only_a_mistake_is_explained() {
    let explain = |link: &str| Computer::new().explain(link.into(), js("Infinity")).unwrap();
    assert!(explain("rules=classic&moves=44553").is_null());
    let why = explain("rules=classic&moves=44551");
    assert_eq!(field(&why, "kind"), "double-threat");
    assert_eq!(field(&why, "moves"), "2");
}

#[cfg(feature = "search")]
#[wasm_bindgen_test]
fn a_game_is_reviewed_as_a_plain_object_with_accuracy_by_mark() {
    let link = "rules=classic&moves=4621365";
    let review = Computer::new().review_game(link.into(), js("Infinity")).unwrap();
    let accuracy = Reflect::get(&review, &"accuracy".into()).unwrap();
    let [red, yellow] = ["X", "O"].map(|mark| field(&accuracy, mark).parse::<u8>().unwrap());
    assert!(yellow < red && json(&accuracy).contains(r#""X":"#), "{}", json(&accuracy));
    assert_eq!(field(&review, "deciding"), "6");
}

#[wasm_bindgen_test]
fn settings_are_read_in_camel_case() {
    let settings =
        "Object.assign(Object.create(null), { moveCap: 9, fullBoard: 'draw', rows: undefined })";
    assert_eq!(Game::new(js(settings)).unwrap().link(), "rules=push-up&move-cap=9&full-board=draw");
}
