//! `Session`, as the page sees it.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answers::{JsExplanation, JsHint, JsReview};
use super::browser::Browser;
use super::to_js;
use crate::session::{self, Answer, Command, Edit, Event, Stroke, later};
use crate::view::{self, Problem, State};
use crate::{Cell, Game, Level, Player, Rules, Seat, Setting, Values};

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

/// What a new game can be set up with.
#[derive(Serialize, Tsify)]
pub struct Form {
    fields: Vec<Field>,
    levels: &'static [Level],
}

/// What a tab shows and stores. Each command leaves its events for `takeEvents`.
#[wasm_bindgen]
pub struct Session {
    pub(super) session: session::Session,
    events: Vec<Event>,
}

macro_rules! commands {
    ($($name:ident $js:ident($($argument:ident: $type:ty),*) => $command:expr;)*) => {
        #[wasm_bindgen]
        impl Session {
            $(#[wasm_bindgen(js_name = $js)]
            #[allow(missing_docs, reason = "each is its `Command`")]
            pub fn $name(&mut self, $($argument: $type),*) {
                self.apply($command);
            })*
        }
    };
}

commands! {
    visit visit(fragment: &str, place: Option<String>) => Command::Visit { fragment, place: place.as_deref() };
    play play(after: usize, column: usize) => Command::Play { seat: Seat::Human, after, column };
    undo undo() => Command::Undo;
    redo redo() => Command::Redo;
    pause pause(is_paused: bool) => Command::Pause(is_paused);
    swap_opponent swapOpponent() => Command::SwapOpponent;
    new_game newGame(link: &str) => Command::NewGame(link);
    play_again playAgain() => Command::PlayAgain;
    challenge challenge(rank: usize) => Command::Challenge(Level::VARIANTS[rank]);
    take_offer takeOffer() => Command::TakeOffer;
    hint hint() => Command::Hint;
    show_solution showSolution() => Command::ShowSolution;
    resume resume(id: &str, link: Option<String>) => Command::Resume { id, link: link.as_deref() };
    delete_game deleteGame(id: &str) => Command::Delete(id);
    import_text importText(text: &str) => Command::Import(text);
    review review() => Command::Review;
    go_to goTo(position: usize) => Command::GoTo(position);
    go_to_listed goToListed(index: usize) => Command::GoToListed(index);
    go_to_sibling goToSibling(is_next: bool) => Command::GoToSibling { is_next };
    promote promote() => Command::Edit(Edit::Promote);
    delete_line deleteLine() => Command::Edit(Edit::Delete);
    comment comment(text: &str) => Command::Edit(Edit::Comment(text));
    entitle entitle(text: &str) => Command::Edit(Edit::Title(text));
    mark mark(col: usize, row: usize) => Command::Edit(Edit::Mark(Cell { row, col }));
    show_line showLine(is_better: bool) => Command::ShowLine { is_better };
    retry_mistake retryMistake() => Command::RetryMistake;
    set_up setUp() => Command::SetUp;
    paint paint(col: usize, row: usize, player: usize) =>
        Command::Stroke(Stroke::Paint(Cell { row, col }, Player::from_number(player)));
    give_turn giveTurn(player: usize) =>
        Command::Stroke(Stroke::Turn(Player::from_number(player).unwrap_or(Player::X)));
    clear_board clearBoard() => Command::Stroke(Stroke::Clear);
    play_on playOn(rank: usize) => Command::PlayOn(Level::VARIANTS.get(rank).copied());
    try_again tryAgain() => Command::TryAgain;
    puzzle puzzle(link: &str, set: &str) => Command::Puzzle { link, set };
    lesson lesson(index: usize) => Command::Lesson(index);
    leave leave() => Command::Leave;
    switch_mute switchMute() => Command::Switch(session::Preference::Muted);
    switch_hints switchHints() => Command::Switch(session::Preference::Hints);
    chose chose(after: usize, column: usize) => Command::Answer { after, answer: Answer::Column(column) };
    judged judged(after: usize, review: JsReview) => Command::Answer { after, answer: later(|| review.into()) };
    explained explained(after: usize, why: Option<JsExplanation>) =>
        Command::Answer { after, answer: Answer::Explanation(later(|| why?.read())) };
    hinted hinted(after: usize, hints: Vec<JsHint>) =>
        Command::Answer { after, answer: Answer::Hints(later(|| hints.into_iter().map(Into::into).collect())) };
    waited waited(after: usize) => Command::Answer { after, answer: Answer::Waited };
    computer_failed computerFailed() => Command::ComputerFailed;
    retry_computer retryComputer() => Command::RetryComputer;
    storage_changed storageChanged(key: Option<String>) => Command::StorageChanged(key.as_deref());
}

#[wasm_bindgen]
#[allow(missing_docs, reason = "each is the session's own method")]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str, place: Option<String>) -> Self {
        let (session, events) =
            session::Session::arrive(Box::new(Browser::new()), fragment, place.as_deref());
        Self { session, events }
    }

    pub(super) fn apply(&mut self, command: Command) {
        self.events.extend(self.session.apply(command));
    }

    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "Event[]")]
    pub fn take_events(&mut self) -> JsValue {
        to_js(&std::mem::take(&mut self.events))
    }

    #[wasm_bindgen(unchecked_return_type = "Sight")]
    pub fn sight(&self) -> JsValue {
        to_js(&self.session.sight())
    }

    pub fn cells(&self) -> Vec<u8> {
        view::cells(self.session.shown())
    }

    #[wasm_bindgen(unchecked_return_type = "Effect | null")]
    pub fn preview(&self, column: usize) -> JsValue {
        to_js(&self.session.preview(column))
    }

    /// The link to the position on the board.
    pub fn link(&self) -> String {
        self.session.shown().link()
    }

    pub fn fragment(&self) -> String {
        self.session.fragment()
    }

    #[wasm_bindgen(unchecked_return_type = "Links")]
    pub fn links(&self) -> JsValue {
        later(|| to_js(&self.session.links()))
    }

    pub fn place(&self) -> String {
        self.session.place()
    }

    #[wasm_bindgen(js_name = tableFragment)]
    pub fn table_fragment(&self) -> String {
        self.session.table_fragment()
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn proposal(&self) -> JsValue {
        later(|| to_js(&State::new(&self.session.proposal())))
    }

    #[wasm_bindgen(unchecked_return_type = "Rung[]")]
    pub fn ladder(&self) -> JsValue {
        later(|| to_js(&self.session.ladder()))
    }

    #[wasm_bindgen(js_name = addPuzzle)]
    pub fn add_puzzle(&mut self, link: String, moves: usize, rating: i32) {
        self.session.add_puzzle(session::Known { link, moves, rating });
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        later(|| to_js(&self.session.progress()))
    }

    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn list(&self, from: usize, to: usize) -> JsValue {
        later(|| to_js(&self.session.list(from..to)))
    }

    #[wasm_bindgen(js_name = otherLines, unchecked_return_type = "ListedLine[]")]
    pub fn other_lines(&self, id: &str, from: usize, to: usize) -> JsValue {
        later(|| to_js(&self.session.other_lines(id, from..to)))
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self, link: &str) -> bool {
        later(|| self.session.is_solved(link))
    }

    #[wasm_bindgen(unchecked_return_type = "[course: Course, isDone: boolean][]")]
    pub fn lessons(&self) -> JsValue {
        later(|| to_js(&self.session.lessons()))
    }

    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self) -> String {
        later(|| self.session.export_game())
    }

    #[wasm_bindgen(js_name = exportAll, unchecked_return_type = "[text: string, unreadable: number]")]
    pub fn export_all(&self) -> JsValue {
        later(|| to_js(&self.session.export_all()))
    }

    pub fn upgrade(&mut self) -> bool {
        later(|| self.session.upgrade())
    }

    #[wasm_bindgen(js_name = isForLater)]
    pub fn is_for_later(fragment: &str) -> bool {
        session::Session::is_for_later(fragment)
    }

    /// The state of the game that a link sets up, or what is wrong with it.
    #[wasm_bindgen(unchecked_return_type = "State | Problem")]
    pub fn describe(link: &str) -> JsValue {
        match Game::from_link(link) {
            Ok(game) => to_js(&State::new(&game)),
            Err(error) => to_js(&Problem::from(error)),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Form")]
    pub fn form() -> JsValue {
        let field = |&name: &Setting| {
            let (choices, can_be_off) = match name.values() {
                Values::Choices(choices) => (choices, false),
                Values::Numbers { can_be_off, .. } => (Vec::new(), can_be_off),
            };
            Field { name, choices, can_be_off, is_for_classic: name.matters_in(Rules::Classic) }
        };
        let levels = Level::VARIANTS;
        later(|| to_js(&Form { fields: Setting::ALL.iter().map(field).collect(), levels }))
    }
}
