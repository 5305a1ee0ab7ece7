//! Lines in, replies out.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, StdoutLock, Write};
use std::num::IntErrorKind;

use crate::MAX_LINK_BYTES;
use crate::record::typing::{is_invisible, plain};
use crate::rules::words::excerpt;
use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::options::Input;

pub type Output = BufWriter<StdoutLock<'static>>;

/// Calls `answer` with each line that is not blank, trimmed. Its errors get the line's number.
///
/// Replies are flushed whenever the input runs dry, so a program can hold a conversation.
pub fn for_each_line(
    input: &Input,
    mut answer: impl FnMut(&str, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut lines = LineReader::open(input)?;
    let mut output = BufWriter::new(io::stdout().lock());
    while let Some(line) = lines.next(|| output.flush())? {
        answer(&plain(line), &mut output).with_context(|| lines.place())?;
    }
    Ok(output.flush()?)
}

#[derive(Debug, thiserror::Error)]
#[error("a line has at most 8 MiB")]
pub struct TooLong;

/// Lines that end in LF, CR or both. The standard library's would wait for an LF after a CR.
pub struct LineReader {
    reader: BufReader<Box<dyn Read>>,
    name: String,
    number: u64,
    line: Vec<u8>,
    follows_cr: bool,
    /// Whether the rest of a line that was too long is yet to be skipped.
    is_skipping: bool,
}

impl LineReader {
    pub fn open(input: &Input) -> Result<Self> {
        let (source, name): (Box<dyn Read>, _) = match &input.file {
            Some(path) if path.as_os_str() != "-" => {
                let file =
                    File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
                (Box::new(file), path.display().to_string())
            }
            _ => (Box::new(io::stdin()), "standard input".into()),
        };
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        Ok(Self {
            reader: BufReader::new(Box::new(decoded)),
            name,
            number: 0,
            line: Vec::new(),
            follows_cr: false,
            is_skipping: false,
        })
    }

    /// The last line, as an error names it.
    pub fn place(&self) -> String {
        format!("line {}", self.number)
    }

    /// The next line that is not blank, trimmed. It calls `before_wait` before any wait for input.
    pub fn next(
        &mut self,
        mut before_wait: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<&str>> {
        while self.read(&mut before_wait)? {
            if !self.text()?.is_empty() {
                return self.text().map(Some);
            }
        }
        Ok(None)
    }

    /// The next line, trimmed, with U+FFFD for whatever is not UTF-8. It can go on after [`TooLong`].
    pub fn next_lossy(&mut self) -> Result<Option<String>> {
        Ok(self.read(|| Ok(()))?.then(|| String::from_utf8_lossy(&self.line).trim().into()))
    }

    fn text(&self) -> Result<&str> {
        Ok(str::from_utf8(&self.line).with_context(|| cannot_read(self.number, &self.name))?.trim())
    }

    /// Reads a line, and says whether there was one.
    fn read(&mut self, mut before_wait: impl FnMut() -> io::Result<()>) -> Result<bool> {
        self.number += 1;
        self.line.clear();
        let Self { reader, name, number, line, follows_cr, is_skipping } = self;
        loop {
            if reader.buffer().is_empty() {
                before_wait()?;
            }
            let bytes = reader.fill_buf().with_context(|| cannot_read(*number, name))?;
            let Some(&first) = bytes.first() else { return Ok(!line.is_empty()) };
            let start = usize::from(*follows_cr && first == b'\n');
            let ending = (start..bytes.len()).find(|&at| matches!(bytes[at], b'\n' | b'\r'));
            let used = ending.map_or(bytes.len(), |ending| ending + 1);
            line.extend(&bytes[start..used]);
            *follows_cr = bytes[used - 1] == b'\r';
            reader.consume(used);
            if *is_skipping {
                line.clear();
                *is_skipping = ending.is_none();
            } else if line.len() > MAX_LINK_BYTES {
                *is_skipping = ending.is_none();
                return Err(TooLong).context(format!("line {number}"));
            } else if ending.is_some() {
                return Ok(true);
            }
        }
    }
}

fn cannot_read(number: u64, name: &str) -> String {
    format!("cannot read line {number} of {name}")
}

/// `text` with whatever would command a terminal spelt out, but for line feeds.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c != '\n' && (c.is_control() || is_invisible(c)) {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// A column counted from 0. `None` is a whole number that no board has, which the game refuses.
pub fn column(word: &str) -> Result<Option<usize>> {
    match word.parse::<i64>() {
        Ok(number) => Ok(number.try_into().ok()),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(None),
            _ => Err(anyhow!("\"{}\" is not a column number", excerpt(word))),
        },
    }
}
