//! How the lower levels rank the columns: a few plies ahead, by counting lines.

use std::cmp::Reverse;

use super::alpha_beta::{
    AlphaBeta, LeafScore, Question, SLOWEST_WIN, WIN, Window, after_move, final_score,
};
use super::evaluation::stakes_around;
use super::forced_wins::centre_first;
use crate::Game;
use crate::search::{Budget, Stopped};

/// On a wider board, only this many columns are searched beyond the first ply.
pub(super) const MAX_WIDTH: usize = 12;

/// A column and how good it looks. Scores count from the present position's evaluation.
///
/// Only the best has an exact score. The others have an upper bound.
#[derive(Clone, Copy)]
struct Choice {
    col: usize,
    score: i32,
    /// Added to the score when choosing, unless the game is decided.
    noise: i32,
    /// On a wide board, how much the lines through this move matter to anyone.
    stakes: i32,
}

impl Choice {
    /// Whether the search saw the game won or lost.
    fn is_decided(&self) -> bool {
        self.score.abs() >= SLOWEST_WIN
    }

    fn offset(&self, score: i32) -> i32 {
        if score.abs() < WIN / 2 { self.noise } else { 0 }
    }

    fn appeal(&self) -> i32 {
        self.score + self.offset(self.score)
    }
}

/// The ranking of one position, which each call must be given.
pub(super) struct Lookahead {
    search: AlphaBeta,
    /// Every playable column, best first.
    choices: Vec<Choice>,
    /// The plies that `choices` look ahead.
    depth: u32,
    /// The first of `choices`, as far as they have been searched one ply deeper.
    deeper: Vec<Choice>,
}

impl Lookahead {
    /// A ranking that knows only which moves end the game.
    pub fn new(game: &mut Game, mut noise: impl FnMut() -> i32) -> Self {
        let (player, cols) = (game.turn(), game.settings().cols);
        let choice = |col| {
            let score = after_move(game, col, |game| final_score(game, player, 1).unwrap_or(0))?;
            Some(Choice { col, score, noise: noise(), stakes: 0 })
        };
        let mut choices: Vec<_> = (0..cols).filter_map(choice).collect();
        sort_by_appeal_and_place(&mut choices, cols);
        let search = AlphaBeta::new(Vec::new(), LeafScore::Evaluated);
        Self { search, choices, depth: 0, deeper: Vec::new() }
    }

    /// Every playable column, best first.
    pub fn columns(&self) -> Vec<usize> {
        self.choices.iter().map(|choice| choice.col).collect()
    }

    /// Whether the search leaves out some columns beyond the first ply.
    pub fn is_selective(&self) -> bool {
        self.choices.len() > MAX_WIDTH
    }

    /// Goes on until it looks `depth` plies ahead, or has seen how the game ends.
    pub fn deepen(
        &mut self,
        game: &mut Game,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while self.depth < depth && !self.is_decided() {
            let width = self.width();
            while self.deeper.len() < width {
                let choice = self.search_next(game, budget)?;
                self.deeper.push(choice);
            }
            self.choices[..width].copy_from_slice(&self.deeper);
            self.deeper.clear();
            self.depth += 1;
            if self.depth == 1 {
                self.select_columns(game.settings().cols);
            } else {
                self.choices[..width].sort_by_key(|choice| Reverse(choice.appeal()));
            }
        }
        Ok(())
    }

    /// The columns that the search keeps to, best first, or none if it has seen how the game ends.
    pub fn open_columns(&self) -> Vec<usize> {
        let width = if self.is_decided() { 0 } else { self.width() };
        self.choices[..width].iter().map(|choice| choice.col).collect()
    }

    /// Ranks again, as far ahead as before, with each column's bias added to its noise.
    ///
    /// If the budget ends first, the ranking stays: no bias counts before its risks are seen.
    pub fn reconsider(mut self, game: &mut Game, biases: &[i32], budget: &mut Budget) -> Self {
        if self.depth > 1 && biases.iter().any(|&bias| bias != 0) {
            self.choices.iter_mut().for_each(|choice| choice.noise += biases[choice.col]);
            self.deeper.clear();
            self.depth -= 1;
            let _ = self.deepen(game, self.depth + 1, budget);
        }
        self
    }

    /// How many of the choices the next depth searches.
    fn width(&self) -> usize {
        if self.depth == 0 { self.choices.len() } else { self.search.columns.len() }
    }

    /// Whether it has seen how the game ends.
    fn is_decided(&self) -> bool {
        self.choices[0].is_decided()
    }

    /// The first choice that is not yet among the deeper ones, one ply deeper.
    fn search_next(&mut self, game: &mut Game, budget: &mut Budget) -> Result<Choice, Stopped> {
        let mut choice = self.choices[self.deeper.len()];
        let best = self.deeper.iter().map(Choice::appeal).fold(-WIN, i32::max);
        // Just below the best so far, so that a column that falls short never ties with it.
        let floor = best - choice.offset(best) - 1;
        let (player, window) = (game.turn(), Window { floor, ceiling: WIN });
        let question = Question { col: choice.col, player, depth: self.depth + 1, window };
        choice.score = self.search.score(game, question, budget)?;
        if self.depth == 0 && self.is_selective() {
            let planned = game.preview(player, choice.col).expect("the column is playable");
            choice.stakes = stakes_around(game, &planned);
        }
        Ok(choice)
    }

    /// Puts first the columns that deeper searches keep to.
    fn select_columns(&mut self, cols: usize) {
        sort_by_appeal_and_place(&mut self.choices, cols);
        if self.is_selective() {
            // A block gains little at first sight, and noise must not crowd it out.
            self.choices.sort_by_key(|choice| Reverse(choice.score + choice.stakes));
            sort_by_appeal_and_place(&mut self.choices[..MAX_WIDTH], cols);
        }
        self.search.columns = self.columns();
        self.search.columns.truncate(MAX_WIDTH);
    }
}

fn sort_by_appeal_and_place(choices: &mut [Choice], cols: usize) {
    choices.sort_by_key(|choice| (Reverse(choice.appeal()), centre_first(choice.col, cols)));
}
