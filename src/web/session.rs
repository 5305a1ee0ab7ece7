//! `Session`, as the page sees it: one way in, and a method for each thing that the page draws.

use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::VariantArray;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::browser::Browser;
use super::to_js;
use crate::live::PHRASES;
use crate::session::{self, Event};
use crate::view::{self, Problem, State};
use crate::{Game, Level, Rules, Setting, Values};

/// A field of the New game form.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    name: Setting,
    /// None for a number.
    choices: Vec<&'static str>,
    can_be_off: bool,
    is_for_classic: bool,
}

/// What there is to choose from, in any game.
#[derive(Serialize, Tsify)]
pub struct Choices {
    fields: Vec<Field>,
    levels: &'static [Level],
    phrases: usize,
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// What a tab shows and stores.
#[wasm_bindgen]
pub struct Session(session::Session, Vec<Event>);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each is the session's own method")]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str, place: Option<String>) -> Self {
        let (session, events) =
            session::Session::arrive(Box::new(Browser::new()), fragment, place.as_deref());
        Self(session, events)
    }

    /// The events of opening the first address.
    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn arrival(&self) -> JsValue {
        to_js(&self.1)
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.send(from_js(command)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    pub fn cells(&self) -> Vec<u8> {
        view::cells(self.0.shown())
    }

    #[wasm_bindgen(unchecked_return_type = "Effect | null")]
    pub fn preview(&self, column: usize) -> JsValue {
        to_js(&self.0.preview(column))
    }

    pub fn link(&self) -> String {
        self.0.position()
    }

    pub fn fragment(&self) -> String {
        self.0.fragment()
    }

    #[wasm_bindgen(js_name = gameFragment)]
    pub fn game_fragment(&self) -> String {
        self.0.game_fragment()
    }

    pub fn place(&self) -> String {
        self.0.place()
    }

    #[wasm_bindgen(unchecked_return_type = "Links")]
    pub fn links(&self) -> JsValue {
        to_js(&self.0.links())
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn proposal(&self) -> JsValue {
        to_js(&State::new(&self.0.proposal()))
    }

    #[wasm_bindgen(unchecked_return_type = "Rung[]")]
    pub fn ladder(&self) -> JsValue {
        to_js(&self.0.ladder())
    }

    #[wasm_bindgen(js_name = playerName)]
    pub fn player_name(&self) -> String {
        self.0.player_name()
    }

    #[wasm_bindgen(js_name = puzzleMenu, unchecked_return_type = "Menu")]
    pub fn puzzle_menu(&self) -> JsValue {
        to_js(&self.0.puzzle_menu())
    }

    #[wasm_bindgen(js_name = puzzlesOf, unchecked_return_type = "ListedPuzzle[]")]
    pub fn puzzles_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleSet")] set: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.puzzles_of(from_js(set)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Exercise[]")]
    pub fn worksheet(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleSet | undefined")] set: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.worksheet(from_js(set)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn list(&self, from: usize, to: usize) -> JsValue {
        to_js(&self.0.list(from..to))
    }

    #[wasm_bindgen(js_name = otherLines, unchecked_return_type = "ListedLine[]")]
    pub fn other_lines(&self, id: &str, from: usize, to: usize) -> JsValue {
        to_js(&self.0.other_lines(id, from..to))
    }

    #[wasm_bindgen(unchecked_return_type = "ListedClub[]")]
    pub fn clubs(&self) -> JsValue {
        to_js(&self.0.clubs())
    }

    #[wasm_bindgen(js_name = clubGames, unchecked_return_type = "ListedClubGame[]")]
    pub fn club_games(&self) -> JsValue {
        to_js(&self.0.club_games())
    }

    #[wasm_bindgen(js_name = clubBoard)]
    pub fn club_board(&self, label: &str) -> Vec<u8> {
        self.0.club_board(label)
    }

    #[wasm_bindgen(js_name = exportStandings)]
    pub fn export_standings(&self) -> String {
        self.0.export_standings()
    }

    #[wasm_bindgen(js_name = exportClubGames, unchecked_return_type = "[text: string, leftOut: number]")]
    pub fn export_club_games(&self) -> JsValue {
        to_js(&self.0.export_club_games())
    }

    #[wasm_bindgen(js_name = exportShown)]
    pub fn export_shown(&self) -> String {
        self.0.export_shown()
    }

    #[wasm_bindgen(js_name = exportAll, unchecked_return_type = "[text: string, unreadable: number]")]
    pub fn export_all(&self) -> JsValue {
        to_js(&self.0.export_all())
    }

    /// The state of the game that a link sets up, or what is wrong with it.
    #[wasm_bindgen(unchecked_return_type = "State | Problem")]
    pub fn describe(link: &str) -> JsValue {
        match Game::from_link(link) {
            Ok(game) => to_js(&State::new(&game)),
            Err(error) => to_js(&Problem::from(error)),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Choices")]
    pub fn choices() -> JsValue {
        let field = |&name: &Setting| {
            let (choices, can_be_off) = match name.values() {
                Values::Choices(choices) => (choices, false),
                Values::Numbers { can_be_off, .. } => (Vec::new(), can_be_off),
            };
            Field { name, choices, can_be_off, is_for_classic: name.matters_in(Rules::Classic) }
        };
        let fields = Setting::ALL.iter().map(field).collect();
        to_js(&Choices { fields, levels: Level::VARIANTS, phrases: PHRASES })
    }
}
