//! The `#[wasm_bindgen]` facade: all that JavaScript sees.

mod arguments;
#[cfg(feature = "search")]
mod computer;
mod failure;
mod game;
#[cfg(feature = "storage")]
mod score;
#[cfg(feature = "storage")]
mod shelf;
#[cfg(feature = "storage")]
mod storage;
mod views;

#[cfg(feature = "search")]
pub use computer::Computer;
pub use game::Game;
#[cfg(feature = "storage")]
pub use shelf::Shelf;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends the message of any panic to the console. It runs when the wasm has loaded.
#[wasm_bindgen(start, private)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
