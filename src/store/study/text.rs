//! A study as a link: `title=Trap&branch=2:17&comment=4:Too+slow&mark=4:3.1&rules=classic&moves=4453`.
//!
//! Moves are numbered in the order written, the main line's first, and 0 is the start. A note's
//! name ends in the id of its edit. One that has none gets one from its contents.

use std::fmt::Write;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{EditId, Study, Topic};
use crate::record::{Node, SavedGame};
use crate::rules::words::list;
use crate::store::Labels;
use crate::view::Problem;
use crate::{Cell, MAX_LINK_BYTES, Settings, format_moves};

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

fn read_edit(text: &str) -> Result<EditId, Problem> {
    let read = |(author, time): (&str, &str)| {
        Some(EditId {
            time: u64::from_str_radix(time, 16).ok()?,
            author: u64::from_str_radix(author, 16).ok()?,
        })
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
        let is_own = |pair: &&str| {
            crate::record::STUDY_PARTS.contains(&pair.split(['=', '.']).next().unwrap_or_default())
        };
        let (own, game): (Vec<_>, Vec<_>) = link.split('&').partition(is_own);
        let SavedGame { labels, record } = SavedGame::from_link(&game.join("&"))?;
        let mut study = Self::new(record.with_endings());
        let mut nodes: Vec<_> = study.tree().nodes().collect();
        let (mut notes, mut has_edits) = (Vec::new(), false);
        for (name, value) in own.iter().flat_map(|pair| form_urlencoded::parse(pair.as_bytes())) {
            let (name, edit) =
                name.split_once('.').map_or((&*name, None), |(name, edit)| (name, Some(edit)));
            let edit = edit.map(read_edit).transpose()?;
            let (number, text) = value.split_once(':').unwrap_or((&value, ""));
            let node = number.parse().ok().and_then(|number: usize| nodes.get(number).copied());
            let mut note = |topic, text: &str| {
                notes.push((node.ok_or(Problem::Damaged)?, topic, edit, text.to_owned()));
                Ok::<_, Problem>(())
            };
            match name {
                "branch" => study.record.add_branch(&value, &mut nodes)?,
                "time" => study.time = value.parse().or(Err(Problem::Damaged))?,
                "edits" => {
                    has_edits = true;
                    for edit in list(&value).map(read_edit) {
                        study.seen.extend([edit.map(|edit| (edit.author, edit.time))?]);
                    }
                }
                "title" => notes.push((Node::START, Topic::Title, edit, value.to_string())),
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
        if !has_edits {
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
        notes: Vec<(Node, Topic, Option<EditId>, String)>,
        most: usize,
    ) -> Result<(), Problem> {
        let hashes = if notes.iter().all(|note| note.2.is_some()) {
            Vec::new()
        } else {
            self.tree().hashes()
        };
        let mut deleted = Vec::new();
        for (node, topic, edit, text) in notes {
            let letters: Vec<_> = text.chars().collect();
            if letters.len() > most * topic.longest() {
                return Err(Problem::LongText { most: topic.longest() });
            }
            let versions = letters.chunks(topic.longest()).map(String::from_iter);
            for text in versions.chain(text.is_empty().then(String::new)) {
                let edit = edit.unwrap_or_else(|| {
                    let contents = [topic.head(0, None).as_str(), &text].concat();
                    EditId {
                        time: 0,
                        author: xxh3_64_with_seed(contents.as_bytes(), hashes[node.index()]) >> 24,
                    }
                });
                self.seen
                    .entry(edit.author)
                    .and_modify(|time| *time = edit.time.max(*time))
                    .or_insert(edit.time);
                deleted.extend(
                    (topic == Topic::Deleted && text.is_empty()).then_some((node, topic, edit)),
                );
                self.notes.insert((node, topic, edit), text);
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
            let notes = self.notes.range((node, Topic::Title, EditId::default())..);
            for (&(_, topic, edit), words) in notes.take_while(|(key, _)| key.0 == node) {
                let is_left_out = topic == Topic::Comment && is_hidden[number] && !all_words;
                text.extend([
                    &topic.head(number, Some(edit)),
                    &escape(if is_left_out { "" } else { words }),
                    "&",
                ]);
            }
            number += 1;
        }
        if !text.is_empty() || !self.seen.is_empty() {
            let edits: Vec<_> =
                self.seen.iter().map(|(author, time)| format!("{author:x}.{time:x}")).collect();
            let _ = write!(text, "edits={}&", edits.join(","));
        }
        (text + &main, nodes)
    }
}

impl Topic {
    /// A note as it is written, but for its text.
    fn head(self, number: usize, edit: Option<EditId>) -> String {
        let edit =
            edit.map(|EditId { time, author }| format!(".{author:x}.{time:x}")).unwrap_or_default();
        match self {
            Self::Title => format!("title{edit}="),
            Self::Comment => format!("comment{edit}={number}:"),
            Self::Mark(Cell { row, col }) => {
                format!("mark{edit}={number}:{}.{}", col + 1, row + 1)
            }
            Self::Main => format!("main{edit}={number}:"),
            Self::Deleted => format!("deleted{edit}={number}:"),
        }
    }
}
