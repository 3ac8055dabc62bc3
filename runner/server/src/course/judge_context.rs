//! What one thread works with: its own compiler, and workers that it can stop.

use super::rules::Rules;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use sweepbox_basics::{Cancel, Error, IoContext, Result};
use sweepbox_engine::matches::Workers;
use sweepbox_grading::Builder;

pub struct JudgeContext {
    pub workers: Workers,
    /// By the key of the rules that each is for. Making one takes as long as a build.
    builders: HashMap<String, Builder>,
}

impl JudgeContext {
    pub fn new(workers: &Workers) -> Self {
        Self {
            workers: Workers {
                cancel: Cancel::default(),
                ..workers.clone()
            },
            builders: HashMap::new(),
        }
    }

    pub fn prepare(&mut self, rules: &Rules) -> Result<()> {
        if let Some(building) = rules.building()
            && !self.builders.contains_key(&rules.key)
        {
            let builder = Builder::new(building, &rules.rubric, None, &self.workers, &|_| {})?;
            self.builders.insert(rules.key.clone(), builder);
        }
        Ok(())
    }

    /// Of rules that it is prepared for. `None` if they have no compiler.
    pub fn builder(&self, rules: &Rules) -> Option<&Builder> {
        self.builders.get(&rules.key)
    }

    /// Does `work`, which is cancelled once `must_stop` says so of the time that it has taken.
    pub fn work_until<T>(
        &self,
        must_stop: impl Fn(Duration) -> bool + Sync,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        const LOOK_EVERY: Duration = Duration::from_millis(50);
        let began = Instant::now();
        let cancel = &self.workers.cancel;
        let must_stop = &must_stop;
        let outcome = thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            thread::Builder::new()
                .spawn_scoped(scope, move || {
                    while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                        if must_stop(began.elapsed()) {
                            return cancel.cancel();
                        }
                    }
                })
                .starting_a_thread()?;
            // A fault of ours in one student's work must not cost the class its thread.
            let outcome = catch_unwind(AssertUnwindSafe(work));
            outcome.unwrap_or_else(|_| Err(Error::internal("a worker's thread panicked")))
        });
        cancel.reset();
        outcome
    }
}
