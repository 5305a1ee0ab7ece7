//! `match` and `puzzles`.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::rules::words;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES, Puzzle, Theme};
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

#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// The winner's moves in the longest puzzles
    #[arg(long, default_value_t = 8, value_name = "MOVES", value_parser = clap::value_parser!(u32).range(2..=8))]
    longest: u32,
}

/// The settings, the theme, and how many puzzles of each length.
const COLLECTION: [(&str, Theme, usize); 4] = [
    ("rules=push-up", Theme::Line, 16),
    ("rules=push-up", Theme::Ejection, 7),
    ("rules=push-up", Theme::Handover, 7),
    ("rules=classic", Theme::Line, 15),
];

#[derive(serde::Serialize)]
struct PuzzleEntry {
    link: String,
    rules: &'static str,
    moves: u32,
    theme: &'static str,
}

pub fn puzzles(options: &PuzzleOptions) -> Result<()> {
    let lengths = 2..=options.longest;
    let bar = progress::bar("{wide_bar} {pos}/{len} puzzles");
    bar.set_length(
        COLLECTION.iter().map(|(.., count)| (lengths.clone().count() * count) as u64).sum(),
    );
    let find = |(link, theme, count): (&str, Theme, usize)| {
        let mut computer = Computer::new(Game::from_link(link)?.settings(), DEFAULT_TABLE_BYTES);
        computer.prepare()?;
        let mut found: Vec<Puzzle> = Vec::new();
        let mut pictures = HashSet::new();
        for seed in 0.. {
            let is_wanted = |puzzle: &Puzzle| {
                let is_short_of =
                    found.iter().filter(|other| other.moves == puzzle.moves).count() < count;
                puzzle.theme == theme && lengths.contains(&puzzle.moves) && is_short_of
            };
            if let Some(puzzle) = computer.random_puzzle(seed, is_wanted)
                && pictures.insert(puzzle.game.to_string())
            {
                found.push(puzzle);
                bar.inc(1);
            }
            if found.len() == lengths.clone().count() * count {
                break;
            }
        }
        anyhow::Ok(found)
    };
    let mut all = COLLECTION.into_par_iter().map(find).collect::<Result<Vec<_>>>()?.concat();
    drop(bar);
    all.sort_by_key(|puzzle| puzzle.moves);
    let entries = all.iter().map(|Puzzle { game, moves, theme }| {
        let (rules, theme) = (game.settings().rules.into(), theme.into());
        serde_json::to_string(&PuzzleEntry { link: game.link(), rules, moves: *moves, theme })
    });
    let lines = entries.collect::<Result<Vec<_>, _>>()?;
    Ok(writeln!(io::stdout(), "[\n  {}\n]", lines.join(",\n  "))?)
}
