//! The exact solver for push-up rules.
//!
//! Each player in turn is the attacker. [`distance`] looks for their win at growing depths, and
//! [`fortress`] for a proof that there is none. The two take turns, on ever larger allowances.

mod contest;
mod copying;
mod distance;
mod fortress;
mod ordering;
mod position;
mod role;
mod side;

use std::borrow::Cow;

use self::contest::Contest;
use self::distance::NEVER;
use self::position::Position;
use self::role::Role;
use self::side::{Attack, Side};
use super::bits::Bits;
use super::book::{Book, Lookup};
use super::engine::{Engine, Horizon};
use super::shape::Shape;
use super::{Budget, OutOfMemory, Verdict};
use crate::{Game, Player, Settings};

/// The longest push-up win that the solver can find, in plies.
pub const MAX_PLIES: u32 = NEVER as u32 - 1;

const FIRST_ALLOWANCE: u64 = 200;

/// The first engine of a team of `threads`.
pub(super) fn engine<S: Shape>(
    shape: S,
    settings: &Settings,
    table_bytes: usize,
    threads: usize,
) -> Result<Box<dyn Engine>, OutOfMemory> {
    let side = || Side::new(Contest::new(shape, settings), table_bytes / 2, threads);
    Ok(Box::new(Sides {
        sides: [side()?, side()?],
        book: Lookup::new(Cow::default()),
        role: Role::first_of(threads),
    }))
}

struct Sides<S: Shape> {
    /// X's and O's.
    sides: [Side<S>; 2],
    book: Lookup,
    role: Role,
}

impl<S: Shape> Sides<S> {
    /// Narrows both attacks until one is exact or neither is within `plies`, or the budget ends.
    fn settle(&mut self, game: &Game, attacks: &mut [Attack; 2], plies: u32, budget: &mut Budget) {
        // Going through a game's repetitions takes time, and counts no nodes.
        if game.last_move().is_some_and(|made| made.ejected.is_some()) && budget.has_ended() {
            return;
        }
        let (Self { sides, book, role }, horizon) = (self, plies.min(MAX_PLIES) as i32);
        let side_of = |attack: &Attack| usize::from((game.turn() == Player::X) != attack.by_mover);
        let roots =
            attacks.each_ref().map(|attack| sides[side_of(attack)].root(game, attack.by_mover));
        let position @ Position { mover, waiter } = roots[0].position;
        let empties =
            (game.settings().rows * game.settings().cols - game.grid().disc_count()) as i32;
        // The book knows nothing of a game's repetitions.
        let has_history = sides.iter().any(Side::has_history);
        if let Some(value) = book.value(mover, waiter, empties).filter(|_| !has_history) {
            return attacks.iter_mut().for_each(|attack| attack.know(value));
        }
        role.work_on(position.key().scramble().high_word() | 1);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            for (index, root) in roots.iter().enumerate() {
                let attack = &mut attacks[index];
                sides[side_of(attack)].work(
                    root,
                    attack,
                    horizon,
                    role.allowances(index, allowance),
                    budget,
                );
                if attack.most != NEVER {
                    attacks[1 - index].least = NEVER;
                }
            }
            if budget.is_spent() || !attacks.iter().any(|attack| attack.is_open(horizon)) {
                return role.work_on(0);
            }
            allowance += allowance / 2;
        }
    }
}

impl<S: Shape> Engine for Sides<S> {
    fn verdict(&mut self, game: &Game, horizon: Horizon, budget: &mut Budget) -> Verdict {
        let mut attacks = [true, false].map(Attack::new);
        self.settle(game, &mut attacks, horizon.plies(), budget);
        let [win, loss] = attacks;
        let least = win.least.min(loss.least);
        if least == NEVER || least as u32 > horizon.plies() {
            horizon.undecided()
        } else if least == win.most {
            Verdict::Win(least as u32)
        } else if least == loss.most {
            Verdict::Loss(least as u32)
        } else {
            Verdict::Unknown(least as u32 - 1)
        }
    }

    fn is_at_most(&mut self, game: &Game, limit: Verdict, budget: &mut Budget) -> Option<bool> {
        let (by_mover, plies) = match limit {
            Verdict::Win(plies) => (true, plies - 1),
            Verdict::Loss(plies) => (false, plies),
            _ => (true, MAX_PLIES),
        };
        let plies = Horizon::new(game, Some(plies)).plies();
        let mut attacks = [by_mover, !by_mover].map(Attack::new);
        attacks[1].least = NEVER;
        self.settle(game, &mut attacks, plies, budget);
        let (wins, cannot_win) = (attacks[0].most <= plies as i32, attacks[0].least > plies as i32);
        (wins || cannot_win).then_some(wins != by_mover)
    }

    fn share(&mut self) -> Result<Box<dyn Engine>, OutOfMemory> {
        let Self { sides: [x, o], book, role } = self;
        Ok(Box::new(Self {
            sides: [x.share()?, o.share()?],
            book: book.clone(),
            role: role.next(),
        }))
    }

    fn set_book(&mut self, book: Cow<'static, Book>) {
        self.book = Lookup::new(book);
    }

    fn clear(&mut self) {
        self.sides.iter_mut().for_each(Side::clear);
    }
}
