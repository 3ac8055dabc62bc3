//! The arguments of `run`.

use crate::flags::{CodeFlags, LimitFlags, values};
use crate::help::help;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-run-strategy"))]
    pub strategy: PathBuf,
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
    #[arg(conflicts_with = "par")]
    pub board: Option<PathBuf>,
    #[arg(long, value_name = help!("value-strategy"), help = help!("help-run-vs"))]
    pub vs: Option<PathBuf>,
    #[arg(long, help = help!("help-run-watch"))]
    pub watch: bool,
    #[arg(long, conflicts_with = "frames", help = help!("help-json"))]
    pub json: bool,
    #[arg(long, help = help!("help-frames"))]
    pub frames: bool,
    #[arg(long, value_name = help!("value-file"), help = help!("help-run-html"))]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = help!("value-file"), help = help!("help-run-replay"))]
    pub replay: Option<PathBuf>,
    #[arg(long, conflicts_with = "native", help = help!("help-run-profile"))]
    pub profile: bool,
    #[arg(long, help = help!("help-with-par"))]
    pub par: bool,
    #[arg(long, value_name = "N", help = help!("help-run-speed"))]
    #[arg(default_value = "50", value_parser = values::speed)]
    pub speed: f64,
    #[arg(long, value_name = help!("value-game"), help = help!("help-own-game"))]
    pub game: Option<PathBuf>,
    #[command(flatten)]
    pub code: CodeFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl Args {
    /// The user's own, and then its rival.
    pub(super) fn strategies(&self) -> Vec<&Path> {
        [&*self.strategy]
            .into_iter()
            .chain(self.vs.as_deref())
            .collect()
    }

    /// Whether the match is painted, given a terminal.
    pub(super) fn wants_viewer(&self) -> bool {
        !(self.json || self.frames || self.profile || self.watch || self.html.is_some())
    }
}
