//! `sweepbox setup`.

use crate::basics::{escape, files};
use crate::cli::{console::Console, exit::Exit, help::help, stdout, strategies};
use crate::errors::Result;
use crate::reports::language::say;
use crate::toolchains::c::Compiler;
use crate::toolchains::pinned::{Install, Scrutiny};
use crate::trials::proof::prove;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = help!("value-file"), help = help!("help-setup-from"))]
    from: Vec<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let workers = strategies::workers()?;
    let on_setup = |event| console.show_setup(event);
    Install::get_package(&args.from, &on_setup)?;
    let compiler = Compiler::pinned(Scrutiny::Thorough, &workers, &on_setup)?;
    prove(&compiler, &workers)?;

    let folder = escape::line(&files::name_of(&Install::folder()?));
    stdout::print(say!(console.words, "setup-done", folder) + "\n")?;
    Ok(Exit::Done)
}
