//! The positions that wait for threads, and the answers that wait for their turn to be printed.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock};
use std::time::Instant;

use crate::cli::games::Request;

/// Reading pauses while the positions in the queue weigh more than this.
const CAPACITY: usize = 1 << 20;

pub struct Job {
    pub request: Request,
    /// When the first thread began it.
    pub started: OnceLock<Instant>,
    /// The nodes that its threads have reported so far.
    pub nodes: AtomicU64,
    /// Set once it has proved to be worth more than one thread.
    is_long: AtomicBool,
    answer: OnceLock<String>,
}

impl Job {
    pub fn is_answered(&self) -> bool {
        self.answer.get().is_some()
    }

    /// In proportion to its memory.
    fn weight(&self) -> usize {
        self.request.echo.len() + 128
    }
}

struct State {
    /// In the order of the input, from the first whose answer is not printed.
    jobs: VecDeque<Arc<Job>>,
    /// How many of them a thread has taken.
    taken: usize,
    weight: usize,
    idle_threads: usize,
    is_closed: bool,
    output: BufWriter<Stdout>,
    /// Why the output cannot be written. Nothing more is done after that.
    failure: Option<io::Error>,
}

pub struct Queue {
    state: Mutex<State>,
    has_work: Condvar,
    has_room: Condvar,
    /// Held by the one thread that shows its progress.
    pub spotlight: Mutex<()>,
}

impl Queue {
    pub fn new() -> Self {
        let state = State {
            jobs: VecDeque::new(),
            taken: 0,
            weight: 0,
            idle_threads: 0,
            is_closed: false,
            output: BufWriter::new(io::stdout()),
            failure: None,
        };
        Self {
            state: Mutex::new(state),
            has_work: Condvar::new(),
            has_room: Condvar::new(),
            spotlight: Mutex::new(()),
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panicked")
    }

    /// Adds a position, and says whether its answer can still be printed.
    pub fn push(&self, request: Request) -> bool {
        let state = self.has_room.wait_while(self.lock(), |state| state.weight > CAPACITY);
        let mut state = state.expect("no thread panicked");
        if state.failure.is_some() {
            return false;
        }
        let job = Job {
            request,
            started: OnceLock::new(),
            nodes: AtomicU64::new(0),
            is_long: AtomicBool::new(false),
            answer: OnceLock::new(),
        };
        state.weight += job.weight();
        state.jobs.push_back(Arc::new(job));
        if state.idle_threads > 0 {
            self.has_work.notify_one();
        }
        true
    }

    /// No more positions will come.
    pub fn close(&self) {
        self.lock().is_closed = true;
        self.has_work.notify_all();
    }

    /// A job that no thread has, or else the first long one to help with. `None` at the end.
    pub fn take(&self) -> Option<Arc<Job>> {
        let mut state = self.lock();
        loop {
            if let Some(job) = state.jobs.get(state.taken).cloned() {
                state.taken += 1;
                return Some(job);
            }
            let needs_help = |job: &&Arc<Job>| job.is_long.load(Relaxed) && !job.is_answered();
            if let Some(job) = state.jobs.iter().find(needs_help) {
                return Some(job.clone());
            }
            if state.is_closed && state.jobs.is_empty() {
                self.has_work.notify_all();
                return None;
            }
            state.idle_threads += 1;
            state = self.has_work.wait(state).expect("no thread panicked");
            state.idle_threads -= 1;
        }
    }

    /// Calls idle threads to a job that is taking a while, and shows the answers before it.
    pub fn mark_long(&self, job: &Job) {
        if !job.is_long.swap(true, Relaxed) {
            self.print(true);
            self.has_work.notify_all();
        }
    }

    /// The first answer to a job counts.
    pub fn answer(&self, job: &Job, answer: String) {
        if job.answer.set(answer).is_ok() {
            self.print(job.is_long.load(Relaxed));
        }
    }

    /// Prints the answers whose turn has come. They are flushed if someone may be waiting for them.
    fn print(&self, must_flush: bool) {
        let state = &mut *self.lock();
        let was_busy = state.weight > CAPACITY / 2;
        let mut written = Ok(());
        while let Some(answer) = state.jobs.front().and_then(|job| job.answer.get()) {
            written = written.and_then(|()| writeln!(state.output, "{answer}"));
            state.weight -= state.jobs.pop_front().map_or(0, |job| job.weight());
            state.taken -= 1;
        }
        if must_flush || state.jobs.front().is_none_or(|job| job.is_long.load(Relaxed)) {
            written = written.and_then(|()| state.output.flush());
        }
        if let Err(failure) = written {
            state.failure.get_or_insert(failure);
            // An answer is what stops a job's threads.
            state.jobs.drain(..).for_each(|job| _ = job.answer.set(String::new()));
            (state.taken, state.weight) = (0, 0);
        }
        if was_busy && state.weight <= CAPACITY / 2 {
            self.has_room.notify_one();
        }
    }

    /// Whether every answer was printed.
    pub fn finish(self) -> io::Result<()> {
        self.lock().failure.take().map_or(Ok(()), Err)
    }
}
