//! The referee's commands, which are heard during a search too.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result};

use super::say;
use crate::cli::console::LineReader;
use crate::cli::options::Input;

/// A line in lower case, or `None` at the end of the input.
type Message = Result<Option<String>>;

pub struct Inbox {
    arriving: Receiver<Message>,
    waiting: VecDeque<Message>,
}

impl Inbox {
    pub fn open() -> Result<Self> {
        let (sender, arriving) = mpsc::channel();
        let listen = move || {
            let forward = || {
                let mut lines = LineReader::open(&Input { file: None })?;
                while let Some(line) = lines.next(|| Ok(()))? {
                    sender.send(Ok(Some(line.to_lowercase()))).ok().context("nobody listens")?;
                }
                Ok(None)
            };
            let _ = sender.send(forward());
        };
        thread::Builder::new().spawn(listen).context("cannot start a thread")?;
        Ok(Self { arriving, waiting: VecDeque::new() })
    }

    /// The next command, or `None` after the last.
    pub fn next(&mut self) -> Message {
        if self.waiting.is_empty() {
            self.wait();
        }
        Ok(self.waiting.pop_front().transpose()?.flatten().filter(|line| line != "quit"))
    }

    /// Waits until one more command has come.
    pub fn wait(&mut self) {
        self.waiting.push_back(self.arriving.recv().unwrap_or(Ok(None)));
    }

    /// Whether the search must end now. Of the other commands, only `isready` cannot wait for that.
    pub fn wants_move(&mut self, is_infinite: bool) -> bool {
        self.waiting.extend(self.arriving.try_iter());
        while matches!(self.waiting.front(), Some(Ok(Some(line))) if line == "isready") {
            self.waiting.pop_front();
            // If the output is closed, the answer to `go` finds that out.
            let _ = say("readyok");
        }
        let decide = |message: &Message| match message {
            Ok(Some(line)) => match line.split_whitespace().next() {
                Some("stop" | "quit") => Some(true),
                // A later `stop` is meant for that search, so none will come for this one.
                Some("go") => Some(is_infinite),
                _ => None,
            },
            _ => Some(is_infinite),
        };
        self.waiting.iter().find_map(decide).unwrap_or(false)
    }
}
