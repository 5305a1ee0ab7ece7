//! `solve`: exact verdicts for positions.

mod queue;
mod wording;
mod worker;

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use self::queue::Queue;
use super::games::{Games, Request, Wanted};
use super::options::{Input, SettingOptions};
use crate::search::{DEFAULT_TABLE_BYTES, Solver};
use crate::{Rules, Settings};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Print the mover's verdict for playing each column, separated by tabs
    #[arg(long)]
    analyze: bool,
    /// Search only, without the opening book
    #[arg(long)]
    no_book: bool,
    /// Use one thread and a 64 MiB table, cleared before each position outside the timing
    #[arg(long)]
    cold: bool,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of the tables, which all threads share, in MiB [default: 64, and 216 in push-up]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    table: Option<u32>,
    /// Add the nodes and the microseconds to each line
    #[arg(long)]
    stats: bool,
    /// Push-up: look only for wins and losses within N plies
    #[arg(long, value_name = "N")]
    max_plies: Option<u32>,
    /// Give up on a position after S seconds [default: 10 in push-up without --max-plies]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    settings: SettingOptions,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim().parse()?)?)
}

/// Push-up proofs like room. With the rest of the tool this stays within 256 MiB.
const PUSH_UP_TABLE_BYTES: usize = 216 << 20;

impl Options {
    /// A solver for each thread.
    fn team(&self, settings: &Settings) -> Result<Vec<Solver>> {
        let is_push_up = settings.rules == Rules::PushUp;
        ensure!(is_push_up || self.max_plies.is_none(), "--max-plies is for push-up rules");
        ensure!(!self.cold || self.threads.is_none_or(|n| n == 1), "--cold uses one thread");
        let threads = match self.threads {
            None if !self.cold => thread::available_parallelism().ok(),
            threads => threads.and_then(|threads| NonZeroUsize::new(threads.into())),
        };
        let bytes = match self.table {
            Some(mebibytes) => (mebibytes as usize).saturating_mul(1 << 20),
            None if is_push_up && !self.cold => PUSH_UP_TABLE_BYTES,
            None => DEFAULT_TABLE_BYTES,
        };
        let team = Solver::team(settings, bytes, threads.unwrap_or(NonZeroUsize::MIN))?;
        Ok(if self.no_book { team.into_iter().map(Solver::without_book).collect() } else { team })
    }

    fn time_limit(&self, rules: Rules) -> Option<Duration> {
        let has_default = rules == Rules::PushUp && self.max_plies.is_none();
        self.seconds.or(has_default.then_some(Duration::from_secs(10)))
    }
}

pub fn solve(options: &Options) -> Result<()> {
    let settings = options.settings.read()?;
    let mut team = options.team(&settings)?;
    let mut games = Games::open(&options.input, &options.settings, Wanted::Position)?;
    let mut first = None;
    loop {
        let next_request = || match first.take() {
            Some(request) => Ok(Some(request)),
            None => games.next()?.transpose(),
        };
        let Some(other) = answer_alike(team, options, next_request)? else { return Ok(()) };
        team = options.team(other.game.settings()).with_context(|| games.place())?;
        first = Some(other);
    }
}

/// Answers requests until one has other settings than the team's, and returns that one.
fn answer_alike(
    team: Vec<Solver>,
    options: &Options,
    mut next_request: impl FnMut() -> Result<Option<Request>>,
) -> Result<Option<Request>> {
    let (queue, settings) = (Queue::new(), *team[0].settings());
    let other = thread::scope(|scope| {
        let feed = || {
            for solver in team {
                let work = || worker::work(solver, &queue, options);
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
            }
            while let Some(request) = next_request()? {
                if *request.game.settings() != settings && !request.game.status().is_over() {
                    return Ok(Some(request));
                }
                if !queue.push(request) {
                    break;
                }
            }
            Ok(None)
        };
        let other = feed();
        queue.close();
        other
    });
    queue.finish()?;
    other
}
