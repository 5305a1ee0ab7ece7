//! Monte Carlo tree search, led by the network. Endings that it proves go up the tree, and move
//! orders that meet share a node. Each player is taken to play for themselves.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::endings::Ending;
use super::evaluator::{Evaluation, Evaluator, evaluator};
use super::network::{Network, softmax};
use crate::search::computer::alpha_beta::after_move;
use crate::search::{Budget, Stopped};
use crate::{Game, Player};

/// What a search trusts. Self-play has its own.
#[derive(Clone, Copy)]
pub(super) struct Temper {
    /// How much a move's promise counts against what its visits have shown.
    pub exploration: f32,
    /// A move that has had no visit is expected to be this much worse than its position.
    pub first_visit_doubt: f32,
    /// A move that has had one visit is trusted to be at most this much worse than it looked.
    pub uncertainty: f32,
    /// How much a lead in open lines counts beside the network's score. The network alone sees
    /// little in lines that decide a game only when the board is nearly full.
    pub greed: f32,
}

const PLAY: Temper =
    Temper { exploration: 0.5, first_visit_doubt: 0.0, uncertainty: 0.3, greed: 0.5 };
/// A line this long is taken for a cycle, and so for a draw.
const HORIZON: usize = 120;
/// The search ends with this many edges, which with their nodes take about 50 MiB.
const MAX_EDGES: usize = 2_000_000;
/// The child of an edge that has had no visit.
const UNSEEN: u32 = u32::MAX;

struct Node {
    edges: Range<u32>,
    visits: u32,
    turn: u8,
    ending: Option<Ending>,
}

#[derive(Clone, Copy)]
struct Edge {
    child: u32,
    visits: u32,
    prior: f32,
    col: u8,
}

/// What the search has found out about a column.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub col: usize,
    /// The mover's expected score, from 0 to 1.
    pub value: f32,
    #[cfg(feature = "cli")]
    pub visits: u32,
    /// Higher for the better move.
    merit: f32,
}

/// How the visits are shared among the columns of the first move.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// To find the best.
    Best,
    /// Equally, to value each.
    All,
}

/// The search of one position. Each call goes on where the last one stopped.
pub struct Tree {
    evaluator: Box<dyn Evaluator>,
    focus: Focus,
    temper: Temper,
    players: usize,
    /// Those before the root stand for the endings that are plain to see.
    nodes: Vec<Node>,
    root: usize,
    edges: Vec<Edge>,
    /// For each node, each player's expected score: by the search, and then by the network alone.
    values: Vec<f32>,
    by_key: FxHashMap<u64, u32>,
    /// For each column, what is added to the value of the first move.
    biases: Vec<f32>,
    /// Work that is done and not yet counted by a budget.
    debt: u64,
    /// The nodes and edges of the present visit.
    path: Vec<(usize, usize)>,
    moves: Vec<(usize, Option<Ending>)>,
    priors: Vec<f32>,
    pub(super) evaluation: Evaluation,
}

impl Tree {
    /// For a game that goes on.
    pub fn new(game: &mut Game, focus: Focus) -> Self {
        Self::with_network(game, focus, Network::trained(), PLAY)
    }

    /// The search of one playable column, which sees no repetition.
    pub fn of_column(game: &Game, col: usize) -> Self {
        let mut tree = Self::rootless(game, Focus::All, Network::trained(), PLAY);
        tree.moves.retain(|listed| listed.0 == col);
        tree.root = tree.expand(game.turn().index(), true);
        tree
    }

    pub(super) fn with_network(
        game: &mut Game,
        focus: Focus,
        network: Arc<Network>,
        temper: Temper,
    ) -> Self {
        let mut tree = Self::rootless(game, focus, network, temper);
        // Only the game knows which moves draw by repetition.
        for (col, ending) in &mut tree.moves {
            let may_repeat = ending.is_none() && game.grid().is_column_full(*col);
            if may_repeat && after_move(game, *col, |game| game.status().is_over()) == Some(true) {
                *ending = Some(Ending { winner: None, plies: 0 });
            }
        }
        tree.root = tree.expand(game.turn().index(), true);
        tree
    }

    /// A tree with the root's moves listed.
    fn rootless(game: &Game, focus: Focus, network: Arc<Network>, temper: Temper) -> Self {
        let players = game.settings().players;
        let mut tree = Self {
            evaluator: evaluator(game, network),
            focus,
            temper,
            players,
            nodes: Vec::new(),
            root: 0,
            edges: Vec::new(),
            values: Vec::new(),
            by_key: FxHashMap::default(),
            biases: vec![0.0; game.settings().cols],
            debt: 0,
            path: Vec::new(),
            moves: Vec::new(),
            priors: Vec::new(),
            evaluation: Evaluation::default(),
        };
        for winner in (0..players as u8).map(Some).chain([None]) {
            for plies in 0..2 {
                let node = tree.add_node(0, 0..0);
                tree.settle(node, Ending { winner, plies });
            }
        }
        tree.evaluator.list_moves(&mut tree.moves);
        tree
    }

    /// Says what to add to each column's value, unless it is proved to have a winner.
    pub fn set_biases(&mut self, bias: impl FnMut(usize) -> f32) {
        self.biases = (0..self.biases.len()).map(bias).collect();
    }

    /// Whether it has seen how the game ends.
    pub fn is_decided(&self) -> bool {
        match self.focus {
            Focus::Best => self.nodes[self.root].ending.is_some(),
            Focus::All => self.edges(self.root).iter().all(|edge| self.ending(edge).is_some()),
        }
    }

    /// Goes on until the root has had so many visits, is decided, or the memory is used up.
    pub fn search(&mut self, visits: u32, budget: &mut Budget) -> Result<(), Stopped> {
        while self.nodes[self.root].visits < visits
            && self.edges.len() < MAX_EDGES
            && !self.is_decided()
        {
            // One at a time, so that no budget is overdrawn and any makes progress.
            while self.debt > 0 {
                budget.spend()?;
                self.debt -= 1;
            }
            self.visit();
            self.debt = self.evaluator.take_work() + 1 + self.path.len() as u64 / 2;
        }
        Ok(())
    }

    /// Goes on for at most `nodes` of the budget.
    pub fn search_for(&mut self, nodes: u64, budget: &mut Budget) {
        let _ = budget.limited(nodes, |budget| self.search(u32::MAX, budget));
    }

    /// Every playable column, best first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let turn = self.nodes[self.root].turn;
        let candidate = |edge: &Edge| {
            let (col, visits) = (usize::from(edge.col), edge.visits);
            let seen = if edge.child == UNSEEN { self.root } else { edge.child as usize };
            let value = self.values(seen)[usize::from(turn)];
            let merit = match self.ending(edge) {
                Some(ending) if ending.winner.is_some() => 10.0 * preference(ending, turn),
                Some(_) => value + self.biases[col],
                None if visits == 0 => edge.prior - 3.0,
                None => value + self.biases[col] - self.temper.uncertainty / (visits as f32).sqrt(),
            };
            Candidate {
                col,
                value,
                #[cfg(feature = "cli")]
                visits,
                merit,
            }
        };
        let mut candidates: Vec<_> = self.edges(self.root).iter().map(candidate).collect();
        candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        candidates
    }

    /// The columns of [`Self::candidates`].
    pub fn columns(&self) -> Vec<usize> {
        self.candidates().iter().map(|candidate| candidate.col).collect()
    }

    /// Each player's expected score at the root.
    #[cfg(feature = "cli")]
    pub(super) fn root_values(&self) -> &[f32] {
        self.values(self.root)
    }

    #[inline]
    fn edges(&self, node: usize) -> &[Edge] {
        let Range { start, end } = self.nodes[node].edges;
        &self.edges[start as usize..end as usize]
    }

    #[inline]
    fn values(&self, node: usize) -> &[f32] {
        &self.values[2 * self.players * node..][..self.players]
    }

    #[inline]
    fn ending(&self, edge: &Edge) -> Option<Ending> {
        self.nodes.get(edge.child as usize)?.ending
    }

    /// Goes down to a new position, and brings what it finds there back up.
    fn visit(&mut self) {
        self.path.clear();
        let mut node = self.root;
        loop {
            let Some(edge) = self.select(node) else {
                // Its children were all proved by way of other parents.
                self.update(node);
                break;
            };
            self.path.push((node, edge));
            if self.edges[edge].child == UNSEEN {
                self.edges[edge].child = self.reach(node);
            }
            self.edges[edge].visits += 1;
            let Edge { child, visits, .. } = self.edges[edge];
            node = child as usize;
            // The child has news already if it is new, or had visits by another order of moves.
            if self.nodes[node].ending.is_some() || self.nodes[node].visits >= visits {
                break;
            }
        }
        for step in (0..self.path.len()).rev() {
            let node = self.path[step].0;
            self.nodes[node].visits += 1;
            self.update(node);
        }
    }

    /// The edge to follow, of those that are not proved to have a winner.
    #[inline]
    fn select(&self, node: usize) -> Option<usize> {
        let Node { ref edges, visits, turn, .. } = self.nodes[node];
        let (turn, is_root) = (usize::from(turn), node == self.root);
        let reach = self.temper.exploration * (visits as f32).sqrt();
        let unseen = self.values(node)[turn] - self.temper.first_visit_doubt;
        let (mut best, mut highest, mut is_open) = (0, f32::MIN, false);
        for (index, edge) in self.edges(node).iter().enumerate() {
            let ending = self.ending(edge);
            is_open |= ending.is_none();
            let urge = if is_root && self.focus == Focus::All {
                if ending.is_some() { f32::MIN } else { edge.prior - edge.visits as f32 }
            } else if ending.is_some_and(|ending| ending.winner.is_some()) {
                f32::MIN
            } else {
                let is_seen = edge.child != UNSEEN;
                let value = if is_seen { self.values(edge.child as usize)[turn] } else { unseen };
                let bias = if is_root { self.biases[usize::from(edge.col)] } else { 0.0 };
                value + bias + reach * edge.prior / (1 + edge.visits) as f32
            };
            if urge > highest {
                (best, highest) = (index, urge);
            }
        }
        is_open.then_some(edges.start as usize + best)
    }

    /// The node at the end of the path, which is added if it is new.
    fn reach(&mut self, parent: usize) -> u32 {
        if self.path.len() == HORIZON {
            return self.plain_node(Ending { winner: None, plies: 0 });
        }
        let mut columns = self.path.iter().map(|&(_, edge)| usize::from(self.edges[edge].col));
        let key = self.evaluator.go_to(&mut columns);
        let fresh = self.nodes.len() as u32;
        let node = *self.by_key.entry(key).or_insert(fresh);
        if node == fresh {
            self.evaluator.list_moves(&mut self.moves);
            self.expand((usize::from(self.nodes[parent].turn) + 1) % self.players, false);
        }
        node
    }

    fn plain_node(&self, Ending { winner, plies }: Ending) -> u32 {
        2 * winner.map_or(self.players as u32, u32::from) + u32::from(plies)
    }

    fn add_node(&mut self, turn: usize, edges: Range<u32>) -> usize {
        self.nodes.push(Node { edges, visits: 0, turn: turn as u8, ending: None });
        self.values.resize(self.values.len() + 2 * self.players, 0.0);
        self.nodes.len() - 1
    }

    /// Adds the position whose moves were last listed.
    fn expand(&mut self, turn: usize, is_root: bool) -> usize {
        let start = self.edges.len();
        let mut open = 0;
        for index in 0..self.moves.len() {
            let (col, ending) = self.moves[index];
            let child = ending.map_or(UNSEEN, |ending| self.plain_node(ending));
            open += usize::from(ending.is_none_or(|ending| ending.winner.is_none()));
            self.edges.push(Edge { child, visits: 0, prior: 1.0, col: col as u8 });
        }
        let node = self.add_node(turn, start as u32..self.edges.len() as u32);
        if let Some(ending) = self.proof(node) {
            self.settle(node, ending);
        }
        // A position with only one move is left with no visit, so that this one goes on there.
        if is_root || open > 1 && self.nodes[node].ending.is_none() {
            self.evaluate(node, start);
        }
        node
    }

    /// Gives the newest node, whose edges begin at `start`, the network's opinion.
    fn evaluate(&mut self, node: usize, start: usize) {
        self.evaluator.evaluate(self.temper.greed, &mut self.evaluation);
        let Evaluation { values, move_scores, .. } = &self.evaluation;
        let score = |&(col, ending): &(usize, Option<Ending>)| match ending {
            Some(Ending { winner: Some(_), .. }) => f32::MIN,
            _ => move_scores[col],
        };
        self.priors.clear();
        self.priors.extend(self.moves.iter().map(score));
        softmax(&mut self.priors);
        self.edges[start..].iter_mut().zip(&self.priors).for_each(|(edge, &p)| edge.prior = p);
        let slots = self.values[2 * self.players * node..].chunks_mut(self.players);
        slots.for_each(|slot| slot.copy_from_slice(values));
        self.nodes[node].visits = 1;
        self.update(node);
    }

    /// The node's ending, if its children's settle it.
    #[inline]
    fn proof(&self, node: usize) -> Option<Ending> {
        let turn = self.nodes[node].turn;
        let (mut best, mut is_open) = (None, false);
        for edge in self.edges(node) {
            match self.ending(edge) {
                None => is_open = true,
                Some(new)
                    if best.is_none_or(|old| preference(new, turn) > preference(old, turn)) =>
                {
                    best = Some(new);
                }
                Some(_) => {}
            }
        }
        let best = best.filter(|best| !is_open || best.winner == Some(turn))?;
        Some(Ending { plies: best.plies + 1, ..best })
    }

    fn settle(&mut self, node: usize, ending: Ending) {
        self.nodes[node].ending = Some(ending);
        let share = 1.0 / self.players as f32;
        for (player, value) in
            (0..).zip(&mut self.values[2 * self.players * node..][..self.players])
        {
            *value = ending.winner.map_or(share, |winner| f32::from(winner == player));
        }
    }

    /// Works out a node's values afresh, so that a refuted move no longer counts in them.
    fn update(&mut self, node: usize) {
        let (players, start) = (self.players, 2 * self.players * node);
        let mut sums = [0.0; Player::MAX_COUNT];
        let mut has_ending = false;
        let mut add = |values: &[f32], weight: f32| {
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * weight);
        };
        add(&self.values[start + players..][..players], 1.0);
        for edge in self.edges(node).iter().filter(|edge| edge.child != UNSEEN) {
            let ending = self.ending(edge);
            has_ending |= ending.is_some();
            if ending.is_none_or(|ending| ending.winner.is_none()) {
                add(self.values(edge.child as usize), edge.visits as f32);
            }
        }
        if has_ending && let Some(ending) = self.proof(node) {
            return self.settle(node, ending);
        }
        let total: f32 = sums[..players].iter().sum();
        for (value, sum) in self.values[start..start + players].iter_mut().zip(sums) {
            *value = sum / total;
        }
    }
}

/// How `player` likes an ending: a win above 1, the sooner the better, and a loss below -1.
#[inline]
fn preference(Ending { winner, plies }: Ending, player: u8) -> f32 {
    let weight = 1.0 + 1.0 / f32::from(plies + 1);
    winner.map_or(0.0, |winner| if winner == player { weight } else { -weight })
}
