//! What the tool tells the person watching, on standard error.

use std::fmt::Arguments;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::console::printable;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: Arguments) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// A bar that shows on a terminal only.
pub fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
