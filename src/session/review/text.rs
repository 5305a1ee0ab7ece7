//! A study as a link: `title=Trap&branch=2:17&comment=4:Too+slow&mark=4:3.1&rules=classic&moves=4453`.
//!
//! Moves are numbered in the order written, the main line's first, and 0 is the start.

use std::fmt::Write;

use super::study::Study;
use crate::record::Node;
use crate::rules::words::list;
use crate::{Cell, LinkError, MAX_LINK_BYTES, Record, SaveError, format_moves};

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

/// A study with the node of each number in its text.
pub struct Numbered(pub Study, pub Vec<Node>);

impl Study {
    /// Its moves are not played, so they may be unplayable.
    pub fn read(link: &str) -> Result<Numbered, SaveError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong.into());
        }
        let is_own = |pair: &&str| {
            let name = pair.split('=').next().unwrap_or_default();
            ["title", "branch", "comment", "mark", "deleted"].contains(&name)
        };
        let game: Vec<_> = link.split('&').filter(|pair| !is_own(pair)).collect();
        let mut study = Self::new(Record::from_link(&game.join("&"))?);
        let mut nodes = study.line_through(Node::START);
        let settings = *study.record.start().settings();
        let read_cell = |text: &str| {
            let (col, row) = text.split_once('.')?;
            let [col, row] = [col, row].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
            Some(Cell {
                row: row.filter(|&row| row < settings.rows)?,
                col: col.filter(|&col| col < settings.cols)?,
            })
        };
        let pairs = link.split('&').filter(is_own);
        for (name, value) in pairs.flat_map(|pair| form_urlencoded::parse(pair.as_bytes())) {
            if name == "title" {
                study.title = value.into();
            } else if name == "branch" {
                study.record.add_branch(&value, &mut nodes)?;
            } else {
                let (number, text) = value.split_once(':').unwrap_or((&value, ""));
                let node = number.parse().ok().and_then(|number: usize| nodes.get(number));
                let note = study.notes.entry(*node.ok_or(SaveError::Damaged)?);
                match &*name {
                    "comment" => note.comment = text.into(),
                    "mark" => {
                        note.marks = list(text)
                            .map(read_cell)
                            .collect::<Option<_>>()
                            .ok_or(SaveError::Damaged)?
                    }
                    _ => note.is_deleted = node != Some(&Node::START),
                }
            }
        }
        Ok(Numbered(study, nodes))
    }

    /// Gives the link, and the node of each number in it.
    pub fn write(&self, with_deleted: bool) -> (String, Vec<Node>) {
        let (tree, cols) = (self.tree(), self.record.start().settings().cols);
        let mut nodes = self.line_through(Node::START);
        let main = self.record.link_with(&tree.line(nodes[nodes.len() - 1]));
        let mut text = String::new();
        if !self.title.is_empty() {
            text.extend(["title=", &escape(&self.title), "&"]);
        }
        let mut number = 0;
        while let Some(&node) = nodes.get(number) {
            let next = self.onward(node).nth(1);
            let is_branch =
                |&child: &Node| Some(child) != next && (with_deleted || !self.is_deleted(child));
            for first in tree.children(node).filter(is_branch).collect::<Vec<_>>().into_iter().rev()
            {
                let columns = self.onward(first).map(|node| tree.column(node).index());
                let _ = write!(text, "branch={number}:{}&", format_moves(columns, cols));
                nodes.extend(self.onward(first));
            }
            if let Some(note) = self.notes.get(node) {
                if !note.comment.is_empty() {
                    let _ = write!(text, "comment={number}:{}&", escape(&note.comment));
                }
                if !note.marks.is_empty() {
                    let cells =
                        note.marks.iter().map(|cell| format!("{}.{}", cell.col + 1, cell.row + 1));
                    let _ = write!(text, "mark={number}:{}&", cells.collect::<Vec<_>>().join(","));
                }
                if note.is_deleted {
                    let _ = write!(text, "deleted={number}&");
                }
            }
            number += 1;
        }
        (text + &main, nodes)
    }
}
