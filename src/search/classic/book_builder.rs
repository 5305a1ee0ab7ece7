//! Filling the book with the solver's own results.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::book::{Book, MAX_PLIES, code};
use super::network::Network;
use super::node::Node;
use super::position::Position;
use super::search::Search;
use crate::search::bits::Bits;
use crate::search::shape::Standard;
use crate::search::{Budget, OutOfMemory};

/// Positions between two saves.
const BATCH: usize = 512;
/// Neighbours in code order share much of their search, so a thread takes several at once.
const RUN: usize = 8;
/// At the deepest ply, a position that takes fewer nodes than this is left to the search.
const CHEAP_NODES: u64 = 4000;

/// How far [`Book::extend`] has come.
#[derive(Clone, Copy, Debug)]
pub struct BookProgress {
    /// The discs in the positions now being solved.
    pub plies: u32,
    /// How many of them are done.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// For each number of discs up to `plies`, the unfinished positions by their codes.
fn levels(plies: u32) -> Vec<BTreeMap<u32, Position<u64>>> {
    let coded = |position: Position<u64>| (code(position.mover, position.filled()), position);
    let children = |position: &Position<u64>| {
        let (position, cells) = (*position, position.playable(Standard) & !position.mover_threats);
        cells.each().map(move |cell| coded(position.play(Standard, cell)))
    };
    let mut levels = vec![BTreeMap::from([coded(Position::default())])];
    for ply in 0..plies as usize {
        levels.push(levels[ply].values().flat_map(children).collect());
    }
    levels
}

impl Book {
    /// Solves the positions of up to `plies` discs (at most 12) that it has not examined yet.
    ///
    /// It uses all cores, each with a table of `table_bytes`, and works from the deepest ply up,
    /// so that each ply stands on the last. `checkpoint` gets the book after every batch.
    pub fn extend<E: From<OutOfMemory>>(
        &mut self,
        plies: u32,
        table_bytes: usize,
        mut checkpoint: impl FnMut(&Self, BookProgress) -> Result<(), E>,
    ) -> Result<(), E> {
        let plies = plies.min(MAX_PLIES);
        let new_search = |_| Search::new(Standard, Network::fitted(), table_bytes).map(Mutex::new);
        let searches =
            (0..rayon::current_num_threads()).map(new_search).collect::<Result<Vec<_>, _>>()?;
        for (ply, level) in levels(plies).into_iter().enumerate().rev() {
            let is_open =
                |(_, position): &(u32, Position<u64>)| Node::new(Standard, *position).is_ok();
            let level: Vec<_> = level.into_iter().filter(is_open).collect();
            let least_nodes = if ply == plies as usize { CHEAP_NODES } else { 0 };
            let start = level.len().min(self.examined[ply] as usize);
            for batch in level[start..].chunks(BATCH) {
                let next_run = AtomicUsize::new(0);
                let found = rayon::broadcast(|thread| {
                    let mut search = searches[thread.index()].lock().expect("no thread panicked");
                    search.set_book(Cow::Owned(self.clone()));
                    let runs = std::iter::from_fn(|| {
                        batch.chunks(RUN).nth(next_run.fetch_add(1, Relaxed))
                    });
                    let entry = |&(code, position): &(u32, Position<u64>)| {
                        let mut budget = Budget::unlimited();
                        let score = search.solve(position, &mut budget).expect("nothing stops it");
                        (budget.spent() >= least_nodes).then_some((code, score as i8))
                    };
                    runs.flatten().filter_map(entry).collect::<Vec<_>>()
                });
                self.entries.extend(found.into_iter().flatten());
                self.entries.sort();
                self.entries.dedup();
                self.examined[ply] += batch.len() as u32;
                let done = self.examined[ply] as usize;
                checkpoint(self, BookProgress { plies: ply as u32, done, total: level.len() })?;
            }
        }
        Ok(())
    }
}
