//! `review`: the mistakes in whole games.

mod marks;
mod report;

use std::io::{self, Write};
use std::str::Utf8Error;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use self::report::Report;
use super::console::LineReader;
use super::in_order::in_order;
use super::options::{Input, SettingOptions};
use super::progress;
use super::solve::request::Request;
use crate::search::Computer;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Print a JSON object for each line
    #[arg(long)]
    json: bool,
    /// Add the reason for each mistake, which takes longer
    #[arg(long)]
    why: bool,
    /// The time for a position [default: 600, and no limit in classic on 6 by 7]
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    #[command(flatten)]
    settings: SettingOptions,
}

impl Options {
    fn time_limit(&self) -> Option<Duration> {
        self.movetime.map(|time| Duration::from_millis(time.into()))
    }
}

/// A line of the input, or why it is no text.
struct Entry {
    place: String,
    text: Result<String, String>,
}

fn read_entries(input: &Input) -> Result<Vec<Entry>> {
    let (mut lines, mut entries) = (LineReader::open(input)?, Vec::new());
    loop {
        let text = match lines.next(|| Ok(())) {
            Ok(None) => return Ok(entries),
            Ok(Some(line)) => Ok(line.into()),
            Err(error) if error.is::<Utf8Error>() => Err("it is not UTF-8 text".into()),
            Err(error) => return Err(error),
        };
        entries.push(Entry { place: lines.place(), text });
    }
}

pub fn review(options: &Options) -> Result<()> {
    let settings = options.settings.read()?;
    settings.validate()?;
    let entries = read_entries(&options.input)?;
    let bar = progress::bar("{wide_bar} {pos}/{len} games, {eta} left");
    bar.set_length(entries.len() as u64);

    let review_line = |computer: &mut Option<Computer>, text: &Result<String, String>| {
        let text = text.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?;
        let Request { game, echo } = Request::read(text, settings)?;
        let marks = marks::mark(&game, options, computer)?;
        anyhow::Ok(Report::new(echo, &game, marks))
    };
    let work = |computer: &mut _, index: usize| {
        let Entry { place, text } = &entries[index];
        let report = review_line(computer, text).with_context(|| place.clone());
        bar.inc(1);
        report
    };
    let mut failures = 0;
    in_order(entries.len(), work, |_, report| {
        failures += usize::from(report.is_err());
        let line = match (report, options.json) {
            (Ok(report), true) => serde_json::to_string(&report)?,
            (Ok(report), false) => report.to_string(),
            (Err(error), true) => serde_json::json!({ "error": format!("{error:#}") }).to_string(),
            (Err(error), false) => {
                bar.suspend(|| progress::note(format_args!("upfour: {error:#}")));
                return Ok(());
            }
        };
        Ok(bar.suspend(|| writeln!(io::stdout(), "{line}"))?)
    })?;
    ensure!(failures == 0, "{failures} of {} lines could not be reviewed", entries.len());
    Ok(())
}
