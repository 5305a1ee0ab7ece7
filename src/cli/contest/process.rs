//! A conversation with a program that may do anything. It never blocks past a deadline.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupt;

/// The most that a program may print in answer to one request.
pub const MOST_BYTES: usize = 1 << 20;
/// The lines that may wait to be heard. A program that prints more has to wait too.
const BACKLOG: usize = 16;
/// How much of a program's standard error is kept: enough for a message and its stack trace.
const COMPLAINTS: usize = 15;
const COMPLAINT_LENGTH: usize = 200;
/// The wait between two looks at the program and at Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How long the parts of an ending may lag: the output's end, the exit and the error message.
const ENDING_TIME: Duration = Duration::from_millis(200);

/// Why no line came.
pub enum Silence {
    /// The deadline passed, or the match is interrupted.
    Late,
    Flood,
    /// What the program did, as the predicate of a sentence.
    Ended(String),
}

/// A program and all that it starts, which end when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // It fails if they have all ended already.
        let _ = self.0.kill();
    }
}

pub struct Process {
    family: Family,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    bytes_heard: usize,
    /// The last lines of its standard error.
    complaints: Arc<Mutex<VecDeque<String>>>,
    complaint_reader: JoinHandle<()>,
}

/// Lines with their endings. One that is too long comes in pieces.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = reader.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line);
        (length.ok()? > 0).then_some(line)
    })
}

impl Process {
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        command.wrap(cfg_select! {
            unix => process_wrap::std::ProcessGroup::leader(),
            windows => process_wrap::std::JobObject,
        });
        let mut family = Family(command.spawn()?);
        let child = &mut family.0;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three are piped")
        };

        let (input, requests) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || requests.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        let (answers, output) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new()
            .spawn(move || lines(stdout).try_for_each(|line| answers.send(line)))?;
        let complaints = Arc::new(Mutex::new(VecDeque::new()));
        let kept = complaints.clone();
        let complaint_reader = thread::Builder::new().spawn(move || {
            for line in lines(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                let line = String::from_utf8_lossy(line.trim_ascii());
                let printable = line.chars().filter(|c| !c.is_control());
                let mut kept = kept.lock().unwrap();
                if kept.len() == COMPLAINTS {
                    kept.pop_front();
                }
                kept.push_back(printable.take(COMPLAINT_LENGTH).collect());
            }
        })?;
        Ok(Self { family, input, output, bytes_heard: 0, complaints, complaint_reader })
    }

    /// Sends lines. If the program has stopped reading, the lack of an answer shows it.
    pub fn say(&mut self, lines: &str) {
        self.bytes_heard = 0;
        let _ = self.input.send(format!("{lines}\n"));
    }

    pub fn hear(&mut self, deadline: Instant) -> Result<String, Silence> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || interrupt::has_come() {
                // A child of the program may hold its output open after it has gone.
                return Err(self.exit().map_or(Silence::Late, Silence::Ended));
            }
            match self.output.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => {
                    self.bytes_heard += line.len();
                    let is_flood = self.bytes_heard > MOST_BYTES;
                    let text = || String::from_utf8_lossy(&line).into();
                    return if is_flood { Err(Silence::Flood) } else { Ok(text()) };
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended(self.ending())),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The end of its standard error, with each line indented on a new one.
    pub fn complaints(&self) -> String {
        self.complaints.lock().unwrap().iter().flat_map(|line| ["\n  ", line]).collect()
    }

    fn exit(&mut self) -> Option<String> {
        Some(format!("ended ({})", self.family.0.try_wait().ok()??))
    }

    /// What became of a program whose output has ended.
    fn ending(&mut self) -> String {
        let deadline = Instant::now() + ENDING_TIME;
        while !(self.complaint_reader.is_finished() && self.exit().is_some())
            && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(1));
        }
        self.exit().unwrap_or_else(|| "closed its output".into())
    }
}
