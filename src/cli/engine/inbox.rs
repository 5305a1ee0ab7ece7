//! The referee's commands, which are heard during a search too.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};

use super::say;
use crate::cli::console::{LineReader, TooLong};
use crate::cli::options::Input;

pub enum Message {
    /// A line in lower case.
    Command(String),
    TooLong,
    /// The last one, with the cause if the input could not be read to its end.
    End(Result<()>),
}

impl Message {
    fn first_word(&self) -> Option<&str> {
        let Self::Command(line) = self else { return None };
        line.split_whitespace().next()
    }

    /// Whether this ends a search, or `None` if a later message decides that.
    fn ends_search(&self, is_infinite: bool) -> Option<bool> {
        match (self, self.first_word()) {
            (_, Some("stop" | "quit")) => Some(true),
            // A later `stop` is meant for a later search, so none will come for this one.
            (Self::End(_), _) | (_, Some("go")) => Some(is_infinite),
            _ => None,
        }
    }
}

pub struct Inbox {
    arriving: Receiver<Message>,
    waiting: VecDeque<Message>,
}

/// Sends each line of standard input.
fn forward(sender: &Sender<Message>) -> Result<()> {
    let mut lines = LineReader::open(&Input { file: None })?;
    loop {
        let message = match lines.next_lossy() {
            Ok(Some(line)) => Message::Command(line.to_lowercase()),
            Ok(None) => return Ok(()),
            Err(error) if error.is::<TooLong>() => Message::TooLong,
            Err(error) => return Err(error),
        };
        sender.send(message).ok().context("nobody listens")?;
    }
}

impl Inbox {
    pub fn open() -> Result<Self> {
        let (sender, arriving) = mpsc::channel();
        let listen = move || _ = sender.send(Message::End(forward(&sender)));
        thread::Builder::new().spawn(listen).context("cannot start a thread")?;
        Ok(Self { arriving, waiting: VecDeque::new() })
    }

    pub fn next(&mut self) -> Message {
        match self.waiting.pop_front().unwrap_or_else(|| self.receive()) {
            Message::Command(line) if line == "quit" => Message::End(Ok(())),
            message => message,
        }
    }

    /// Waits until one more message has come.
    pub fn wait(&mut self) {
        self.waiting.push_back(self.receive());
    }

    fn receive(&self) -> Message {
        self.arriving.recv().unwrap_or(Message::End(Ok(())))
    }

    /// Whether the search must end now. It answers each `isready` that came during that search.
    pub fn wants_move(&mut self, is_infinite: bool) -> bool {
        self.waiting.extend(self.arriving.try_iter());
        let mut ends = None;
        self.waiting.retain(|message| {
            ends = ends.or_else(|| message.ends_search(is_infinite));
            let is_due = ends.is_none() && message.first_word() == Some("isready");
            if is_due {
                // If the output is closed, the answer to `go` finds that out.
                let _ = say("readyok");
            }
            !is_due
        });
        ends.unwrap_or(false)
    }
}
