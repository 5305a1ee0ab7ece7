//! The plain objects that JavaScript gets. `types.d.ts` describes them.

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::{Game, Player, Seat, Status};

pub fn to_js(view: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    view.serialize(&serializer).expect("a view holds only plain data")
}

pub fn number(player: Option<Player>) -> u8 {
    player.map_or(0, Player::number)
}

/// A `Move`, or with its discs an `Effect`.
#[derive(Serialize)]
pub struct Move {
    player: u8,
    column: u32,
    row: u32,
    lifted: u32,
    ejected: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    discs: Option<Vec<u8>>,
}

impl Move {
    pub fn new(made: crate::Move) -> Self {
        Self {
            player: made.disc.number(),
            column: made.cell.col as u32,
            row: made.cell.row as u32,
            lifted: made.lifted as u32,
            ejected: number(made.ejected),
            discs: None,
        }
    }

    /// The effect of the last move of `game`.
    pub fn last_effect(game: &Game) -> Option<Self> {
        game.last_move().map(|made| Self::effect(made, game.grid().column(made.cell.col)))
    }

    pub fn effect(made: crate::Move, column_after: &[Player]) -> Self {
        Self {
            discs: Some(column_after.iter().map(|disc| disc.number()).collect()),
            ..Self::new(made)
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    rules: &'static str,
    rows: u32,
    cols: u32,
    connect: u32,
    players: u32,
    tie: &'static str,
    repetitions: u32,
    move_cap: u32,
    full_board: &'static str,
}

#[derive(Serialize)]
struct Cell {
    row: u32,
    column: u32,
}

#[derive(Serialize)]
struct Line {
    player: u8,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    settings: Settings,
    seats: Vec<&'static str>,
    status: &'static str,
    turn: u8,
    winner: u8,
    draw_reason: Option<&'static str>,
    lines: Vec<Line>,
    last_move: Option<Move>,
    move_count: u32,
    redo_count: u32,
    undo_steps: u32,
    redo_steps: u32,
    heights: Vec<u8>,
    playable: Vec<bool>,
    full: bool,
    line_fits: bool,
    solved: bool,
}

impl State {
    pub fn new(game: &Game) -> Self {
        let (settings, grid) = (game.settings(), game.grid());
        let (status, draw_reason) = match game.status() {
            Status::NotStarted => ("not-started", None),
            Status::InProgress => ("in-progress", None),
            Status::Won(_) => ("won", None),
            Status::Drawn(reason) => ("drawn", Some(reason.into())),
        };
        let line = |line: &crate::Line<Player>| Line {
            player: line.owner.number(),
            cells: line
                .cells()
                .map(|cell| Cell { row: cell.row as u32, column: cell.col as u32 })
                .collect(),
        };
        Self {
            settings: Settings {
                rules: settings.rules.into(),
                rows: settings.rows as u32,
                cols: settings.cols as u32,
                connect: settings.connect as u32,
                players: settings.players as u32,
                tie: settings.tie.into(),
                repetitions: settings.repetitions as u32,
                move_cap: settings.move_cap as u32,
                full_board: settings.full_board.into(),
            },
            seats: game.seats().iter().map(Into::into).collect(),
            status,
            turn: game.turn().number(),
            winner: number(game.status().winner()),
            draw_reason,
            lines: game.lines().iter().map(line).collect(),
            last_move: game.last_move().map(Move::new),
            move_count: game.moves().len() as u32,
            redo_count: game.undone_moves().len() as u32,
            undo_steps: game.undo_steps() as u32,
            redo_steps: game.redo_steps() as u32,
            heights: (0..settings.cols).map(|col| grid.height(col) as u8).collect(),
            playable: (0..settings.cols)
                .map(|col| game.preview(game.turn(), col).is_ok())
                .collect(),
            full: grid.is_full(),
            line_fits: settings.line_fits(),
            solved: Seat::Perfect.is_flawless(settings),
        }
    }
}
