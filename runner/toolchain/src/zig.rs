//! Builds Zig.

use crate::build::{Build, BuildFailure, Checks, Options, Target};
use crate::c::{MAX_SOURCE_BYTES, SHIM, STACK_BYTES};
use crate::confine::{Confinement, Probe, Wall};
use crate::find::{self, Zig};
use crate::output::Ending;
use crate::own_home;
use crate::project_files::files_under;
use crate::scratch::Scratch;
use crate::trusted;
use std::path::Path;
use sweepbox_basics::{Cache, IoContext, Result, files, message, text};
use sweepbox_engine::faults::SourceFault;
use sweepbox_engine::games::{GameKind, SourceLanguage};

pub fn build(source: &Path, games: &[GameKind], options: &Options, cache: &Cache) -> Result<Build> {
    let Zig { tool: zig, needs } = find::zig()?;
    let mut candidates = if source.is_dir() {
        files::list(source)?
    } else {
        vec![source.to_owned()]
    };
    candidates
        .retain(|path| SourceLanguage::of(&path.to_string_lossy()) == Some(SourceLanguage::Zig));
    let mut entries = Vec::new();
    for path in candidates {
        let text = text::read(&path, MAX_SOURCE_BYTES, message!("kind-source"))?;
        let game = games
            .iter()
            .find(|game| text.contains(&format!("export fn {}(", game.abi().entry)));
        entries.extend(game.map(|game| (path, *game)));
    }
    let (file, game) = match &entries[..] {
        [entry] => entry,
        [] => {
            let fault = SourceFault::ZigLacksEntry {
                file: files::name_of(source),
                entry: games[0].abi().entry.into(),
            };
            return Ok(BuildFailure::Rejected(fault).into());
        }
        _ => {
            let files = entries
                .iter()
                .map(|(path, _)| files::name_of(path))
                .collect();
            return Ok(BuildFailure::Several(files).into());
        }
    };

    let file = files::in_real_folder(file).reading(file)?;
    let folder = file.parent().expect("a file lies in a folder");
    let confinement = trusted::confinement(source, options, || {
        let probe = Probe {
            tool: zig.with(["ast-check"]),
            file: "probe.zig",
        };
        let walls = [Wall::Landlock, Wall::Bubblewrap];
        let mut confinement = Confinement::new(needs, None).walled(&walls, &probe, cache)?;
        let own = files_under(folder).into_iter().map(|it| folder.join(it));
        let own = own.chain([file.clone()]);
        // Leave to read a link would be leave to read what it leads to.
        confinement
            .needs
            .read
            .extend(own.filter(|it| !it.is_symlink()));
        Ok(confinement)
    })?;
    let mut scratch = Scratch::new(confinement.as_ref())?;
    scratch.write("shim.c", [game.facts().c.exports, SHIM].concat())?;
    let flags = match options.target {
        Target::Native => "build-lib -dynamic".into(),
        Target::Wasm => format!(
            "build-exe -target wasm32-wasi -mexec-model=reactor -rdynamic --stack {STACK_BYTES} -lc shim.c"
        ),
    };
    let tool = zig.with(flags.split(' '));
    let mode = match options.checks {
        Checks::On => "-ODebug",
        Checks::Off => "-OReleaseSafe",
    };
    let output = scratch.run(
        &tool
            .with([mode, "-femit-bin=product", "--color", "off"])
            .with([&file]),
    )?;
    let mut product = match output.ending {
        Ending::Succeeded => Ok(scratch.read("product")?),
        Ending::Failed => Err(BuildFailure::does_not_compile()),
        _ => Err(BuildFailure::Undecided(SourceFault::CompilerCrashed)),
    };
    product
        .iter_mut()
        .for_each(|module| own_home::hide_in(module));
    Ok(Build::new(product, output.log()))
}
