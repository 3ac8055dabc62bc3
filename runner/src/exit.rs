//! Exit codes. Users' scripts depend on these numbers.

use sweepbox_basics::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// The strategy faulted, was rejected or failed a check.
    StrategyFailed = 1,
    /// Bad usage or a bad input file.
    BadInput = 2,
    RunnerFailed = 3,
    Interrupted = 130,
}

impl Exit {
    pub fn failed_if(failed: bool) -> Self {
        if failed {
            Self::StrategyFailed
        } else {
            Self::Done
        }
    }

    pub fn of_error(error: &Error) -> Self {
        match error {
            Error::BadInput(_) => Self::BadInput,
            Error::Machine(_) => Self::RunnerFailed,
            Error::Cancelled => Self::Interrupted,
        }
    }
}
