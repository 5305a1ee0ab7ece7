//! A game as it is written down: in links, saves and files, and for the worker.

mod address;
mod cells;
#[cfg(feature = "page")]
mod editing;
mod finished;
mod grid;
mod import;
mod link;
mod message;
mod notation;
mod numbering;
mod route;
mod save;
mod tree;
pub(crate) mod typing;
mod verdicts;

use std::sync::Arc;

#[cfg(any(feature = "cli", feature = "page"))]
pub(crate) use import::Imported;
pub(crate) use import::Reader;
pub use link::{LinkError, MAX_LINK_BYTES};
pub use save::SaveError;
pub(crate) use save::{SaveFile, SavedGame};
pub(crate) use tree::{Column, Node, Tree};
#[cfg(feature = "page")]
pub(crate) use {address::STUDY_PARTS, link::read_seats, route::Route};

use crate::game::{Game, MovesError, Position, Seat, Seats};

/// A start, a tree of moves, and the place in it that is shown.
///
/// Reading one is quick, and does not play its moves. [`Self::game`] does, and so checks them.
///
/// ```
/// use upfour::{Game, Record};
///
/// let mut record = Record::from_link("moves=445566")?;
/// record.follow(&Game::from_link("moves=441")?);
/// assert_eq!(record.link(), "rules=push-up&moves=441");
/// assert_eq!(record.other_lines().next().unwrap().link(), "rules=push-up&moves=445566");
/// # Ok::<(), upfour::LinkError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    start: Arc<Position>,
    is_endless: bool,
    seats: Seats,
    tree: Tree,
    /// The end of the line in play: the moves made, and those that redo would bring back.
    end: Node,
    undone: usize,
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.shared_start(), Seats::default());
        record.is_endless = game.is_endless();
        record.follow(game);
        record
    }
}

impl Record {
    fn new(start: Arc<Position>, seats: Seats) -> Self {
        Self { start, is_endless: false, seats, tree: Tree::default(), end: Node::START, undone: 0 }
    }

    fn starts_like(&self, game: &Game) -> bool {
        game.start() == self.start() && game.is_endless() == self.is_endless
    }

    fn unplayed_game(&self) -> Game {
        let game = Game::starting_at(self.start.clone());
        if self.is_endless { game.without_end() } else { game }
    }

    /// Where every line begins.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Who plays each side, in turn order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.start.settings().players]
    }

    /// The moves in all the lines, each counted once.
    pub fn move_count(&self) -> usize {
        self.tree.move_count()
    }

    /// Takes the seats, the history and the place of a game with the same start. No move is dropped.
    ///
    /// # Panics
    /// If the game has another start, or only one of the two is endless.
    pub fn follow(&mut self, game: &Game) {
        assert!(self.starts_like(game), "the game has another start");
        let history = game.moves().chain(game.undone_moves());
        self.end = self.tree.add_line(history.map(|made| Column::new(made.cell.col)));
        self.undone = game.undone_moves().len();
        self.seats[..game.seats().len()].copy_from_slice(game.seats());
    }

    /// Adds the lines of another record, and says whether it could: both must have the same start.
    pub fn merge(&mut self, other: &Self) -> bool {
        let is_same_start = self.start == other.start && self.is_endless == other.is_endless;
        if is_same_start {
            self.tree.merge(Node::START, &other.tree);
        }
        is_same_start
    }

    /// Each line that goes beyond or aside from the one in play, longest first.
    pub fn other_lines(&self) -> impl ExactSizeIterator<Item = Self> {
        let ends = self.tree.ends_through(Node::START).map(|(end, _)| end);
        let others: Vec<_> = ends.filter(|&end| end != self.end).collect();
        others.into_iter().map(|end| self.with_only(self.tree.line(end).into_iter()))
    }

    /// The same start and seats, with just these moves.
    fn with_only(&self, columns: impl Iterator<Item = Column>) -> Self {
        let mut record = Self::new(self.start.clone(), self.seats);
        record.is_endless = self.is_endless;
        record.end = record.tree.add_line(columns);
        record
    }

    /// The line in play, with the moves that redo would bring back.
    pub(crate) fn line(&self) -> Vec<Column> {
        self.tree.line(self.end)
    }

    /// The moves that lead to the place shown.
    pub(crate) fn moves(&self) -> Vec<Column> {
        let mut line = self.line();
        line.truncate(line.len() - self.undone);
        line
    }

    /// The game at the place shown, with the rest of its line to redo.
    pub fn game(&self) -> Result<Game, MovesError> {
        self.game_from(None)
    }

    /// [`Self::game`], without playing again the moves that it shares with a `known` game.
    pub(crate) fn game_from(&self, known: Option<Game>) -> Result<Game, MovesError> {
        let known = known.filter(|known| self.starts_like(known));
        let mut game = known.unwrap_or_else(|| self.unplayed_game()).seated(self.seats());
        let line = self.line();
        let pairs = game.moves().zip(&line);
        let shared = pairs.take_while(|(made, column)| made.cell.col == column.index()).count();
        game.go_to(shared);
        game.clear_redo();
        game.play_all(line[shared..].iter().map(|column| column.index()), shared + 1)?;
        game.go_to(line.len() - self.undone);
        Ok(game)
    }

    /// [`Self::game`], once every other line has been found playable too.
    pub fn checked_game(&self) -> Result<Game, MovesError> {
        if self.tree.ancestry(self.end).count() > self.move_count() {
            return self.game();
        }
        let mut game = self.unplayed_game();
        let mut waiting: Vec<_> = self.tree.children(Node::START).map(|node| (node, 0)).collect();
        while let Some((node, earlier)) = waiting.pop() {
            game.go_to(earlier);
            game.play_all([self.tree.column(node).index()], earlier + 1)?;
            waiting.extend(self.tree.children(node).map(|child| (child, earlier + 1)));
        }
        self.game_from(Some(game))
    }
}
