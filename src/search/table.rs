//! The transposition table of both solvers. Threads share it, and none ever waits for another.
//!
//! A key is scrambled one-to-one. Its high bits choose a bucket and the entry keeps the rest, so
//! a hit is never a false one. An entry's head is one atomic word: some of that rest, then 5 bits
//! of work, then the value. A key of more than 64 bits goes on in a second word, the tail. A thread
//! takes the head away while it reads or writes the tail, so nobody sees halves of two entries.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::bits::Bits;
use super::memory::{Block, OutOfMemory, prefetch};
use super::{Budget, Stopped};

/// The bits of a stored value.
pub(super) const VALUE_BITS: u32 = 14;
const WORK_BITS: u32 = 5;
const DATA_BITS: u32 = VALUE_BITS + WORK_BITS;
const WAYS: usize = 4;
/// A head that a thread has taken away. It shows no work, as no entry does, and no value.
const TAKEN: u64 = u64::MAX << DATA_BITS;
/// The words that are zeroed between two looks at the clock.
const WORDS_AT_ONCE: usize = 1 << 17;

/// Where a key lives in a [`TranspositionTable`].
#[derive(Clone, Copy, Default)]
pub(super) struct Slot<B> {
    pub bucket: usize,
    tag: B,
}

/// Maps keys to values other than 0, and forgets first what took the least work to find.
pub(super) struct TranspositionTable<B> {
    memory: Arc<Block>,
    buckets: u64,
    unused_key_bits: u32,
    /// How many words at the start still hold what is to be forgotten.
    stale_words: usize,
    /// Starts true, so that the first `clear` has the system map every page.
    is_used: bool,
    is_shared: bool,
    word: PhantomData<B>,
}

impl<B: Bits> TranspositionTable<B> {
    const HAS_TAILS: bool = B::BITS > u64::BITS;
    const BUCKET_BYTES: usize = size_of::<[B; WAYS]>();
    const BUCKET_WORDS: usize = Self::BUCKET_BYTES / size_of::<u64>();

    /// The fewest bytes that keep keys of `key_bits` apart: at most 32 MiB.
    pub fn least_bytes(key_bits: u32) -> usize {
        Self::BUCKET_BYTES << Self::implied_bits(B::BITS - key_bits).max(1)
    }

    /// How many high bits of a scrambled key make way for the data, and are told by the bucket.
    #[inline(always)]
    fn implied_bits(unused_key_bits: u32) -> u32 {
        DATA_BITS.saturating_sub(unused_key_bits)
    }

    /// A table of `bytes`, or of [`Self::least_bytes`] if that is more.
    pub fn new(bytes: usize, key_bits: u32) -> Result<Self, OutOfMemory> {
        let bytes = bytes.max(Self::least_bytes(key_bits));
        let buckets = (bytes / Self::BUCKET_BYTES).min(1 << 31) & !1;
        Ok(Self {
            memory: Arc::new(Block::reserve(buckets * Self::BUCKET_BYTES)?),
            buckets: buckets as u64,
            unused_key_bits: B::BITS - key_bits,
            stale_words: 0,
            is_used: true,
            is_shared: false,
            word: PhantomData,
        })
    }

    /// The most entries that it holds.
    pub fn capacity(&self) -> usize {
        self.buckets as usize * WAYS
    }

    /// The same table, for another thread.
    pub fn share(&mut self) -> Self {
        let _ = self.prepare(&mut Budget::unlimited());
        self.is_shared = true;
        Self { memory: self.memory.clone(), ..*self }
    }

    /// This must succeed before each search that uses the table.
    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let words = self.buckets as usize * Self::BUCKET_WORDS;
        while self.stale_words > 0 || self.memory.words().len() < words {
            if budget.has_ended() {
                return Err(Stopped);
            }
            self.wipe(WORDS_AT_ONCE);
            if let Some(memory) = Arc::get_mut(&mut self.memory) {
                memory.grow(words.min(memory.words().len() + WORDS_AT_ONCE) * size_of::<u64>());
            }
        }
        self.is_used = true;
        Ok(())
    }

    /// Zeroes up to this many of the stale words.
    fn wipe(&mut self, words: usize) {
        let end = self.stale_words;
        self.stale_words = end.saturating_sub(words);
        if let Some(memory) = Arc::get_mut(&mut self.memory) {
            return memory.zero(self.stale_words..end);
        }
        for bucket in self.memory.words()[self.stale_words..end].chunks(Self::BUCKET_WORDS) {
            for head in &bucket[..WAYS] {
                if !Self::HAS_TAILS || self.take(head, head.load(Relaxed)) {
                    head.store(0, Release);
                }
            }
        }
    }

    /// Has the next [`Self::prepare`] forget every entry.
    pub fn forget(&mut self) {
        if std::mem::take(&mut self.is_used) || self.is_shared {
            self.stale_words = self.memory.words().len();
        }
    }

    /// Forgets every entry now.
    pub fn clear(&mut self) {
        self.forget();
        self.wipe(usize::MAX);
    }

    /// The heads of a bucket, and then any tails.
    #[inline(always)]
    fn bucket(&self, index: usize) -> &[AtomicU64] {
        &self.memory.words()[index * Self::BUCKET_WORDS..][..Self::BUCKET_WORDS]
    }

    /// Finds the slot of `key` and starts to fetch it.
    #[inline(always)]
    pub fn locate(&self, key: B) -> Slot<B> {
        let scrambled = (key << self.unused_key_bits).scramble();
        let bucket = (((scrambled.high_word() >> 32) * self.buckets) >> 32) as usize;
        prefetch(self.memory.words().as_ptr().wrapping_add(bucket * Self::BUCKET_WORDS));
        Slot { bucket, tag: scrambled << Self::implied_bits(self.unused_key_bits) }
    }

    /// The value in `slot`, or 0.
    #[inline(always)]
    pub fn get(&self, slot: Slot<B>) -> u32 {
        let bucket = self.bucket(slot.bucket);
        let mut found = (0, 0);
        for (way, head) in bucket[..WAYS].iter().enumerate() {
            let head = head.load(Relaxed);
            found = std::hint::select_unpredictable(slot.fits(head), (way, head), found);
        }
        let (way, head) = found;
        let value = head as u32 & ((1 << VALUE_BITS) - 1);
        if Self::HAS_TAILS && value != 0 {
            if !self.take(&bucket[way], head) {
                return 0;
            }
            let is_same_key = bucket[WAYS + way].load(Relaxed) == slot.tail();
            if self.is_shared {
                bucket[way].store(head, Release);
            }
            return if is_same_key { value } else { 0 };
        }
        value
    }

    /// Stores a value that took `nodes` to find.
    #[inline(always)]
    pub fn put(&self, slot: Slot<B>, value: u32, nodes: u64) {
        debug_assert!(value >> VALUE_BITS == 0);
        let bucket = self.bucket(slot.bucket);
        let worth = |way: usize| {
            let head = bucket[way].load(Relaxed);
            let work = head as usize >> VALUE_BITS & ((1 << WORK_BITS) - 1);
            if slot.fits(head) { way } else { (work + 1) * WAYS + way }
        };
        let way = (0..WAYS).map(worth).fold(usize::MAX, usize::min) % WAYS;
        if Self::HAS_TAILS {
            if !self.take(&bucket[way], bucket[way].load(Relaxed)) {
                return;
            }
            bucket[WAYS + way].store(slot.tail(), Relaxed);
        }
        let work = (u64::BITS - nodes.leading_zeros()).clamp(1, (1 << WORK_BITS) - 1);
        bucket[way].store(slot.head() | u64::from(work << VALUE_BITS | value), Release);
    }

    /// Whether this thread now has the entry whose head it has `seen` to itself.
    #[inline(always)]
    fn take(&self, head: &AtomicU64, seen: u64) -> bool {
        !self.is_shared
            || seen != TAKEN && head.compare_exchange(seen, TAKEN, Acquire, Relaxed).is_ok()
    }
}

impl<B: Bits> Slot<B> {
    /// The tag's high bits. Its low [`DATA_BITS`] are zeros, so a wide one has 64 more.
    #[inline(always)]
    fn head(self) -> u64 {
        self.tag.high_word() >> DATA_BITS << DATA_BITS
    }

    #[inline(always)]
    fn tail(self) -> u64 {
        (self.tag >> DATA_BITS).low_word()
    }

    #[inline(always)]
    fn fits(self, head: u64) -> bool {
        (head ^ self.tag.high_word()) >> DATA_BITS == 0
    }
}
