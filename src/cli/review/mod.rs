//! `review`: the mistakes in whole games.

mod marks;
mod report;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use self::report::Report;
use super::console::printable;
use super::games::{Games, Request, Wanted};
use super::in_order::in_order;
use super::options::{Input, SettingOptions};
use super::progress;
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

/// A game of the input, or why a line holds none.
struct Entry {
    place: String,
    request: Result<Request, String>,
}

fn read_entries(options: &Options) -> Result<Vec<Entry>> {
    let mut games = Games::open(&options.input, &options.settings, Wanted::Game)?;
    let mut entries = Vec::new();
    while let Some(request) = games.next()? {
        let request = request.map_err(|error| format!("{error:#}"));
        entries.push(Entry { place: games.place(), request });
    }
    Ok(entries)
}

pub fn review(options: &Options) -> Result<()> {
    let entries = read_entries(options)?;
    let bar = progress::bar("{wide_bar} {pos}/{len} games, {eta} left");
    bar.set_length(entries.len() as u64);

    let review_entry = |computer: &mut Option<Computer>, Entry { place, request }: &Entry| {
        let Request { game, echo } = request.as_ref().map_err(|error| anyhow!("{error}"))?;
        let marks = marks::mark(game, options, computer).with_context(|| place.clone())?;
        anyhow::Ok(Report::new(echo.clone(), game, marks))
    };
    let work = |computer: &mut _, index: usize| {
        let report = review_entry(computer, &entries[index]);
        bar.inc(1);
        report
    };
    let mut failures = 0;
    in_order(entries.len(), work, |_, report| {
        failures += usize::from(report.is_err());
        let line = match (report, options.json) {
            (Ok(report), true) => serde_json::to_string(&report)?,
            (Ok(report), false) => report.to_string(),
            (Err(error), true) => {
                serde_json::json!({ "error": printable(&format!("{error:#}")) }).to_string()
            }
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
