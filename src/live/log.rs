//! All that one player has done. Every message holds the whole log, so the longest tells all.

use std::fmt::Display;

use super::{Act, Breach};

/// Encrypted twice, as it is when passed on, such a log still fits the 64 KiB that relays allow.
const MOST_BYTES: usize = 24_000;
/// Kept free for the acts that end a game.
const RESERVE: usize = 200;

/// An act. It is written with a comma at its end.
pub trait Entry: Clone + Display {
    fn read(text: &str) -> Option<Self>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log<A = Act> {
    text: String,
    acts: Vec<A>,
}

impl<A> Default for Log<A> {
    fn default() -> Self {
        Self { text: String::new(), acts: Vec::new() }
    }
}

impl<A: Entry> Log<A> {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn acts(&self) -> &[A] {
        &self.acts
    }

    pub fn push(&mut self, act: A) {
        self.text += &act.to_string();
        self.acts.push(act);
    }

    /// Takes in another copy of this log, and says whether that was longer. A refusal changes nothing.
    pub fn extend_to(&mut self, text: &str) -> Result<bool, Breach> {
        if text.len() > MOST_BYTES {
            return Err(Breach::Oversized);
        }
        if !text.ends_with(',') || !text.bytes().all(is_allowed) {
            return Err(Breach::Unreadable);
        }
        if self.text.starts_with(text) {
            return Ok(false);
        }
        let news = text.strip_prefix(&self.text).ok_or(Breach::Contradictory)?;
        let acts: Option<Vec<_>> = news.split_terminator(',').map(A::read).collect();
        self.acts.extend(acts.ok_or(Breach::Unreadable)?);
        self.text += news;
        Ok(true)
    }

    pub fn is_full(&self) -> bool {
        self.text.len() > MOST_BYTES - RESERVE
    }

    pub fn can_take(&self, act: &A) -> bool {
        self.text.len() + act.to_string().len() <= MOST_BYTES - RESERVE
    }

    /// Whether another game is likely to fit.
    pub fn has_room_for_a_game(&self) -> bool {
        self.text.len() < MOST_BYTES * 3 / 4
    }
}

impl Log {
    pub fn name(&self) -> Option<&str> {
        if let Act::Join(name) = self.acts.first()? { Some(name) } else { None }
    }

    /// The acts in one game of the series, counted from 0.
    pub fn game(&self, number: usize) -> &[Act] {
        self.acts.split_inclusive(|act| *act == Act::Rematch).nth(number).unwrap_or_default()
    }

    pub fn has_left(&self) -> bool {
        self.acts.last() == Some(&Act::Leave)
    }
}

/// A log is stored among other words, in a format that ignores case.
fn is_allowed(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b':' | b',' | b'-')
}
