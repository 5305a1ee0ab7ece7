//! The tool's commands for bot writers.

mod engine;
#[cfg(unix)]
mod matches;
mod review;
