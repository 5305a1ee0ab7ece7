//! A player's own mistakes, which come back at growing intervals until they get them right.

use std::fmt;
use std::str::FromStr;

use super::{Mergeable, PRACTICE, Ranked, Store};

/// The days until a position comes again, after each right answer in a row. One more ends it.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    /// In days since 1970.
    pub due: u32,
    /// The right answers in a row.
    streak: u8,
    /// That of the mistake, from 0.
    pub column: u8,
}

impl FromStr for Card {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let (due, (streak, column)) =
                text.split_once('-').and_then(|(a, b)| Some((a, b.split_once('-')?)))?;
            Some(Self {
                due: due.parse().ok()?,
                streak: streak.parse().ok()?,
                column: column.parse().ok()?,
            })
        };
        read().ok_or(())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.due, self.streak, self.column)
    }
}

impl Card {
    fn is_due(self, today: u32) -> bool {
        usize::from(self.streak) <= INTERVALS.len() && self.due <= today
    }
}

impl Store {
    /// A position that is there already keeps its progress.
    pub fn add_practice(&mut self, link: &str, column: usize) {
        let id = link.to_ascii_lowercase();
        if !self.has(PRACTICE, &id) {
            let value = Card { due: self.device.today(), streak: 0, column: column as u8 };
            let _ = self.put(PRACTICE, &id, &Ranked { rank: 0, value });
        }
    }

    /// Each with the link of its position, the longest overdue first.
    pub fn due_practice(&self) -> Vec<(Card, &str)> {
        let read = |(link, text)| Some((Ranked::<Card>::parse(text).ok()?.value, link));
        let mut cards: Vec<_> = self.texts(PRACTICE.any.prefix).filter_map(read).collect();
        cards.retain(|(card, _)| card.is_due(self.device.today()));
        cards.sort();
        cards
    }

    /// Only the first try on a day that it is due counts.
    pub fn note_practice(&mut self, link: &str, is_right: bool) {
        let (id, today) = (link.to_ascii_lowercase(), self.device.today());
        let due = self.find(PRACTICE, &id).filter(|known| known.value.is_due(today));
        let Some(Ranked { rank, value: card }) = due else { return };
        let (streak, wait) = match is_right {
            true => (card.streak + 1, *INTERVALS.get(usize::from(card.streak)).unwrap_or(&0)),
            false => (0, 1),
        };
        let value = Card { due: today + wait, streak, ..card };
        let _ = self.put(PRACTICE, &id, &Ranked { rank: rank.saturating_add(1), value });
    }
}
