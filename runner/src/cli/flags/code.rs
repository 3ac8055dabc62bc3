//! How a strategy is built and loaded.

use crate::cli::help::help;
use crate::toolchains::{Checks, Options, Target};

#[derive(clap::Args)]
pub struct CodeFlags {
    #[arg(long, help = help!("help-native"))]
    native: bool,
    #[arg(long, help = help!("help-debug"))]
    debug: bool,
}

impl CodeFlags {
    pub fn options(&self) -> Options {
        Options {
            target: if self.native {
                Target::Native
            } else {
                Target::Wasm
            },
            checks: if self.debug { Checks::On } else { Checks::Off },
        }
    }
}
