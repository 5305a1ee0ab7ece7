//! The `#[wasm_bindgen]` facade: all that JavaScript sees.

mod arguments;
#[cfg(feature = "search")]
mod computer;
mod failure;
mod game;

#[cfg(feature = "search")]
pub use computer::Computer;
pub use game::Game;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends the message of any panic to the console. It runs when the wasm has loaded.
#[wasm_bindgen(start, private)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

fn to_js(view: &impl serde::Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    view.serialize(&serializer).expect("a view holds only plain data")
}
