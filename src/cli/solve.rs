//! `solve`: exact verdicts for positions.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::rules::words::excerpt;
use crate::search::{
    Budget, ClassicSolver, DEFAULT_TABLE_BYTES, PushUpSolver, SolveError, Stopped, Verdict,
};
use crate::{Game, Rules, Settings};
use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;

use super::console::{for_each_line, is_quote, words};
use super::options::{Input, SettingOptions};
use super::progress;

/// A search shows its progress once it has run this long.
const PATIENCE: Duration = Duration::from_millis(500);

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
    /// Use a 64 MiB table, cleared before each position outside the timing
    #[arg(long)]
    cold: bool,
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

enum Solver {
    Classic(ClassicSolver),
    PushUp(PushUpSolver, Option<u32>),
}

impl Solver {
    fn new(settings: &Settings, options: &Options) -> Result<Self> {
        if settings.rules == Rules::PushUp {
            let bytes = if options.cold { DEFAULT_TABLE_BYTES } else { PUSH_UP_TABLE_BYTES };
            return Ok(Self::PushUp(PushUpSolver::new(settings, bytes)?, options.max_plies));
        }
        ensure!(options.max_plies.is_none(), "--max-plies is for push-up rules");
        let new = if options.no_book { ClassicSolver::without_book } else { ClassicSolver::new };
        Ok(Self::Classic(new(settings, DEFAULT_TABLE_BYTES)?))
    }

    fn clear(&mut self) {
        match self {
            Self::Classic(solver) => solver.clear(),
            Self::PushUp(solver, _) => solver.clear(),
        }
    }

    /// The verdict for the position, or for each column.
    fn answer(
        &mut self,
        game: &Game,
        analyze: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Answer>, SolveError> {
        Ok(match self {
            Self::Classic(solver) if analyze => solver
                .score_moves(game, budget)?
                .into_iter()
                .map(|score| score.map_or(Answer::Full, Answer::Score))
                .collect(),
            Self::Classic(solver) => vec![Answer::Score(match solver.score(game, budget) {
                Err(SolveError::Stopped(stopped)) => Err(stopped),
                score => Ok(score?),
            })],
            Self::PushUp(solver, max_plies) if analyze => solver
                .verdicts(game, *max_plies, budget)?
                .into_iter()
                .map(Answer::Verdict)
                .collect(),
            Self::PushUp(solver, max_plies) => {
                vec![Answer::Verdict(solver.verdict(game, *max_plies, budget)?)]
            }
        })
    }
}

enum Answer {
    Score(Result<i32, Stopped>),
    Verdict(Verdict),
    Full,
}

/// The position on a line: a move string, then perhaps a verdict that is not looked at.
fn read_position(line: &str, settings: Settings) -> Result<Game> {
    // Quotes mark the end of the moves, where a comma alone could not.
    let (moves, rest) = match line.strip_prefix(is_quote) {
        Some(quoted) => quoted.split_once(is_quote).context("the quote is not closed")?,
        None => line.split_once(char::is_whitespace).unwrap_or((line, "")),
    };
    let is_one_of =
        |word: &str, names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let mut words = words(rest);
    let is_verdict = match [words.next(), words.next(), words.next()] {
        [None, ..] => true,
        [Some(word), None, _] => {
            is_one_of(word, &["draw", "unknown"])
                || (settings.rules == Rules::Classic && word.parse::<i8>().is_ok())
        }
        [Some(word), Some(plies), None] => {
            is_one_of(word, &["win", "loss", "unknown"]) && plies.parse::<u32>().is_ok()
        }
        _ => false,
    };
    ensure!(
        is_verdict,
        "\"{}\" after the moves is not a {} verdict; write the moves without spaces",
        excerpt(rest.trim()),
        settings.rules
    );
    let game = Game::new(settings)?.with_moves(moves)?;
    ensure!(!game.status().is_over(), "the game is over after move {}", game.moves().len());
    Ok(game)
}

pub fn solve(options: &Options) -> Result<()> {
    let settings = options.settings.read()?;
    let mut solver = Solver::new(&settings, options)?;
    let has_default_limit = settings.rules == Rules::PushUp && options.max_plies.is_none();
    let limit = options.seconds.or(has_default_limit.then_some(Duration::from_secs(10)));
    let separator = if options.analyze { '\t' } else { ' ' };
    for_each_line(&options.input, |line, output| {
        let game = read_position(line, settings)?;
        let moves = game.move_string();
        if options.cold {
            solver.clear();
        }
        let mut bar = None;
        let start = Instant::now();
        let mut budget = Budget::until(|nodes| {
            let elapsed = start.elapsed();
            if elapsed > PATIENCE {
                let bar = bar.get_or_insert_with(|| {
                    // The error, if any, comes again with this position's answer.
                    let _ = output.flush();
                    progress::bar("{spinner} {msg}")
                });
                bar.set_message(format!(
                    "{}: {} nodes, {} s",
                    excerpt(&moves),
                    HumanCount(nodes),
                    elapsed.as_secs()
                ));
            }
            limit.is_some_and(|limit| elapsed >= limit)
        });
        let answers = solver.answer(&game, options.analyze, &mut budget)?;
        let (elapsed, nodes) = (start.elapsed(), budget.spent());
        drop(budget);
        drop(bar);

        write!(output, "{moves}")?;
        for answer in answers {
            match answer {
                Answer::Score(Ok(score)) => write!(output, "{separator}{score}")?,
                Answer::Score(Err(Stopped)) => write!(output, "{separator}unknown")?,
                Answer::Verdict(verdict) => write!(output, "{separator}{verdict}")?,
                Answer::Full => write!(output, "{separator}-")?,
            }
        }
        if options.stats {
            write!(output, "{separator}{nodes}{separator}{:.3}", elapsed.as_secs_f64() * 1e6)?;
        }
        writeln!(output)?;
        if elapsed > Duration::from_millis(1) {
            output.flush()?;
        }
        Ok(())
    })
}
