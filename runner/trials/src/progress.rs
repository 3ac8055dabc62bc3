//! How far long work has got, for a front to show.

use sweepbox_basics::worded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The events until `Ended` are about this work. `total` counts its steps.
    Began {
        work: Work,
        total: usize,
    },
    /// One step was carried out.
    Worked,
    /// This many steps need no work: their results are stored, or do not count.
    Skipped(usize),
    Ended,
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Work: Phrase(words) {
        /// A step is one strategy's files.
        Reading => "progress-reading",
        /// A step is a match.
        Playing => "progress-playing",
        PlayingBuiltIns => "progress-built-ins",
        /// A step is a fill.
        FindingPar => "progress-par",
    }
}

/// It is called from any thread.
pub type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);
