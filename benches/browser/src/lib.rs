//! `Solver::scores` gives the score of every column after a move string, with 99 for a full one.

use wasm_bindgen::prelude::*;

#[cfg(feature = "ours")]
#[wasm_bindgen]
pub struct Solver(upfour::search::Solver);

#[cfg(feature = "ours")]
#[wasm_bindgen]
impl Solver {
    pub fn create() -> Self {
        let bytes = upfour::search::DEFAULT_TABLE_BYTES;
        Self(upfour::search::Solver::new(&upfour::Settings::classic(), bytes).unwrap())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether the moves can be played and leave the game open.
    pub fn goes_on(&self, moves: &str) -> bool {
        let game = upfour::Game::new(upfour::Settings::classic()).unwrap().with_moves(moves);
        game.is_ok_and(|game| !game.status().is_over())
    }

    pub fn scores(&mut self, moves: &str) -> Vec<i8> {
        let game =
            upfour::Game::new(upfour::Settings::classic()).unwrap().with_moves(moves).unwrap();
        let verdicts =
            self.0.verdicts(&game, None, &mut upfour::search::Budget::unlimited()).unwrap();
        let score = |verdict| upfour::search::classic_score(&game, verdict).unwrap() as i8;
        verdicts.into_iter().map(|verdict| verdict.map_or(99, score)).collect()
    }
}

#[cfg(feature = "peer")]
#[wasm_bindgen]
pub struct Solver(connect_four_ai::Solver);

#[cfg(feature = "peer")]
#[wasm_bindgen]
impl Solver {
    pub fn create() -> Self {
        Self(connect_four_ai::Solver::new())
    }

    pub fn clear(&mut self) {
        self.0.reset();
    }

    pub fn scores(&mut self, moves: &str) -> Vec<i8> {
        let position = connect_four_ai::Position::from_moves(moves).unwrap();
        self.0.get_all_move_scores(&position).map(|score| score.unwrap_or(99)).into()
    }
}
