//! `puzzles`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::iter::repeat_n;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::progress;
use crate::search::{Budget, Computer, DEFAULT_TABLE_BYTES, Puzzle, Solver, Theme, Verdict};
use crate::why::idea_of;
use crate::{Game, Settings, format_moves};

#[derive(clap::Args)]
pub struct Options {
    /// The winner's moves in the longest puzzles
    #[arg(long, default_value_t = 8, value_name = "MOVES", value_parser = clap::value_parser!(u32).range(1..=8))]
    longest: u32,
    /// The most puzzles of each theme and length
    #[arg(long, default_value_t = 1000, value_name = "COUNT")]
    most: usize,
    /// Keep the puzzles of an earlier output, and find only those that are missing
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
}

/// For each theme, how many puzzles there are of each length from 1.
type Counts = &'static [(Theme, &'static [usize])];

const COLLECTION: [(&str, Counts); 3] = [
    (
        "rules=push-up",
        &[
            (Theme::Line, &[150, 90, 70, 40, 16, 16, 16, 16]),
            (Theme::Ejection, &[0, 15, 15, 7, 7, 7, 7, 7]),
            (Theme::Handover, &[0, 20, 20, 10, 7, 7, 7, 7]),
            (Theme::Block, &[150]),
            (Theme::Save, &[0, 30, 20, 10]),
        ],
    ),
    (
        "rules=classic",
        &[
            (Theme::Line, &[150, 110, 90, 60, 30, 15, 15, 15]),
            (Theme::Block, &[150]),
            (Theme::Save, &[0, 30, 20, 10]),
        ],
    ),
    ("rules=push-up&tie=pusher-loses", &[(Theme::NoCopycats, &[0, 7, 7, 7, 7, 7, 7, 7])]),
];

/// The nodes that prove a kept puzzle again.
const KEPT_NODES: u64 = 50_000_000;
/// The nodes that prove that a puzzle needs its tie rule.
const TIE_NODES: u64 = 100_000;

#[derive(serde::Deserialize)]
struct KeptEntry {
    link: String,
}

#[derive(serde::Serialize)]
struct Entry {
    link: String,
    rules: &'static str,
    moves: u32,
    theme: &'static str,
    /// How the win comes about.
    #[serde(skip_serializing_if = "Option::is_none")]
    idea: Option<&'static str>,
    solution: String,
    rating: u32,
}

impl Entry {
    fn new(link: String, puzzle: &Puzzle, computer: &mut Computer) -> Result<Self> {
        let settings = puzzle.game.settings();
        let line = match puzzle.theme {
            Theme::Block | Theme::Save => vec![puzzle.col],
            _ => computer.line(&puzzle.game, puzzle.col, &mut Budget::unlimited())?,
        };
        Ok(Self {
            link,
            rules: settings.rules.into(),
            moves: puzzle.moves,
            theme: puzzle.theme.into(),
            idea: idea_of(&puzzle.game, &line).map(Into::into),
            rating: puzzle.rating(&line),
            solution: format_moves(line, settings.cols),
        })
    }
}

/// The links of a file, as they are written there, with their games.
fn read_kept(path: &Path, known: &[Settings]) -> Result<Vec<(String, Game)>> {
    let entries: Vec<KeptEntry> = serde_json::from_str(&fs::read_to_string(path)?)?;
    let open = |KeptEntry { link }| {
        let game = Game::from_link(&link).with_context(|| link.clone())?;
        anyhow::ensure!(known.contains(game.settings()), "{link} has the settings of no set");
        Ok((link, game))
    };
    entries.into_iter().map(open).collect()
}

/// Whether the winning move is proved not to win under the settings of `usual`, the default.
fn needs_its_tie_rule(puzzle: &Puzzle, usual: &mut Solver) -> bool {
    Game::from_link(&format!("moves={}", puzzle.game.move_string())).is_ok_and(|game| {
        let verdict = usual.verdict_of_move(&game, puzzle.col, None, &mut Budget::nodes(TIE_NODES));
        matches!(verdict, Ok(Verdict::Draw | Verdict::Loss(_)))
    })
}

/// The kept puzzles with these settings, and a new one for each theme and length still `missing`.
fn complete(
    settings: &Settings,
    mut missing: Vec<(Theme, u32)>,
    kept: &[(String, Game)],
    bar: &ProgressBar,
) -> Result<Vec<Entry>> {
    let mut computer = Computer::new(settings, DEFAULT_TABLE_BYTES);
    computer.prepare()?;
    let needs_usual = missing.iter().any(|&(theme, _)| theme == Theme::NoCopycats);
    let new_usual = || Solver::new(&Settings::default(), DEFAULT_TABLE_BYTES);
    let mut usual = needs_usual.then(new_usual).transpose()?;
    let mut kept = kept.iter().filter(|(_, game)| game.settings() == settings);
    let (mut entries, mut pictures, mut seed) = (Vec::new(), HashSet::new(), 0);
    loop {
        let (link, puzzle) = if let Some((link, game)) = kept.next() {
            let puzzle = computer.puzzle(game, |_| true, &mut Budget::nodes(KEPT_NODES));
            (link.clone(), puzzle.with_context(|| format!("{link} is not proved a puzzle"))?)
        } else if missing.is_empty() {
            return Ok(entries);
        } else {
            let is_wanted = |puzzle: &Puzzle| {
                missing.contains(&(puzzle.theme, puzzle.moves))
                    && !pictures.contains(&puzzle.game.to_string())
                    && usual.as_mut().is_none_or(|usual| needs_its_tie_rule(puzzle, usual))
            };
            seed += 1;
            let found = match missing.iter().any(|&(_, moves)| moves == 1) {
                true => Puzzle::random_in_one(settings, seed).filter(is_wanted),
                false => computer.random_puzzle(seed, is_wanted),
            };
            let Some(puzzle) = found else { continue };
            (puzzle.game.link(), puzzle)
        };
        if let Some(at) = missing.iter().position(|&kind| kind == (puzzle.theme, puzzle.moves)) {
            missing.swap_remove(at);
            bar.inc(1);
        }
        pictures.insert(puzzle.game.to_string());
        entries.push(Entry::new(link, &puzzle, &mut computer)?);
    }
}

pub fn puzzles(options: &Options) -> Result<()> {
    let settings = COLLECTION.map(|(link, _)| *Game::from_link(link).expect("a link").settings());
    let wanted = COLLECTION.map(|(_, themes)| {
        let kinds = |&(theme, counts): &(Theme, &'static [usize])| {
            let lengths = (1..=options.longest).zip(counts);
            lengths
                .flat_map(move |(moves, &count)| repeat_n((theme, moves), count.min(options.most)))
        };
        themes.iter().flat_map(kinds).collect::<Vec<_>>()
    });
    let read = |path| read_kept(path, &settings).with_context(|| path.display().to_string());
    let kept = options.keep.as_deref().map(read).transpose()?.unwrap_or_default();
    let bar = progress::bar("{wide_bar} {pos}/{len} puzzles");
    bar.set_length(wanted.iter().map(|kinds| kinds.len() as u64).sum());
    let sets = settings.par_iter().zip(wanted);
    let sets = sets.map(|(settings, wanted)| complete(settings, wanted, &kept, &bar));
    let mut all: Vec<_> = sets.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    drop(bar);
    let kept_place = |entry: &Entry| kept.iter().position(|(link, _)| *link == entry.link);
    all.sort_by_cached_key(|entry| (entry.moves, kept_place(entry).unwrap_or(kept.len())));
    let lines = all.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(writeln!(io::stdout(), "[\n  {}\n]", lines.join(",\n  "))?)
}
