//! Large zeroed blocks of memory, read at random.

/// On Linux the block asks for huge pages, which spares most random reads a page-table walk.
#[cfg(target_os = "linux")]
pub(super) struct Block(memmap2::MmapMut);

#[cfg(target_os = "linux")]
impl Block {
    pub fn zeroed(bytes: usize) -> Self {
        let map = memmap2::MmapMut::map_anon(bytes).expect("the table fits in memory");
        // Only a hint: the table works without.
        let _ = map.advise(memmap2::Advice::HugePage);
        Self(map)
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
    pub fn zeroed(bytes: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(bytes / size_of::<CacheLine>()))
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
