//! Noticing that the opponent answers by a rule.

use super::forced_wins::ForcedWins;
use crate::Game;
use crate::search::Budget;

/// Only this many of the latest answers count, so that a new habit replaces an old one.
const REMEMBERED: usize = 8;

/// A rule that answers column `c` in column `slope * c + offset`.
#[derive(Clone, Copy)]
pub(super) struct Habit {
    slope: isize,
    offset: isize,
    /// How many answers it foretold. One from which the rule was read does not count.
    pub evidence: usize,
}

impl Habit {
    /// The rule that best explains the latest answers of the mover's one opponent, if any does.
    pub fn notice(game: &mut Game, budget: &mut Budget) -> Option<Self> {
        let settings = *game.settings();
        if settings.players != 2 {
            return None;
        }
        let latest: Vec<usize> =
            game.moves().rev().take(2 * REMEMBERED).map(|made| made.cell.col).collect();
        let answers = latest.as_chunks().0;
        let well_known = [(1, 0), (-1, settings.cols as isize - 1)];
        let rules_through = |&[answer, col]: &[usize; 2]| {
            [0, 1, -1].map(|slope| (slope, answer as isize - slope * col as isize))
        };
        let mut best: Option<Self> = None;
        for rule @ (slope, offset) in
            well_known.into_iter().chain(answers.iter().flat_map(rules_through))
        {
            let mut habit = Self { slope, offset, evidence: 0 };
            let followed = habit.count_followed(game, answers, budget);
            habit.evidence = followed.saturating_sub(usize::from(!well_known.contains(&rule)));
            if habit.evidence > best.map_or(0, |best| best.evidence) {
                best = Some(habit);
            }
        }
        best
    }

    /// The column that answers `col`. It may be off the board.
    pub fn answer(self, col: usize) -> usize {
        (self.slope * col as isize + self.offset) as usize
    }

    /// How many `answers`, latest first, keep to the rule since it was last left for no reason.
    ///
    /// A reason is that its column was full, or would have lost at once.
    fn count_followed(self, game: &mut Game, answers: &[[usize; 2]], budget: &mut Budget) -> usize {
        let mut followed = 0;
        for (age, &[answer, col]) in answers.iter().enumerate() {
            let expected = self.answer(col);
            if answer == expected {
                followed += 1;
                continue;
            }
            let had_reason = earlier(game, 2 * age + 1, |game| {
                ForcedWins::new(game.settings()).loses_within(game, expected, 2, budget)
            });
            if !had_reason {
                break;
            }
        }
        followed
    }
}

/// What `look` sees of the game as it stood `plies` ago. It may try moves, which redo would forget.
fn earlier<T>(game: &mut Game, plies: usize, look: impl FnOnce(&mut Game) -> T) -> T {
    let undone: Vec<_> = (0..plies).map_while(|_| game.undo().ok()).collect();
    let seen = look(game);
    for made in undone.iter().rev() {
        game.play(made.cell.col).expect("it was played before");
    }
    seen
}
