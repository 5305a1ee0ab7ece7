//! A game and its moves.

use serde::Serialize;
use tsify::Tsify;

use crate::{DrawReason, Game, Level, Player, Settings};

fn number(player: Option<Player>) -> u8 {
    player.map_or(0, Player::number)
}

/// A game's cells, row by row from the bottom: 0 is empty, 1 to 8 the players.
pub fn cells(game: &Game) -> Vec<u8> {
    let grid = game.grid();
    let mut cells = vec![0; grid.rows() * grid.cols()];
    for col in 0..grid.cols() {
        for (row, disc) in cells.chunks_exact_mut(grid.cols()).zip(grid.column(col)) {
            row[col] = disc.number();
        }
    }
    cells
}

macro_rules! with_move_fields {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
        pub struct $name {
            pub player: u8,
            pub column: usize,
            /// Where the disc came to rest.
            pub row: usize,
            /// How many discs rose by one row and are still on the board.
            pub lifted: usize,
            /// Whose disc left through the top, or 0.
            pub ejected: u8,
            $($(#[$doc])* pub $field: $type,)*
        }

        impl $name {
            pub fn new(made: crate::Move, $($field: $type),*) -> Self {
                let crate::Move { disc, cell, lifted, ejected } = made;
                let (player, ejected) = (disc.number(), number(ejected));
                Self { player, column: cell.col, row: cell.row, lifted, ejected, $($field),* }
            }
        }
    };
}

// Serde's `flatten` would make these two share their fields, but as a `Map` in JavaScript.
with_move_fields! {
    /// What a move did. An undo returns the move that it took back.
    Move {}
}

with_move_fields! {
    /// A move, with its column as it stands after it.
    Effect {
        /// Bottom first.
        discs: Vec<u8>
    }
}

impl Effect {
    fn with_column(made: crate::Move, column: &[Player]) -> Self {
        Self::new(made, column.iter().map(|disc| disc.number()).collect())
    }

    /// The effect of the last move of `game`.
    pub fn last(game: &Game) -> Option<Self> {
        game.last_move().map(|made| Self::with_column(made, game.grid().column(made.cell.col)))
    }

    /// The effect that the player to move would have.
    pub fn planned(game: &Game, col: usize) -> Result<Self, crate::Refusal> {
        let planned = game.preview(game.turn(), col)?;
        let mut column = game.grid().column(col).to_vec();
        planned.apply_to(&mut column);
        Ok(Self::with_column(planned, &column))
    }
}

#[derive(Serialize, Tsify)]
pub struct Cell {
    row: usize,
    column: usize,
}

#[derive(Serialize, Tsify)]
pub struct Line {
    player: u8,
    cells: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    NotStarted,
    InProgress,
    Won,
    Drawn,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct State {
    settings: Settings,
    #[tsify(type = "Seat[]")]
    seats: Vec<&'static str>,
    status: Status,
    turn: u8,
    /// 0 unless the game is won.
    winner: u8,
    draw_reason: Option<DrawReason>,
    /// Every line on the board, whoever owns it.
    lines: Vec<Line>,
    last_move: Option<Move>,
    move_count: usize,
    redo_count: usize,
    /// The moves to undo to reach a person's turn, or 0 if there is none.
    undo_steps: usize,
    /// The moves to redo to reach a person's turn, or the end of the history.
    redo_steps: usize,
    heights: Vec<usize>,
    /// For each column, whether it takes a disc now.
    playable: Vec<bool>,
    full: bool,
    line_fits: bool,
    /// Whether the `perfect` seat is flawless in this game.
    solved: bool,
}

impl State {
    pub fn new(game: &Game) -> Self {
        let (settings, grid) = (*game.settings(), game.grid());
        let (status, draw_reason) = match game.status() {
            crate::Status::NotStarted => (Status::NotStarted, None),
            crate::Status::InProgress => (Status::InProgress, None),
            crate::Status::Won(_) => (Status::Won, None),
            crate::Status::Drawn(reason) => (Status::Drawn, Some(reason)),
        };
        let line = |line: &crate::Line<Player>| Line {
            player: line.owner.number(),
            cells: line.cells().map(|cell| Cell { row: cell.row, column: cell.col }).collect(),
        };
        Self {
            settings,
            seats: game.seats().iter().map(|seat| seat.name()).collect(),
            status,
            turn: game.turn().number(),
            winner: number(game.status().winner()),
            draw_reason,
            lines: game.lines().iter().map(line).collect(),
            last_move: game.last_move().map(Move::new),
            move_count: game.moves().len(),
            redo_count: game.undone_moves().len(),
            undo_steps: game.undo_steps(),
            redo_steps: game.redo_steps(),
            heights: (0..settings.cols).map(|col| grid.height(col)).collect(),
            playable: (0..settings.cols)
                .map(|col| game.preview(game.turn(), col).is_ok())
                .collect(),
            full: grid.is_full(),
            line_fits: settings.line_fits(),
            solved: Level::Perfect.is_flawless(game.start()),
        }
    }
}
