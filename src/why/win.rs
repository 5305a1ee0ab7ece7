//! How a proved win comes about.

use super::threats::{Threat, cells_of, line_through, threats, traced_back};
use super::{Explanation, Reason};
use crate::{Cell, Game, Player, Rules};

/// A winning cell has waited if its owner makes this many other moves before the one that takes it.
const WAITING_MOVES: usize = 2;

/// A run of threats that begins after more moves than this is no short reason.
const MOST_PREPARATION: usize = 3;

/// A line of best play that ends in a win.
pub(super) struct Win<'a> {
    start: &'a Game,
    line: &'a [usize],
    end: Game,
    winner: Player,
}

impl<'a> Win<'a> {
    /// `None` unless the line wins in the `plies` that were proved.
    pub fn new(start: &'a Game, line: &'a [usize], plies: u32) -> Option<Self> {
        if line.len() != plies as usize {
            return None;
        }
        let mut end = start.clone();
        end.play_all(line.iter().copied(), 1).ok()?;
        Some(Self { start, line, winner: end.status().winner()?, end })
    }

    /// A reason that shows the winning line, with no more parameters than every win has.
    pub fn plain(&self, reason: Reason) -> Explanation {
        let made = self.end.moves().skip(self.start.moves().len());
        Explanation {
            moves: made.filter(|made| made.disc == self.winner).count(),
            cells: self.at_start(cells_of(self.end.lines(), self.winner), self.line.len()),
            ..Explanation::bare(reason, self.winner)
        }
    }

    /// The simplest reason for a win that takes more than one move.
    pub fn explain(mut self) -> Explanation {
        let found = if self.start.settings().players == 2 { self.tactic() } else { None };
        found.unwrap_or_else(|| self.plain(Reason::NoShortReason))
    }

    fn at_start(&self, cells: Vec<Cell>, plies: usize) -> Vec<Cell> {
        traced_back(cells, &self.line[..plies], self.start.settings().rules)
    }

    /// What `look` sees after some of the line's moves.
    fn after<T>(&mut self, plies: usize, look: impl FnOnce(&Game) -> T) -> T {
        let first = self.start.moves().len();
        self.end.go_to(first + plies);
        let seen = look(&self.end);
        self.end.go_to(first + self.line.len());
        seen
    }

    fn tactic(&mut self) -> Option<Explanation> {
        let winner = self.winner;
        // What each of the winner's moves threatens, but for one that ends the game.
        let mut made: Vec<_> = (1..self.line.len())
            .step_by(2)
            .map(|plies| self.after(plies, |game| threats(game, winner)))
            .collect();
        let last = made.pop()?;
        if made.is_empty() {
            return Some(self.blow(last));
        }
        match made.iter().rposition(Vec::is_empty).map_or(0, |quiet| quiet + 1) {
            _ if last.is_empty() => self.ending(last),
            0 => Some(self.plain(Reason::RunOfThreats)),
            preparation @ ..=MOST_PREPARATION => Some(Explanation {
                preparation,
                columns: self.line.iter().copied().step_by(2).take(preparation).collect(),
                ..self.plain(Reason::PreparedAttack)
            }),
            _ => self.ending(last),
        }
    }

    /// The line's first move made these threats, and every reply loses at once.
    fn blow(&self, made: Vec<Threat>) -> Explanation {
        let is_classic = self.start.settings().rules == Rules::Classic;
        let reason = match made.len() {
            0 => Reason::NoSafeMove,
            1 if is_classic => Reason::StackedThreat,
            1 => Reason::UnstoppableThreat,
            _ => Reason::DoubleThreat,
        };
        let mut found = self.plain(reason);
        found.columns = made.iter().map(|threat| threat.col).collect();
        let mut cells: Vec<_> = made.into_iter().flat_map(|threat| threat.cells).collect();
        if reason == Reason::StackedThreat {
            let mut game = self.start.clone();
            let _ = game.play(self.line[0]);
            let above = lowest_free(&game, found.columns[0], 1);
            cells.extend(line_through(&game, self.winner, above).unwrap_or_default());
        }
        if !cells.is_empty() {
            found.cells = self.at_start(cells, 1);
        }
        found
    }

    /// In classic, the oldest winning cell of those that leave the loser no last move.
    fn ending(&mut self, last_threats: Vec<Threat>) -> Option<Explanation> {
        if self.start.settings().rules != Rules::Classic {
            return None;
        }
        let (winner, last_turn) = (self.winner, self.line.len() - 2);
        let last_col = self.line[last_turn];
        let deciding: Vec<Cell> = self.after(last_turn, |game| match &last_threats[..] {
            [] => vec![lowest_free(game, last_col, 1)],
            [only] => vec![lowest_free(game, only.col, 0), lowest_free(game, only.col, 1)],
            several => several.iter().map(|threat| lowest_free(game, threat.col, 0)).collect(),
        });
        let is_out_of_moves = last_threats.is_empty();
        let moves = self.line.len().div_ceil(2);
        let most = if is_out_of_moves { moves - 1 } else { moves - 1 - WAITING_MOVES };
        let (preparation, cell, cells) = (0..=most).find_map(|preparation| {
            self.after((2 * preparation).saturating_sub(1), |game| {
                deciding
                    .iter()
                    .find_map(|&at| Some((preparation, at, line_through(game, winner, at)?)))
            })
        })?;
        // People count rows from 1.
        let reason = match cell.row % 2 {
            _ if !is_out_of_moves => Reason::WaitingThreat,
            0 => Reason::OddThreat,
            _ => Reason::EvenThreat,
        };
        Some(Explanation { preparation, cells, ..self.plain(reason).at(cell) })
    }
}

/// The cell that is `rows_up` above the one where a classic disc would land.
fn lowest_free(game: &Game, col: usize, rows_up: usize) -> Cell {
    Cell { row: game.grid().height(col) + rows_up, col }
}
