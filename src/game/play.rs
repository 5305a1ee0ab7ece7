//! A game: moves in turn, the result, undo and redo.

use std::fmt;
use std::sync::Arc;

use super::repetition::Repetitions;
use super::tall_push::surely_made_no_line;
use super::{MAX_MOVES, Position, Refusal, Seat, Seats, SeatsError};
use crate::board::{Cell, Change, Dense, Grid, Line};
use crate::rules::{DrawReason, Player, Settings, SettingsError, Status};

/// What a move did: whose disc entered where, how many discs rose, and which one left.
pub type Move = Change<Player>;

/// A [`Move`] in five bytes. No side of a game's board exceeds a `u8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedMove {
    player: Player,
    row: u8,
    col: u8,
    lifted: u8,
    ejected: Option<Player>,
}

impl PackedMove {
    fn pack(Move { disc, cell, lifted, ejected }: Move) -> Self {
        Self {
            player: disc,
            row: cell.row as u8,
            col: cell.col as u8,
            lifted: lifted as u8,
            ejected,
        }
    }

    fn unpack(&self) -> Move {
        let cell = Cell { row: self.row.into(), col: self.col.into() };
        Move { disc: self.player, cell, lifted: self.lifted.into(), ejected: self.ejected }
    }
}

/// A game in progress or finished, with its whole history.
///
/// ```
/// use upfour::{Game, Player, Settings, Status};
///
/// let mut game = Game::new(Settings::default())?;
/// for col in [0, 6, 1, 6, 2, 6, 3] {
///     game.play(col)?;
/// }
/// assert_eq!(game.status(), Status::Won(Player::X));
/// game.undo()?;
/// assert_eq!(game.status(), Status::InProgress);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Arc<Position>,
    seats: Seats,
    can_end: bool,
    grid: Grid<Dense<Player>>,
    turn: Player,
    status: Status,
    lines: Vec<Line<Player>>,
    repetitions: Repetitions,
    /// The moves made, followed by those that redo would bring back.
    history: Vec<PackedMove>,
    move_count: usize,
}

impl Game {
    /// An empty board with X to move.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        Position::empty(settings).map(Self::from)
    }

    pub(crate) fn starting_at(start: Arc<Position>) -> Self {
        let is_drawn = start.grid().is_full() && start.settings().full_board_draws();
        Self {
            seats: Default::default(),
            can_end: true,
            grid: start.grid().clone(),
            turn: start.turn(),
            status: if is_drawn {
                Status::Drawn(DrawReason::FullBoard)
            } else {
                Status::NotStarted
            },
            lines: Vec::new(),
            repetitions: Repetitions::default(),
            history: Vec::new(),
            move_count: 0,
            start,
        }
    }

    /// A game with turns and history that no line and no draw ends.
    pub fn endless(settings: Settings) -> Result<Self, SettingsError> {
        Self::new(settings).map(Self::without_end)
    }

    /// Makes a game that has no moves yet endless.
    pub(crate) fn without_end(self) -> Self {
        Self { can_end: false, status: Status::NotStarted, ..self }
    }

    /// Whether the game came from [`Self::endless`].
    pub fn is_endless(&self) -> bool {
        !self.can_end
    }

    /// What the game is played with.
    pub fn settings(&self) -> &Settings {
        self.start.settings()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn shared_start(&self) -> Arc<Position> {
        self.start.clone()
    }

    /// A game with the same start and seats, and no moves.
    #[cfg(feature = "page")]
    pub(crate) fn restarted(&self) -> Self {
        Self { seats: self.seats, ..Self::starting_at(self.shared_start()) }
    }

    /// Who plays each side, in turn order. The rules take no notice; links and saves carry them.
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.settings().players]
    }

    /// Who plays `player`'s side.
    pub fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()]
    }

    /// Seats the first players. The rest are human.
    pub fn set_seats(&mut self, seats: &[Seat]) -> Result<(), SeatsError> {
        self.seats = Seat::fill(seats, self.settings().players)?;
        Ok(())
    }

    /// This game with seats that are known to fit it.
    pub(crate) fn seated(self, seats: &[Seat]) -> Self {
        Self { seats: Seat::fill(seats, self.settings().players).unwrap_or(self.seats), ..self }
    }

    /// The discs on the board.
    pub fn grid(&self) -> &Grid<Dense<Player>> {
        &self.grid
    }

    /// The player to move. In a finished game, the one who would have been next.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Every line on the board, whoever owns it. Empty until a line ends the game.
    pub fn lines(&self) -> &[Line<Player>] {
        &self.lines
    }

    /// The moves that led to this position, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator {
        self.history[..self.move_count].iter().map(PackedMove::unpack)
    }

    /// The moves that redo would bring back, next first.
    pub fn undone_moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.history[self.move_count..].iter().map(PackedMove::unpack)
    }

    /// The move that led to this position.
    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The first checks of a move. `None` is a number that no board has as a column, such as -1.
    pub(crate) fn check_column(&self, col: Option<usize>) -> Result<usize, Refusal> {
        if self.status.is_over() {
            return Err(Refusal::Over);
        }
        col.filter(|&col| col < self.settings().cols).ok_or(Refusal::Column)
    }

    /// Whether some column can be played.
    #[cfg(feature = "search")]
    pub(crate) fn check_open(&self) -> Result<(), Refusal> {
        match self.move_count {
            _ if self.status.is_over() => Err(Refusal::Over),
            MAX_MOVES => Err(Refusal::Limit),
            _ => Ok(()),
        }
    }

    /// What [`Self::drop`] would do or refuse, with nothing changed.
    pub fn preview(&self, player: Player, col: usize) -> Result<Move, Refusal> {
        self.check_column(Some(col))?;
        if player != self.turn {
            return Err(Refusal::Turn(self.turn));
        }
        let planned = self.grid.plan(player, col).ok_or(Refusal::Full)?;
        if self.move_count == MAX_MOVES {
            return Err(Refusal::Limit);
        }
        Ok(planned)
    }

    /// Plays `player`'s disc in a column, and clears the redo history.
    pub fn drop(&mut self, player: Player, col: usize) -> Result<Move, Refusal> {
        let planned = self.preview(player, col)?;
        self.clear_redo();
        self.history.push(PackedMove::pack(planned));
        self.advance(&planned);
        Ok(planned)
    }

    /// [`Self::drop`] for whoever is to move.
    pub fn play(&mut self, col: usize) -> Result<Move, Refusal> {
        self.drop(self.turn, col)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Result<Move, Refusal> {
        let last = self.last_move().ok_or(Refusal::NothingToUndo)?;
        if self.counts_repetitions() {
            self.repetitions.leave(&self.grid, &last, self.turn);
        }
        self.grid.revert(&last);
        self.turn = last.disc;
        self.move_count -= 1;
        self.lines.clear();
        self.status = if self.move_count == 0 { Status::NotStarted } else { Status::InProgress };
        Ok(last)
    }

    /// Replays the last move taken back and returns it.
    pub fn redo(&mut self) -> Result<Move, Refusal> {
        let next = self.undone_moves().next().ok_or(Refusal::NothingToRedo)?;
        self.advance(&next);
        Ok(next)
    }

    /// Undoes or redoes until this many moves are made, or the history ends.
    pub fn go_to(&mut self, move_count: usize) {
        while self.move_count > move_count && self.undo().is_ok() {}
        while self.move_count < move_count && self.redo().is_ok() {}
    }

    /// Forgets the moves that redo would bring back.
    pub fn clear_redo(&mut self) {
        self.history.truncate(self.move_count);
    }

    /// Visits this game as it stood at each other position whose next occurrence would draw.
    #[cfg(feature = "search")]
    pub(crate) fn visit_drawing_positions(&self, mut visit: impl FnMut(&Self)) {
        let was_ejection =
            |game: &Self| game.last_move().is_some_and(|made| made.ejected.is_some());
        if !self.counts_repetitions() || !was_ejection(self) {
            return;
        }
        let last_chance = self.settings().repetitions - 1;
        let mut unvisited = self.repetitions.count_left(last_chance);
        let mut earlier = std::borrow::Cow::Borrowed(self);
        while unvisited > 0 && was_ejection(&earlier) && earlier.to_mut().undo().is_ok() {
            if earlier.repetitions.occurrences(&earlier.grid) == last_chance {
                visit(&earlier);
                unvisited -= 1;
            }
        }
    }

    fn counts_repetitions(&self) -> bool {
        self.can_end && self.settings().repetitions != 0
    }

    fn advance(&mut self, made: &Move) {
        self.grid.apply(made);
        self.turn = made.disc.next(self.settings().players);
        self.move_count += 1;
        self.status = if self.can_end { self.judge(made) } else { Status::InProgress };
    }

    fn judge(&mut self, made: &Move) -> Status {
        let Settings { connect, players, tie, repetitions, move_cap, .. } = *self.settings();
        let repeated = self.counts_repetitions()
            && self.repetitions.enter(&self.grid, made, self.turn) >= repetitions;
        // The board had no line before, so the lines that the move made are all there are.
        if !surely_made_no_line(&self.grid, made, connect) {
            self.lines = self.grid.lines_from(made, connect);
        }
        if let Some(result) = tie.judge(&self.lines, made.disc, players) {
            result
        } else if self.grid.is_full() && self.settings().full_board_draws() {
            Status::Drawn(DrawReason::FullBoard)
        } else if repeated {
            Status::Drawn(DrawReason::Repetition)
        } else if self.move_count == move_cap {
            Status::Drawn(DrawReason::MoveCap)
        } else {
            Status::InProgress
        }
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::starting_at(Arc::new(start))
    }
}

/// The board, top row first, with `.` for an empty cell.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.grid.picture(0..self.settings().cols, Player::mark_or_dot);
        f.write_str(&rows.join("\n"))
    }
}
