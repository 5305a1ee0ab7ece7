//! What a search of every column proves within a few plies, under any settings.
//!
//! A win is proved if one player can force it whatever all the others do. It is their loss.

use std::collections::VecDeque;

use super::alpha_beta::{AlphaBeta, Claim, MAX_DEPTH, after_move};
use crate::search::{Budget, Stopped, Verdict};
use crate::{Game, Player, Rules, Settings};

/// A sort key: the more central column comes first, and then the left one.
pub(super) fn centre_first(col: usize, cols: usize) -> (usize, usize) {
    ((2 * col + 1).abs_diff(cols), col)
}

pub(super) struct ForcedWins(AlphaBeta);

impl ForcedWins {
    pub fn new(&Settings { cols, .. }: &Settings) -> Self {
        let mut columns: Vec<usize> = (0..cols).collect();
        columns.sort_by_key(|&col| centre_first(col, cols));
        Self(AlphaBeta::new(columns))
    }

    /// Whether the mover is shown to force a win within `plies` by a playable column.
    pub fn wins_within(
        &mut self,
        game: &mut Game,
        col: usize,
        plies: u32,
        budget: &mut Budget,
    ) -> bool {
        self.0.holds(game, Claim { col, winner: game.turn(), plies }, budget) == Ok(true)
    }

    /// Whether `col` is refused, or is shown to let another player force a win within `plies`.
    pub fn loses_within(
        &mut self,
        game: &mut Game,
        col: usize,
        plies: u32,
        budget: &mut Budget,
    ) -> bool {
        let mover = game.turn();
        game.preview(mover, col).is_err()
            || Player::all(game.settings().players)
                .filter(|&winner| winner != mover)
                .any(|winner| self.0.holds(game, Claim { col, winner, plies }, budget) == Ok(true))
    }

    /// [`Self::loses_within`] the move and one reply, which is too little work to need a budget.
    pub fn loses_at_once(&mut self, game: &mut Game, col: usize) -> bool {
        self.loses_within(game, col, 2, &mut Budget::unlimited())
    }

    /// How many columns do not lose at once.
    pub fn safe_moves(&mut self, game: &mut Game) -> usize {
        (0..game.settings().cols).filter(|&col| !self.loses_at_once(game, col)).count()
    }
}

/// The verdicts of one position's columns, proved a ply at a time. Each call must be given its game.
pub(super) struct ShortProofs {
    wins: ForcedWins,
    /// The claims to try. Each was false for fewer plies.
    claims: VecDeque<Claim>,
    verdicts: Vec<Option<Verdict>>,
}

impl ShortProofs {
    /// Begins with the verdicts of the moves that end the game.
    pub fn new(game: &mut Game) -> Self {
        let (settings, mover) = (*game.settings(), game.turn());
        let mut verdicts = vec![None; settings.cols];
        let mut open = Vec::new();
        for (col, verdict) in verdicts.iter_mut().enumerate() {
            match after_move(game, col, |game| Verdict::of_last_move(game, mover)) {
                Some(None) => open.push(col),
                ended => *verdict = ended.flatten(),
            }
        }
        let mut claims = VecDeque::new();
        let mut winner = mover;
        for own_ply in (2..).take(settings.players) {
            winner = winner.next(settings.players);
            let plies = if settings.rules == Rules::Classic { own_ply } else { 2 };
            claims.extend(open.iter().map(|&col| Claim { col, winner, plies }));
        }
        Self { wins: ForcedWins::new(&settings), claims, verdicts }
    }

    pub fn verdict(&self, col: usize) -> Option<Verdict> {
        self.verdicts[col]
    }

    /// Whether it is proved that the mover cannot force a win within `plies` by playing `col`.
    pub fn rules_out_win(&self, game: &Game, col: usize, plies: u32) -> bool {
        let may_win =
            |claim: &Claim| (claim.col, claim.winner) == (col, game.turn()) && claim.plies <= plies;
        !matches!(self.verdicts[col], Some(Verdict::Win(_))) && !self.claims.iter().any(may_win)
    }

    /// Goes on until no more can be proved.
    pub fn deepen(&mut self, game: &mut Game, budget: &mut Budget) -> Result<(), Stopped> {
        let Settings { rules, players, .. } = *game.settings();
        // In classic only a player's own move makes their line.
        let step = if rules == Rules::Classic { players as u32 } else { 1 };
        while let Some(&claim @ Claim { col, winner, plies }) =
            self.claims.front().filter(|claim| claim.plies <= MAX_DEPTH)
        {
            let holds = self.wins.0.holds(game, claim, budget)?;
            self.claims.pop_front();
            if holds {
                let verdict = if winner == game.turn() { Verdict::Win } else { Verdict::Loss };
                self.verdicts[col] = Some(verdict(plies));
                self.claims.retain(|claim| claim.col != col);
            } else if self.wins.0.met_horizon() {
                self.claims.push_back(Claim { plies: plies + step, ..claim });
            } else if players == 2 && self.claims.iter().all(|claim| claim.col != col) {
                // Among more players, a game that nobody can force may still be won.
                self.verdicts[col] = Some(Verdict::Draw);
            }
        }
        Ok(())
    }
}

/// Whether the budget is enough to show that the mover wins, or loses, by force within `plies`.
#[cfg(feature = "cli")]
pub fn is_decided_within(game: &mut Game, plies: u32, budget: &mut Budget) -> bool {
    let (mut wins, winner) = (ForcedWins::new(game.settings()), game.turn());
    let columns: Vec<_> =
        (0..game.settings().cols).filter(|&col| game.preview(winner, col).is_ok()).collect();
    columns.iter().any(|&col| wins.wins_within(game, col, plies, budget))
        || columns.iter().all(|&col| wins.loses_within(game, col, plies, budget))
}
