//! `fair-starts`: the list behind [`crate::fair_start`].

mod copying;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::data_file::DataFile;
use super::progress;
use crate::search::{Budget, DEFAULT_TABLE_BYTES, Solver, Verdict};
use crate::{Game, Settings, Tie};

/// The lengths of the openings. A longer one is tried only when the shorter ones are used up.
const PLIES: [u32; 4] = [3, 4, 5, 6];
/// An opening that takes more to prove is left out. Unlike a time, this is the same on every machine.
const PROOF_NODES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The list to write. A file that holds anything else is refused
    file: PathBuf,
    /// The number of openings for each set of rules; no two are the same position or mirror images
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// Changes which openings are tried first
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn is_list(bytes: &[u8]) -> Option<()> {
    let is_line = |line: &str| {
        line.split_once(' ').is_some_and(|(link, openings)| {
            let start = Game::from_link(link).ok().filter(|start| start.setup_link() == link);
            start.is_some_and(|start| {
                openings.split(' ').all(|moves| start.clone().with_moves(moves).is_ok())
            })
        })
    };
    str::from_utf8(bytes).ok()?.lines().all(is_line).then_some(())
}

pub fn write(options: &Options) -> Result<()> {
    let (file, _) = DataFile::open(&options.file, "list of fair starts", is_list)?;
    let push_up = [Tie::PusherWins, Tie::PusherLoses, Tie::Draw];
    let push_up = push_up.map(|tie| Settings { tie, ..Settings::default() });
    let mut text = String::new();
    for settings in [Settings::classic()].into_iter().chain(push_up) {
        let mut openings = find(settings, options)?;
        openings.sort_by_key(|moves| (moves.len(), moves.clone()));
        text += &format!("{} {}\n", settings.link(), openings.join(" "));
    }
    file.save(text.as_bytes())
}

fn find(settings: Settings, options: &Options) -> Result<Vec<String>> {
    let mut solver = Solver::new(&settings, DEFAULT_TABLE_BYTES)?;
    let mut random = fastrand::Rng::with_seed(options.seed);
    let (cols, mut seen, mut found) = (settings.cols, HashSet::new(), Vec::new());
    for plies in PLIES {
        let mut numbers: Vec<_> = (0..cols.pow(plies)).collect();
        random.shuffle(&mut numbers);
        for number in numbers {
            let mut game = Game::new(settings)?;
            game.play_all((0..plies).map(|ply| number / cols.pow(ply) % cols), 1)?;
            if seen.insert(either_way(&game))
                && solver.verdict(&game, None, &mut Budget::nodes(PROOF_NODES))? == Verdict::Draw
                && copying::always_loses(&game)
            {
                found.push(game.move_string());
            }
            if found.len() == usize::from(options.count) {
                let (link, tried) = (settings.link(), seen.len());
                progress::note(format_args!("{link}: {} of {tried} positions", found.len()));
                return Ok(found);
            }
        }
    }
    bail!("{} has only {} fair starts; lower --count", settings.link(), found.len())
}

/// A picture that a position shares only with its mirror image.
fn either_way(game: &Game) -> String {
    let picture = game.to_string();
    let mirrored: Vec<String> = picture.lines().map(|row| row.chars().rev().collect()).collect();
    picture.min(mirrored.join("\n"))
}
