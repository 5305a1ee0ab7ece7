//! Proving that the defender never loses.
//!
//! A fortress is a set of positions with the attacker to move, in which every move has a reply
//! that leads back into the set or ends the game without a loss. A pass builds one depth first,
//! trusting the positions that it has entered. It prefers replies that lead into the set, or to
//! where [`Copying`] is safe, then copying the attacker's column, and allows only so many other replies, or detours, on one path.
//!
//! Giving up on a position may betray the trust that another put in it. So only a pass that gave
//! up on nothing is a proof; what earlier passes found only guides the next.
//!
//! A pass that is stopped goes on where it stood if the same proof is asked for next.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::contest::{Contest, Node};
use super::copying::Copying;
use super::ordering::rank;
use crate::search::bits::Bits;
use crate::search::ranks::{SETTLED, take_highest};
use crate::search::shape::Shape;
use crate::search::table::{Slot, TranspositionTable, VALUE_BITS};
use crate::search::{Budget, OutOfMemory, Stopped};

/// The most detours on a path.
const MAX_DETOURS: u32 = 30;
/// A position further along a path waits to be checked later, lest the stack overflow.
const LONGEST_PATH: usize = 400;
/// With a table too small for the fortress, those that wait would otherwise fill the memory.
const MOST_UNCHECKED: usize = 1 << 19;
/// A table value below this is one more than the detours with which a position was given up.
/// Any other is the pass that last trusted it.
const FIRST_PASS: u32 = MAX_DETOURS + 2;
const PASS_LIMIT: u32 = 1 << VALUE_BITS;

#[derive(Clone, Copy)]
struct Reply<B> {
    node: Node<B>,
    slot: Slot<B>,
    rank: i32,
}

#[derive(Clone, Copy)]
struct Attack<B> {
    node: Node<B>,
    /// Of the position after copying it.
    copied: Slot<B>,
}

/// The pass that a budget stopped.
#[derive(Clone, Copy)]
struct Paused<B> {
    root_key: B,
    attacking: bool,
    detours: u32,
}

pub(super) struct Prover<B> {
    marks: TranspositionTable<B>,
    /// How many positions have been entered since the marks were last forgotten.
    marked: usize,
    copying: Option<Copying<B>>,
    pass: u32,
    /// Which passes were proofs: their positions are safe for good.
    proofs: Vec<bool>,
    gave_up: bool,
    /// Positions that this pass trusts on an earlier pass's word, and has yet to check.
    unchecked: Vec<Node<B>>,
    /// The positions being checked, outermost first, each with the detours left to it.
    path: Vec<(Node<B>, u32)>,
    paused: Option<Paused<B>>,
    /// The attacks that await an answer, with their ranks, and the replies being tried, along the path.
    attacks: Vec<(Attack<B>, i32)>,
    replies: Vec<Reply<B>>,
}

impl<B: Bits> Prover<B> {
    pub fn new(
        contest: &Contest<impl Shape<Bits = B>>,
        table_bytes: usize,
    ) -> Result<Self, OutOfMemory> {
        let copying_bytes = table_bytes / 8;
        let copying = Copying::new(contest, copying_bytes)?;
        let bytes = table_bytes - if copying.is_some() { copying_bytes } else { 0 };
        Ok(Self {
            marks: TranspositionTable::new(bytes, contest.shape.key_bits())?,
            marked: 0,
            copying,
            pass: FIRST_PASS,
            proofs: vec![false; PASS_LIMIT as usize],
            gave_up: false,
            unchecked: Vec::new(),
            path: Vec::new(),
            paused: None,
            attacks: Vec::new(),
            replies: Vec::new(),
        })
    }

    pub fn clear(&mut self) {
        self.forget();
        self.marks.clear();
        self.copying.iter_mut().for_each(Copying::clear);
    }

    /// [`Self::clear`], with the slow part left to the next proof's budget.
    pub fn forget(&mut self) {
        self.marks.forget();
        self.marked = 0;
        self.proofs.fill(false);
        self.pass = FIRST_PASS;
        self.paused = None;
    }

    /// Whether the defender provably never loses. `detours` is where to start, and keeps the progress.
    pub fn prove<S: Shape<Bits = B>>(
        &mut self,
        contest: &Contest<S>,
        root: &Node<B>,
        attacking: bool,
        detours: &mut u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if let Some(succeeds) = root.outcome() {
            return Ok(succeeds != attacking);
        }
        let root_key = root.position.key();
        let is_same =
            |paused: &Paused<B>| (paused.root_key, paused.attacking) == (root_key, attacking);
        match self.paused.take().filter(is_same) {
            Some(paused) => *detours = paused.detours,
            None => {
                // Old marks never give way to new ones, so a table that they fill is of little use.
                if self.marked > self.marks.capacity() / 2 {
                    self.forget();
                }
                self.begin_pass();
            }
        }
        while *detours <= MAX_DETOURS {
            match self.finish_pass(contest, root, attacking, *detours, budget) {
                Ok(false) => *detours += 1,
                Ok(true) if self.gave_up => {}
                Ok(true) => {
                    self.proofs[self.pass as usize] = true;
                    return Ok(true);
                }
                Err(Stopped) => {
                    self.paused = Some(Paused { root_key, attacking, detours: *detours });
                    return Err(Stopped);
                }
            }
            self.begin_pass();
        }
        Ok(false)
    }

    /// Whether the root holds in this pass. If so, all that the pass trusted has been checked.
    fn finish_pass<S: Shape<Bits = B>>(
        &mut self,
        contest: &Contest<S>,
        root: &Node<B>,
        attacking: bool,
        detours: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.marks.prepare(budget)?;
        self.copying.iter_mut().try_for_each(|copying| copying.prepare(budget))?;
        self.attacks.clear();
        self.replies.clear();
        // Innermost first, so that each finds the mark of the one that it was waiting for.
        while let Some((node, detours)) = self.path.pop() {
            self.check(contest, &node, detours, budget)?;
        }
        let holds = if attacking {
            self.check(contest, root, detours, budget)?
        } else {
            answers(self, contest, root, detours, budget)?
        };
        while holds && let Some(node) = self.unchecked.pop() {
            self.check(contest, &node, detours, budget)?;
        }
        Ok(holds)
    }

    fn check<S: Shape<Bits = B>>(
        &mut self,
        contest: &Contest<S>,
        node: &Node<B>,
        detours: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let slot = self.marks.locate(contest.key(node.position));
        holds(self, contest, node, slot, detours, budget)
    }

    fn begin_pass(&mut self) {
        if self.pass + 1 == PASS_LIMIT {
            self.forget();
        }
        self.pass += 1;
        self.gave_up = false;
        self.unchecked.clear();
        self.path.clear();
    }

    #[inline(always)]
    fn trusts(&self, mark: u32) -> bool {
        mark == self.pass || self.proofs[mark as usize]
    }

    /// Most attacks have this answer, which takes one look at the table where all take one a column.
    #[inline(always)]
    fn copy_is_trusted(&self, Attack { node, copied }: &Attack<B>) -> bool {
        (node.quiet & node.last).any() && self.trusts(self.marks.get(*copied))
    }

    /// Whether a reply is known to be safe or leads into the set. If not, the others are listed.
    #[inline(always)]
    fn has_ready_reply<S: Shape<Bits = B>>(
        &mut self,
        contest: &Contest<S>,
        attack: &Node<B>,
        detours: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let first = self.replies.len();
        let ends_well = contest.visit_children(
            attack,
            false,
            #[inline(always)]
            |node| {
                match node.outcome() {
                    Some(true) => {}
                    Some(false) => return ControlFlow::Break(()),
                    None => {
                        let slot = self.marks.locate(contest.key(node.position));
                        self.replies.push(Reply { node, slot, rank: 0 });
                    }
                }
                ControlFlow::Continue(())
            },
        );
        let mut is_ready = ends_well.is_break();
        let mut newest: Option<(u32, Reply<B>)> = None;
        let mut kept = first;
        for index in first..self.replies.len() {
            let reply = self.replies[index];
            let mark = self.marks.get(reply.slot);
            is_ready |= self.trusts(mark);
            if let Some(copying) =
                self.copying.as_ref().filter(|_| !is_ready && reply.node.last == attack.last)
            {
                is_ready = copying.holds(contest, reply.node.position, budget)?;
            }
            if mark >= newest.map_or(FIRST_PASS, |(newest, _)| newest) {
                newest = Some((mark, reply));
            }
            if mark + u32::from(reply.node.last != attack.last) <= detours {
                self.replies[kept] = reply;
                kept += 1;
            }
        }
        if let Some((_, reply)) = newest.filter(|_| !is_ready) {
            self.marks.put(reply.slot, self.pass, u64::MAX);
            self.unchecked.push(reply.node);
            is_ready = true;
        }
        self.replies.truncate(if is_ready { first } else { kept });
        Ok(is_ready)
    }
}

/// Whether the defender, to move, has a reply that holds.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn answers<S: Shape>(
    prover: &mut Prover<S::Bits>,
    contest: &Contest<S>,
    attack: &Node<S::Bits>,
    detours: u32,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    budget.spend()?;
    let first = prover.replies.len();
    if prover.has_ready_reply(contest, attack, detours, budget)? {
        return Ok(true);
    }
    for reply in &mut prover.replies[first..] {
        let copies = reply.node.last == attack.last;
        reply.rank = if copies { i32::MAX } else { rank(contest, attack, &reply.node, false) };
    }
    let mut is_answered = false;
    while !is_answered
        && let Some((index, _)) =
            take_highest(prover.replies[first..].iter_mut().map(|reply| &mut reply.rank))
    {
        let Reply { node, slot, .. } = prover.replies[first + index];
        let detours = detours - u32::from(node.last != attack.last);
        is_answered = holds(prover, contest, &node, slot, detours, budget)?;
    }
    prover.replies.truncate(first);
    Ok(is_answered)
}

/// Whether every move of the attacker has an answer. The position is trusted meanwhile.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn holds<S: Shape>(
    prover: &mut Prover<S::Bits>,
    contest: &Contest<S>,
    node: &Node<S::Bits>,
    slot: Slot<S::Bits>,
    detours: u32,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    prover.path.push((*node, detours));
    budget.spend()?;
    prover.marks.put(slot, prover.pass, u64::MAX);
    prover.marked += 1;
    if prover.path.len() > LONGEST_PATH {
        prover.path.pop();
        let has_room = prover.unchecked.len() < MOST_UNCHECKED;
        prover.unchecked.extend(has_room.then_some(*node));
        prover.gave_up |= !has_room;
        return Ok(has_room);
    }
    let first = prover.attacks.len();
    let attacker_wins = contest.visit_children(
        node,
        true,
        #[inline(always)]
        |attack| {
            match attack.outcome() {
                Some(true) => {}
                Some(false) => return ControlFlow::Break(()),
                None => {
                    let copied = attack.position.push(contest.shape, attack.last);
                    let copied = prover.marks.locate(contest.key(copied));
                    prover.attacks.push((Attack { node: attack, copied }, 0));
                }
            }
            ControlFlow::Continue(())
        },
    );
    for index in first..prover.attacks.len() {
        let (attack, _) = &prover.attacks[index];
        let is_answered = prover.copy_is_trusted(attack);
        prover.attacks[index].1 =
            if is_answered { SETTLED } else { rank(contest, node, &attack.node, true) };
    }
    // The most dangerous attack comes first, so that a position fails before much is built on it.
    let mut holds = attacker_wins.is_continue();
    while holds
        && let Some((index, _)) =
            take_highest(prover.attacks[first..].iter_mut().map(|(_, rank)| rank))
    {
        let (attack, _) = prover.attacks[first + index];
        holds = prover.copy_is_trusted(&attack)
            || answers(prover, contest, &attack.node, detours, budget)?;
    }
    prover.attacks.truncate(first);
    prover.path.pop();
    if !holds {
        prover.marks.put(slot, detours + 1, 2 << detours);
        prover.gave_up = true;
    }
    Ok(holds)
}
