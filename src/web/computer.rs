//! `Computer`, as JavaScript sees it. Its calls block, so it belongs in a worker.

use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::failure::Failure;
use super::views::to_js;
use crate::game::Transcript;
use crate::search::{self, Budget, DEFAULT_TABLE_BYTES, SolveError, Verdict, classic_score};
use crate::{Game, LinkError, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("computer.d.ts");

#[derive(Serialize)]
struct Hint {
    verdict: &'static str,
    plies: u32,
    moves: u32,
    outlook: f32,
    score: Option<i32>,
}

impl Hint {
    /// A hint for a move from the position of `game`.
    fn new(game: &Game, hint: search::Hint) -> Self {
        let (verdict, plies) = match hint {
            search::Hint::Proof(Verdict::Win(plies)) => ("win", plies),
            search::Hint::Proof(Verdict::Loss(plies)) => ("loss", plies),
            search::Hint::Proof(_) => ("draw", 0),
            search::Hint::Estimate(_) => ("estimate", 0),
        };
        let score = match hint {
            search::Hint::Proof(verdict) if game.settings().rules == Rules::Classic => {
                classic_score(game, verdict)
            }
            _ => None,
        };
        let moves = plies.div_ceil(game.settings().players as u32);
        Self { verdict, plies, moves, outlook: hint.outlook(), score }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Review {
    played: Hint,
    best: Hint,
    best_column: u32,
    mistake: Option<&'static str>,
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Refused(refusal) => refusal.into(),
            _ => Self::new("LIMIT", error),
        }
    }
}

fn clock(milliseconds: &JsValue) -> Result<Budget<'static>, Failure> {
    let deadline = Date::now() + arguments::number("the time limit", milliseconds)?;
    Ok(Budget::until(move |_| Date::now() >= deadline))
}

/// The opponent, the coach and the exact solvers. Each call takes a game as a link.
#[wasm_bindgen]
#[derive(Default)]
pub struct Computer {
    search: Option<search::Computer>,
    /// The game of the last call. The next is usually a move or two from it.
    game: Option<Game>,
}

#[wasm_bindgen]
impl Computer {
    /// It takes its 64 MiB of tables only once it needs an exact solver.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The column that the seat to move plays. A human's seat plays as `perfect`.
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<usize, Failure> {
        let seed = arguments::number("the seed", &seed)?;
        let seed = if seed as u64 as f64 == seed { seed as u64 } else { seed.to_bits() };
        let (computer, game) = self.open(&link)?;
        Ok(computer.choose(game, game.seat(game.turn()), seed, &mut clock(&milliseconds)?)?)
    }

    /// A hint for each column, or null where it is full. Asking again goes on from here.
    #[wasm_bindgen(unchecked_return_type = "(Hint | null)[]")]
    pub fn hints(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let (computer, game) = self.open(&link)?;
        let hints = computer.hints(game, &mut clock(&milliseconds)?)?;
        Ok(to_js(&hints.into_iter().map(|hint| Some(Hint::new(game, hint?))).collect::<Vec<_>>()))
    }

    /// Judges the game's last move.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let (computer, game) = self.open(&link)?;
        let search::Review { played, best: (col, best), mistake } =
            computer.review(game, &mut clock(&milliseconds)?)?;
        game.undo()?;
        let [played, best] = [played, best].map(|hint| Hint::new(game, hint));
        Ok(to_js(&Review {
            played,
            best,
            best_column: col as u32,
            mistake: mistake.map(Into::into),
        }))
    }

    /// The columns of best play after `column`, that one included.
    pub fn line(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<Vec<u8>, Failure> {
        let (computer, game) = self.open(&link)?;
        let line = computer.line(game, arguments::index(&column), &mut clock(&milliseconds)?)?;
        Ok(line.into_iter().map(|col| col as u8).collect())
    }

    fn open(&mut self, link: &JsValue) -> Result<(&mut search::Computer, &mut Game), Failure> {
        let transcript = Transcript::from_link(&arguments::link(link)?)?;
        let game = transcript.replay(self.game.take()).map_err(LinkError::from)?;
        self.search.take_if(|search| search.settings() != game.settings());
        let new_search = || search::Computer::new(game.settings(), DEFAULT_TABLE_BYTES);
        Ok((self.search.get_or_insert_with(new_search), self.game.insert(game)))
    }
}
