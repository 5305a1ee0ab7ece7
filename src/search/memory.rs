//! Large zeroed blocks of memory, which threads read and write at random.

use std::ops::Range;
use std::sync::atomic::AtomicU64;

/// The system refused the memory for a solver's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for the solver's tables")]
pub struct OutOfMemory;

#[derive(Default)]
#[repr(C, align(64))]
struct CacheLine([AtomicU64; 8]);

cfg_select! {
    target_os = "linux" => {
        /// On Linux the block asks for huge pages, which spares most random reads a page-table walk.
        pub(super) struct Block {
            memory: memmap2::MmapRaw,
        }

        impl Block {
            pub fn reserve(bytes: usize) -> Result<Self, OutOfMemory> {
                let memory = memmap2::MmapMut::map_anon(bytes).map_err(|_| OutOfMemory)?;
                // Only a hint: the table works without.
                let _ = memory.advise(memmap2::Advice::HugePage);
                Ok(Self { memory: memory.into() })
            }

            /// The system zeroes each page at its first use, so the block is whole from the start.
            pub fn grow(&mut self, _: usize) {}

            #[inline(always)]
            fn lines(&self) -> &[CacheLine] {
                let lines = self.memory.len() / size_of::<CacheLine>();
                // SAFETY: the mapping is private, zeroed, aligned to a page, and only reached through here.
                unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), lines) }
            }
        }
    }
    _ => {
        /// Elsewhere the block writes its own zeros, a piece at a time, so that a clock can be obeyed.
        pub(super) struct Block {
            memory: Vec<CacheLine>,
        }

        impl Block {
            pub fn reserve(bytes: usize) -> Result<Self, OutOfMemory> {
                let mut memory = Vec::new();
                memory.try_reserve_exact(bytes / size_of::<CacheLine>()).map_err(|_| OutOfMemory)?;
                Ok(Self { memory })
            }

            /// Makes the first `bytes` of what was reserved usable.
            pub fn grow(&mut self, bytes: usize) {
                self.memory.resize_with(bytes / size_of::<CacheLine>(), CacheLine::default);
            }

            #[inline(always)]
            fn lines(&self) -> &[CacheLine] {
                &self.memory
            }
        }
    }
}

impl Block {
    /// The part that is usable so far.
    #[inline(always)]
    pub fn words(&self) -> &[AtomicU64] {
        let lines = self.lines();
        let words = size_of_val(lines) / size_of::<AtomicU64>();
        // SAFETY: a cache line is an array of words, with no padding.
        unsafe { std::slice::from_raw_parts(lines.as_ptr().cast(), words) }
    }

    /// Zeroes some words of a block that is not shared. Unlike atomic stores, this spares the cache.
    pub fn zero(&mut self, words: Range<usize>) {
        let words = &self.words()[words];
        // SAFETY: atomics may be written through a shared reference, and nobody else has the block.
        unsafe { words.as_ptr().cast_mut().write_bytes(0, words.len()) }
    }
}

/// Starts to fetch `item` into the cache, on processors that can.
#[inline(always)]
pub(super) fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch of any address affects only timing, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(item.cast());
    }
    let _ = item;
}
