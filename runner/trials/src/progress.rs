//! How far long work has got, for a front to show.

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// A step is one strategy's files.
    Reading,
    /// A step is a match.
    Playing,
    PlayingBuiltIns,
    /// A step is a fill.
    FindingPar,
}

/// It is called from any thread.
pub type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);
