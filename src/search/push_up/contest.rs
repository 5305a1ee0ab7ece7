//! Push-up as one player, the attacker, trying to win, and the defender trying to prevent it.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::position::Position;
use crate::search::bits::Bits;
use crate::search::lanes::{LANES, batches};
use crate::search::shape::Shape;
use crate::{Game, Settings, Tie};

/// A position, and what its moves do at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Node<B> {
    pub position: Position<B>,
    /// The moves that end the game as the mover wants.
    pub decisive: B,
    /// The moves that make no line.
    pub quiet: B,
    /// The move that led here.
    pub last: B,
}

impl<B: Bits> Node<B> {
    /// Whether the mover gets their way, if the next move settles that.
    #[inline(always)]
    pub fn outcome(&self) -> Option<bool> {
        (self.decisive.any() | !self.quiet.any()).then_some(self.decisive.any())
    }
}

/// The rules, and the draws that a real game's history adds to them.
#[derive(Clone)]
pub(super) struct Contest<S: Shape> {
    pub shape: S,
    tie: Tie,
    full_board_draws: bool,
    /// The positions whose next occurrence draws, with the attacker to move or not, by their keys.
    ///
    /// No shortest win visits a position twice, so no other repetition matters.
    repeated: FxHashSet<(bool, u128)>,
}

impl<S: Shape> Contest<S> {
    pub fn new(shape: S, settings: &Settings) -> Self {
        Self {
            shape,
            tie: settings.tie,
            full_board_draws: settings.full_board_draws(),
            repeated: FxHashSet::default(),
        }
    }

    /// Takes the repetitions from `game`, and says whether they changed.
    pub fn recall(&mut self, game: &Game, mover_attacks: bool) -> bool {
        let mut repeated = FxHashSet::default();
        game.visit_drawing_positions(|earlier| {
            let [mover, waiter] = self.shape.discs(earlier);
            repeated.insert((
                (earlier.turn() == game.turn()) == mover_attacks,
                Position { mover, waiter }.key().into(),
            ));
        });
        std::mem::replace(&mut self.repeated, repeated) != self.repeated
    }

    pub fn pusher_loses(&self) -> bool {
        self.tie == Tie::PusherLoses
    }

    /// Whether the game's repetitions bear on what is found.
    pub fn has_history(&self) -> bool {
        !self.repeated.is_empty()
    }

    #[inline(always)]
    pub fn node(
        &self,
        position: Position<S::Bits>,
        last: S::Bits,
        attacking: bool,
    ) -> Node<S::Bits> {
        let lines = position.lines(self.shape);
        let tie_will_do = self.tie == Tie::PusherWins || (self.tie == Tie::Draw && !attacking);
        let decisive = lines.own & !lines.other.when(!tie_will_do);
        Node { position, decisive, quiet: self.shape.bottom() & !(lines.own | lines.other), last }
    }

    /// The key under which a position is stored. Its mirror image shares it if history allows.
    #[inline(always)]
    pub fn key(&self, position: Position<S::Bits>) -> S::Bits {
        let key = position.key();
        if self.has_history() { key } else { key.min(self.shape.mirror(key)) }
    }

    #[inline(never)]
    fn is_drawn(&self, position: Position<S::Bits>, attacking: bool) -> bool {
        (self.full_board_draws && position.is_full(self.shape))
            || self.repeated.contains(&(attacking, position.key().into()))
    }

    /// Visits the positions after each quiet move from `node`, whose mover is `attacking` or not.
    #[inline(always)]
    pub fn visit_children<T>(
        &self,
        node: &Node<S::Bits>,
        attacking: bool,
        mut visit: impl FnMut(Node<S::Bits>) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let may_draw = self.full_board_draws || self.has_history();
        for moves in batches(node.quiet) {
            let (mut movers, mut waiters, mut decisive, mut quiet) = (moves, moves, moves, moves);
            for lane in 0..LANES {
                let next =
                    self.node(node.position.push(self.shape, moves[lane]), moves[lane], !attacking);
                (movers[lane], waiters[lane]) = (next.position.mover, next.position.waiter);
                (decisive[lane], quiet[lane]) = (next.decisive, next.quiet);
            }
            for lane in (0..LANES).take_while(|&lane| moves[lane].any()) {
                let position = Position { mover: movers[lane], waiter: waiters[lane] };
                let mut child = Node {
                    position,
                    decisive: decisive[lane],
                    quiet: quiet[lane],
                    last: moves[lane],
                };
                if may_draw && self.is_drawn(position, !attacking) {
                    (child.decisive, child.quiet) =
                        (self.shape.bottom().when(attacking), S::Bits::NONE);
                }
                visit(child)?;
            }
        }
        ControlFlow::Continue(())
    }
}
