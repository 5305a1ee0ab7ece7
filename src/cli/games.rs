//! The games in the input of `solve` and `review`: one a line, or those of an export.

use std::collections::VecDeque;
use std::str::Utf8Error;

use anyhow::{Context, Result, anyhow, ensure};

use super::console::{LineReader, TooLong};
use super::options::{Input, SettingOptions};
use super::progress;
use crate::record::typing::{fields, is_number};
use crate::record::{Imported, Reader, SaveFile, SavedGame};
use crate::{Game, MAX_LINK_BYTES, Rules, SaveError, parse_moves};

pub struct Request {
    pub game: Game,
    /// The moves or the link, as the answer repeats them.
    pub echo: String,
}

/// What to take of a study or an export that shows a position before the end of its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Position,
    Game,
}

pub struct Games<'a> {
    lines: LineReader,
    /// The line that showed an export to be cut short.
    unread: Option<String>,
    /// The games of an export that are yet to be taken.
    waiting: VecDeque<SavedGame>,
    start: Game,
    wanted: Wanted,
    /// The options, until it has been said that they name no rules.
    unnoted: Option<&'a SettingOptions>,
    has_noted_score: bool,
}

impl<'a> Games<'a> {
    pub fn open(input: &Input, options: &'a SettingOptions, wanted: Wanted) -> Result<Self> {
        Ok(Self {
            start: Game::new(options.read()?)?,
            lines: LineReader::open(input)?,
            unread: None,
            waiting: VecDeque::new(),
            wanted,
            unnoted: Some(options).filter(|options| !options.names_rules()),
            has_noted_score: false,
        })
    }

    /// The last line, as an error names it.
    pub fn place(&self) -> String {
        self.lines.place()
    }

    /// The next game, or why a line holds none. The outer error is one after which nothing can be read.
    pub fn next(&mut self) -> Result<Option<Result<Request>>> {
        let request = match self.waiting.pop_front() {
            Some(saved) => self.open_saved(&saved, None),
            None => match self.next_text() {
                Ok(None) => return Ok(None),
                Ok(Some(text)) => self.read(&text),
                Err(error) if error.is::<Utf8Error>() => Err(anyhow!("it is not UTF-8 text")),
                Err(error) if error.is::<TooLong>() => Err(TooLong.into()),
                Err(error) => return Err(error),
            },
        };
        Ok(Some(request.with_context(|| self.place())))
    }

    /// A spreadsheet's empty rows are skipped like blank lines.
    fn next_line(&mut self) -> Result<Option<String>> {
        if let Some(line) = self.unread.take() {
            return Ok(Some(line));
        }
        while let Some(line) = self.lines.next(|| Ok(()))? {
            if line.contains(|c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"')) {
                return Ok(Some(line.into()));
            }
        }
        Ok(None)
    }

    /// A line, or all the lines of an export.
    fn next_text(&mut self) -> Result<Option<String>> {
        let Some(mut text) = self.next_line()? else { return Ok(None) };
        let Some(is_format_1) = SaveFile::format_of(&text).map(|format| format == "1") else {
            return Ok(Some(text));
        };
        let is_one_of = |word: Option<&str>, names: &[&str]| {
            word.is_some_and(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        let is_whole = |text: &str| match is_format_1 {
            true => text.split_whitespace().nth(3).is_some(),
            false => is_one_of(text.split_whitespace().next_back(), &["end"]),
        };
        while !is_whole(&text)
            && let Some(line) = self.next_line()?
        {
            if !is_format_1 && !is_one_of(fields(&line).next(), &["game", "note", "end"]) {
                self.unread = Some(line);
                break;
            }
            // Past the limit only its end is looked for, and the reader refuses it.
            text.truncate(text.ceil_char_boundary(MAX_LINK_BYTES));
            text.extend(["\n", &line]);
        }
        Ok(Some(text))
    }

    fn read(&mut self, text: &str) -> Result<Request> {
        let reader = Reader::of_lines(&self.start);
        let request = match reader.read(text).map_err(|error| self.with_advice(error, text))? {
            Imported::Game(game) => {
                let is_plain = game.start() == self.start.start();
                let echo = if is_plain { game.move_string() } else { game.link() };
                self.note_score(text, &game);
                Request { game: *game, echo }
            }
            imported => {
                let link =
                    if let Imported::Link(link) = &imported { Some(link.clone()) } else { None };
                self.waiting = reader.games(imported)?.into();
                let first = self.waiting.pop_front().ok_or(SaveError::Empty)?;
                self.open_saved(
                    &first,
                    link.filter(|link| link.bytes().all(|b| b.is_ascii_graphic())),
                )?
            }
        };
        let is_assumed = |_: &mut _| {
            request.game.settings().rules == self.start.settings().rules
                && !text.to_ascii_lowercase().contains("rules=")
        };
        self.unnoted.take_if(is_assumed).inspect(|options| options.note_assumed_rules());
        Ok(request)
    }

    fn open_saved(&self, saved: &SavedGame, link: Option<String>) -> Result<Request> {
        let mut game = saved.record.game()?;
        ensure!(!game.is_endless(), "no line ends this game, so it has no verdict");
        if self.wanted == Wanted::Game {
            game.go_to(usize::MAX);
        }
        Ok(Request { echo: link.unwrap_or_else(|| game.link()), game })
    }

    /// What a person pastes may run over several lines, but here each line is a game.
    fn with_advice(&self, error: SaveError, line: &str) -> anyhow::Error {
        if matches!(error, SaveError::Numbering(_)) {
            return anyhow!("{error}; write each game on one line");
        }
        match Reader::of_pastes(&self.start).read(line) {
            Ok(Imported::Game(game)) if game.moves().len() == 0 => {
                anyhow!(
                    "this is one row of a grid; write the grid on one line, with / between its rows"
                )
            }
            _ => error.into(),
        }
    }

    /// `1 2` is what `solve` writes for one move, but a person may mean two.
    fn note_score(&mut self, line: &str, game: &Game) {
        let count = game.moves().len();
        if !self.has_noted_score
            && count <= 2
            && game.settings().rules == Rules::Classic
            && let Some((_, score)) = line.rsplit_once(char::is_whitespace)
            && is_number(score)
            && parse_moves(line, game.settings().cols).is_ok_and(|all| all.len() > count)
        {
            self.has_noted_score = true;
            progress::note(format_args!(
                "upfour: {}: {score} is taken for a score; if it is a move, leave out the space",
                self.place()
            ));
        }
    }
}
