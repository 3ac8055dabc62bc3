//! `sweepbox setup`.

use crate::console::Console;
use crate::exit::Exit;
use crate::help::help;
use std::path::PathBuf;
use sweepbox_basics::{Explain, Result, escape, files, message};
use sweepbox_engine::matches::Workers;
use sweepbox_toolchain::c::Compiler;
use sweepbox_toolchain::editor;
use sweepbox_toolchain::pinned::{Install, Scrutiny};
use sweepbox_trials::proof::prove;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = help!("value-file"), help = help!("help-setup-from"))]
    from: Vec<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let workers = Workers::of_this_program()?;
    let on_setup = |event| console.show_setup(event);
    let may_download = args.from.is_empty();
    let (of_editor, others): (Vec<PathBuf>, Vec<PathBuf>) = args
        .from
        .into_iter()
        .partition(|file| editor::is_its_package(file));
    Install::get_package(&others, &on_setup)?;
    let compiler = Compiler::pinned(Scrutiny::Thorough, &workers, &on_setup)?;
    prove(&compiler, &workers)?;
    compiler.remove_leftovers(&on_setup);

    if let Some(file) = of_editor.first() {
        editor::install(Some(file))?;
    } else if may_download && !editor::is_installed() {
        console.tell(message!("setup-fetching-editor"));
        // Only `serve` uses it, and even that can do without.
        if let Err(error) = editor::install(None) {
            let why = error.explain(console.words()).message;
            console.warn(message!("setup-no-editor", why));
        }
    }

    let folder = escape::line(&files::name_of(&Install::folder()?));
    console.print(message!("setup-done", folder))?;
    Ok(Exit::Done)
}
