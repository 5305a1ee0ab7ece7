//! `Computer`, as JavaScript sees it. Its calls block, so it belongs in a worker.

use std::collections::BTreeMap;

use js_sys::Date;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::{arguments, to_js};
use crate::search::{self, Budget, DEFAULT_TABLE_BYTES, SolveError};
use crate::view::{Explanation, Hint, Review};
use crate::{Game, Level, LinkError, Record, why};

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Refused(refusal) => refusal.into(),
            _ => Self::new("LIMIT", error),
        }
    }
}

/// The judgement of a game.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null, hashmap_as_object)]
struct GameReview {
    moves: Vec<Review>,
    /// From 0 to 100, by each player's mark.
    accuracy: BTreeMap<char, u8>,
    /// The number, from 1, of the move that cost a loser the most.
    deciding: Option<usize>,
}

impl GameReview {
    fn new(game: &Game, review: search::GameReview) -> Self {
        let mut before = game.clone();
        let moves = game.moves().zip(review.moves).enumerate().map(|(count, (made, review))| {
            before.go_to(count);
            Review::new(&before, made.cell.col, review)
        });
        let accuracy = review.accuracy.iter().map(|(player, own)| (player.mark(), own.percent));
        Self { moves: moves.collect(), accuracy: accuracy.collect(), deciding: review.deciding }
    }
}

/// Nobody waits for a day, so a longer limit counts as none.
const LONGEST_LIMIT: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

fn read_seed(seed: &JsValue) -> Result<u64, Failure> {
    let seed = arguments::number("the seed", seed)?;
    Ok(if seed as u64 as f64 == seed { seed as u64 } else { seed.to_bits() })
}

fn clock(milliseconds: &JsValue) -> Result<Budget<'static>, Failure> {
    part_of_clock(milliseconds, 1.0)
}

fn part_of_clock(milliseconds: &JsValue, share: f64) -> Result<Budget<'static>, Failure> {
    Ok(budget_of(share * arguments::number("the time limit", milliseconds)?))
}

fn budget_of(milliseconds: f64) -> Budget<'static> {
    if milliseconds > LONGEST_LIMIT {
        return Budget::unlimited();
    }
    let deadline = Date::now() + milliseconds;
    Budget::until(move |_| Date::now() >= deadline)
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

    /// The column that the seat to move plays. For a person, `perfect` chooses.
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<usize, Failure> {
        let (seed, budget) = (read_seed(&seed)?, &mut clock(&milliseconds)?);
        let (computer, game) = self.open(&link)?;
        let level = game.seat(game.turn()).level().unwrap_or(Level::Perfect);
        Ok(computer.choose(game, level, seed, budget)?)
    }

    /// The link of a game with the settings and seats of `link` that starts from an even position, or
    /// null if none turns up in the time.
    #[wasm_bindgen(js_name = fairStart, unchecked_return_type = "string | null")]
    pub fn fair_start(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let (seed, budget) = (read_seed(&seed)?, &mut clock(&milliseconds)?);
        let (computer, game) = self.open(&link)?;
        let dealt = computer.fair_start(seed, budget)?.and_then(|dealt| dealt.as_start());
        Ok(to_js(&dealt.map(|start| start.seated(game.seats()).link())))
    }

    /// A hint for each column, or null where it is full. Asking again goes on from here.
    #[wasm_bindgen(unchecked_return_type = "(Hint | null)[]")]
    pub fn hints(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let budget = &mut clock(&milliseconds)?;
        let (computer, game) = self.open(&link)?;
        let hints = computer.hints(game, budget)?;
        Ok(to_js(&Hint::of_columns(game, hints)))
    }

    /// Judges the game's last move.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let budget = &mut clock(&milliseconds)?;
        let (computer, game) = self.open(&link)?;
        let review = computer.review(game, budget)?;
        let col = game.undo()?.cell.col;
        Ok(to_js(&Review::new(game, col, review)))
    }

    /// Judges every move, each within the time limit, and the game as a whole.
    #[wasm_bindgen(js_name = reviewGame, unchecked_return_type = "GameReview")]
    pub fn review_game(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let limit = arguments::number("the time limit", &milliseconds)?;
        let (computer, game) = self.open(&link)?;
        let review = computer.review_game(game, || budget_of(limit))?;
        Ok(to_js(&GameReview::new(game, review)))
    }

    /// Why the game's last move was a mistake, or null if it is not shown to be one.
    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn explain(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<JsValue, Failure> {
        let budget = &mut clock(&milliseconds)?;
        // A review takes all the time that it gets while any column is unproved.
        let review_budget = &mut part_of_clock(&milliseconds, 0.5)?;
        let (computer, game) = self.open(&link)?;
        let review = computer.review(game, review_budget)?;
        let found = review.mistake.map(|_| why::explain(computer, game, &review, budget));
        Ok(to_js(&found.transpose()?.map(Explanation::from)))
    }

    /// The columns of best play after `column`, that one included. Out of time, it stops short.
    pub fn line(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: JsValue,
    ) -> Result<Vec<u8>, Failure> {
        let budget = &mut clock(&milliseconds)?;
        let (computer, game) = self.open(&link)?;
        let col = game.check_column(arguments::index(&column))?;
        let line = computer.line(game, col, budget)?;
        Ok(line.into_iter().map(|col| col as u8).collect())
    }

    fn open(&mut self, link: &JsValue) -> Result<(&mut search::Computer, &mut Game), Failure> {
        let record = Record::from_link(&arguments::link(link)?)?;
        let game = record.game_from(self.game.take()).map_err(LinkError::from)?;
        self.search.take_if(|search| search.settings() != game.settings());
        let new_search = || search::Computer::new(game.settings(), DEFAULT_TABLE_BYTES);
        Ok((self.search.get_or_insert_with(new_search), self.game.insert(game)))
    }
}
