//! A study as it is read: without its deleted lines, and with the main move first at each fork.

use std::collections::HashSet;
use std::iter::successors;

use super::{NO_COLUMN, Study, Topic};
use crate::record::Node;

pub struct Outline<'a> {
    study: &'a Study,
    /// The first move of each deleted line.
    deleted: HashSet<Node>,
}

/// A move in the order of reading: each is followed by the lines that could replace it.
#[derive(Clone, Copy)]
pub struct ListedNode {
    pub node: Node,
    /// From 1.
    pub number: u32,
    /// How many lines it lies within; 0 on the main line.
    pub depth: u32,
    pub starts_line: bool,
}

impl Study {
    pub fn outline(&self) -> Outline<'_> {
        let mut notes = self.notes.iter().filter(|(key, _)| key.1 == Topic::Deleted).peekable();
        let digests = if notes.peek().is_some() { self.digests() } else { Vec::new() };
        let standing =
            notes.filter(|(key, digest)| format!("{:x}", digests[key.0.index()]) == **digest);
        Outline { study: self, deleted: standing.map(|(key, _)| key.0).collect() }
    }
}

impl Outline<'_> {
    pub fn is_deleted(&self, node: Node) -> bool {
        self.deleted.contains(&node)
    }

    pub fn main_child(&self, node: Node) -> Option<Node> {
        let (tree, noted) = (self.study.tree(), self.study.notes_on(node, Topic::Main).next());
        let noted = noted.map(|(_, column)| column);
        let rank = |&child: &Node| {
            let column = tree.column(child).index() + 1;
            (noted.and_then(|noted| noted.parse().ok()) != Some(column), column)
        };
        let shown = tree.children(node).filter(|&child| !self.is_deleted(child));
        shown.min_by_key(rank).filter(|_| noted != Some(NO_COLUMN))
    }

    /// The moves from a node but the main one, from left to right, the deleted ones too.
    pub(super) fn others(&self, node: Node) -> Vec<Node> {
        let (tree, main) = (self.study.tree(), self.main_child(node));
        let mut others: Vec<_> = tree.children(node).filter(|&child| Some(child) != main).collect();
        others.sort_by_cached_key(|&child| tree.column(child));
        others
    }

    /// The moves from a node, the main one first.
    pub fn choices(&self, node: Node) -> Vec<Node> {
        let others = self.others(node).into_iter().filter(|&other| !self.is_deleted(other));
        self.main_child(node).into_iter().chain(others).collect()
    }

    /// This node, and the main moves from it on.
    pub(super) fn onward(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |&node| self.main_child(node))
    }

    pub fn main_end(&self) -> Node {
        self.onward(Node::START).last().unwrap_or(Node::START)
    }

    /// From the start through a node, and on by the main moves.
    pub fn line_through(&self, node: Node) -> Vec<Node> {
        let mut line: Vec<_> = self.study.tree().ancestry(node).skip(1).collect();
        line.reverse();
        line.extend(self.onward(node));
        line
    }

    pub fn list(&self) -> Vec<ListedNode> {
        let mut listed = Vec::new();
        // What is still to come, next last: a move to list, or the moves that follow a listed one.
        let start = ListedNode { node: Node::START, number: 0, depth: 0, starts_line: false };
        let mut waiting = vec![(start, true)];
        while let Some((entry, is_listed)) = waiting.pop() {
            if !is_listed {
                listed.push(entry);
                waiting.push((entry, true));
                continue;
            }
            let next = ListedNode { number: entry.number + 1, starts_line: false, ..entry };
            if let Some(node) = self.main_child(entry.node) {
                listed.push(ListedNode { node, ..next });
                waiting.push((ListedNode { node, ..next }, true));
            }
            let others =
                self.others(entry.node).into_iter().filter(|&other| !self.is_deleted(other));
            let variation =
                |node| ListedNode { node, depth: next.depth + 1, starts_line: true, ..next };
            waiting.extend(others.rev().map(|node| (variation(node), false)));
        }
        listed
    }
}
