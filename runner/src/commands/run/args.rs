//! The arguments of `run`.

use crate::flags::{CodeFlags, LimitFlags, StartFlags, values};
use crate::help::help;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-strategy"), help = help!("help-run-strategy"))]
    pub strategy: PathBuf,
    #[command(flatten)]
    pub start: StartFlags,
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
    #[arg(long, conflicts_with = "board", help = help!("help-with-par"))]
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
