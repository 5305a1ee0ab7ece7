//! Who takes part in a match.

use std::fmt;

use anyhow::{Context, Result, ensure};

use crate::Level;
use crate::cli::options::level;
use crate::rules::words;

const RANDOM: &str = "random";

#[derive(Clone)]
pub enum Side {
    Level(Level),
    /// Any playable column, each as likely as the next.
    Random,
    Program {
        /// As it was typed.
        name: String,
        /// The program, and then its arguments.
        words: Vec<String>,
    },
}

impl Side {
    pub fn read(text: &str) -> Result<Self> {
        if words::same(text, RANDOM) {
            return Ok(Self::Random);
        }
        let Some((_, command)) =
            text.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("ugi"))
        else {
            let hint =
                |error| anyhow::anyhow!("{error}; a side may also be {RANDOM} or ugi:COMMAND");
            return level(text).map(Self::Level).map_err(hint);
        };
        let words = shell_words::split(command).context("the command has an unclosed quote")?;
        ensure!(!words.is_empty(), "a command must follow ugi:");
        Ok(Self::Program { name: text.into(), words })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Random => RANDOM.fmt(f),
            Self::Program { name, .. } => name.fmt(f),
        }
    }
}
