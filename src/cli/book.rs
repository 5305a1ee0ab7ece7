//! `book` and `fit`: making the classic solver's two data files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::search::{Book, fit_network};
use anyhow::{Context, Result};

use super::progress;

#[derive(clap::Args)]
pub struct BookOptions {
    /// The book to write. It is saved as the work goes on, so it is safe to interrupt
    file: PathBuf,
    /// The number of discs in the deepest positions
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(..=12))]
    plies: u32,
    /// The size of each thread's table, in MiB
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    table: u16,
}

#[derive(clap::Args)]
pub struct FitOptions {
    /// The network to write
    file: PathBuf,
    /// For each round, the number of random positions to learn from
    #[arg(long, value_delimiter = ',', default_value = "1000,15000")]
    rounds: Vec<u64>,
}

/// Replaces the file whole, so that an interruption leaves the last version.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("partial");
    let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}

pub fn build(options: &BookOptions) -> Result<()> {
    let path = &options.file;
    let mut book = match fs::read(path) {
        Ok(bytes) => {
            Book::from_bytes(&bytes).with_context(|| format!("{} is not a book", path.display()))?
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Book::default(),
        Err(error) => return Err(error).with_context(|| format!("cannot read {}", path.display())),
    };
    let bar = progress::bar("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    book.extend(options.plies, usize::from(options.table) << 20, |book, step| {
        bar.set_message(format!("ply {}", step.plies));
        bar.set_length(step.total as u64);
        bar.set_position(step.done as u64);
        save(path, &book.to_bytes())
    })?;
    drop(bar);
    progress::note(format_args!("{} holds {} positions", path.display(), book.position_count()));
    Ok(())
}

pub fn fit(options: &FitOptions) -> Result<()> {
    save(
        &options.file,
        &fit_network(&options.rounds, |step| progress::note(format_args!("{step}"))),
    )
}
