//! How a strategy is built and loaded.

use super::limits::LimitFlags;
use crate::help::help;
use sweepbox_basics::Result;
use sweepbox_toolchain::{Checks, CompilerChoice, Macro, Neighbours, Options, Target, Trust};

#[derive(clap::Args)]
pub struct CodeFlags {
    #[arg(long, help = help!("help-native"))]
    native: bool,
    #[arg(long, help = help!("help-debug"))]
    debug: bool,
    #[arg(long, value_name = help!("value-which"), help = help!("help-compiler"))]
    compiler: Option<CompilerChoice>,
    #[arg(long, help = help!("help-unconfined"))]
    unconfined: bool,
    #[arg(short = 'D', long = "define", value_name = help!("value-macro"), help = help!("help-define"))]
    macros: Vec<Macro>,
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
            compiler: self.compiler.unwrap_or_default(),
            macros: self.macros.clone(),
            neighbours: Neighbours::UsedIfNeeded,
            also_with_checks: false,
            // What native code builds can do as much as its build could.
            trust: Trust::unconfined_if(self.unconfined || self.native),
        }
    }

    /// With the compiler of the rubric that `limits` names, unless a flag names another.
    pub fn options_under(&self, limits: &LimitFlags) -> Result<Options> {
        let of_rubric = limits.read_rubric()?.map(|rubric| rubric.compiler);
        Ok(Options {
            compiler: self.compiler.or(of_rubric).unwrap_or_default(),
            ..self.options()
        })
    }
}
