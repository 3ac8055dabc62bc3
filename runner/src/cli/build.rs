//! `sweepbox build`.

use super::{Exit, console, slips, strategies};
use crate::basics::escape::{self, shell_path};
use crate::basics::{error::BadInput, files, units};
use crate::hosts::{Fault, Limits};
use crate::matches::{Code, GameKind, Supervisor};
use crate::toolchains::{self, BuildFailure, Options};
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A .c, .cpp, .rs or .zig file, or a folder
    source: PathBuf,
    #[arg(hide = true)]
    more: Vec<PathBuf>,
    /// The file to write [default: the source's name, ending in .wasm]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Make a shared library for `run --native` instead
    #[arg(long)]
    native: bool,
    /// Stop at the line of a NULL pointer or an index past an array; burns more fuel
    #[arg(long)]
    debug: bool,
}

/// Shows what the compiler said. The inner error is source that does not compile.
pub fn compile(
    source: &Path,
    games: &[GameKind],
    options: Options,
) -> Result<Result<Vec<u8>, Fault>> {
    let spinner = indicatif::ProgressBar::new_spinner().with_message(format!(
        "building {}",
        escape::line(&source.to_string_lossy())
    ));
    spinner.enable_steady_tick(std::time::Duration::from_millis(100));
    let build = toolchains::build(source, games, options);
    spinner.finish_and_clear();
    let build = build?;
    build.log.iter().for_each(console::note);
    match build.product {
        Ok(product) => Ok(Ok(product)),
        Err(BuildFailure::Rejected(fault) | BuildFailure::Undecided(fault)) => Ok(Err(fault)),
        Err(BuildFailure::Several(files)) => {
            let error = BadInput::new(format!(
                "which strategy? These files each define one: {}",
                files.join(", ")
            ));
            Err(error
                .hint(format!(
                    "name one instead of the folder, such as {}",
                    shell_path(&files[0])
                ))
                .into())
        }
    }
}

pub fn run(
    Args {
        source,
        more,
        out,
        native,
        debug,
    }: Args,
) -> Result<Exit> {
    let out = out.unwrap_or_else(|| {
        let whole = source.canonicalize().unwrap_or_else(|_| source.clone());
        Path::new(whole.file_name().unwrap_or("strategy".as_ref())).with_extension(if native {
            std::env::consts::DLL_EXTENSION
        } else {
            "wasm"
        })
    });
    slips::spare_source(&out)?;
    if !more.is_empty() {
        return Err(BadInput::new("`build` takes one file or folder")
            .hint(slips::ONE_SOURCE)
            .into());
    }
    let mut product = compile(&source, &GameKind::ALL, Options { native, debug })?;
    if let (Ok(module), false) = (&product, native) {
        // A course may allow more memory than the default, so that is left to `check`.
        let limits = Limits {
            memory: 1 << 32,
            ..Limits::default()
        };
        if let Some(fault) = Supervisor::load(
            &strategies::runner()?,
            &Code::module(module.clone()),
            &GameKind::ALL,
            limits,
        )?
        .refusal()
        {
            product = Err(fault.clone());
        }
    }
    let product = match product {
        Ok(product) => product,
        Err(fault) => {
            console::note(format_args!(
                "error: {}\nhint: {}",
                fault.message, fault.hint
            ));
            return Ok(Exit::StrategyFailed);
        }
    };
    files::write(&out, &product)?;
    let (out, flag) = (
        shell_path(&out.to_string_lossy()),
        if native { " --native" } else { "" },
    );
    console::print(format_args!(
        "Built {out} ({}). Next: sweepbox check {out}{flag}\n",
        units::bytes(product.len() as u64)
    ))?;
    Ok(Exit::Done)
}
