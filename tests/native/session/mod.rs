//! The page's session, without a browser.

mod keeping;
mod model;
mod scoring;
mod screens;
mod tab;
mod upgrade;
