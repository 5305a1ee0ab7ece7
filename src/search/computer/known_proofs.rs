//! Proofs that outlast the analysis of a position: along a game, and from game to game in the opening.

use rustc_hash::FxHashMap;

use crate::search::Verdict;
use crate::{Game, Position};

/// Later positions would take more memory as keys than their proofs are worth.
const MOST_MOVES: usize = 400;
const MOST_PROOFS: usize = 200_000;

/// The verdict of a move, by the columns of the game that it ends.
#[derive(Default)]
pub(super) struct KnownProofs {
    start: Option<Position>,
    verdicts: FxHashMap<Vec<u8>, Verdict>,
}

fn columns(game: &Game) -> Option<Vec<u8>> {
    (game.moves().len() < MOST_MOVES)
        .then(|| game.moves().map(|made| made.cell.col as u8).collect())
}

impl KnownProofs {
    fn key(&self, game: &Game) -> Option<Vec<u8>> {
        columns(game).filter(|_| self.start.as_ref() == Some(game.start()))
    }

    /// For each column of `game`.
    pub fn of_columns(&self, game: &Game) -> Vec<Option<Verdict>> {
        let key = self.key(game);
        let known = |col| self.verdicts.get(&[key.as_ref()?, &[col as u8][..]].concat()).copied();
        (0..game.settings().cols).map(known).collect()
    }

    /// That of the last move, for the player who made it.
    pub fn of_last_move(&self, game: &Game) -> Option<Verdict> {
        self.verdicts.get(&self.key(game)?).copied()
    }

    /// Those of some columns of `game`, and that of its position if that is proved to the ply.
    pub fn learn(
        &mut self,
        game: &Game,
        verdicts: impl IntoIterator<Item = (usize, Verdict)>,
        position: Option<Verdict>,
    ) {
        let Some(key) = columns(game) else { return };
        if self.start.as_ref() != Some(game.start()) || self.verdicts.len() > MOST_PROOFS {
            *self = Self { start: Some(game.start().clone()), ..Self::default() };
        }
        for (col, verdict) in verdicts {
            self.verdicts.insert([&key, &[col as u8][..]].concat(), verdict);
        }
        // Among more players, one's loss does not say whose win it is.
        if let Some(verdict) = position.filter(|_| game.settings().players == 2) {
            self.verdicts.insert(key, verdict.for_previous_mover());
        }
    }
}
