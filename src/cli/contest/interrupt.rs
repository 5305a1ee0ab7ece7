//! Ctrl-C, and other requests to end, as a flag: the programs must be stopped before the tool is.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub fn catch() -> Result<()> {
    ctrlc::set_handler(|| HAS_COME.store(true, Ordering::Relaxed)).context("cannot catch Ctrl-C")
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

pub fn check() -> Result<()> {
    anyhow::ensure!(!has_come(), "the match was interrupted");
    Ok(())
}
