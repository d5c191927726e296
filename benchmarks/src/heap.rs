//! Measures the heap. Outside a measurement it costs an allocation one load and one branch.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

static IS_MEASURING: AtomicBool = AtomicBool::new(false);
static IN_USE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// In bytes, over what was in use before.
pub struct Usage {
    pub peak: usize,
    /// At the end.
    pub held: usize,
}

/// The result of `work`, and the memory that it took.
pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    IN_USE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    IS_MEASURING.store(true, Relaxed);
    let result = work();
    IS_MEASURING.store(false, Relaxed);
    (result, Usage { peak: PEAK.load(Relaxed) as usize, held: IN_USE.load(Relaxed) as usize })
}

fn note(old_size: usize, new_size: usize) {
    if IS_MEASURING.load(Relaxed) {
        let growth = new_size as isize - old_size as isize;
        PEAK.fetch_max(IN_USE.fetch_add(growth, Relaxed) + growth, Relaxed);
    }
}

#[global_allocator]
static HEAP: Measured = Measured;

struct Measured;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Measured {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        note(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        note(layout.size(), new_size);
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        note(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
