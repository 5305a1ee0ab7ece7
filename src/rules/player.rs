//! The players and their turn order.

use std::fmt;
use std::num::NonZeroU8;

const MARKS: &[u8; 8] = b"XOABCDEF";

/// One of up to eight players, numbered from 1 and marked `X O A B C D E F`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Player(NonZeroU8);

impl Player {
    /// The first player.
    pub const X: Self = Self(NonZeroU8::MIN);
    /// The second player.
    pub const O: Self = Self(NonZeroU8::MIN.saturating_add(1));
    /// The most players in a game.
    pub const MAX_COUNT: usize = MARKS.len();

    /// The player with this number, 1 to 8.
    pub fn from_number(number: usize) -> Option<Self> {
        (1..=Self::MAX_COUNT).contains(&number).then(|| Self::from_index(number - 1))
    }

    /// The player with this mark, in either case.
    pub fn from_mark(mark: char) -> Option<Self> {
        let same = |&known: &u8| mark.eq_ignore_ascii_case(&known.into());
        MARKS.iter().position(same).map(Self::from_index)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The first `count` players, in turn order.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self::from_index)
    }

    /// The place in turn order, from 0.
    pub(crate) fn index(self) -> usize {
        usize::from(self.number() - 1)
    }

    /// 1 to 8.
    pub fn number(self) -> u8 {
        self.0.get()
    }

    /// The letter that stands for this player in text.
    pub fn mark(self) -> char {
        MARKS[self.index()].into()
    }

    /// What stands for a cell in text.
    pub(crate) fn mark_or_dot(disc: Option<Self>) -> char {
        disc.map_or('.', Self::mark)
    }

    /// Who moves next in a game of `players`.
    pub fn next(self, players: usize) -> Self {
        let next = usize::from(self.number());
        Self::from_index(if next < players { next } else { 0 })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.mark().fmt(f)
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
