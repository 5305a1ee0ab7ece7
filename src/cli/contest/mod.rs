//! `match`: games between levels and outside programs.

mod bot;
mod interrupt;
mod process;
mod referee;
mod score;
mod side;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;

use self::referee::{Played, play_game};
use self::score::Score;
use self::side::Side;
use super::data_file::DataFile;
use super::in_order::in_order;
use super::options::SettingOptions;
use super::progress;
use crate::Game;

#[derive(clap::Args)]
pub struct Options {
    /// The side whose score is printed: beginner, casual, strong, expert, perfect or ugi:COMMAND
    #[arg(value_parser = Side::read)]
    level: Side,
    /// The side in every other seat
    #[arg(value_parser = Side::read)]
    opponent: Side,
    /// The number of games
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Begin with this many random moves, the same for each seat that LEVEL takes
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    opening: usize,
    /// Count a game as drawn after this many moves
    #[arg(long, default_value_t = 200, value_name = "PLIES")]
    adjourn: usize,
    /// The time for a move [default: 100 for a program, and no limit for a level]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// How late a program's move may be before it forfeits
    #[arg(long, default_value_t = 500, value_name = "MS")]
    margin: u32,
    /// The time that a program has to start and get ready for a game
    #[arg(long, default_value_t = 5000, value_name = "MS")]
    start_time: u32,
    /// Print the Elo difference between two levels too
    #[arg(long)]
    elo: bool,
    /// Write the games to this file, a link a line, for `upfour review`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingOptions,
}

impl Options {
    fn sides(&self) -> [&Side; 2] {
        [&self.level, &self.opponent]
    }

    fn has_program(&self) -> bool {
        self.sides().iter().any(|side| matches!(side, Side::Program { .. }))
    }
}

fn open_games_file(path: &Path) -> Result<DataFile> {
    let is_link = |line: &str| line.starts_with("rules=") && Game::from_link(line).is_ok();
    let read = |bytes: &[u8]| str::from_utf8(bytes).ok()?.lines().all(is_link).then_some(());
    Ok(DataFile::open(path, "list of games", read)?.0)
}

pub fn play_match(options: &Options) -> Result<()> {
    let start = Game::new(options.settings.read()?)?;
    let has_program = options.has_program();
    ensure!(!has_program || start.settings().players == 2, "UGI is for games of two players");
    let file = options.save.as_deref().map(open_games_file).transpose()?;
    if has_program || file.is_some() {
        interrupt::catch()?;
    }

    let bar = progress::bar("{wide_bar} {pos}/{len} games");
    bar.set_length(options.games.into());
    let (mut score, mut links) = (Score::default(), String::new());
    let play = |(): &mut (), number| play_game(options, &start, number).inspect(|_| bar.inc(1));
    let ending = in_order(options.games as usize, play, |number, played| {
        let Played { game, winner, forfeit } = played?;
        if let Some((side, fault)) = &forfeit {
            let (name, number, ply) = (options.sides()[*side], number + 1, game.moves().len() + 1);
            let note = format_args!("game {number}: {name} forfeits at move {ply}: {fault}");
            bar.suspend(|| progress::note(note));
        }
        score.add(winner, forfeit.is_some());
        links.extend(file.as_ref().map(|_| game.link() + "\n"));
        Ok(())
    });
    drop(bar);

    if score.games() > 0 {
        file.map(|file| file.save(links.as_bytes())).transpose()?;
        let [name, opponent] = options.sides();
        writeln!(io::stdout(), "{name} against {opponent}: {score}")?;
        if has_program || options.elo {
            writeln!(io::stdout(), "{}", score.details())?;
        }
    }
    ending
}
