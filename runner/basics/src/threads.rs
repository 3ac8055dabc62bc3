//! Work shared among threads.

use crate::errors::Result;
use std::panic::resume_unwind;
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

/// Runs `first` on this thread, and `second` on another meanwhile. If the system refuses a
/// thread, they take turns.
pub fn both<First, Second: Send>(
    first: impl FnOnce() -> First,
    second: impl Fn() -> Second + Sync,
) -> (First, Second) {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, &second);
        let of_first = first();
        let of_second = match other {
            Ok(other) => other.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => second(),
        };
        (of_first, of_second)
    })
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
