//! Large zeroed blocks of memory, read at random.

/// The system refused the memory for a solver's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for the solver's tables")]
pub struct OutOfMemory;

/// On Linux the block asks for huge pages, which spares most random reads a page-table walk.
#[cfg(target_os = "linux")]
pub(super) struct Block(memmap2::MmapMut);

#[cfg(target_os = "linux")]
impl Block {
    pub fn zeroed(bytes: usize) -> Result<Self, OutOfMemory> {
        let map = memmap2::MmapMut::map_anon(bytes).map_err(|_| OutOfMemory)?;
        // Only a hint: the table works without.
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map))
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) struct Block(Box<[CacheLine]>);

#[cfg(not(target_os = "linux"))]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

#[cfg(not(target_os = "linux"))]
impl Block {
    pub fn zeroed(bytes: usize) -> Result<Self, OutOfMemory> {
        let lines = bytemuck::try_zeroed_slice_box(bytes / size_of::<CacheLine>());
        lines.map(Self).map_err(|()| OutOfMemory)
    }
}

impl Block {
    #[inline(always)]
    pub fn items<T: bytemuck::Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn items_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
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
