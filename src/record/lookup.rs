//! Finding the line of one record in the tree of another.

use super::{Column, Node, Record, SavedGame, Tree};
use crate::game::moves_before_fork;

/// Games that share this many moves are taken for one game. Fewer often agree by chance.
const TELLING_MOVES: usize = 6;

/// How a linked position belongs to a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// The game resumes there.
    Resumes,
    /// It is an earlier point of one of the game's lines.
    Within,
    /// It goes on from where the game stopped, as a friend's reply does.
    Continues,
}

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

    pub(crate) fn take_seats(&mut self, other: &Self) {
        self.seats = other.seats;
    }

    /// Makes these moves the line in play.
    pub(crate) fn follow_line(&mut self, columns: Vec<Column>) {
        (self.end, self.undone) = (self.tree.add_line(columns.into_iter()), 0);
    }

    fn shown_node(&self) -> Node {
        self.tree.ancestry(self.end).nth(self.undone).unwrap_or(Node::START)
    }

    /// How the line of `linked` belongs to this game, if it does.
    pub(crate) fn fit(&self, linked: &Self) -> Option<Fit> {
        if (&self.start, self.seats()) != (&linked.start, linked.seats()) {
            return None;
        }
        let line = linked.line();
        let (mut node, mut shared) = (Node::START, 0);
        while let Some(next) = line.get(shared).and_then(|&column| self.tree.child(node, column)) {
            (node, shared) = (next, shared + 1);
        }
        let (resumes, new) = (node == self.shown_node(), line.len() - shared);
        let is_reply = new < self.start.settings().players || shared >= TELLING_MOVES;
        match (shared, new) {
            (_, 0) if resumes => Some(Fit::Resumes),
            (0, _) => None,
            (_, 0) => Some(Fit::Within),
            _ => (is_reply && (resumes || self.tree.is_end(node))).then_some(Fit::Continues),
        }
    }

    /// A quick test of a save's text, which passes every game that this line could [fit](Self::fit).
    pub(crate) fn may_fit(&self) -> impl Fn(&str) -> bool {
        let link = self.link_with(&self.line());
        let (start, cols) = (self.link_with(&[]) + "&moves=", self.start.settings().cols);
        move |save| {
            let words = &mut save.split(' ');
            let Some(word) = words.find(|word| word.starts_with(SavedGame::LINK_START)) else {
                return true;
            };
            let Some(stored) = word.strip_prefix(&start) else {
                // A game whose line in play is empty may have others.
                return start.starts_with(word);
            };
            let (stored, linked) = (stored.split('\n').next(), link.get(start.len()..));
            moves_before_fork(stored.unwrap_or_default(), linked.unwrap_or_default(), cols)
                .is_none_or(|shared| {
                    let fork =
                        |word: &str| word.strip_prefix("branch=")?.split(':').next()?.parse().ok();
                    words.any(|word| word.starts_with("undone=") || fork(word) == Some(shared))
                })
        }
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
