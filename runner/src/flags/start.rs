//! Which one match a command plays.

use super::values;
use crate::help::help;
use crate::misplaced;
use crate::mistakes::UsageMistake;
use std::path::PathBuf;
use sweepbox_basics::Result;

#[derive(clap::Args)]
pub struct StartFlags {
    #[arg(value_name = help!("value-fill"), help = help!("help-run-fill"))]
    #[arg(conflicts_with_all = ["seed", "nth"])]
    pub fill: Option<PathBuf>,
    #[arg(long, value_name = help!("value-text"), help = help!("help-seed"))]
    #[arg(allow_hyphen_values = true)]
    pub seed: Option<String>,
    #[arg(long, value_name = "K", help = help!("help-run-nth"))]
    #[arg(requires = "seed", value_parser = values::whole_number(1, u64::MAX))]
    pub nth: Option<u64>,
    #[arg(long, value_name = help!("value-file"), help = help!("help-run-board"))]
    pub board: Option<PathBuf>,
}

impl StartFlags {
    pub fn refuse_source(&self) -> Result<()> {
        for input in self.fill.iter().chain(&self.board) {
            misplaced::refuse_source(input, |file| UsageMistake::SourceAsFill { file })?;
        }
        Ok(())
    }
}
