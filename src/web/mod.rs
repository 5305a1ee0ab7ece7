//! The `#[wasm_bindgen]` facade: all that JavaScript sees.

#[cfg(feature = "web")]
mod arguments;
#[cfg(feature = "page")]
mod browser;
#[cfg(all(feature = "web", feature = "search"))]
mod computer;
#[cfg(feature = "web")]
mod failure;
#[cfg(feature = "web")]
mod game;
#[cfg(feature = "page")]
mod session;

#[cfg(all(feature = "web", feature = "search"))]
pub use computer::Computer;
#[cfg(feature = "web")]
pub use game::Game;
#[cfg(feature = "page")]
#[doc(hidden)]
pub use session::Session;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends the message of any panic to the console. It runs when the wasm has loaded.
#[wasm_bindgen(start, private)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

fn to_js(view: &impl serde::Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    view.serialize(&serializer).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}
