//! A study: a tree of moves that only grows, and notes on it.
//!
//! Each note has the id of the edit that made it, and a study knows every edit that it has seen. So
//! a merge can tell a note that the other copy has replaced, which goes, from one that it has not
//! heard of, which stays. Where both copies changed one thing, both versions stay.

mod outline;
mod text;

use std::collections::{BTreeMap, HashSet};

pub use outline::ListedNode;

use super::{Mergeable, believed};
use crate::record::{Column, Node, Tree};
use crate::view::Problem;
use crate::{Cell, Record};

/// In characters.
pub const LONGEST_TITLE: usize = 100;
pub const LONGEST_COMMENT: usize = 2000;
/// The text of a [`Topic::Main`] where the main line ends.
const NO_COLUMN: &str = "0";

/// What a note on a node is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Title,
    Comment,
    Mark(Cell),
    /// The column, from 1, by which the main line goes on.
    Main,
    /// The line from here on is hidden, for as long as it has this [digest](Study::digests).
    Deleted,
}

/// An edit. Its time is later than that of every edit that its author had seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct EditId {
    time: u64,
    author: u64,
}

#[derive(Clone, Debug)]
pub struct Study {
    pub record: Record,
    /// When it was last changed, in milliseconds since 1970. It is set before each edit.
    pub time: u64,
    notes: BTreeMap<(Node, Topic, EditId), String>,
    /// The time of each author's last edit.
    seen: BTreeMap<u64, u64>,
    /// Whose the edits made here are. Each visit to a study is a new author.
    pub author: u64,
}

impl Study {
    pub fn new(record: Record) -> Self {
        Self { record, time: 0, notes: BTreeMap::new(), seen: BTreeMap::new(), author: 0 }
    }

    pub fn tree(&self) -> &Tree {
        self.record.tree()
    }

    fn has_seen(&self, edit: EditId) -> bool {
        self.seen.get(&edit.author).is_some_and(|&time| time >= edit.time)
    }

    /// The latest first.
    fn notes_on(&self, node: Node, topic: Topic) -> impl Iterator<Item = (EditId, &str)> {
        let last = EditId { time: u64::MAX, author: u64::MAX };
        let notes = self.notes.range((node, topic, EditId::default())..=(node, topic, last));
        notes.rev().map(|(&(.., edit), text)| (edit, text.as_str()))
    }

    /// The texts of a title or a comment, the latest first. There is more than one after a conflict.
    pub fn versions(&self, node: Node, topic: Topic) -> Vec<&str> {
        let mut known = HashSet::new();
        let mut all: Vec<_> = self.notes_on(node, topic).map(|(_, text)| text).collect();
        all.retain(|text| (known.is_empty() || !text.is_empty()) && known.insert(*text));
        if all == [""] { Vec::new() } else { all }
    }

    pub fn marks(&self, node: Node) -> impl Iterator<Item = Cell> {
        let notes = self.notes.range((node, Topic::Title, EditId::default())..);
        let own = notes.take_while(move |(key, _)| key.0 == node);
        own.filter_map(|(key, _)| if let Topic::Mark(cell) = key.1 { Some(cell) } else { None })
    }

    fn erase(&mut self, node: Node, topic: Topic, is_erased: impl Fn(&str) -> bool) {
        let notes = self.notes_on(node, topic).filter(|(_, text)| is_erased(text));
        for edit in notes.map(|(edit, _)| edit).collect::<Vec<_>>() {
            self.notes.remove(&(node, topic, edit));
        }
    }

    fn note(&mut self, node: Node, topic: Topic, text: String) {
        let time = self.seen.values().max().map_or(1, |last| last.saturating_add(1)).max(self.time);
        self.seen.insert(self.author, time);
        self.notes.insert((node, topic, EditId { time, author: self.author }), text);
    }

    /// Replaces the latest version of a title or a comment.
    pub fn write_text(&mut self, node: Node, topic: Topic, text: &str) {
        let latest = self.versions(node, topic).first().map(|&text| text.to_owned());
        self.erase(node, topic, |text| text.is_empty() || Some(text) == latest.as_deref());
        // An empty version stays beside others, or one of those would take its place as it is retyped.
        if !text.is_empty() || !self.versions(node, topic).is_empty() {
            self.note(node, topic, text.chars().take(topic.longest()).collect());
        }
    }

    /// Ends a conflict in favour of the version that is shown.
    pub fn keep_latest(&mut self, node: Node, topic: Topic) {
        let latest = self.versions(node, topic).first().map(|&text| text.to_owned());
        self.erase(node, topic, |text| topic == Topic::Deleted || Some(text) != latest.as_deref());
    }

    pub fn toggle_mark(&mut self, node: Node, cell: Cell) {
        match self.marks(node).collect::<Vec<_>>().contains(&cell) {
            true => self.erase(node, Topic::Mark(cell), |_| true),
            false => self.note(node, Topic::Mark(cell), String::new()),
        }
    }

    /// A line that was deleted comes back whole when its first move is played again.
    pub fn add_move(&mut self, parent: Node, column: usize) -> Node {
        let main = self.outline().main_child(parent);
        let node = self.record.tree_mut().add(parent, Column::new(column));
        self.erase(node, Topic::Deleted, |_| true);
        self.set_main(parent, main.or(Some(node)));
        node
    }

    /// Notes which move is the main one, unless that goes without saying.
    fn set_main(&mut self, parent: Node, child: Option<Node>) {
        let tree = self.tree();
        let text =
            child.map_or(NO_COLUMN.into(), |child| (tree.column(child).index() + 1).to_string());
        let is_so = match self.notes_on(parent, Topic::Main).next() {
            Some((_, noted)) => noted == text,
            None => tree.children(parent).all(|each| Some(each) == child),
        };
        if !is_so {
            self.erase(parent, Topic::Main, |_| true);
            self.note(parent, Topic::Main, text);
        }
    }

    /// Makes the line to a node the main line.
    pub fn promote(&mut self, node: Node) {
        for node in self.tree().ancestry(node).collect::<Vec<_>>() {
            self.erase(node, Topic::Deleted, |_| true);
            self.tree()
                .parent(node)
                .into_iter()
                .for_each(|parent| self.set_main(parent, Some(node)));
        }
    }

    /// Makes the line to a node the whole main line.
    pub fn pin(&mut self, end: Node) {
        self.promote(end);
        self.set_main(end, None);
    }

    pub fn delete_line(&mut self, node: Node) {
        self.erase(node, Topic::Deleted, |_| true);
        self.note(node, Topic::Deleted, format!("{:x}", self.digests()[node.index()]));
    }

    /// For each node, a hash of the moves, comments and marks from there on. A line in which someone
    /// else has worked meanwhile has another, and so outlives its deletion.
    fn digests(&self) -> Vec<u32> {
        let mut sums: Vec<_> = self.tree().hashes().into_iter().map(|hash| hash as u32).collect();
        for (node, _, EditId { time, author }) in
            self.notes.keys().filter(|key| key.1 < Topic::Main)
        {
            let hash = Tree::hash_after(author ^ time, 0);
            sums[node.index()] = sums[node.index()].wrapping_add(hash as u32);
        }
        for (node, parent) in
            self.tree().nodes().rev().filter_map(|node| Some((node, self.tree().parent(node)?)))
        {
            sums[parent.index()] = sums[parent.index()].wrapping_add(sums[node.index()]);
        }
        sums
    }

    /// Whether both copies changed something at this node, which is not hidden.
    pub fn has_conflict(&self, node: Node) -> bool {
        self.versions(node, Topic::Comment).len() > 1
            || self.notes_on(node, Topic::Deleted).next().is_some()
    }

    pub fn first_conflict(&self) -> Option<Node> {
        let has_titles = self.versions(Node::START, Topic::Title).len() > 1;
        let moves = self.outline().list().into_iter().map(|listed| listed.node);
        let mut shown = [Node::START].into_iter().chain(moves);
        shown.find(|&node| self.has_conflict(node) || has_titles)
    }
}

impl Topic {
    fn longest(self) -> usize {
        if self == Self::Title { LONGEST_TITLE } else { LONGEST_COMMENT }
    }
}

impl Mergeable for Study {
    fn parse(text: &str) -> Result<Self, Problem> {
        Ok(Self::read(text, 1)?.study)
    }

    fn write(&self) -> String {
        format!("time={}&{}", self.time, self.to_text(true).0)
    }

    fn merge(&mut self, other: &Self) -> Result<(), Problem> {
        if self.record.start() != other.record.start() {
            return Err(Problem::Damaged);
        }
        let nodes = self.record.tree_mut().merge(Node::START, other.tree());
        let ours =
            |&(node, topic, edit): &(Node, Topic, EditId)| (nodes[node.index()], topic, edit);
        let theirs: BTreeMap<_, _> =
            other.notes.iter().map(|(key, text)| (ours(key), text)).collect();
        self.notes.retain(|key, _| theirs.contains_key(key) || !other.has_seen(key.2));
        for (key, text) in theirs {
            // A link leaves out the words of hidden comments.
            if self.notes.get(&key).map_or(!self.has_seen(key.2), |known| known < text) {
                self.notes.insert(key, text.clone());
            }
        }
        for (&author, &time) in &other.seen {
            self.seen.entry(author).and_modify(|known| *known = time.max(*known)).or_insert(time);
        }
        if other.record.link_with(&[]) > self.record.link_with(&[]) {
            self.record.take_seats(&other.record);
        }
        self.time = self.time.max(other.time);
        Ok(())
    }

    fn check(&mut self) -> Result<(), Problem> {
        self.time = believed(self.time);
        if self.seen.values().any(|&time| time != believed(time)) {
            return Err(Problem::Damaged);
        }
        Ok(self.record.checked_game().map(drop)?)
    }
}
