//! Every line of a game, as one tree of moves. It only ever grows.

use std::cmp::Reverse;
use std::iter::successors;
use std::num::NonZeroU32;

/// A column of a game's board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Column(u8);

impl Column {
    /// It is one that a board has, and no board is wider than a `u8`.
    pub fn new(index: usize) -> Self {
        debug_assert!(index < crate::MAX_SIDE);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The position after some moves. A node is always greater than those before it in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(NonZeroU32);

impl Node {
    pub const START: Self = Self(NonZeroU32::MIN);

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Copy, Debug)]
struct Links {
    column: Column,
    parent: Option<Node>,
    newest_child: Option<Node>,
    older_sibling: Option<Node>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree(Vec<Links>);

impl Default for Tree {
    fn default() -> Self {
        let start =
            Links { column: Column(0), parent: None, newest_child: None, older_sibling: None };
        Self(vec![start])
    }
}

impl Tree {
    pub fn move_count(&self) -> usize {
        self.0.len() - 1
    }

    /// The move that leads to a node other than the start.
    pub fn column(&self, node: Node) -> Column {
        self.0[node.index()].column
    }

    /// The nodes one move on, newest first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(self.0[node.index()].newest_child, |child| self.0[child.index()].older_sibling)
    }

    pub fn child(&self, node: Node, column: Column) -> Option<Node> {
        self.children(node).find(|&child| self.column(child) == column)
    }

    /// This node, the one before it, and so on to the start.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |node| self.0[node.index()].parent)
    }

    /// The moves from the start to a node.
    pub fn line(&self, node: Node) -> Vec<Column> {
        let moves = self.ancestry(node).take_while(|&node| node != Node::START);
        let mut line: Vec<_> = moves.map(|node| self.column(node)).collect();
        line.reverse();
        line
    }

    /// The last node of each line through `fork`, with its distance from there. The leftmost line is
    /// first, in whatever order the moves were added.
    pub fn ends(&self, fork: Node) -> Vec<(Node, usize)> {
        let (mut ends, mut waiting) = (Vec::new(), vec![(fork, 0)]);
        while let Some((node, distance)) = waiting.pop() {
            let known = waiting.len();
            waiting.extend(self.children(node).map(|child| (child, distance + 1)));
            waiting[known..].sort_by_cached_key(|&(child, _)| Reverse(self.column(child)));
            ends.extend(self.is_end(node).then_some((node, distance)));
        }
        ends
    }

    /// [`Self::ends`], longest first.
    pub fn ends_through(&self, fork: Node) -> impl ExactSizeIterator<Item = (Node, usize)> + use<> {
        let mut ends = self.ends(fork);
        ends.sort_by_cached_key(|&(_, distance)| Reverse(distance));
        ends.into_iter()
    }

    pub fn is_end(&self, node: Node) -> bool {
        self.0[node.index()].newest_child.is_none()
    }

    /// The node that `column` leads to, which is added if it is new.
    pub fn add(&mut self, parent: Node, column: Column) -> Node {
        self.child(parent, column).unwrap_or_else(|| {
            let node = Node::at(self.0.len());
            let older_sibling = self.0[parent.index()].newest_child.replace(node);
            self.0.push(Links { column, parent: Some(parent), newest_child: None, older_sibling });
            node
        })
    }

    pub fn add_line(&mut self, columns: impl Iterator<Item = Column>) -> Node {
        self.0.reserve(columns.size_hint().0.saturating_sub(self.move_count()));
        columns.fold(Node::START, |node, column| self.add(node, column))
    }

    /// Adds every move of `other` as if it began at `root`, and gives the node here for each of its nodes.
    pub fn merge(&mut self, root: Node, other: &Self) -> Vec<Node> {
        let mut ours: Vec<Node> = Vec::with_capacity(other.0.len());
        for links in &other.0 {
            let added = links.parent.map(|parent| self.add(ours[parent.index()], links.column));
            ours.push(added.unwrap_or(root));
        }
        ours
    }
}

#[cfg(feature = "page")]
impl Tree {
    /// Each comes after its parent.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + use<> {
        (0..self.0.len()).map(Node::at)
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.0[node.index()].parent
    }

    /// For each node, a hash of the moves that lead to it, which is the same in every copy of the tree.
    pub fn hashes(&self) -> Vec<u64> {
        let mut hashes: Vec<u64> = Vec::with_capacity(self.0.len());
        for Links { parent, column, .. } in &self.0 {
            hashes
                .push(parent.map_or(0, |at| Self::hash_after(hashes[at.index()], column.index())));
        }
        hashes
    }

    /// The hash of a line with one more move. It is stored, so it must never change.
    pub fn hash_after(hash: u64, column: usize) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(&[column as u8], hash)
    }
}
