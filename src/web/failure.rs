//! Errors as JavaScript gets them: an `Error` with a stable `code`.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::to_js;
use crate::view::Problem;
use crate::{LinkError, Refusal, SaveError, SeatsError, SettingsError};

/// An error on its way to being thrown.
#[derive(Debug)]
pub struct Failure {
    code: &'static str,
    message: String,
    problem: Option<Problem>,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string(), problem: None }
    }

    fn with_problem(code: &'static str, error: impl Display + Into<Problem>) -> Self {
        Self { code, message: error.to_string(), problem: Some(error.into()) }
    }
}

impl From<Failure> for JsValue {
    fn from(Failure { code, message, problem }: Failure) -> Self {
        let error = js_sys::Error::new(&message);
        for (name, value) in [("code", code.into()), ("problem", to_js(&problem))] {
            js_sys::Reflect::set(&error, &name.into(), &value).expect("a new error is writable");
        }
        error.into()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::with_problem(refusal.code(), refusal)
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        Self::with_problem(error.code(), error)
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        Self::with_problem("SETTINGS", error)
    }
}

impl From<SeatsError> for Failure {
    fn from(error: SeatsError) -> Self {
        Self::with_problem("SETTINGS", error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Link(error) => error.into(),
            _ => Self::with_problem("SETTINGS", error),
        }
    }
}
