//! A study as a link: `title=Trap&branch=2:17&comment=4:Too+slow&mark=4:3.1&rules=classic&moves=4453`.
//!
//! Moves are numbered in the order written, the main line's first, and 0 is the start. A note's
//! name ends in its stamp. One that has none gets one from its contents.

use std::fmt::Write;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Stamp, Study, Topic};
use crate::record::{Node, SavedGame};
use crate::rules::words::list;
use crate::session::store::Labels;
use crate::view::Problem;
use crate::{Cell, MAX_LINK_BYTES, Settings, format_moves};

const NAMES: [&str; 8] = ["title", "branch", "comment", "mark", "main", "deleted", "edits", "time"];

/// Capitals are escaped too, as a save ignores case.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' => escaped.push(byte.into()),
            b' ' => escaped.push('+'),
            _ => _ = write!(escaped, "%{byte:02x}"),
        }
    }
    escaped
}

fn read_stamp(text: &str) -> Result<Stamp, Problem> {
    let read = |(author, count): (&str, &str)| {
        Some(Stamp { count: count.parse().ok()?, author: u64::from_str_radix(author, 16).ok()? })
    };
    text.split_once('.').and_then(read).ok_or(Problem::Damaged)
}

fn read_mark(text: &str, settings: &Settings) -> Option<Topic> {
    let (col, row) = text.split_once('.')?;
    let index =
        |number: &str, most| number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < most);
    Some(Topic::Mark(Cell { row: index(row, settings.rows)?, col: index(col, settings.cols)? }))
}

pub struct ReadStudy {
    pub study: Study,
    pub id: Option<String>,
    /// The node of each number in the text.
    pub nodes: Vec<Node>,
}

impl Study {
    /// Its moves are not played, so they may be unplayable. A text past its limit is cut into
    /// versions, and refused if that makes more than `most_versions`.
    pub fn read(link: &str, most_versions: usize) -> Result<ReadStudy, Problem> {
        if link.len() > MAX_LINK_BYTES {
            return Err(Problem::TooLong);
        }
        let is_own =
            |pair: &&str| NAMES.contains(&pair.split(['=', '.']).next().unwrap_or_default());
        let (own, game): (Vec<_>, Vec<_>) = link.split('&').partition(is_own);
        let SavedGame { labels, record } = SavedGame::from_link(&game.join("&"))?;
        let mut study = Self::new(record.with_endings());
        let mut nodes: Vec<_> = study.tree().nodes().collect();
        let (mut notes, mut has_stamps) = (Vec::new(), false);
        for (name, value) in own.iter().flat_map(|pair| form_urlencoded::parse(pair.as_bytes())) {
            let (name, stamp) =
                name.split_once('.').map_or((&*name, None), |(name, stamp)| (name, Some(stamp)));
            let stamp = stamp.map(read_stamp).transpose()?;
            let (number, text) = value.split_once(':').unwrap_or((&value, ""));
            let node = number.parse().ok().and_then(|number: usize| nodes.get(number).copied());
            let mut note = |topic, text: &str| {
                notes.push((node.ok_or(Problem::Damaged)?, topic, stamp, text.to_owned()));
                Ok::<_, Problem>(())
            };
            match name {
                "branch" => study.record.add_branch(&value, &mut nodes)?,
                "time" => study.time = value.parse().or(Err(Problem::Damaged))?,
                "edits" => {
                    has_stamps = true;
                    for stamp in list(&value).map(read_stamp) {
                        study.seen.extend([stamp.map(|stamp| (stamp.author, stamp.count))?]);
                    }
                }
                "title" => notes.push((Node::START, Topic::Title, stamp, value.to_string())),
                "comment" => note(Topic::Comment, text)?,
                "main" => note(Topic::Main, text)?,
                "deleted" if node == Some(Node::START) => {}
                "deleted" => note(Topic::Deleted, text)?,
                _ => list(text).try_for_each(|cell| {
                    note(
                        read_mark(cell, study.record.start().settings()).ok_or(Problem::Damaged)?,
                        "",
                    )
                })?,
            }
        }
        if !has_stamps {
            notes.extend(
                study.first_written().map(|(node, column)| (node, Topic::Main, None, column)),
            );
        }
        study.take_notes(notes, most_versions)?;
        Ok(ReadStudy { study, id: Labels::read(labels.iter().map(|label| &**label)).id, nodes })
    }

    /// Each fork, with the column of the move that was written first.
    fn first_written(&self) -> impl Iterator<Item = (Node, String)> {
        let tree = self.tree();
        let first = |node| tree.children(node).skip(1).last();
        tree.nodes().filter_map(move |node| {
            Some((node, (tree.column(first(node)?).index() + 1).to_string()))
        })
    }

    fn take_notes(
        &mut self,
        notes: Vec<(Node, Topic, Option<Stamp>, String)>,
        most: usize,
    ) -> Result<(), Problem> {
        let hashes = if notes.iter().all(|note| note.2.is_some()) {
            Vec::new()
        } else {
            self.tree().hashes()
        };
        let mut deleted = Vec::new();
        for (node, topic, stamp, text) in notes {
            let letters: Vec<_> = text.chars().collect();
            if letters.len() > most * topic.longest() {
                return Err(Problem::LongText { most: topic.longest() });
            }
            let versions = letters.chunks(topic.longest()).map(String::from_iter);
            for text in versions.chain(text.is_empty().then(String::new)) {
                let stamp = stamp.unwrap_or_else(|| {
                    let contents = [topic.head(0, None).as_str(), &text].concat();
                    Stamp {
                        count: 0,
                        author: xxh3_64_with_seed(contents.as_bytes(), hashes[node.index()]) >> 24,
                    }
                });
                self.seen
                    .entry(stamp.author)
                    .and_modify(|count| *count = stamp.count.max(*count))
                    .or_insert(stamp.count);
                deleted.extend(
                    (topic == Topic::Deleted && text.is_empty()).then_some((node, topic, stamp)),
                );
                self.notes.insert((node, topic, stamp), text);
            }
        }
        let digests = if deleted.is_empty() { Vec::new() } else { self.digests() };
        self.notes
            .extend(deleted.into_iter().map(|key| (key, format!("{:x}", digests[key.0.index()]))));
        Ok(())
    }

    /// Gives the link, and the node of each number in it. Without `all_words`, the comments in
    /// deleted lines are empty.
    pub fn to_text(&self, all_words: bool) -> (String, Vec<Node>) {
        let (tree, outline) = (self.tree(), self.outline());
        let cols = self.record.start().settings().cols;
        let mut nodes: Vec<_> = outline.onward(Node::START).collect();
        let main = self.record.link_with(&tree.line(nodes[nodes.len() - 1]));
        let (mut text, mut is_hidden) = (String::new(), vec![false; nodes.len()]);
        let mut number = 0;
        while let Some(&node) = nodes.get(number) {
            for first in outline.others(node) {
                let columns = outline.onward(first).map(|node| tree.column(node).index());
                let _ = write!(text, "branch={number}:{}&", format_moves(columns, cols));
                nodes.extend(outline.onward(first));
                is_hidden.resize(nodes.len(), is_hidden[number] || outline.is_deleted(first));
            }
            let notes = self.notes.range((node, Topic::Title, Stamp::default())..);
            for (&(_, topic, stamp), words) in notes.take_while(|(key, _)| key.0 == node) {
                let is_left_out = topic == Topic::Comment && is_hidden[number] && !all_words;
                text.extend([
                    &topic.head(number, Some(stamp)),
                    &escape(if is_left_out { "" } else { words }),
                    "&",
                ]);
            }
            number += 1;
        }
        if !text.is_empty() || !self.seen.is_empty() {
            let edits: Vec<_> =
                self.seen.iter().map(|(author, count)| format!("{author:x}.{count}")).collect();
            let _ = write!(text, "edits={}&", edits.join(","));
        }
        (text + &main, nodes)
    }
}

impl Topic {
    /// A note as it is written, but for its text.
    fn head(self, number: usize, stamp: Option<Stamp>) -> String {
        let stamp =
            stamp.map(|Stamp { count, author }| format!(".{author:x}.{count}")).unwrap_or_default();
        match self {
            Self::Title => format!("title{stamp}="),
            Self::Comment => format!("comment{stamp}={number}:"),
            Self::Mark(Cell { row, col }) => {
                format!("mark{stamp}={number}:{}.{}", col + 1, row + 1)
            }
            Self::Main => format!("main{stamp}={number}:"),
            Self::Deleted => format!("deleted{stamp}={number}:"),
        }
    }
}
