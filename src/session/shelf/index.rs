//! Ordering and finding games by their labels and their text. Reading their moves would take
//! too long with thousands stored.

use std::collections::BinaryHeap;
use std::collections::hash_map::Entry as Slot;

use rustc_hash::FxHashMap;

use super::{Entry, Labels, OLD_GAME, RECORD, Shelf, id_in, name};
use crate::Record;
use crate::record::Fit;

/// Twice as long as relays are asked to keep an event, in milliseconds.
const LIVE_FOR: u64 = 60 * 24 * 60 * 60 * 1000;

/// What is known of a game without reading its moves.
pub struct Glance {
    /// Those of its latest copy, but with the result of any.
    pub labels: Labels,
    is_old: bool,
}

pub type Index = FxHashMap<String, Glance>;

impl Glance {
    /// A game that was played comes before one that was only looked at.
    fn recency(&self) -> (bool, u64) {
        (!self.labels.is_unplayed, self.labels.time)
    }
}

/// Takes one copy of a game into account.
fn enter(index: &mut Index, name: &str, value: &str) {
    let Some(id) = id_in(name) else { return };
    let mut glance = Glance { labels: Labels::peek(value), is_old: name.starts_with(OLD_GAME) };
    match index.entry(id.into()) {
        Slot::Vacant(slot) => _ = slot.insert(glance),
        Slot::Occupied(slot) => {
            let (known, age) =
                (slot.into_mut(), |glance: &Glance| (glance.labels.time, !glance.is_old));
            if age(known) <= age(&glance) {
                std::mem::swap(known, &mut glance);
            }
            known.labels.outcome = known.labels.outcome.take().or(glance.labels.outcome);
        }
    }
}

impl Shelf {
    pub(super) fn index_all(&mut self) {
        self.index =
            Index::with_capacity_and_hasher(self.mirror.all().size_hint().0, Default::default());
        self.mirror.all().for_each(|(name, value)| enter(&mut self.index, name, value));
    }

    /// To be called after any copy of a game has changed.
    pub(super) fn reindex(&mut self, id: &str) {
        self.index.remove(id);
        for name in [name(RECORD, id), name(OLD_GAME, id)] {
            self.mirror.copies(&name).for_each(|value| enter(&mut self.index, &name, value));
        }
    }

    /// The time for a change now: after every other, whatever the clock says.
    pub fn next_time(&self, also_after: u64) -> u64 {
        let times = self.index.values().map(|glance| glance.labels.time);
        self.now().max(times.fold(also_after, u64::max).saturating_add(1))
    }

    /// The id of the game played last, but for those `passed` over, and its time if it was played.
    pub fn latest(&self, passed: &[String]) -> Option<(String, Option<u64>)> {
        let others = self
            .index
            .iter()
            .filter(|(id, glance)| glance.labels.is_for_the_table() && !passed.contains(id));
        let (id, Glance { labels, .. }) = others.max_by_key(|(_, glance)| glance.recency())?;
        Some((id.clone(), (!labels.is_unplayed).then_some(labels.time)))
    }

    pub fn is_live(&self, id: &str) -> bool {
        self.index.get(id).is_some_and(|glance| glance.labels.live.is_some())
    }

    /// The live games that go on, and that relays may still have news of.
    pub fn live_games(&self) -> impl Iterator<Item = (&str, &Labels)> {
        let oldest = self.now().saturating_sub(LIVE_FOR);
        let games = self.index.iter().map(|(id, glance)| (id.as_str(), &glance.labels));
        games.filter(move |(_, labels)| {
            labels.live.is_some() && !labels.is_over && labels.time > oldest
        })
    }

    pub fn latest_live_games(&self, most: usize) -> Vec<String> {
        let games = self.live_games().map(|(id, labels)| ((true, labels.time), id));
        greatest_first(games.collect()).take(most).map(|(_, id)| id.into()).collect()
    }

    /// The ids of all games: the unfinished first, and then the latest first.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = &str> {
        let rank = |id: &str, Glance { labels, is_old }: &Glance| {
            // Format 1 has no labels, and stored a game before its first move.
            let old = is_old.then(|| self.load(id).ok()?).flatten().map(|entry| entry.record);
            let is_open = old.as_ref().map_or(!labels.is_over, |record| !is_over(record));
            old.is_none_or(|record| record.move_count() > 0).then_some((is_open, labels.time))
        };
        let games =
            self.index.iter().filter_map(|(id, glance)| Some((rank(id, glance)?, id.as_str())));
        greatest_first(games.collect()).map(|(_, id)| id)
    }

    /// The stored game that a link belongs to: one that resumes there, or else the latest that fits.
    pub fn find(&self, linked: &Record) -> Option<(Entry, Fit)> {
        let may_fit = linked.may_fit();
        let fitting = self.mirror.all().filter_map(|(name, value)| {
            let id = id_in(name).filter(|_| may_fit(value))?;
            let entry = self.load(id).ok()?.filter(|entry| entry.labels.is_for_the_table())?;
            let fit = entry.record.fit(linked)?;
            Some(((fit == Fit::Resumes, self.index.get(id)?.recency()), entry, fit))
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
