//! The browser as a session's device.

use js_sys::{Date, Math, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::session::{Device, StorageFault};

#[wasm_bindgen]
extern "C" {
    /// A storage that takes a key as JavaScript has it, which spares copying thousands to and fro.
    type KeyedStorage;
    #[wasm_bindgen(method, js_name = getItem)]
    fn item(this: &KeyedStorage, key: &JsValue) -> Option<String>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// Its `localStorage`, unless that is blocked.
pub struct Browser(Option<Storage>);

impl Browser {
    pub fn new() -> Self {
        Self(web_sys::window().and_then(|window| window.local_storage().ok()?))
    }
}

impl Device for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        performance_now() as u64
    }

    fn today(&self) -> u32 {
        let now = Date::new_0();
        ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
    }

    fn random(&mut self) -> u64 {
        (Math::random() * 2f64.powi(52)) as u64
    }

    fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let own = |key: JsValue| {
            let name = key.as_string()?.strip_prefix(prefix)?.into();
            Some((name, storage.unchecked_ref::<KeyedStorage>().item(&key)?))
        };
        Object::keys(storage.as_ref() as &Object).iter().filter_map(own).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault> {
        self.0
            .as_ref()
            .ok_or(StorageFault::Blocked)?
            .set_item(key, value)
            .map_err(|_| StorageFault::Full)
    }

    fn remove(&mut self, key: &str) {
        // If it stays, nothing is lost.
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
