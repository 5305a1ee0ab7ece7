//! The referee's half of UGI.

use std::io;
use std::time::{Duration, Instant};

use super::process::{MOST_BYTES, Process, Silence};
use crate::rules::words::excerpt;
use crate::{Game, Refusal};

/// How long a program has to end by itself after `quit`.
const QUITTING_TIME: Duration = Duration::from_millis(200);

/// Why a program forfeits a game.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it did not say {word} within {} ms", time.as_millis())]
    Late { word: &'static str, time: Duration },
    #[error("it {ending} before it said {word}{complaints}")]
    Ended { word: &'static str, ending: String, complaints: String },
    #[error("it printed more than {} MiB before it said {word}", MOST_BYTES >> 20)]
    Flood { word: &'static str },
    #[error("it played \"{text}\", but the columns are 1 to {cols}")]
    NoColumn { text: String, cols: usize },
    #[error("it played {column}, but {refusal}")]
    Refused { column: usize, refusal: Refusal },
}

/// An outside program that plays one game.
pub struct Bot {
    process: Process,
}

impl Bot {
    pub fn start(words: &[String]) -> io::Result<Self> {
        Ok(Self { process: Process::start(words)? })
    }

    /// Gets the program ready for a game. It has `time` for each of two answers.
    pub fn greet(&mut self, time: Duration) -> Result<(), Fault> {
        self.ask("ugi", "ugiok", time)?;
        self.ask("uginewgame\nisready", "readyok", time).map(drop)
    }

    /// Makes the program's move in `game`.
    pub fn play(&mut self, game: &mut Game, time: Duration, margin: Duration) -> Result<(), Fault> {
        let moves: String = game.moves().map(|made| format!(" {}", made.cell.col + 1)).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        // Whatever it said since its last move is skipped on the way to `readyok`.
        let position = format!("position startpos{keyword}{moves}\nisready");
        self.ask(&position, "readyok", time + margin)?;
        let answer =
            self.ask(&format!("go movetime {}", time.as_millis()), "bestmove", time + margin)?;

        let cols = game.settings().cols;
        let column = answer.parse().ok().filter(|column| (1..=cols).contains(column));
        let column = column.ok_or_else(|| Fault::NoColumn { text: excerpt(&answer), cols })?;
        game.play(column - 1).map(drop).map_err(|refusal| Fault::Refused { column, refusal })
    }

    /// Waits for a line that begins with `word`, and returns the word after that.
    fn ask(&mut self, lines: &str, word: &'static str, time: Duration) -> Result<String, Fault> {
        let deadline = Instant::now() + time;
        self.process.say(lines);
        loop {
            let line = self.process.hear(deadline).map_err(|silence| match silence {
                Silence::Late => Fault::Late { word, time },
                Silence::Flood => Fault::Flood { word },
                Silence::Ended(ending) => {
                    Fault::Ended { word, ending, complaints: self.process.complaints() }
                }
            })?;
            let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
            if words.next().is_some_and(|first| first.eq_ignore_ascii_case(word)) {
                return Ok(words.next().unwrap_or_default().into());
            }
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.say("quit");
        let deadline = Instant::now() + QUITTING_TIME;
        while self.process.hear(deadline).is_ok() {}
    }
}
