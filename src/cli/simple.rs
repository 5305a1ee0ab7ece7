//! `init`, `winner` and `perft`.

use std::io::{self, Write};

use crate::record::typing::fields;
use crate::rules::words::excerpt;
use crate::{Game, Refusal, Setting, SettingsError};
use anyhow::{Context, Result};

use super::console::{self, for_each_line};
use super::options::{Input, SettingOptions};
use super::run::heights;

pub fn init(options: &SettingOptions) -> Result<()> {
    let mut options = options.clone();
    let is_zero_side = |(setting, text): &(Setting, String)| {
        matches!(setting, Setting::Rows | Setting::Cols) && text.trim().parse() == Ok(0)
    };
    if options.given.iter().filter(|given| is_zero_side(given)).count() == 2 {
        options.given.retain(|given| !is_zero_side(given));
    }
    let mut output = io::stdout().lock();
    let settings = match options.read() {
        Err(SettingsError::Value { setting: Setting::Rows | Setting::Cols, value })
            if console::column(value.trim()).is_ok() =>
        {
            return Ok(writeln!(output, "INVALID_DIMENSIONS")?);
        }
        settings => settings?,
    };
    let game = Game::new(settings)?;
    writeln!(output, "rows={}\ncols={}", settings.rows, settings.cols)?;
    writeln!(output, "orientation=bottom_index_0_top_index_R-1")?;
    writeln!(output, "heights={}\nfilled={}", heights(&game), game.grid().disc_count())?;
    Ok(writeln!(output, "can_connect_four={}\n{game}", settings.line_fits())?)
}

pub fn winner(input: &Input, options: &SettingOptions) -> Result<()> {
    let mut game = Game::new(options.read()?)?;
    options.note_assumed_rules();
    for_each_line(input, |line, _| {
        for word in fields(line) {
            match game.check_column(console::column(word)?).and_then(|col| game.play(col)) {
                Err(Refusal::Over) => continue,
                played => played.with_context(|| {
                    format!("move {}, column {}", game.moves().len() + 1, excerpt(word))
                })?,
            };
        }
        Ok(())
    })?;
    Ok(writeln!(io::stdout(), "{}", game.status().winner().map_or(0, |player| player.number()))?)
}

pub fn perft(depth: usize, options: &SettingOptions) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", Game::new(options.read()?)?.perft(depth))?)
}
