//! A study: a tree of moves in an order of the player's, with a title, comments and marked cells.

use std::iter::successors;

use super::by_node::ByNode;
use crate::record::{Column, Node, Tree};
use crate::{Cell, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub comment: String,
    pub marks: Vec<Cell>,
    /// A deleted line is only hidden. Otherwise the game's own record would bring it back.
    pub is_deleted: bool,
}

/// Of a node's children, the oldest is the main one.
#[derive(Clone, Debug)]
pub struct Study {
    pub record: Record,
    pub title: String,
    pub notes: ByNode<Note>,
}

/// A move in the order of reading: each is followed by the lines that could replace it.
#[derive(Clone, Copy)]
pub struct Listed {
    pub node: Node,
    /// From 1.
    pub number: u32,
    /// How many lines it lies within; 0 on the main line.
    pub depth: u32,
    pub starts_line: bool,
}

impl Study {
    /// With the record's line in play as its main line.
    pub fn new(record: Record) -> Self {
        let mut study = Self { record, title: String::new(), notes: ByNode::default() };
        study.promote(study.record.end());
        study
    }

    pub fn tree(&self) -> &Tree {
        self.record.tree()
    }

    /// The moves from a node that are not deleted, the main one last.
    fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        self.tree().children(node).filter(|&child| !self.is_deleted(child))
    }

    pub fn comment(&self, node: Node) -> String {
        self.notes.get(node).map(|note| note.comment.clone()).unwrap_or_default()
    }

    pub fn is_deleted(&self, node: Node) -> bool {
        self.notes.get(node).is_some_and(|note| note.is_deleted)
    }

    /// The moves from a node, the main one first.
    pub fn choices(&self, node: Node) -> Vec<Node> {
        let mut choices: Vec<_> = self.children(node).collect();
        choices.reverse();
        choices
    }

    /// This node, and the main moves from it on.
    pub fn onward(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |&node| self.children(node).last())
    }

    /// From the start through a node, and on by the main moves.
    pub fn line_through(&self, node: Node) -> Vec<Node> {
        let mut line: Vec<_> = self.tree().ancestry(node).skip(1).collect();
        line.reverse();
        line.extend(self.onward(node));
        line
    }

    /// A line that was deleted comes back whole when its first move is played again.
    pub fn add(&mut self, parent: Node, column: usize) -> Node {
        let node = self.record.tree_mut().add(parent, Column::new(column));
        if self.is_deleted(node) {
            self.notes.entry(node).is_deleted = false;
        }
        node
    }

    /// Makes the line to a node the main line.
    pub fn promote(&mut self, node: Node) {
        for node in self.tree().ancestry(node).collect::<Vec<_>>() {
            self.record.tree_mut().make_oldest(node);
        }
    }

    /// Adds the moves of a game's record. Where the game has gone on, that is the main line.
    pub fn take_in(&mut self, record: &Record) {
        let known = self.tree().move_count();
        let end = self.record.tree_mut().merge(record.tree())[record.end().index()];
        if end.index() > known {
            self.promote(end);
        }
        self.record.take_seats(record);
    }

    /// Adds another copy's moves and notes, and gives the node here for each of its nodes. Of the moves
    /// that both have, its notes are added only `with_all_notes`.
    pub fn merge(&mut self, other: &Self, with_all_notes: bool) -> Vec<Node> {
        let known = self.tree().move_count();
        let ours = self.record.tree_mut().merge(other.tree());
        let notes = other.notes.iter().map(|(node, note)| (ours[node.index()], note));
        for (node, theirs) in notes.filter(|(node, _)| with_all_notes || node.index() > known) {
            let note = self.notes.entry(node);
            if theirs.comment.contains(&note.comment) {
                note.comment.clone_from(&theirs.comment);
            } else if !note.comment.contains(&theirs.comment) {
                note.comment.extend(["\n", &theirs.comment]);
            }
            let new: Vec<_> =
                theirs.marks.iter().filter(|cell| !note.marks.contains(cell)).collect();
            note.marks.extend(new);
            note.is_deleted |= theirs.is_deleted && node.index() > known;
        }
        if self.title.is_empty() && with_all_notes {
            self.title.clone_from(&other.title);
        }
        ours
    }

    /// Becomes like a later copy, while its own nodes keep their numbers.
    pub fn adopt(&mut self, later: &Self) {
        (self.title, self.notes) = (String::new(), ByNode::default());
        let ours = self.merge(later, true);
        for (node, note) in later.notes.iter() {
            self.notes.entry(ours[node.index()]).is_deleted = note.is_deleted;
        }
        for child in later.tree().nodes().flat_map(|node| later.tree().children(node)) {
            self.record.tree_mut().make_oldest(ours[child.index()]);
        }
    }

    pub fn list(&self) -> Vec<Listed> {
        let mut listed = Vec::new();
        // What is still to come, next last: a move to list, or the moves that follow a listed one.
        let start = Listed { node: Node::START, number: 0, depth: 0, starts_line: false };
        let mut waiting = vec![(start, true)];
        while let Some((entry, is_listed)) = waiting.pop() {
            if !is_listed {
                listed.push(entry);
                waiting.push((entry, true));
                continue;
            }
            let Some(node) = self.children(entry.node).last() else { continue };
            let main = Listed { node, number: entry.number + 1, starts_line: false, ..entry };
            listed.push(main);
            waiting.push((main, true));
            let others = self.children(entry.node).filter(|&other| other != node);
            let depth = main.depth + 1;
            waiting.extend(
                others.map(|node| (Listed { node, depth, starts_line: true, ..main }, false)),
            );
        }
        listed
    }
}
