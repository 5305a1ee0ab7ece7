//! Large zeroed blocks of memory, read at random. Each must be prepared before it is used.

use super::{Budget, Stopped};

/// The system refused the memory for a solver's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for the solver's tables")]
pub struct OutOfMemory;

/// On Linux the block asks for huge pages, which spares most random reads a page-table walk.
#[cfg(target_os = "linux")]
pub(super) struct Block {
    memory: memmap2::MmapMut,
}

#[cfg(target_os = "linux")]
impl Block {
    pub fn reserve(bytes: usize) -> Result<Self, OutOfMemory> {
        let memory = memmap2::MmapMut::map_anon(bytes).map_err(|_| OutOfMemory)?;
        // Only a hint: the table works without.
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { memory })
    }

    /// The system zeroes each page at its first use.
    pub fn prepare(&mut self, _: &mut Budget) -> Result<(), Stopped> {
        Ok(())
    }
}

/// Elsewhere the block writes its own zeros, which takes too long to do with no look at the clock.
#[cfg(not(target_os = "linux"))]
pub(super) struct Block {
    memory: Vec<CacheLine>,
    lines: usize,
}

#[cfg(not(target_os = "linux"))]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

#[cfg(not(target_os = "linux"))]
impl Block {
    pub fn reserve(bytes: usize) -> Result<Self, OutOfMemory> {
        let (mut memory, lines) = (Vec::new(), bytes / size_of::<CacheLine>());
        memory.try_reserve_exact(lines).map_err(|_| OutOfMemory)?;
        Ok(Self { memory, lines })
    }

    pub fn prepare(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        const LINES_AT_ONCE: usize = 1 << 14;
        while self.memory.len() < self.lines {
            if budget.has_ended() {
                return Err(Stopped);
            }
            self.memory
                .resize(self.lines.min(self.memory.len() + LINES_AT_ONCE), CacheLine([0; _]));
        }
        Ok(())
    }
}

impl Block {
    #[inline(always)]
    pub fn items<T: bytemuck::Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.memory)
    }

    #[inline(always)]
    pub fn items_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.memory)
    }
}

/// Starts to fetch `item` into the cache, on processors that can.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect but on timing, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    let _ = item;
}
