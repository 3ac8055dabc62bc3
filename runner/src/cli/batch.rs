//! What `compare` and `grade` share: the number of jobs and the progress bar.

use crate::basics::os;
use crate::grading::{Batch, par};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::Path;

#[derive(clap::Args)]
pub struct JobArgs {
    /// Matches to play at once; results do not depend on it [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobArgs {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, Into::into);
        self.jobs
            .map_or_else(cores, Into::into)
            .min(os::make_room_for_jobs())
    }
}

/// Par for the batch's fills, kept in `store` if one is given.
pub fn par_total(batch: &Batch<'_>, store: Option<&Path>) -> Result<u64> {
    let progress = Progress::new("fills' par", batch.fills.len());
    let store = store.zip(batch.store.map(|store| &*store.fill_hashes));
    par::total(batch.fills, batch.jobs, store, |worked| {
        progress.advance(1, worked)
    })
}

/// Drawn on standard error, if that is a terminal, and gone when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(unit: &str, total: usize) -> Self {
        let style = ProgressStyle::with_template(&format!(
            "{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"
        ));
        Self(
            ProgressBar::new(total as u64)
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn set_total(&self, total: usize) {
        self.0.set_length(total as u64);
    }

    /// What needed no work leaves the total, so that it does not shorten the estimate of the rest.
    pub fn advance(&self, count: usize, worked: bool) {
        if worked {
            self.0.inc(count as u64)
        } else {
            self.0.dec_length(count as u64)
        }
    }

    /// Returns how many needed work.
    pub fn finish(&self) -> usize {
        let done = self.0.position();
        self.0.finish_and_clear();
        done as usize
    }
}
