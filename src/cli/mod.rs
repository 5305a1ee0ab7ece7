//! The `upfour` tool. It is in the library so that what only the tool needs can stay private.

mod book;
mod console;
mod contest;
mod data_file;
mod engine;
mod fair_starts;
mod games;
mod in_order;
mod options;
mod progress;
mod puzzles;
mod review;
mod run;
mod simple;
mod solve;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use options::{Input, SettingOptions};

/// Four in a row where a disc enters at the bottom of a column and pushes it up.
#[derive(Parser)]
#[command(
    name = "upfour",
    version,
    after_help = "\
Examples:
  upfour init --rows 4 --cols 5
  printf 'X 3\\nO 3\\nundo\\n' | upfour run
  echo 4453 | upfour solve --rules classic --analyze

`upfour help COMMAND` shows a command's options and examples."
)]
enum Command {
    /// Print an empty board and its counters
    #[command(after_help = "\
0 rows and 0 columns mean the default board. Any other size out of range prints INVALID_DIMENSIONS.

Example:
  upfour init --rows 4 --cols 5")]
    Init(SettingOptions),

    /// Play commands, one a line: `X 1` or `drop X 1`, `undo`, `redo` (columns from 0)
    #[command(after_help = "\
A refusal is a reply, such as ERR:TURN, and changes nothing.

Examples:
  printf 'X 3\\nO 3\\nundo\\nredo\\n' | upfour run
  upfour run --wins --rules classic game.txt")]
    Run(run::Options),

    /// Print the number of the player who wins a list of columns (from 0), or 0
    #[command(after_help = "\
Moves after the end of the game are ignored.

Example:
  echo '[0, 1, 0, 1, 0, 1, 0]' | upfour winner --rules classic")]
    Winner {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        settings: SettingOptions,
    },

    /// Count the sequences of DEPTH moves from the empty board
    #[command(after_help = "Example:\n  upfour perft 9 --rows 4 --cols 4")]
    Perft {
        /// The number of moves in a sequence
        depth: usize,
        #[command(flatten)]
        settings: SettingOptions,
    },

    /// Solve positions, one move string or link a line (columns from 1, `-` for the empty board)
    #[command(after_help = "\
Classic prints a score for the player to move: 0 for a draw, 1 for a win with their last disc,
2 with the one before, and so on, negative for a loss. Push-up prints `win N` or `loss N` in
plies, `draw`, or `unknown N` if all that is known is that nobody forces a win within N plies.

Examples:
  echo 4453 | upfour solve --rules classic --analyze
  echo 55413774 | upfour solve --seconds 2")]
    Solve(solve::Options),

    /// Mark the mistakes of games, one move string or link a line (columns from 1)
    #[command(after_help = "\
It goes on after a line that is no game, and then exits with status 1.

Examples:
  echo 44551 | upfour review --rules classic --why
  upfour review --json games.txt")]
    Review(review::Options),

    /// Play levels or outside programs against each other, with colours swapped
    #[command(after_help = "\
A program speaks UGI. If it hangs, crashes, floods its output or plays illegally, it forfeits that game.

Examples:
  upfour match strong casual --games 200 --rules classic
  upfour match expert random --opening 4 --level-movetime 10
  upfour match 'ugi:node bot.js' casual --rules classic --save games.txt")]
    Match(contest::Options),

    /// Play as a UGI program, on standard input and output (columns from 1)
    #[command(after_help = "\
Example:
  printf 'position startpos moves 4 4\\ngo movetime 100\\n' | upfour engine --rules classic")]
    Engine(engine::Options),

    /// Print puzzles as JSON: positions in which exactly one move wins
    #[command(
        after_help = "Example:\n  upfour puzzles --keep www/puzzles/puzzles.json > more.json"
    )]
    Puzzles(puzzles::Options),

    /// Build an opening book for 6 by 7, or go on with a partly built one
    #[command(after_help = "Example:\n  upfour book book.bin --plies 8")]
    Book(book::BookOptions),

    /// Fit the networks that order the classic solver's moves
    #[command(after_help = "Example:\n  upfour fit network.bin")]
    Fit(book::FitOptions),

    /// Train the network of the higher levels and of estimates, by self-play
    #[command(after_help = "Example:\n  upfour train network.bin --rounds 20 --large-rounds 4")]
    Train(book::TrainOptions),
    /// Write the openings for 6 by 7 that are drawn, and in which copying loses
    #[command(after_help = "Example:\n  upfour fair-starts starts.txt --count 10")]
    FairStarts(fair_starts::Options),
}

/// Starts the threads first: left to itself, Rayon panics if the system refuses one.
fn on_all_cores(command: impl FnOnce() -> Result<()>) -> Result<()> {
    rayon::ThreadPoolBuilder::new()
        .build_global()
        .context("cannot start a thread for each core")?;
    command()
}

pub fn run() -> ExitCode {
    let result = match Command::parse() {
        Command::Init(settings) => simple::init(&settings),
        Command::Run(options) => run::run(&options),
        Command::Winner { input, settings } => simple::winner(&input, &settings),
        Command::Perft { depth, settings } => simple::perft(depth, &settings),
        Command::Solve(options) => solve::solve(&options),
        Command::Review(options) => on_all_cores(|| review::review(&options)),
        Command::Match(options) => on_all_cores(|| contest::play_match(&options)),
        Command::Engine(options) => engine::serve(&options),
        Command::Puzzles(options) => on_all_cores(|| puzzles::puzzles(&options)),
        Command::Book(options) => on_all_cores(|| book::build(&options)),
        Command::Fit(options) => on_all_cores(|| book::fit(&options)),
        Command::Train(options) => on_all_cores(|| book::train(&options)),
        Command::FairStarts(options) => fair_starts::write(&options),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // Whoever closed the pipe has read all that they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    progress::note(format_args!("upfour: {error:#}"));
    ExitCode::FAILURE
}
