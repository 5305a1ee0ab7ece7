//! What the page's store does to a record.

use super::{Column, Node, Record, Tree};

impl Record {
    /// The same moves in a game that lines and draws end, which is all that the page plays.
    pub(crate) fn with_endings(self) -> Self {
        Self { is_endless: false, ..self }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }

    /// Of the line in play.
    pub(crate) fn end(&self) -> Node {
        self.end
    }

    /// The moves of the line in play that redo would bring back.
    pub(crate) fn undone(&self) -> usize {
        self.undone
    }

    pub(crate) fn take_seats(&mut self, other: &Self) {
        self.seats = other.seats;
    }

    /// Makes the line to a node the one in play.
    pub(crate) fn set_place(&mut self, end: Node, undone: usize) {
        (self.end, self.undone) = (end, undone);
    }

    /// The line of a game without its first moves. It cannot be played, only joined to those again.
    pub(crate) fn of_tail(game: &crate::Game, skipped: usize) -> Self {
        // From the end, as skipping would visit every move.
        let made: Vec<_> = game.moves().rev().take(game.moves().len() - skipped).collect();
        let moves = made.into_iter().rev().chain(game.undone_moves());
        let columns = moves.map(|made| Column::new(made.cell.col));
        let record = Self::from(&game.restarted()).with_only(columns);
        Self { undone: game.undone_moves().len(), ..record }
    }

    /// Moves to the seats and the place of `other`, which has the same start. Redo leads along
    /// its line, then along the line in play here, or else the longest.
    pub(crate) fn show(&mut self, other: &Self) {
        let node = self.tree.add_line(other.line().into_iter());
        let in_play = self.tree.ancestry(self.end).position(|earlier| earlier == node);
        let (end, further) = match in_play {
            Some(distance) => (self.end, distance),
            None => self.tree.ends_through(node).next().unwrap_or((node, 0)),
        };
        (self.seats, self.end, self.undone) = (other.seats, end, other.undone + further);
    }
}
