//! The progress bar. It is drawn on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::Mutex;
use std::time::Duration;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Phrase, Words, say};
use sweepbox_trials::{Progress, Work};

#[derive(Default)]
pub struct ProgressDisplay(Mutex<Option<ProgressBar>>);

impl ProgressDisplay {
    pub fn show(&self, progress: Progress, words: &Words) {
        let mut shown = lock(&self.0);
        match (progress, &*shown) {
            (Progress::Began { work, total }, _) => *shown = Some(bar(work, total, words)),
            (Progress::Worked, Some(bar)) => bar.inc(1),
            // Counted as done, these would shorten the estimate of the rest.
            (Progress::Skipped(count), Some(bar)) => bar.dec_length(count as u64),
            (Progress::Ended, _) => *shown = None,
            (_, None) => {}
        }
    }

    /// For work that cannot be counted. It lasts until [`Self::clear`], or the next one.
    pub fn spin(&self, message: String) {
        self.clear();
        let style = ProgressStyle::with_template("{spinner} {wide_msg} {elapsed}");
        let spinner = ProgressBar::new_spinner()
            .with_style(style.expect("the template is valid"))
            .with_message(message)
            .with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        *lock(&self.0) = Some(spinner);
    }

    pub fn clear(&self) {
        if let Some(shown) = lock(&self.0).take() {
            shown.finish_and_clear();
        }
    }
}

/// It clears itself when it is dropped.
fn bar(work: Work, total: usize, words: &Words) -> ProgressBar {
    let steps = work.phrase(words);
    let left = say!(words, "progress-left", time = "{eta}");
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {steps}, {left}");
    ProgressBar::new(total as u64)
        .with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
