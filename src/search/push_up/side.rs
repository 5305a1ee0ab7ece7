//! One player's attack: the search for their win, and the proof that there is none, taking turns.

use super::contest::{Contest, Node};
use super::distance::{NEVER, Search};
use super::fortress::Prover;
use super::position::Position;
use crate::Game;
use crate::search::bits::Bits;
use crate::search::shape::Shape;
use crate::search::{Budget, OutOfMemory, Stopped};

/// Up to this depth, searching it out is quicker than proving more than was asked.
const SEARCH_ONLY_PLIES: i32 = 24;
/// Unless the pusher loses a tie, few wins are longer, so beyond it the prover gets most of the nodes.
const USUAL_WIN_PLIES: i32 = 11;

/// What is known of the plies to one player's win.
pub(super) struct Attack {
    pub by_mover: bool,
    pub least: i32,
    pub most: i32,
    /// How far the prover has come.
    detours: u32,
}

impl Attack {
    pub fn new(by_mover: bool) -> Self {
        Self { by_mover, least: 1, most: NEVER, detours: 0 }
    }

    /// Takes the value that a book has for the mover.
    pub fn know(&mut self, value: i32) {
        let plies = if self.by_mover { value } else { -value };
        self.least = if plies > 0 { plies } else { NEVER };
        self.most = self.least;
    }

    pub fn is_open(&self, horizon: i32) -> bool {
        self.least <= horizon && self.least < self.most
    }
}

/// What is remembered of X's attacks, or of O's. A game's repetitions bear differently on each.
pub(super) struct Side<S: Shape> {
    /// This thread's own search. In a team it is only for games whose repetitions matter.
    own: Search<S>,
    shared: Option<Search<S>>,
    prover: Prover<S::Bits>,
    /// The bytes of each of the thread's own two parts.
    own_bytes: [usize; 2],
}

impl<S: Shape> Side<S> {
    /// The first of a side for each of `threads`, which together take `bytes`.
    pub fn new(contest: Contest<S>, bytes: usize, threads: usize) -> Result<Self, OutOfMemory> {
        let prover_bytes = bytes / 3 / threads;
        if threads == 1 {
            return Self::with(contest, None, [2 * prover_bytes, prover_bytes]);
        }
        let shared = Search::new(contest.clone(), bytes / 12 * 7)?;
        Self::with(contest, Some(shared), [prover_bytes / 4, prover_bytes])
    }

    fn with(
        contest: Contest<S>,
        shared: Option<Search<S>>,
        own_bytes @ [search_bytes, prover_bytes]: [usize; 2],
    ) -> Result<Self, OutOfMemory> {
        let prover = Prover::new(&contest, prover_bytes)?;
        Ok(Self { own: Search::new(contest, search_bytes)?, shared, prover, own_bytes })
    }

    pub fn share(&mut self) -> Result<Self, OutOfMemory> {
        let shared = self.shared.as_mut().map(Search::share);
        Self::with(self.own.contest.clone(), shared, self.own_bytes)
    }

    pub fn clear(&mut self) {
        self.shared.iter_mut().chain([&mut self.own]).for_each(Search::clear);
        self.prover.clear();
    }

    pub fn has_history(&self) -> bool {
        self.own.contest.has_history()
    }

    fn methods(&mut self) -> (&mut Search<S>, &mut Prover<S::Bits>) {
        let shared = self.shared.as_mut().filter(|_| !self.own.contest.has_history());
        (shared.unwrap_or(&mut self.own), &mut self.prover)
    }

    #[inline(never)]
    pub fn root(&mut self, game: &Game, attacking: bool) -> Node<S::Bits> {
        if self.own.contest.recall(game, attacking) {
            self.own.forget();
            self.prover.forget();
        }
        let [mover, waiter] = self.own.contest.shape.discs(game);
        self.own.contest.node(Position { mover, waiter }, S::Bits::NONE, attacking)
    }

    /// Gives each method one turn. Both keep what they found when the allowance ends.
    pub fn work(
        &mut self,
        root: &Node<S::Bits>,
        attack: &mut Attack,
        horizon: i32,
        [search_nodes, prover_nodes]: [u64; 2],
        budget: &mut Budget,
    ) {
        let (search, prover) = self.methods();
        let looks_drawn = !search.contest.pusher_loses()
            && attack.least > USUAL_WIN_PLIES
            && attack.most == NEVER;
        let search_nodes = if looks_drawn { search_nodes / 4 } else { search_nodes };
        let _ =
            budget.limited(search_nodes, |budget| deepen(search, root, attack, horizon, budget));
        if attack.is_open(horizon) && attack.most == NEVER && horizon > SEARCH_ONLY_PLIES {
            let prove = |budget: &mut Budget| {
                prover.prove(&search.contest, root, attack.by_mover, &mut attack.detours, budget)
            };
            if budget.limited(prover_nodes, prove).0 == Ok(true) {
                attack.least = NEVER;
                search.rule_out(root, attack.by_mover, budget);
            }
        }
    }
}

fn deepen<S: Shape>(
    search: &mut Search<S>,
    root: &Node<S::Bits>,
    attack: &mut Attack,
    horizon: i32,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    while attack.is_open(horizon) {
        // A win mostly ends on the winner's own move, so the other depths wait until one is found.
        let own_move = attack.least + i32::from(attack.least % 2 != i32::from(attack.by_mover));
        let plies = if own_move + 1 >= horizon { horizon } else { own_move }.min(attack.most - 1);
        let bound = search.bound(root, attack.by_mover, plies, budget)?;
        *(if bound <= plies { &mut attack.most } else { &mut attack.least }) = bound;
    }
    Ok(())
}
