//! Ordering and finding games by their labels and their text. Reading their moves would take
//! too long with thousands stored.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Entry, Labels, OLD_GAME, Shelf, id_in};
use crate::Record;
use crate::record::Fit;

/// The latest copy of a game.
pub struct Glance<'a> {
    pub id: &'a str,
    pub labels: Labels,
    /// Its text from the link on.
    rest: &'a str,
    is_old: bool,
}

impl Glance<'_> {
    /// A game that was played comes before one that was only looked at.
    fn recency(&self) -> (bool, u64) {
        (!self.labels.is_unplayed, self.labels.time)
    }

    fn link(&self) -> &str {
        self.rest.split_ascii_whitespace().next().unwrap_or_default()
    }

    /// Format 1 stored a game before its first move.
    fn is_empty(&self) -> bool {
        self.is_old && !self.rest.is_empty() && !self.rest.contains("moves=")
    }

    fn may_fit(&self, setup: &str, link: &str) -> bool {
        let shares_line = || link.starts_with(self.link()) || self.rest.starts_with(link);
        let is_one_line = || matches!(&self.rest[self.link().len()..], "\nend\n" | "\n0\n");
        self.rest.starts_with(setup) && (shares_line() || !is_one_line())
    }
}

impl Shelf {
    pub(super) fn glances(&self) -> impl Iterator<Item = Glance<'_>> {
        let mut latest = FxHashMap::<&str, Glance>::default();
        for (name, value) in self.mirror.all() {
            let Some(id) = id_in(name) else { continue };
            let (labels, rest) = Labels::peek(value);
            let glance = Glance { id, labels, rest, is_old: name.starts_with(OLD_GAME) };
            let age = |glance: &Glance| (glance.labels.time, !glance.is_old);
            if latest.get(id).is_none_or(|known| age(known) <= age(&glance)) {
                latest.insert(id, glance);
            }
        }
        latest.into_values()
    }

    /// The time for a change now: after every other, whatever the clock says.
    pub fn next_time(&self, also_after: u64) -> u64 {
        let times = self.glances().map(|glance| glance.labels.time);
        self.mirror.device.now().max(times.fold(also_after, u64::max).saturating_add(1))
    }

    /// The id and the time of the game played last, but for those `passed` over.
    pub fn latest(&self, passed: &[String]) -> Option<(String, Option<u64>)> {
        let others = self.glances().filter(|glance| !passed.iter().any(|id| id == glance.id));
        let latest = others.max_by_key(Glance::recency)?;
        Some((latest.id.into(), (!latest.labels.is_unplayed).then_some(latest.labels.time)))
    }

    /// The ids of all games: the unfinished first, and then the latest first.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = &str> {
        let is_over = |glance: &Glance| match glance.is_old {
            true => self.load(glance.id).ok().flatten().is_some_and(|entry| is_over(&entry.record)),
            false => glance.labels.is_over,
        };
        let games = self.glances().filter(|glance| !glance.is_empty());
        greatest_first(
            games.map(|glance| (!is_over(&glance), glance.labels.time, glance.id)).collect(),
        )
        .map(|(.., id)| id)
    }

    /// The stored game that a link belongs to: one that resumes there, or else the latest that fits.
    pub fn find(&self, linked: &Record) -> Option<(Entry, Fit)> {
        let (setup, link) = (linked.link_with(&[]), linked.link_with(&linked.line()));
        let fitting =
            self.glances().filter(|glance| glance.may_fit(&setup, &link)).filter_map(|glance| {
                let entry = self.load(glance.id).ok()??;
                let fit = entry.record.fit(linked)?;
                Some(((fit == Fit::Resumes, glance.recency()), entry, fit))
            });
        fitting.max_by_key(|(rank, ..)| *rank).map(|(_, entry, fit)| (entry, fit))
    }
}

/// A heap, because usually only the first page of thousands is wanted.
pub(super) fn greatest_first<T: Ord>(mut heap: BinaryHeap<T>) -> impl ExactSizeIterator<Item = T> {
    (0..heap.len()).map(move |_| heap.pop().expect("it has this many"))
}

pub(super) fn is_over(record: &Record) -> bool {
    record.game().is_ok_and(|game| game.status().is_over())
}
