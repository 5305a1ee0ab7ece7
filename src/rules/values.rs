//! The values that a setting takes, and how they are read.

use std::fmt;

use strum::VariantArray;

use super::words;

/// What a [`Setting`](super::Setting) may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// One of these names.
    Choices(Vec<&'static str>),
    /// A whole number in a range.
    Numbers {
        /// The smallest.
        least: usize,
        /// The largest.
        most: usize,
        /// Whether 0 is allowed too, and switches the rule off.
        can_be_off: bool,
    },
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Choices(names) => write!(f, "one of {}", names.join(", ")),
            Self::Numbers { least, most, can_be_off } => {
                let off = if *can_be_off { "0 (off) or " } else { "" };
                write!(f, "{off}a whole number from {least} to {most}")
            }
        }
    }
}

/// The limits of a setting whose type is `T`.
pub(super) trait Limits<T> {
    fn allows(&self, value: T) -> bool;
    fn read(&self, text: &str) -> Option<T>;
    fn values(&self) -> Values;
}

/// Any variant of an enum.
pub(super) struct Any;

impl<T: VariantArray + Copy + Into<&'static str>> Limits<T> for Any {
    fn allows(&self, _: T) -> bool {
        true
    }

    fn read(&self, text: &str) -> Option<T> {
        words::find(text)
    }

    fn values(&self) -> Values {
        Values::Choices(words::names::<T>())
    }
}

pub(super) struct Range {
    least: usize,
    most: usize,
    can_be_off: bool,
}

impl Range {
    pub const fn new(least: usize, most: usize) -> Self {
        Self { least, most, can_be_off: false }
    }

    /// 0, or any count from `least`.
    pub const fn off_or_from(least: usize) -> Self {
        Self { least, most: u32::MAX as usize, can_be_off: true }
    }
}

impl Limits<usize> for Range {
    fn allows(&self, number: usize) -> bool {
        (self.least..=self.most).contains(&number) || (self.can_be_off && number == 0)
    }

    fn read(&self, text: &str) -> Option<usize> {
        text.trim().parse().ok().filter(|&number| self.allows(number))
    }

    fn values(&self) -> Values {
        Values::Numbers { least: self.least, most: self.most, can_be_off: self.can_be_off }
    }
}
