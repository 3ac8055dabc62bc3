//! How many matches are played at once.

use super::values::whole_number;
use crate::help::help;
use sweepbox_basics::os;

#[derive(clap::Args)]
pub struct JobFlags {
    #[arg(short, long, value_name = "N", help = help!("help-jobs"))]
    #[arg(value_parser = whole_number(1, 1024))]
    jobs: Option<u64>,
}

impl JobFlags {
    /// No more than this process's limits allow.
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, Into::into);
        self.jobs
            .map_or_else(cores, |jobs| jobs as usize)
            .min(os::make_room_for_jobs())
    }
}
