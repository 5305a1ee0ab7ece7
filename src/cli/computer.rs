//! `match`.

use std::io::{self, Write};

use crate::rules::words;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES};
use crate::{Game, Level, Settings};
use anyhow::{Context, Result};
use rayon::prelude::*;

use super::options::SettingOptions;
use super::progress;

#[derive(clap::Args)]
pub struct MatchOptions {
    /// The level whose score is printed: beginner, casual, strong, expert or perfect
    #[arg(value_parser = level)]
    level: Level,
    /// The level in every other seat
    #[arg(value_parser = level)]
    opponent: Level,
    /// The number of games
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Changes the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Begin with this many random moves, the same for each seat that LEVEL takes
    #[arg(long, default_value_t = 0, value_name = "PLIES")]
    opening: usize,
    /// Count a game as drawn after this many moves
    #[arg(long, default_value_t = 200, value_name = "PLIES")]
    adjourn: usize,
    #[command(flatten)]
    settings: SettingOptions,
}

fn level(name: &str) -> Result<Level> {
    words::find(name).with_context(|| format!("the levels are {}", words::choices::<Level>()))
}

/// Whether the first level won, if anyone did.
fn play_game(options: &MatchOptions, settings: Settings, number: u64) -> Result<Option<bool>> {
    let players = settings.players as u64;
    let mut random = fastrand::Rng::with_seed(options.seed.rotate_left(32) ^ (number / players));
    let mut computers = [(); 2].map(|()| Computer::new(&settings, DEFAULT_TABLE_BYTES));
    let is_first_level = |player: crate::Player| u64::from(player.number() - 1) == number % players;
    let mut game = Game::new(settings)?;
    while !game.status().is_over() && game.moves().len() < options.adjourn {
        if game.moves().len() < options.opening {
            // A full column only means another draw of lots.
            let _ = game.play(random.usize(..settings.cols));
        } else {
            let side = usize::from(!is_first_level(game.turn()));
            let level = [options.level, options.opponent][side];
            game.play(computers[side].choose(
                &game,
                level,
                random.u64(..),
                &mut Budget::unlimited(),
            )?)?;
        }
    }
    Ok(game.status().winner().map(is_first_level))
}

pub fn play_match(options: &MatchOptions) -> Result<()> {
    let MatchOptions { level, opponent, games, .. } = *options;
    let settings = options.settings.read()?;
    let bar = progress::bar("{wide_bar} {pos}/{len} games");
    bar.set_length(games);
    let play = |number| play_game(options, settings, number).inspect(|_| bar.inc(1));
    let results: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_>>()?;
    drop(bar);
    let [wins, draws, losses] = [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count());
    let score = (100 * wins + 50 * draws) as f64 / games as f64;
    Ok(writeln!(
        io::stdout(),
        "{level} against {opponent}: {wins} won, {draws} drawn, {losses} lost, {score:.1}%"
    )?)
}
