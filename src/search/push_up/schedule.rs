//! Sharing a budget between the search for a win and the proof that there is none.

use super::contest::{Contest, Node};
use super::distance::{NEVER, Search};
use super::fortress::Prover;
use super::position::Position;
use crate::search::bits::Bits;
use crate::search::shape::Shape;
use crate::search::{Budget, OutOfMemory, Stopped};
use crate::{Game, Player, Settings};

const FIRST_ALLOWANCE: u64 = 200;
/// Up to this depth, searching it out is quicker than proving more than was asked.
const SEARCH_ONLY_PLIES: u32 = 24;

/// What is known of the plies to one player's win.
pub(super) struct Attack {
    by_mover: bool,
    pub least: u32,
    pub most: u32,
    /// How far the prover has come.
    detours: u32,
}

impl Attack {
    pub fn new(by_mover: bool) -> Self {
        Self { by_mover, least: 1, most: NEVER, detours: 0 }
    }

    fn is_open(&self, horizon: u32) -> bool {
        self.least <= horizon && self.least < self.most
    }
}

/// The methods for a board of any shape.
pub(super) trait Engine: Send {
    /// Narrows both attacks until one is exact or neither is within `horizon`, or the budget ends.
    fn settle(&mut self, game: &Game, attacks: &mut [Attack; 2], horizon: u32, budget: &mut Budget);
    fn clear(&mut self);
}

pub(super) fn engine<S: Shape>(
    shape: S,
    settings: &Settings,
    table_bytes: usize,
) -> Result<Box<dyn Engine>, OutOfMemory> {
    let side = || {
        Ok(Side {
            search: Search::new(Contest::new(shape, settings), table_bytes / 3)?,
            prover: Prover::new(table_bytes / 6, shape.key_bits())?,
        })
    };
    Ok(Box::new([side()?, side()?]))
}

/// What is remembered of X's attacks, or of O's. A game's repetitions bear differently on each.
struct Side<S: Shape> {
    search: Search<S>,
    prover: Prover<S::Bits>,
}

impl<S: Shape> Side<S> {
    fn clear(&mut self) {
        self.search.clear();
        self.prover.clear();
    }

    #[inline(never)]
    fn root(&mut self, game: &Game, attacking: bool) -> Node<S::Bits> {
        if self.search.contest.recall(game, attacking) {
            self.clear();
        }
        let [mover, waiter] = self.search.contest.shape.discs(game);
        self.search.contest.node(Position { mover, waiter }, S::Bits::NONE, attacking)
    }

    fn deepen(
        &mut self,
        root: &Node<S::Bits>,
        attack: &mut Attack,
        horizon: u32,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while attack.is_open(horizon) {
            // A win mostly ends on the winner's own move, so the other depths wait until one is found.
            let own_move = attack.least + u32::from(attack.least % 2 != u32::from(attack.by_mover));
            let plies =
                if own_move + 1 >= horizon { horizon } else { own_move }.min(attack.most - 1);
            let bound = self.search.bound(root, attack.by_mover, plies, budget)?;
            *(if bound <= plies { &mut attack.most } else { &mut attack.least }) = bound;
        }
        Ok(())
    }

    /// Gives each method one turn. Both keep what they found when the allowance ends.
    fn work(
        &mut self,
        root: &Node<S::Bits>,
        attack: &mut Attack,
        horizon: u32,
        allowance: u64,
        budget: &mut Budget,
    ) {
        let _ = budget.limited(allowance, |budget| self.deepen(root, attack, horizon, budget));
        if attack.is_open(horizon) && attack.most == NEVER && horizon > SEARCH_ONLY_PLIES {
            let Self { search, prover } = self;
            let prove = |budget: &mut Budget| {
                prover.prove(&search.contest, root, attack.by_mover, &mut attack.detours, budget)
            };
            if budget.limited(allowance, prove).0 == Ok(true) {
                attack.least = NEVER;
            }
        }
    }
}

impl<S: Shape> Engine for [Side<S>; 2] {
    fn settle(
        &mut self,
        game: &Game,
        attacks: &mut [Attack; 2],
        horizon: u32,
        budget: &mut Budget,
    ) {
        let side_of = |attack: &Attack| usize::from((game.turn() == Player::X) != attack.by_mover);
        let roots =
            attacks.each_ref().map(|attack| self[side_of(attack)].root(game, attack.by_mover));
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            for (index, root) in roots.iter().enumerate() {
                self[side_of(&attacks[index])].work(
                    root,
                    &mut attacks[index],
                    horizon,
                    allowance,
                    budget,
                );
                if attacks[index].most != NEVER {
                    attacks[1 - index].least = NEVER;
                }
            }
            if budget.is_spent() || !attacks.iter().any(|attack| attack.is_open(horizon)) {
                return;
            }
            allowance += allowance / 2;
        }
    }

    fn clear(&mut self) {
        self.iter_mut().for_each(Side::clear);
    }
}
