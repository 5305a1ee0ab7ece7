//! What `setoption` can change.

use anyhow::{Context, Result, bail, ensure};

use crate::cli::options::level;
use crate::rules::words::{self, excerpt};
use crate::{Level, Setting, Settings, Values};

const MOST_MEBIBYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Config {
    pub level: Level,
    pub seed: u64,
    pub table_bytes: usize,
    pub settings: Settings,
}

fn declaration(name: &str, default: &str, values: Values) -> String {
    match values {
        Values::Choices(names) => {
            format!("option name {name} type combo default {default} var {}", names.join(" var "))
        }
        Values::Numbers { least, most, can_be_off } => {
            let least = if can_be_off { 0 } else { least };
            // Referees read these as signed 32-bit numbers.
            let most = most.min(i32::MAX as usize);
            format!("option name {name} type spin default {default} min {least} max {most}")
        }
    }
}

impl Config {
    /// The `option` lines of the answer to `ugi`.
    pub fn declarations(&self) -> Vec<String> {
        let up_to = |most| Values::Numbers { least: 1, most, can_be_off: false };
        let own = [
            declaration("level", self.level.into(), Values::Choices(words::names::<Level>())),
            format!("option name seed type string default {}", self.seed),
            declaration("hash", &(self.table_bytes >> 20).to_string(), up_to(MOST_MEBIBYTES)),
            // Referees set it without asking.
            declaration("threads", "1", up_to(1)),
        ];
        let settings = Setting::ALL.iter().filter(|&&setting| setting != Setting::Players);
        let declare = |&setting: &Setting| {
            declaration(setting.into(), &self.settings.get(setting), setting.values())
        };
        own.into_iter().chain(settings.map(declare)).collect()
    }

    /// This with one option changed, by the words after `setoption`.
    pub fn with_option(mut self, words: &[&str]) -> Result<Self> {
        let end = words.iter().position(|&word| word == "value").unwrap_or(words.len());
        let (["name", name @ ..], ["value", value @ ..]) = words.split_at(end) else {
            bail!("the form is setoption name NAME value VALUE")
        };
        let (name, value) = (name.join(" "), value.join(" "));
        match name.as_str() {
            "level" => self.level = level(&value)?,
            "seed" => self.seed = value.parse().ok().context("seed must be a whole number")?,
            "hash" => {
                let size = value.parse().ok().filter(|size| (1..=MOST_MEBIBYTES).contains(size));
                let size: usize =
                    size.with_context(|| format!("hash must be 1 to {MOST_MEBIBYTES} MiB"))?;
                self.table_bytes = size.saturating_mul(1 << 20);
            }
            "threads" => ensure!(value == "1", "threads must be 1"),
            name if let Ok(setting) = name.parse() => self.settings.set(setting, &value)?,
            name => bail!("there is no option \"{}\"", excerpt(name)),
        }
        Ok(self)
    }
}
