//! The page's session, without a browser.

mod keeping;
mod model;
mod returning;
mod scoring;
mod screens;
mod studies;
mod tab;
mod upgrade;
