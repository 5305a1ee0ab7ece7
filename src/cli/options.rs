//! The options that subcommands share.

use std::path::PathBuf;

use clap::Args;
use upfour::{Setting, Settings, SettingsError};

#[derive(Args)]
pub struct Input {
    /// The file to read [default: standard input]
    pub file: Option<PathBuf>,
}

/// Values stay text here, so that the library alone decides what they may be.
#[derive(Args, Clone)]
#[command(next_help_heading = "Settings", allow_negative_numbers = true, about = None, long_about = None)]
pub struct SettingOptions {
    /// push-up or classic [default: push-up]
    #[arg(long)]
    rules: Option<String>,
    /// 1 to 200 [default: 6]
    #[arg(long, value_name = "N")]
    pub rows: Option<String>,
    /// 1 to 200 [default: 7]
    #[arg(long, value_name = "N")]
    pub cols: Option<String>,
    /// The length of a winning line, 2 to 200 [default: 4]
    #[arg(long, value_name = "N")]
    connect: Option<String>,
    /// 2 to 8, marked X O A B C D E F [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// When a push makes lines for several: pusher-wins, pusher-loses or draw [default: pusher-wins]
    #[arg(long)]
    tie: Option<String>,
    /// The occurrence of a position that draws; 0 is off [default: 3]
    #[arg(long, value_name = "N")]
    repetitions: Option<String>,
    /// Draw after this many moves; 0 is off [default: 0]
    #[arg(long, value_name = "N")]
    move_cap: Option<String>,
    /// When a push-up board is full: play-on or draw [default: play-on]
    #[arg(long, value_name = "RULE")]
    full_board: Option<String>,
}

impl SettingOptions {
    pub fn read(&self) -> Result<Settings, SettingsError> {
        let mut settings = Settings::default();
        for &setting in Setting::ALL {
            let given = match setting {
                Setting::Rules => &self.rules,
                Setting::Rows => &self.rows,
                Setting::Cols => &self.cols,
                Setting::Connect => &self.connect,
                Setting::Players => &self.players,
                Setting::Tie => &self.tie,
                Setting::Repetitions => &self.repetitions,
                Setting::MoveCap => &self.move_cap,
                Setting::FullBoard => &self.full_board,
            };
            if let Some(value) = given {
                settings.set(setting, value)?;
            }
        }
        Ok(settings)
    }
}
