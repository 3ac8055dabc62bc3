//! Work shared among threads.

use std::thread;

/// Runs `work` on this thread and on `count - 1` more. One that the system refuses only makes it slower.
pub fn together(count: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..count {
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}
