//! What the computer has found out about a study's moves, as it comes in.

use std::collections::HashMap;

use crate::record::Node;
use crate::view::{Explanation, Hint, Review, Verdict};

/// Of a longer line, the last this many moves are judged.
const MOST_MOVES: usize = 300;
/// The milliseconds spent on each move: first on all, then on those that are still estimates.
const PASSES: [f64; 2] = [60.0, 600.0];
/// The same for a position that no move has been played from.
const OUTLOOK_PASSES: [f64; 2] = [200.0, 2000.0];

#[derive(Clone, Default)]
struct Findings {
    review: Option<Review>,
    /// The passes that the move has had or does not need.
    passes: usize,
    /// The inner `None` means that a second look found no mistake.
    explanation: Option<Option<Explanation>>,
    /// What the position after the move is worth to whoever is to move.
    outlook: Option<Hint>,
    outlook_passes: usize,
}

#[derive(Default)]
pub struct Judging(HashMap<Node, Findings>);

/// The moves of a line that are judged. A line begins with the start.
pub fn judged_part(line: &[Node]) -> &[Node] {
    &line[line.len().saturating_sub(MOST_MOVES).max(1)..]
}

fn passes_after(passes: usize, hints: &[Hint]) -> usize {
    let is_proved = hints.iter().all(|hint| hint.verdict != Verdict::Estimate);
    if is_proved { PASSES.len() } else { passes + 1 }
}

impl Judging {
    pub fn of(&self, node: Node) -> Option<Review> {
        self.0.get(&node)?.review
    }

    pub fn is_mistake(&self, node: Node) -> bool {
        self.of(node).is_some_and(|review| review.grade.is_some())
    }

    fn passes(&self, node: Node) -> usize {
        self.0.get(&node).map_or(0, |found| found.passes)
    }

    /// The steps that are done for these moves, and how many there are.
    pub fn progress(&self, moves: &[Node]) -> (usize, usize) {
        (moves.iter().map(|&node| self.passes(node)).sum(), PASSES.len() * moves.len())
    }

    /// The time for the next look at a move, if more is to be found out.
    pub fn time_for(&self, node: Node) -> Option<f64> {
        PASSES.get(self.passes(node)).copied()
    }

    /// The move to look at next. Of equals it is the last: what is proved late in a game makes the
    /// earlier positions quick.
    pub fn next(&self, moves: impl DoubleEndedIterator<Item = Node>) -> Option<Node> {
        moves
            .rev()
            .min_by_key(|&node| self.passes(node))
            .filter(|&node| self.time_for(node).is_some())
    }

    pub fn record(&mut self, node: Node, review: Review) {
        let found = self.0.entry(node).or_default();
        found.passes = passes_after(found.passes, &[review.played, review.best]);
        if found.review.replace(review) != Some(review) {
            found.explanation = None;
        }
    }

    pub fn explanation(&self, node: Node) -> Option<&Explanation> {
        self.0.get(&node)?.explanation.as_ref()?.as_ref()
    }

    pub fn is_unexplained(&self, node: Node) -> bool {
        self.is_mistake(node) && self.0.get(&node).is_some_and(|found| found.explanation.is_none())
    }

    pub fn explain(&mut self, node: Node, explanation: Option<Explanation>) {
        self.0.entry(node).or_default().explanation = Some(explanation);
    }

    pub fn outlook(&self, node: Node) -> Option<Hint> {
        self.0.get(&node)?.outlook
    }

    pub fn time_for_outlook(&self, node: Node) -> Option<f64> {
        OUTLOOK_PASSES.get(self.0.get(&node).map_or(0, |found| found.outlook_passes)).copied()
    }

    pub fn record_outlook(&mut self, node: Node, hints: &[Hint]) {
        let found = self.0.entry(node).or_default();
        found.outlook = hints.iter().copied().max_by(|a, b| a.outlook.total_cmp(&b.outlook));
        let is_won = found.outlook.is_some_and(|best| best.verdict == Verdict::Win);
        found.outlook_passes = passes_after(found.outlook_passes, if is_won { &[] } else { hints });
    }
}
