//! What the tree search expects of each column.

use super::mcts::{Candidate, Focus, Tree};
use crate::Game;
use crate::search::{Budget, Stopped};

/// More visits than this take memory, and hardly change an estimate.
const MOST_VISITS: u32 = 1 << 16;

/// They change only when the visits have doubled, so that hints do not flicker.
pub(super) struct Estimates {
    tree: Tree,
    /// Every playable column, best first.
    pub candidates: Vec<Candidate>,
    next_visits: u32,
}

impl Estimates {
    pub fn new(game: &mut Game) -> Self {
        let tree = Tree::new(game, Focus::All);
        let candidates = tree.candidates();
        Self { tree, next_visits: 1 + candidates.len() as u32, candidates }
    }

    /// Gives each column a visit, unless it has had one.
    pub fn begin(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        self.refine_to(1 + self.candidates.len() as u32, budget)
    }

    /// Goes on until they are as good as they get.
    pub fn refine(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        self.refine_to(MOST_VISITS, budget)
    }

    fn refine_to(&mut self, visits: u32, budget: &mut Budget) -> Result<(), Stopped> {
        while self.next_visits <= visits {
            self.tree.search(self.next_visits, budget)?;
            self.candidates = self.tree.candidates();
            self.next_visits *= 2;
        }
        Ok(())
    }
}
