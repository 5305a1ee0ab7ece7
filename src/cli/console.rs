//! Lines in, replies out.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, StdoutLock, Write};
use std::num::IntErrorKind;

use crate::MAX_LINK_BYTES;
use crate::rules::words::excerpt;
use anyhow::{Context, Result, anyhow, ensure};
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
    let (source, name): (Box<dyn Read>, _) = match &input.file {
        Some(path) if path.as_os_str() != "-" => {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            (Box::new(file), path.display().to_string())
        }
        _ => (Box::new(io::stdin()), "standard input".into()),
    };
    let mut reader = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source));
    let mut output = BufWriter::new(io::stdout().lock());
    let mut line = String::new();
    for number in 1u64.. {
        if !reader.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
        let length = (&mut reader).take(MAX_LINK_BYTES as u64 + 1).read_line(&mut line);
        let length = length.with_context(|| format!("cannot read line {number} of {name}"))?;
        if length == 0 {
            break;
        }
        ensure!(length <= MAX_LINK_BYTES, "line {number}: a line has at most 8 MiB");
        for text in line.split('\r').map(str::trim).filter(|text| !text.is_empty()) {
            answer(text, &mut output).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(output.flush()?)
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
