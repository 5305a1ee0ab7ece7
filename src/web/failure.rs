//! Errors as JavaScript gets them: an `Error` with a stable `code`.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use crate::{LinkError, Refusal, SaveError, SeatsError, SettingsError};

/// An error on its way to being thrown.
#[derive(Debug)]
pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        let error = js_sys::Error::new(&failure.message);
        js_sys::Reflect::set(&error, &"code".into(), &failure.code.into())
            .expect("a new error is writable");
        error.into()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal)
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        Self::new("SETTINGS", error)
    }
}

impl From<SeatsError> for Failure {
    fn from(error: SeatsError) -> Self {
        Self::new("SETTINGS", error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Link(error) => error.into(),
            _ => Self::new("SETTINGS", error),
        }
    }
}
