//! How a team divides the methods. Threads can share a search, but not a fortress.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A method that is another thread's gets this much less, in case that thread stops.
const LESSER_SHARE: u64 = 16;

/// One thread's place in its team.
#[derive(Clone)]
pub(super) struct Role {
    index: usize,
    /// For each thread, a hash of the position that it is working on, or 0.
    positions: Arc<[AtomicU64]>,
}

impl Role {
    pub fn first_of(threads: usize) -> Self {
        Self { index: 0, positions: (0..threads).map(|_| AtomicU64::new(0)).collect() }
    }

    pub fn next(&self) -> Self {
        Self { index: self.index + 1, ..self.clone() }
    }

    pub fn work_on(&self, position: u64) {
        self.positions[self.index].store(position, Relaxed);
    }

    /// The nodes for the search and for the prover of the first or the second attack.
    ///
    /// Of the threads on one position, the first two take a prover each. All others only search.
    pub fn allowances(&self, attack: usize, allowance: u64) -> [u64; 2] {
        let own = self.positions[self.index].load(Relaxed);
        let count =
            |threads: &[AtomicU64]| threads.iter().filter(|at| at.load(Relaxed) == own).count();
        let (rank, lesser) = (count(&self.positions[..self.index]), allowance / LESSER_SHARE);
        match count(&self.positions) {
            1 => [allowance, allowance],
            _ if rank == attack => [lesser, allowance],
            _ => [allowance, lesser],
        }
    }
}
