//! The options that subcommands share.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::progress;
use crate::rules::words;
use crate::{Level, Setting, Settings, SettingsError, Values};

#[derive(Args)]
pub struct Input {
    /// The file to read [default: standard input]
    pub file: Option<PathBuf>,
}

pub fn level(name: &str) -> anyhow::Result<Level> {
    words::find(name).with_context(|| format!("the levels are {}", words::choices::<Level>()))
}

/// An option for each setting. Values stay text here, so that the library alone judges them.
#[derive(Clone)]
pub struct SettingOptions {
    pub given: Vec<(Setting, String)>,
}

impl SettingOptions {
    pub fn read(&self) -> Result<Settings, SettingsError> {
        let mut settings = Settings::default();
        self.given.iter().try_for_each(|(setting, value)| settings.set(*setting, value))?;
        Ok(settings)
    }

    pub fn names_rules(&self) -> bool {
        self.given.iter().any(|(setting, _)| *setting == Setting::Rules)
    }

    /// Says which rules hold if nobody chose: a classic game read as push-up gets a wrong answer.
    pub fn note_assumed_rules(&self) {
        if !self.names_rules() {
            let rules = Settings::default().rules;
            progress::note(format_args!(
                "upfour: assuming --rules {rules}; if discs drop from above, add --rules classic"
            ));
        }
    }
}

fn option(setting: Setting) -> Arg {
    let (name, values): (&str, _) = (setting.into(), setting.values());
    let (about, default) =
        (setting.about().trim_end_matches('.'), Settings::default().get(setting));
    Arg::new(name)
        .long(name)
        .value_name(if matches!(values, Values::Choices(_)) { "NAME" } else { "N" })
        .help(format!("{about}: {values} [default: {default}]"))
        .help_heading("Settings")
}

impl Args for SettingOptions {
    fn augment_args(command: Command) -> Command {
        command.allow_negative_numbers(true).args(Setting::ALL.iter().copied().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&setting: &Setting| {
            Some((setting, matches.get_one::<String>(setting.into())?.clone()))
        };
        Ok(Self { given: Setting::ALL.iter().filter_map(given).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
