//! Reading JavaScript values strictly. wasm-bindgen's own conversions would turn `NaN` into 0.

use js_sys::{Array, JsString, Object};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use crate::rules::words::excerpt;
use crate::{LinkError, MAX_LINK_BYTES, Seat, Setting, Settings};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn stringify_tag(value: &JsValue) -> String;
}

/// A whole number from 0, if the value is one.
pub fn index(value: &JsValue) -> Option<usize> {
    value.as_f64().filter(|&number| number as usize as f64 == number).map(|number| number as usize)
}

/// Any number but `NaN`.
pub fn number(name: &str, value: &JsValue) -> Result<f64, Failure> {
    value.as_f64().filter(|number| !number.is_nan()).ok_or_else(|| wrong(name, "a number", value))
}

/// A whole number from 0. Left out or `Infinity`, it limits nothing.
pub fn limit(value: &JsValue) -> Result<usize, Failure> {
    let limit = if value.is_undefined() { f64::INFINITY } else { number("the limit", value)? };
    let is_whole = limit >= 0.0 && limit.floor() == limit;
    is_whole
        .then_some(limit as usize)
        .ok_or_else(|| wrong("the limit", "a whole number from 0", value))
}

fn wrong(name: &str, kind: &str, value: &JsValue) -> Failure {
    let value = excerpt(&text(value));
    Failure::new("SETTINGS", format!("{name} must be {kind}, not \"{value}\""))
}

/// A string or a number as text, and any other value as its type, which no setting accepts.
fn text(value: &JsValue) -> String {
    let number =
        || value.as_f64().map(|_| String::from(value.unchecked_ref::<Object>().to_string()));
    value.as_string().or_else(number).unwrap_or_else(|| text(&value.js_typeof()))
}

pub fn settings(value: &JsValue) -> Result<Settings, Failure> {
    let mut settings = Settings::default();
    if value.is_null_or_undefined() {
        return Ok(settings);
    }
    // The tag tells a plain object from an array, a map or a date, whose keys would look empty.
    if stringify_tag(value) != "[object Object]" {
        return Err(Failure::new("SETTINGS", "settings must be a plain object"));
    }
    for entry in Object::entries(value.unchecked_ref::<Object>()).iter() {
        let entry: Array = entry.unchecked_into();
        let (setting, value) = (text(&entry.get(0)).parse::<Setting>()?, entry.get(1));
        if !value.is_undefined() {
            settings.set(setting, &text(&value))?;
        }
    }
    Ok(settings)
}

pub fn seats(value: &JsValue) -> Result<Vec<Seat>, Failure> {
    let names = value.dyn_ref::<Array>().ok_or_else(|| wrong("seats", "an array", value))?;
    names.iter().map(|name| Ok(text(&name).parse()?)).collect()
}

/// Refuses a link that is too long before it is copied into the wasm's memory.
pub fn link(value: &JsValue) -> Result<String, Failure> {
    let link = value.dyn_ref::<JsString>().ok_or_else(|| wrong("a link", "a string", value))?;
    if link.length() as usize > MAX_LINK_BYTES {
        return Err(LinkError::TooLong.into());
    }
    Ok(link.into())
}
