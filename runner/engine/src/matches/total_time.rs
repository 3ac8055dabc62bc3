//! The time that all of a strategy's matches share, whichever thread plays them.

use std::sync::{Arc, Mutex};
use std::time::Duration;
use sweepbox_basics::threads::lock;

#[derive(Clone)]
pub struct TotalTime {
    pub whole: Duration,
    left: Arc<Mutex<Duration>>,
}

impl TotalTime {
    pub fn new(whole: Duration) -> Self {
        let left = Arc::new(Mutex::new(whole));
        Self { whole, left }
    }

    pub fn left(&self) -> Duration {
        *lock(&self.left)
    }

    pub fn spend(&self, time: Duration) {
        let mut left = lock(&self.left);
        *left = left.saturating_sub(time);
    }
}
