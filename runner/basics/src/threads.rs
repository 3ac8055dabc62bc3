//! Work shared among threads.

use crate::errors::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;

/// Runs `work` on this thread and on `count - 1` more. If the system refuses a
/// thread, the work is only slower.
pub fn together(count: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..count {
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}

/// Applies `work` to each item, `jobs` at a time, and keeps their order. After
/// an error no more items are started.
pub fn try_map<Item: Sync, Output: Send + Sync>(
    items: &[Item],
    jobs: usize,
    work: impl Fn(&Item) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let next = AtomicUsize::new(0);
    let results: Vec<OnceLock<Result<Output>>> = items.iter().map(|_| OnceLock::new()).collect();
    together(jobs.min(items.len()), || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            if results[index].get_or_init(|| work(item)).is_err() {
                next.store(items.len(), Relaxed);
            }
        }
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}

/// Locks a mutex that no thread holds while it can panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}
