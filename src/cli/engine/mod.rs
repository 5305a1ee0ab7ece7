//! `engine`: the computer as a UGI program.

mod config;
mod inbox;
mod limits;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use self::config::Config;
use self::inbox::{Inbox, Message};
use self::limits::Limits;
use super::console::TooLong;
use super::options::{SettingOptions, level};
use crate::cli::console::printable;
use crate::rules::words::excerpt;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use crate::{Game, Level, Player, Position, Setup, Status};

#[derive(clap::Args)]
pub struct Options {
    /// How well it plays: beginner, casual, strong, expert or perfect
    #[arg(long, default_value = "perfect", value_parser = level)]
    level: Level,
    /// Changes its choice among close moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    settings: SettingOptions,
}

struct Engine {
    config: Config,
    random: fastrand::Rng,
    computer: Computer,
    game: Game,
    inbox: Inbox,
}

/// Standard output is flushed at the end of each line.
fn say(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(&line.to_string()))?)
}

impl Engine {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        match words {
            ["ugi"] => say(format_args!(
                "id name Upfour {} {}\nid author the Upfour project\n{}\nugiok",
                env!("CARGO_PKG_VERSION"),
                self.config.level,
                self.config.declarations().join("\n")
            )),
            ["isready", ..] => say("readyok"),
            ["setoption", option @ ..] => self.configure(self.config.with_option(option)?),
            ["uginewgame"] => self.set_position(&["startpos"]),
            ["position", position @ ..] => self.set_position(position),
            ["go", limits @ ..] => {
                // The referee waits for this answer, whatever goes wrong.
                let column = self.go(limits);
                column.as_ref().map_or_else(complain, |_| Ok(()))?;
                say(format_args!(
                    "bestmove {}",
                    column.map_or("none".into(), |col| col.to_string())
                ))
            }
            ["query", question] => say(format_args!("response {}", self.answer(question)?)),
            ["stop"] | [] => Ok(()),
            _ => bail!("\"{}\" is not a command", excerpt(&words.join(" "))),
        }
    }

    /// Changes nothing if it fails. Other settings bring an empty board.
    fn configure(&mut self, config: Config) -> Result<()> {
        let (start, computer) = set_up(&config)?;
        self.computer = computer;
        if config.settings != self.config.settings {
            self.game = start;
        }
        if config.seed != self.config.seed {
            self.random.seed(config.seed);
        }
        self.config = config;
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        let end = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let (board, turn) = match words[..end] {
            ["startpos"] => ("", None),
            ["fen", board] => (board, None),
            ["fen", board, turn] => {
                let player = turn.parse().ok().and_then(Player::from_mark);
                (board, Some(player.context("the turn is X or O")?))
            }
            _ => bail!("a position is startpos or fen BOARD TURN, and then perhaps moves"),
        };
        let setup = Setup { settings: *self.game.settings(), board: board.into(), turn };
        let moves = words.get(end + 1..).unwrap_or_default().join(" ");
        self.game = Game::from(Position::new(setup)?).with_moves(&moves)?;
        Ok(())
    }

    fn answer(&self, question: &str) -> Result<String> {
        let status = self.game.status();
        Ok(match (question, status) {
            ("p1turn", _) => (self.game.turn() == Player::X).to_string(),
            ("gameover", _) => status.is_over().to_string(),
            ("result", Status::Won(winner)) => format!("p{}win", winner.number()),
            ("result", Status::Drawn(_)) => "draw".into(),
            ("result", _) => "none".into(),
            _ => bail!("the queries are p1turn, gameover and result"),
        })
    }

    /// The column to play, from 1.
    fn go(&mut self, words: &[&str]) -> Result<usize> {
        let start = Instant::now();
        let limits = Limits::read(words, self.game.turn())?;
        let mut budget = Budget::until(|nodes| {
            self.inbox.wants_move(limits.is_infinite) || limits.are_reached(start.elapsed(), nodes)
        });
        let level = self.config.level.min(limits.level);
        let col = self.computer.choose(&self.game, level, self.random.u64(..), &mut budget)?;
        say(format_args!("info nodes {} time {}", budget.spent(), start.elapsed().as_millis()))?;
        drop(budget);
        while limits.is_infinite && !self.inbox.wants_move(true) {
            self.inbox.wait();
        }
        Ok(col + 1)
    }
}

fn complain(error: &anyhow::Error) -> Result<()> {
    say(format_args!("info string error: {error:#}"))
}

/// An empty board, and a computer that is ready to play on it.
fn set_up(config: &Config) -> Result<(Game, Computer)> {
    let game = Game::new(config.settings)?;
    ensure!(config.settings.players == 2, "UGI is for games of two players");
    let mut computer = Computer::new(&config.settings, config.table_bytes);
    if config.level == Level::Perfect {
        // Before any clock runs.
        computer.prepare()?;
    }
    Ok((game, computer))
}

pub fn serve(&Options { level, seed, ref settings }: &Options) -> Result<()> {
    let settings = settings.read()?;
    let config = Config { level, seed, table_bytes: DEFAULT_TABLE_BYTES, settings };
    let (game, computer) = set_up(&config)?;
    let random = fastrand::Rng::with_seed(seed);
    let mut engine = Engine { config, random, computer, game, inbox: Inbox::open()? };
    loop {
        let obeyed = match engine.inbox.next() {
            Message::Command(line) => engine.obey(&line.split_whitespace().collect::<Vec<_>>()),
            Message::TooLong => Err(TooLong.into()),
            Message::End(result) => return result,
        };
        obeyed.or_else(|error| complain(&error))?;
    }
}
