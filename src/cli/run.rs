//! `run`: a game played by commands.

use std::io::{self, Write};

use crate::record::typing::fields;
use crate::rules::words::excerpt;
use crate::{Game, Move, Player, Status};
use anyhow::{Context, Result, bail};

use super::console::{self, Output, for_each_line};
use super::options::{Input, SettingOptions};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Let lines and draws end the game, and reply with the result instead of the ejected disc
    #[arg(long)]
    wins: bool,
    #[command(flatten)]
    settings: SettingOptions,
}

enum Request {
    Drop(Player, Option<usize>),
    Undo,
    Redo,
}

fn parse(line: &str) -> Result<Request> {
    let mut words = fields(line);
    let is = |word: &str, name| word.eq_ignore_ascii_case(name);
    let (mark, column) = match std::array::from_fn(|_| words.next()) {
        [Some(word), None, _, _] if is(word, "undo") => return Ok(Request::Undo),
        [Some(word), None, _, _] if is(word, "redo") => return Ok(Request::Redo),
        [Some(word), Some(mark), Some(column), None] if is(word, "drop") => (mark, column),
        [Some(mark), Some(column), None, _] if !is(mark, "drop") => (mark, column),
        _ => bail!(
            "\"{}\" is not a command: expected `X 1`, `drop X 1`, `undo` or `redo`",
            excerpt(line)
        ),
    };
    let player = mark.parse().ok().and_then(Player::from_mark);
    let player = player.with_context(|| {
        format!("\"{}\" is not a player: the marks are X O A B C D E F", excerpt(mark))
    })?;
    Ok(Request::Drop(player, console::column(column)?))
}

fn describe(game: &Game, made: Move, wins: bool, output: &mut Output) -> io::Result<()> {
    match game.status() {
        _ if !wins => writeln!(output, "ejected={}", Player::mark_or_dot(made.ejected)),
        Status::Won(player) => writeln!(output, "{player}"),
        Status::Drawn(_) => output.write_all(b"DRAW\n"),
        _ => output.write_all(b"-\n"),
    }
}

pub fn heights(game: &Game) -> String {
    let grid = game.grid();
    (0..grid.cols()).map(|col| grid.height(col).to_string()).collect::<Vec<_>>().join(",")
}

pub fn run(options: &Options) -> Result<()> {
    let settings = options.settings.read()?;
    let mut game = if options.wins { Game::new(settings) } else { Game::endless(settings) }?;
    options.settings.note_assumed_rules();
    for_each_line(&options.input, |line, output| {
        let (reply, result) = match parse(line)? {
            Request::Drop(player, col) => {
                ("OK:", game.check_column(col).and_then(|col| game.drop(player, col)).map(Some))
            }
            Request::Undo => ("UNDO_OK\n", game.undo().map(|_| None)),
            Request::Redo => ("REDO_OK:", game.redo().map(Some)),
        };
        match result {
            Ok(made) => {
                output.write_all(reply.as_bytes())?;
                made.map_or(Ok(()), |made| describe(&game, made, options.wins, output))?;
            }
            Err(refusal) => writeln!(output, "ERR:{}", refusal.code())?,
        }
        Ok(())
    })?;
    if !options.wins {
        let (turn, filled) = (game.turn(), game.grid().disc_count());
        writeln!(io::stdout(), "TURN:{turn}\nHEIGHTS:{}\nFILLED:{filled}\n{game}", heights(&game))?;
    }
    Ok(())
}
