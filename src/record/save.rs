//! Games as stored text. `docs/storage.md` describes the formats.

use super::{Column, LinkError, Node, Record};
use crate::game::{Game, MovesError, format_moves, parse_moves};
use crate::rules::words::excerpt;

/// Why stored or pasted text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// It names a format that this release does not have.
    #[error("it has format {0}, from a newer release")]
    Newer(String),
    /// There is no text, or no game in it.
    #[error("it is empty")]
    Empty,
    /// It is not text, but a picture, say.
    #[error("it is not text")]
    NotText,
    /// Its words are not those of a save, or its end is missing.
    #[error("it is damaged")]
    Damaged,
    /// A puzzle's link has fewer moves than its start.
    #[error("it is cut short")]
    CutShort,
    /// Its link is followed by a line of digits, which may or may not be moves of it.
    #[error("its link is broken across lines")]
    Broken,
    /// This may be a move, or else a score, a line's number or another game.
    #[error("\"{0}\" may or may not be a move; write only the moves, on one line, like 4,4,5")]
    Unclear(String),
    /// The numbers before its moves do not count up from 1, as this one shows.
    #[error("its moves must be numbered in order from 1, but it has \"{0}\"")]
    Numbering(String),
    /// A move names a cell that its disc does not reach.
    #[error("move {number} is \"{text}\", but that disc lands in row {row}")]
    WrongRow {
        /// Which move, from 1.
        number: usize,
        /// What stood there.
        text: String,
        /// Where it lands, from 1 at the bottom.
        row: usize,
    },
    /// Its link leads to a live game, whose moves are not in it.
    #[error("it is an invitation to a live game, and holds no moves")]
    Invitation,
    /// Its game cannot be played.
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl From<MovesError> for SaveError {
    fn from(error: MovesError) -> Self {
        Self::Link(error.into())
    }
}

/// A game in a save, with the words by which the page knows it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub labels: Vec<String>,
    pub record: Record,
}

/// A save of any format.
#[derive(Debug, Default)]
pub(crate) struct SaveFile {
    pub games: Vec<SavedGame>,
    /// What else the page stores, as names and values.
    pub notes: Vec<(String, String)>,
}

impl SaveFile {
    /// The format that the text names, if it begins as a save does.
    pub fn format_of(text: &str) -> Option<&str> {
        let mut words = text.split_whitespace();
        words.next().filter(|word| word.eq_ignore_ascii_case("upfour"))?;
        // A share sheet puts the same word before a link.
        words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Case, spaces and line breaks make no difference.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let format = Self::format_of(text).ok_or(SaveError::Damaged)?;
        let body = text.split_once(format).map_or("", |(_, body)| body);
        match format {
            "1" => Ok(Record::from_format_1(body)?.into()),
            "2" => Self::from_format_2(&body.to_ascii_lowercase()),
            _ => Err(SaveError::Newer(excerpt(format))),
        }
    }

    fn from_format_2(body: &str) -> Result<Self, SaveError> {
        let body = body.trim_end().strip_suffix("end").ok_or(SaveError::Damaged)?;
        let mut file = Self::default();
        let mut words = body.split_whitespace().peekable();
        while let Some(kind) = words.next() {
            let is_part = |word: &&str| !matches!(*word, "game" | "note");
            let parts: Vec<_> = std::iter::from_fn(|| words.next_if(is_part)).collect();
            match (kind, &parts[..]) {
                ("game", _) => file.games.push(SavedGame::read(&parts)?),
                ("note", &[name, value]) => file.notes.push((name.into(), value.into())),
                _ => return Err(SaveError::Damaged),
            }
        }
        Ok(file)
    }

    pub fn write(&self) -> String {
        let mut text = String::from("upfour 2\n");
        for SavedGame { labels, record } in &self.games {
            text += "game ";
            text.extend(labels.iter().flat_map(|label| [label, " "]));
            record.write(&mut text);
            text += "\n";
        }
        for (name, value) in &self.notes {
            text.extend(["note ", name, " ", value, "\n"]);
        }
        text + "end\n"
    }

    pub fn first_game(self) -> Result<SavedGame, SaveError> {
        self.games.into_iter().next().ok_or(SaveError::Empty)
    }
}

impl From<SavedGame> for SaveFile {
    fn from(game: SavedGame) -> Self {
        Self { games: vec![game], notes: Vec::new() }
    }
}

impl From<Record> for SaveFile {
    fn from(record: Record) -> Self {
        SavedGame { labels: Vec::new(), record }.into()
    }
}

impl SavedGame {
    /// What the link of a saved game begins with, and none of its labels.
    const LINK_START: &str = "rules=";

    fn read(words: &[&str]) -> Result<Self, SaveError> {
        let at = words.iter().position(|word| word.starts_with(Self::LINK_START));
        let (labels, rest) = words.split_at(at.ok_or(SaveError::Damaged)?);
        let mut record = Record::from_link(rest[0])?;
        // The start, and then the node of each move in the order written.
        let mut nodes: Vec<Node> = record.tree.ancestry(record.end).collect();
        nodes.reverse();
        for word in &rest[1..] {
            match word.split_once('=') {
                Some(("play", "endless")) => record.is_endless = true,
                Some(("undone", count)) => record.set_undone(count)?,
                Some(("branch", branch)) => record.add_branch(branch, &mut nodes)?,
                _ => return Err(SaveError::Damaged),
            }
        }
        Ok(Self { labels: labels.iter().map(|&label| label.into()).collect(), record })
    }
}

impl Record {
    /// A link, and on its own line the number of moves undone. A text box joins the lines.
    pub(super) fn from_format_1(body: &str) -> Result<Self, SaveError> {
        let body = body.trim();
        let parts = body.split_once(['\n', '\r']).or_else(|| body.split_once(char::is_whitespace));
        let (link, undone) = parts.ok_or(SaveError::Damaged)?;
        let mut record = Self::from_link(link)?;
        record.set_undone(undone.trim())?;
        Ok(record)
    }

    fn set_undone(&mut self, count: &str) -> Result<(), SaveError> {
        let is_in_line = |&count: &usize| self.tree.ancestry(self.end).nth(count).is_some();
        self.undone = count.parse().ok().filter(is_in_line).ok_or(SaveError::Damaged)?;
        Ok(())
    }

    pub(crate) fn add_branch(
        &mut self,
        branch: &str,
        nodes: &mut Vec<Node>,
    ) -> Result<(), SaveError> {
        let (number, moves) = branch.split_once(':').ok_or(SaveError::Damaged)?;
        let fork = number.parse().ok().and_then(|number: usize| nodes.get(number));
        let mut node = *fork.ok_or(SaveError::Damaged)?;
        for col in parse_moves(moves, self.start.settings().cols)? {
            node = self.tree.add(node, Column::new(col));
            nodes.push(node);
        }
        Ok(())
    }

    fn write(&self, text: &mut String) {
        // For each node that is written, the number of its move in the order written.
        let mut numbers = vec![None; self.tree.move_count() + 1];
        numbers[Node::START.index()] = Some(0u32);
        let mut written = 0;
        let mut take_line = |end: Node| {
            let unwritten = |node: &Node| numbers[node.index()].is_none();
            let nodes: Vec<_> = self.tree.ancestry(end).take_while(unwritten).collect();
            let fork = self.tree.ancestry(*nodes.last()?).find_map(|node| numbers[node.index()])?;
            let columns = nodes.into_iter().rev().map(|node| {
                written += 1;
                numbers[node.index()] = Some(written);
                self.tree.column(node)
            });
            Some((fork, columns.collect::<Vec<_>>()))
        };
        *text += &self.link_with(&take_line(self.end).unwrap_or_default().1);
        if self.is_endless {
            *text += " play=endless";
        }
        if self.undone > 0 {
            *text += &format!(" undone={}", self.undone);
        }
        let ends = self.tree.ends(Node::START).into_iter();
        for (fork, columns) in ends.filter_map(|(end, _)| take_line(end)) {
            let columns = columns.into_iter().map(Column::index);
            *text +=
                &format!(" branch={fork}:{}", format_moves(columns, self.start.settings().cols));
        }
    }

    /// Every line, the seats and the place shown, as text that every later release will read.
    pub fn to_save(&self) -> String {
        SaveFile::from(self.clone()).write()
    }

    /// The first game of a save of any format. Case, spaces and line breaks make no difference.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        Ok(SaveFile::read(text)?.first_game()?.record)
    }
}

impl Game {
    /// The game, its seats and its redo history, as text that every later release will read.
    pub fn to_save(&self) -> String {
        SaveFile::from(Record::from(self)).write()
    }

    /// The line in play of what [`Record::from_save`] reads.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        Ok(Record::from_save(text)?.game()?)
    }
}
