//! The page's session, without a browser.

mod coaching;
mod identity;
mod imports;
mod keeping;
mod merging;
mod model;
mod returning;
mod scoring;
mod screens;
mod studies;
mod study_copies;
pub mod tab;
mod upgrade;
