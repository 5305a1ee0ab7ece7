//! The transposition table of both solvers.
//!
//! A key is scrambled one-to-one. Its high bits choose a bucket and the entry keeps the rest, so
//! a hit is never a false one. An entry is one word: that rest, then 5 bits of work, then the value.

use std::marker::PhantomData;

use super::bits::Bits;
use super::memory::{Block, OutOfMemory, prefetch};
use super::{Budget, Stopped};

/// The bits of a stored value.
pub(super) const VALUE_BITS: u32 = 14;
const WORK_BITS: u32 = 5;
const DATA_BITS: u32 = VALUE_BITS + WORK_BITS;
const WAYS: usize = 4;

/// Where a key lives in a [`Table`].
#[derive(Clone, Copy, Default)]
pub(super) struct Slot<B> {
    bucket: usize,
    tag: B,
}

/// Maps keys to values other than 0, and forgets first what took the least work to find.
pub(super) struct Table<B> {
    memory: Block,
    buckets: u64,
    unused_key_bits: u32,
    /// Starts false, so that the first `clear` has the system map every page.
    is_clear: bool,
    word: PhantomData<B>,
}

impl<B: Bits> Table<B> {
    /// The fewest bytes that keep keys of `key_bits` apart: at most 32 MiB.
    pub fn least_bytes(key_bits: u32) -> usize {
        size_of::<[B; WAYS]>() << Self::implied_bits(B::BITS - key_bits).max(1)
    }

    /// How many high bits of a scrambled key make way for the data, and are told by the bucket.
    #[inline(always)]
    fn implied_bits(unused_key_bits: u32) -> u32 {
        DATA_BITS.saturating_sub(unused_key_bits)
    }

    /// A table of `bytes`, or of [`Self::least_bytes`] if that is more.
    pub fn new(bytes: usize, key_bits: u32) -> Result<Self, OutOfMemory> {
        let bucket_bytes = size_of::<[B; WAYS]>();
        let buckets = (bytes.max(Self::least_bytes(key_bits)) / bucket_bytes).min(1 << 31) & !1;
        Ok(Self {
            memory: Block::reserve(buckets * bucket_bytes)?,
            buckets: buckets as u64,
            unused_key_bits: B::BITS - key_bits,
            is_clear: false,
            word: PhantomData,
        })
    }

    /// This must have succeeded once before a search uses the table.
    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        self.memory.prepare(budget)
    }

    /// Forgets every entry. A table that was not prepared stays so.
    pub fn clear(&mut self) {
        if !std::mem::replace(&mut self.is_clear, true) {
            self.memory.items_mut::<u64>().fill(0);
        }
    }

    /// Finds the slot of `key` and starts to fetch it.
    #[inline(always)]
    pub fn locate(&self, key: B) -> Slot<B> {
        let scrambled = (key << self.unused_key_bits).scramble();
        let bucket = (((scrambled >> (B::BITS - 32)).low_word() * self.buckets) >> 32) as usize;
        prefetch(&self.memory.items::<[B; WAYS]>()[bucket]);
        Slot { bucket, tag: scrambled << Self::implied_bits(self.unused_key_bits) }
    }

    /// The value in `slot`, or 0.
    #[inline(always)]
    pub fn get(&self, slot: Slot<B>) -> u32 {
        let bucket = &self.memory.items::<[B; WAYS]>()[slot.bucket];
        let found =
            bucket.iter().fold(B::NONE, |found, &entry| found | entry.when(slot.holds(entry)));
        found.low_word() as u32 & ((1 << VALUE_BITS) - 1)
    }

    /// Stores a value that took `nodes` to find.
    #[inline(always)]
    pub fn put(&mut self, slot: Slot<B>, value: u32, nodes: u64) {
        self.is_clear = false;
        debug_assert!(value >> VALUE_BITS == 0);
        let bucket = &mut self.memory.items_mut::<[B; WAYS]>()[slot.bucket];
        let worth = |way: usize| {
            let work = bucket[way].low_word() as usize >> VALUE_BITS & ((1 << WORK_BITS) - 1);
            if slot.holds(bucket[way]) { way } else { (work + 1) * WAYS + way }
        };
        let way = (0..WAYS).map(worth).fold(usize::MAX, usize::min) % WAYS;
        let work = (u64::BITS - nodes.leading_zeros()).clamp(1, (1 << WORK_BITS) - 1);
        bucket[way] = slot.tag | B::from(work << VALUE_BITS | value);
    }
}

impl<B: Bits> Slot<B> {
    #[inline(always)]
    fn holds(self, entry: B) -> bool {
        !((entry ^ self.tag) >> DATA_BITS).any()
    }
}
