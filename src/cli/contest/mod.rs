//! `match`: games between levels and outside programs.

mod bot;
mod interrupt;
mod opening;
mod options;
mod process;
mod referee;
mod score;
mod side;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};

pub use self::options::Options;
use self::referee::{Outcome, play_game};
use self::score::Score;
use super::data_file::DataFile;
use super::in_order::in_order;
use super::progress;
use crate::Game;

fn open_games_file(path: &Path) -> Result<DataFile> {
    let is_link = |line: &str| line.starts_with("rules=") && Game::from_link(line).is_ok();
    let read = |bytes: &[u8]| {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        text.lines().map(str::trim).all(|line| line.is_empty() || is_link(line)).then_some(())
    };
    Ok(DataFile::open(path, "list of links", read)?.0)
}

pub fn play_match(options: &Options) -> Result<()> {
    let start = Game::new(options.settings.read()?)?;
    let (has_program, most_moves) = (options.has_program(), options.most_moves(start.settings()));
    ensure!(!has_program || start.settings().players == 2, "UGI is for games of two players");
    ensure!(
        options.opening < most_moves,
        "--opening must be less than the {most_moves} moves after which a game is adjourned"
    );
    let file = options.save.as_deref().map(open_games_file).transpose()?;
    if has_program || file.is_some() {
        interrupt::catch()?;
    }

    let bar = progress::bar("{wide_bar} {pos}/{len} games");
    bar.set_length(options.games.into());
    let mut score = Score::default();
    let play = |(): &mut (), number| play_game(options, &start, number).inspect(|_| bar.inc(1));
    let ending = in_order(options.games as usize, play, |number, played| {
        let (game, outcome) = played?;
        if let Outcome::Forfeited { side, fault } = &outcome {
            let (name, number, ply) = (options.sides()[*side], number + 1, game.moves().len() + 1);
            let note = format_args!("game {number}: {name} forfeits at move {ply}: {fault}");
            bar.suspend(|| progress::note(note));
        }
        score.add(&outcome);
        file.as_ref().map_or(Ok(()), |file| file.append_line(&game.link()))
    });
    drop(bar);

    if score.games() > 0 {
        let ([name, opponent], mut output) = (options.sides(), io::stdout());
        writeln!(output, "{name} against {opponent}: {score}")?;
        if has_program || options.elo {
            writeln!(output, "{}", score.details(start.settings().players))?;
        }
        if let count @ 1.. = score.adjourned {
            writeln!(
                output,
                "adjourned: {count} of the draws, unfinished after {most_moves} moves"
            )?;
        }
    }
    ending
}
