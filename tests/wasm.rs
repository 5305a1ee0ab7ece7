//! The facade, called in a browser as JavaScript would call it.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

use js_sys::{JSON, Reflect};
use upfour::web::{Game, Shelf};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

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
    for odd in [
        "NaN",
        "undefined",
        "null",
        "2 ** 32",
        "2 ** 32 + 1",
        "1.7",
        "-1",
        "'1'",
        "Infinity",
        "1n",
        "[1]",
        "true",
    ] {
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
fn settings_are_read_in_camel_case() {
    let settings =
        "Object.assign(Object.create(null), { moveCap: 9, fullBoard: 'draw', rows: undefined })";
    assert_eq!(Game::new(js(settings)).unwrap().link(), "rules=push-up&move-cap=9&full-board=draw");
}

#[wasm_bindgen_test]
fn the_shelf_continues_a_game_and_never_overwrites_another() {
    js("localStorage.clear()");
    let (mut tab, mut other_tab) = (Shelf::new(), Shelf::new());
    let game = tab.begin(linked("moves=44"));
    tab.save(&game).unwrap();

    let longer = other_tab.begin(linked("moves=445"));
    assert_eq!(other_tab.id(), tab.id());
    other_tab.save(&longer).unwrap();

    tab.save(&linked("moves=441")).unwrap();
    assert_ne!(tab.id(), other_tab.id());
    let stored = [&tab, &other_tab].map(|shelf| Shelf::new().resume(&shelf.id()).unwrap().link());
    assert_eq!(stored, ["rules=push-up&moves=441", "rules=push-up&moves=445"]);
}
