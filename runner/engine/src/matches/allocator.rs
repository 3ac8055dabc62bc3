//! Bounds the memory that compiling a module may take. Counting requests, rather than asking the system,
//! gives the same verdict on every run.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use sweepbox_basics::os;

/// How a worker exits when its budget is spent.
pub const OVER_BUDGET: i32 = 86;

static METERING: AtomicBool = AtomicBool::new(false);
static BUDGET: AtomicIsize = AtomicIsize::new(0);

/// The system's allocator, with a budget that a worker can set. The program must install it as its
/// `#[global_allocator]`, or a module could take any amount of memory to compile.
pub struct MeteredAllocator;

/// From now on, the process ends rather than hold `bytes` more than it does.
pub fn set_budget(bytes: u64) {
    BUDGET.store(bytes as isize, Relaxed);
    METERING.store(true, Relaxed);
}

#[inline]
fn spend(bytes: isize) {
    if METERING.load(Relaxed) && BUDGET.fetch_sub(bytes, Relaxed) < bytes {
        os::exit_now(OVER_BUDGET);
    }
}

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for MeteredAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        spend(layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        spend(layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        spend(size as isize - layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        spend(-(layout.size() as isize));
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(block, layout) }
    }
}
