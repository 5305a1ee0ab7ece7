//! Setting up a position. It is valid at every step: discs fall, and no disc may make a line.

use serde::Deserialize;
use tsify::Tsify;

use super::{Allowed, Behaviour, PlayScreen, Reply};
use crate::session::route::Route;
use crate::session::{Context, Event, ScreenView};
use crate::view::Problem;
use crate::{Game, Level, Player, Position, Seat, Setup};

/// Players count from 1.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EditorCommand {
    /// A disc, or for player 0 none. On a cell that has that disc already, it takes the disc away.
    Paint {
        column: usize,
        row: usize,
        player: usize,
    },
    Turn(usize),
    Clear,
    /// A new game in which the player has the move, against a level or else a person.
    PlayOn {
        level: Option<Level>,
    },
}

pub struct EditorScreen {
    /// Each position so far, as a game without moves, with the mover if one was chosen. Otherwise that
    /// is the player with the fewest discs. Those after `at` are there to redo.
    games: Vec<(Game, Option<Player>)>,
    at: usize,
}

fn columns_of(game: &Game) -> Vec<Vec<Player>> {
    (0..game.settings().cols).map(|col| game.grid().column(col).to_vec()).collect()
}

fn game_with(like: &Game, columns: &[Vec<Player>], turn: Option<Player>) -> Result<Game, Problem> {
    let settings = *like.settings();
    let row = |row| {
        columns.iter().map(move |discs| Player::mark_or_dot(discs.get(row).copied())).chain(['/'])
    };
    let board = (0..settings.rows).rev().flat_map(row).collect();
    Ok(Position::new(Setup { settings, board, turn })?.into())
}

impl EditorScreen {
    /// With the board of a game, before its last move if that made a line.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        if !game.lines().is_empty() {
            let _ = game.undo();
        }
        let with_turn =
            |turn| game_with(&game, &columns_of(&game), turn).unwrap_or_else(|_| game.restarted());
        let turn = Some(game.turn()).filter(|&turn| with_turn(None).turn() != turn);
        Self { games: vec![(with_turn(turn), turn)], at: 0 }
    }

    pub(super) fn apply(&mut self, command: EditorCommand, context: &mut Context) -> Reply {
        let (mut columns, mut turn, mut changed) =
            (columns_of(self.game()), self.games[self.at].1, 0);
        match command {
            EditorCommand::Paint { column, row, player } => {
                let Some(discs) = columns.get_mut(column) else { return Reply::NOTHING };
                match (discs.get(row), Player::from_number(player)) {
                    (Some(&old), Some(new)) if old != new => discs[row] = new,
                    (Some(_), _) => _ = discs.remove(row),
                    (None, Some(new)) if discs.len() < self.game().settings().rows => {
                        discs.push(new)
                    }
                    (None, _) => return Reply::NOTHING,
                }
                changed = column;
            }
            EditorCommand::Turn(player) => turn = Player::from_number(player),
            EditorCommand::Clear => (columns, turn) = (vec![Vec::new(); columns.len()], None),
            EditorCommand::PlayOn { level } => {
                let (game, other) =
                    (self.game().clone(), level.map_or(Seat::Human, Seat::Computer));
                let seat = |player| if player == game.turn() { Seat::Human } else { other };
                let seats: Vec<_> = Player::all(game.settings().players).map(seat).collect();
                return Reply::open(PlayScreen::start(game.seated(&seats), &mut context.store));
            }
        }
        Reply::Stay(Some(match game_with(self.game(), &columns, turn) {
            Ok(game) => {
                self.games.truncate(self.at + 1);
                self.games.push((game, turn));
                self.at += 1;
                Event::Changed
            }
            Err(problem) => Event::Refused { column: changed, problem },
        }))
    }
}

impl Behaviour for EditorScreen {
    fn game(&self) -> &Game {
        &self.games[self.at].0
    }

    fn allowed(&self, _: &Context) -> Allowed {
        let (undo, redo) = (self.at > 0, self.at + 1 < self.games.len());
        Allowed { play: false, undo, redo, review: true, hints: true }
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Editor
    }

    fn fragment(&self) -> String {
        Route::Editor.fragment(&self.game().link())
    }

    fn step(&mut self, is_forward: bool, _: &mut Context) -> Option<Event> {
        let at = if is_forward { self.at + 1 } else { self.at.checked_sub(1)? };
        self.at = Some(at).filter(|&at| at < self.games.len())?;
        Some(Event::Changed)
    }
}
