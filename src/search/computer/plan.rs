//! Searching for a win against an opponent who keeps to a habit.

use rustc_hash::FxHashMap;

use super::alpha_beta::spend_on;
use super::fingerprint::Fingerprint;
use super::forced_wins::ForcedWins;
use super::habit::Habit;
use crate::search::{Budget, Stopped};
use crate::{Game, Player};

/// Whom a plan is made against.
#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub habit: Habit,
    /// Leaves the habit where it would lose at once.
    pub is_careful: bool,
}

/// Knowing the answers leaves only one's own moves to try, so it sees much further than alpha-beta.
pub(super) struct Planner<'a> {
    opponent: Opponent,
    player: Player,
    /// The columns that a plan may use.
    pub columns: &'a [usize],
    /// No move of a plan loses within this many plies, should the opponent wake up.
    safe_plies: u32,
    wins: ForcedWins,
    /// Whether a board, with the planner to move, is won within so many moves.
    known: FxHashMap<(Fingerprint, u32), bool>,
}

impl<'a> Planner<'a> {
    pub fn new(game: &Game, opponent: Opponent, columns: &'a [usize], safe_plies: u32) -> Self {
        let wins = ForcedWins::new(game.settings());
        Self {
            opponent,
            player: game.turn(),
            columns,
            safe_plies,
            wins,
            known: FxHashMap::default(),
        }
    }

    /// Whether `col` begins a plan that wins within `moves` of the planner's own.
    pub fn begins_win(
        &mut self,
        game: &mut Game,
        col: usize,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.move_wins(game, Fingerprint::default(), col, moves, budget)
    }

    fn move_wins(
        &mut self,
        game: &mut Game,
        board: Fingerprint,
        col: usize,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let wins = self.after(game, board, col, budget, |planner, game, board, budget| {
            planner.answers_lose(game, board, col, moves - 1, budget)
        })?;
        Ok(wins == Some(true) && !self.wins.loses_within(game, col, self.safe_plies, budget))
    }

    /// Whether the habit's answer to `col` loses, or every answer if the habit will be left.
    fn answers_lose(
        &mut self,
        game: &mut Game,
        board: Fingerprint,
        col: usize,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let loses = |planner: &mut Self, game: &mut Game, answer, budget: &mut Budget| {
            planner.after(game, board, answer, budget, |planner, game, board, budget| {
                planner.position_wins(game, board, moves, budget)
            })
        };
        let expected = self.opponent.habit.answer(col);
        match loses(self, game, expected, budget)? {
            Some(false) => return Ok(false),
            Some(true)
                if !self.opponent.is_careful
                    || !self.wins.loses_within(game, expected, 2, budget) =>
            {
                return Ok(true);
            }
            _ => {}
        }
        for answer in 0..game.settings().cols {
            if loses(self, game, answer, budget)? == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn position_wins(
        &mut self,
        game: &mut Game,
        board: Fingerprint,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(false);
        }
        if let Some(&wins) = self.known.get(&(board, moves)) {
            return Ok(wins);
        }
        let mut wins = false;
        for &col in self.columns {
            wins = wins || self.move_wins(game, board, col, moves, budget)?;
        }
        self.known.insert((board, moves), wins);
        Ok(wins)
    }

    /// Whether the planner wins after `col`, which `go_on` decides unless the game ends there.
    /// It is `None` if the column is refused.
    fn after(
        &mut self,
        game: &mut Game,
        board: Fingerprint,
        col: usize,
        budget: &mut Budget,
        go_on: impl FnOnce(&mut Self, &mut Game, Fingerprint, &mut Budget) -> Result<bool, Stopped>,
    ) -> Result<Option<bool>, Stopped> {
        let Ok(planned) = game.preview(game.turn(), col) else { return Ok(None) };
        spend_on(game, &planned, budget)?;
        let wins = board.trying(game, col, |game, board| match game.status() {
            status if status.is_over() => Ok(status.winner() == Some(self.player)),
            _ => go_on(self, game, board, budget),
        });
        wins.map(Some)
    }
}
