//! Which fills a batch plays.

use super::values::whole_number;
use crate::help::help;
use std::path::PathBuf;
use sweepbox_engine::games::{FillChoice, MAX_FILLS};

#[derive(clap::Args)]
#[command(next_help_heading = help!("heading-fills"))]
pub struct FillFlags {
    #[arg(long, value_name = help!("value-folder"), help = help!("help-fills"))]
    #[arg(conflicts_with_all = ["count", "seed"])]
    fills: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help!("help-count"))]
    #[arg(value_parser = whole_number(1, MAX_FILLS))]
    count: Option<u64>,
    #[arg(long, value_name = help!("value-text"), help = help!("help-seed"))]
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
}

impl FillFlags {
    pub fn choice(self) -> FillChoice {
        match self.fills {
            Some(folder) => FillChoice::Folder(folder),
            None => FillChoice::Seed {
                seed: self.seed,
                count: self.count,
            },
        }
    }
}
