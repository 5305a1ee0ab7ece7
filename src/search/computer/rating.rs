//! How hard a puzzle is for a person, by a formula.

use super::Puzzle;
use super::forced_wins::ForcedWins;
use super::lower_levels::first_impression;
use crate::Rules;

const IN_ONE: u32 = 300;
const EASIEST: u32 = 600;
const PER_DISC: u32 = 10;
const PER_MOVE: u32 = 150;
const PER_DECOY: u32 = 40;
const QUIET_FIRST_MOVE: u32 = 150;
const QUIET_LATER_MOVE: u32 = 60;
const UNNATURAL_FIRST_MOVE: u32 = 150;
/// A column that moves is harder to picture than a disc that lands.
const PUSH_UP: u32 = 100;

impl Puzzle {
    /// Its difficulty on an Elo-like scale from 300, given the columns of its main line.
    pub fn rating(&self, solution: &[usize]) -> u32 {
        let game = &mut self.game.clone();
        let push_up = PUSH_UP * u32::from(game.settings().rules == Rules::PushUp);
        if self.moves == 1 {
            return IN_ONE + PER_DISC * game.moves().len() as u32 + push_up;
        }
        let mut wins = ForcedWins::new(game.settings());
        let mut rating = EASIEST
            + PER_MOVE * self.moves.saturating_sub(2)
            + PER_DECOY * wins.safe_moves(game).saturating_sub(2) as u32
            + UNNATURAL_FIRST_MOVE * u32::from(first_impression(game) != self.col)
            + push_up;
        for (ply, &col) in solution.iter().enumerate() {
            // A quiet move leaves the defender a choice.
            if game.play(col).is_ok() && ply % 2 == 0 && wins.safe_moves(game) > 1 {
                rating += if ply == 0 { QUIET_FIRST_MOVE } else { QUIET_LATER_MOVE };
            }
        }
        rating
    }
}
