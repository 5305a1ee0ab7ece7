//! `book`, `fit` and `train`: making the search's data files.

use std::path::PathBuf;

use crate::search::{Book, fit_network, is_evaluation, is_network, train_evaluation};
use crate::{Setting, Settings};
use anyhow::Result;

use super::data_file::DataFile;
use super::progress;

#[derive(clap::Args)]
pub struct BookOptions {
    /// The book to write. It is saved as the work goes on, so it is safe to interrupt
    file: PathBuf,
    /// The number of discs in the deepest positions
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(..=12))]
    plies: u32,
    /// The size of the tables, which all threads share, in MiB
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    table: u16,
    /// Build the book for push-up with this tie rule, and not for classic
    #[arg(long, value_name = "TIE")]
    push_up: Option<String>,
}

#[derive(clap::Args)]
pub struct FitOptions {
    /// The network to write. A file that holds anything else is refused
    file: PathBuf,
    /// For each round, the number of random positions to learn from
    #[arg(long, value_delimiter = ',', default_value = "300,1200,10500", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: Vec<u64>,
}

#[derive(clap::Args)]
pub struct TrainOptions {
    /// The network to write. A file that holds anything else is refused
    file: PathBuf,
    /// The rounds of 100 games on small boards
    #[arg(long, default_value_t = 400)]
    rounds: u32,
    /// The rounds after those, on large boards too
    #[arg(long, default_value_t = 100)]
    large_rounds: u32,
    /// Changes the first weights and the games that are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn build(options: &BookOptions) -> Result<()> {
    let (path, mut settings) = (&options.file, Settings::classic());
    if let Some(tie) = &options.push_up {
        settings = Settings::default();
        settings.set(Setting::Tie, tie)?;
    }
    let (file, book) = DataFile::open(path, "book", Book::from_bytes)?;
    let mut book = book.unwrap_or_default();
    let bar = progress::bar("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    book.extend(&settings, options.plies, usize::from(options.table) << 20, |book, step| {
        bar.set_message(format!("ply {}", step.plies));
        bar.set_length(step.total as u64);
        bar.set_position(step.done as u64);
        file.save(&book.to_bytes())
    })?;
    drop(bar);
    progress::note(format_args!("{} holds {} positions", path.display(), book.position_count()));
    Ok(())
}

pub fn fit(options: &FitOptions) -> Result<()> {
    let (file, _) = DataFile::open(&options.file, "network from `fit`", |bytes| {
        is_network(bytes).then_some(())
    })?;
    file.save(&fit_network(&options.rounds, |step| progress::note(format_args!("{step}")))?)
}

pub fn train(&TrainOptions { ref file, rounds, large_rounds, seed }: &TrainOptions) -> Result<()> {
    let (file, _) =
        DataFile::open(file, "network from `train`", |bytes| is_evaluation(bytes).then_some(()))?;
    file.save(&train_evaluation([rounds, large_rounds], seed, |step| {
        progress::note(format_args!("{step}"))
    }))
}
