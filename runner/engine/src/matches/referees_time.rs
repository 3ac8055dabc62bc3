//! Tells a referee's time from the strategy's, which runs on the same thread.
//!
//! Another thread looks at a flag now and then. That costs a move nothing, and also sees a
//! call that has not yet returned.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// The strategy is not charged for the time that `work` takes.
#[inline(always)]
pub fn spend<T>(work: impl FnOnce() -> T) -> T {
    IS_RUNNING.store(true, Relaxed);
    let result = work();
    IS_RUNNING.store(false, Relaxed);
    result
}

pub fn is_running() -> bool {
    IS_RUNNING.load(Relaxed)
}
