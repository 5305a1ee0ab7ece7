//! `Game`, as JavaScript sees it.

use wasm_bindgen::prelude::*;

use super::arguments;
use super::failure::Failure;
use super::to_js;
use crate::view::{self, Effect, State};
use crate::{Player, Refusal};

/// A game. Rows and columns count from 0, and players from 1. A refusal throws and changes nothing.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// An empty board. Settings that are left out have their defaults.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "SettingsInput | null")] settings: JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(crate::Game::new(arguments::settings(&settings)?)?))
    }

    /// The game that an address or its fragment holds.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(
        #[wasm_bindgen(unchecked_param_type = "string")] link: JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(crate::Game::from_link(&arguments::link(&link)?)?))
    }

    /// The game in an exported text, or in any link of the site or a message around one. Moves and
    /// grids take this game's settings and seats.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Self, Failure> {
        Ok(Self(self.0.import(&arguments::link(&text)?)?))
    }

    /// The game, its seats and its redo history, as text to export.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_save()
    }

    /// An independent copy, with the seats and the redo history.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The moves so far, then those that redo would bring back: the last `limit` of them, or all.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn history(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] limit: JsValue,
    ) -> Result<JsValue, Failure> {
        let count = self.0.moves().len() + self.0.undone_moves().len();
        let skipped = count.saturating_sub(arguments::limit(&limit)?);
        let moves = self.0.moves().chain(self.0.undone_moves()).skip(skipped);
        Ok(to_js(&moves.map(view::Move::new).collect::<Vec<_>>()))
    }

    /// The fragment, without `#`, that holds the game up to the position shown.
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// Says who plays each side, for links and saves. The sides left out are human.
    #[wasm_bindgen(js_name = setSeats)]
    pub fn set_seats(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat[]")] seats: JsValue,
    ) -> Result<(), Failure> {
        Ok(self.0.set_seats(&arguments::seats(&seats)?)?)
    }

    /// Plays a player's disc in a column.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn drop(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] player: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
    ) -> Result<JsValue, Failure> {
        // A number that is nobody's is out of turn, and is refused in that place in the order.
        let out_of_turn = self.0.turn().next(self.0.settings().players);
        let player = arguments::index(&player).and_then(Player::from_number).unwrap_or(out_of_turn);
        self.0.drop(player, self.0.check_column(arguments::index(&column))?)?;
        self.last_effect()
    }

    /// What the player to move would do by playing a column.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(to_js(&Effect::planned(&self.0, self.0.check_column(arguments::index(&column))?)?))
    }

    /// Takes back the last move, and returns what that move did.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn undo(&mut self) -> Result<JsValue, Failure> {
        let effect = self.last_effect()?;
        self.0.undo()?;
        Ok(effect)
    }

    /// Replays the last move taken back.
    #[wasm_bindgen(unchecked_return_type = "Effect")]
    pub fn redo(&mut self) -> Result<JsValue, Failure> {
        self.0.redo()?;
        self.last_effect()
    }

    /// Forgets the moves that redo would bring back.
    #[wasm_bindgen(js_name = clearRedo)]
    pub fn clear_redo(&mut self) {
        self.0.clear_redo();
    }

    /// A copy of the cells, row by row from the bottom: 0 is empty, 1 to 8 the players.
    pub fn cells(&self) -> Vec<u8> {
        view::cells(&self.0)
    }

    /// All but the cells.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&State::new(&self.0))
    }

    fn last_effect(&self) -> Result<JsValue, Failure> {
        Ok(to_js(&Effect::last(&self.0).ok_or(Refusal::NothingToUndo)?))
    }
}
