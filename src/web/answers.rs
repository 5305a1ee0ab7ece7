//! The worker's answers, read from JavaScript.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::session::{self, Answer, Explanation, Hint, Judgement};

// Serde could read the worker's answers, but its error messages would add 10 KB to the first download.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Review")]
    pub type JsReview;
    #[wasm_bindgen(method, getter)]
    fn played(this: &JsReview) -> JsHint;
    #[wasm_bindgen(method, getter)]
    fn best(this: &JsReview) -> JsHint;
    #[wasm_bindgen(method, getter = bestColumn)]
    fn best_column(this: &JsReview) -> usize;
    #[wasm_bindgen(method, getter)]
    fn mistake(this: &JsReview) -> Option<String>;

    #[wasm_bindgen(typescript_type = "Hint")]
    pub type JsHint;
    #[wasm_bindgen(method, getter)]
    fn verdict(this: &JsHint) -> String;
    #[wasm_bindgen(method, getter)]
    fn plies(this: &JsHint) -> u32;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &JsHint) -> u32;
    #[wasm_bindgen(method, getter)]
    fn outlook(this: &JsHint) -> f32;

    #[wasm_bindgen(typescript_type = "Explanation")]
    pub type JsExplanation;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &JsExplanation) -> String;
    #[wasm_bindgen(method, getter)]
    fn missed(this: &JsExplanation) -> bool;
}

impl From<JsHint> for Hint {
    fn from(hint: JsHint) -> Self {
        let verdict = hint.verdict().parse().unwrap_or(session::Verdict::Estimate);
        Self {
            verdict,
            plies: hint.plies(),
            moves: hint.moves(),
            outlook: hint.outlook(),
            score: None,
        }
    }
}

impl From<JsReview> for Answer {
    fn from(review: JsReview) -> Self {
        Self::Review(Judgement {
            played: review.played().into(),
            best: review.best().into(),
            best_column: review.best_column(),
            mistake: review.mistake().and_then(|name| name.parse().ok()),
        })
    }
}

fn numbers(array: &JsValue) -> Vec<usize> {
    Array::from(array).iter().map(|number| number.as_f64().unwrap_or_default() as usize).collect()
}

impl JsExplanation {
    pub fn read(&self) -> Option<Explanation> {
        let field = |name: &str| Reflect::get(self, &name.into()).unwrap_or_default();
        let number = |name| field(name).as_f64().map(|number| number as usize);
        Some(Explanation {
            kind: self.kind().parse().ok()?,
            missed: self.missed(),
            player: number("player")? as u8,
            columns: numbers(&field("columns")),
            row: number("row"),
            moves: number("moves")?,
            preparation: number("preparation")?,
            cells: Array::from(&field("cells")).iter().map(|cell| numbers(&cell)).collect(),
            refutation: numbers(&field("refutation")),
            better: numbers(&field("better")),
        })
    }
}
