//! Builds Zig.

use super::build::{Build, BuildFailure, Checks, Options, Target};
use super::c::{MAX_SOURCE_BYTES, SHIM, STACK_BYTES};
use super::find;
use super::output::Ending;
use super::scratch::Scratch;
use super::source_language::SourceLanguage;
use crate::basics::{files, text};
use crate::errors::{FileKind, Result};
use crate::faults::SourceFault;
use crate::matches::GameKind;
use std::path::Path;

pub fn build(source: &Path, games: &[GameKind], options: &Options) -> Result<Build> {
    let zig = find::zig()?;
    let mut candidates = if source.is_dir() {
        files::list(source)?
    } else {
        vec![source.to_owned()]
    };
    candidates
        .retain(|path| SourceLanguage::of(&path.to_string_lossy()) == Some(SourceLanguage::Zig));
    let mut entries = Vec::new();
    for path in candidates {
        let text = text::read(&path, MAX_SOURCE_BYTES, FileKind::Source)?;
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

    let mut scratch = Scratch::new(None)?;
    scratch.write("shim.c", SHIM)?;
    let flags = match options.target {
        Target::Native => "build-lib -dynamic".into(),
        Target::Wasm => format!(
            "build-exe -target wasm32-wasi -mexec-model=reactor -rdynamic --stack {STACK_BYTES} -lc shim.c"
        ),
    };
    let tool = zig
        .with(flags.split(' '))
        .with((*game == GameKind::Leap).then_some("-DSWEEPBOX_LEAP"));
    let mode = match options.checks {
        Checks::On => "-ODebug",
        Checks::Off => "-OReleaseSafe",
    };
    let output = scratch.run(
        &tool
            .with([mode, "-femit-bin=product", "--color", "off"])
            .with([std::path::absolute(file)?]),
    )?;
    let product = match output.ending {
        Ending::Succeeded => Ok(scratch.read("product")?),
        Ending::Failed => Err(BuildFailure::does_not_compile()),
        _ => Err(BuildFailure::Undecided(SourceFault::CompilerCrashed)),
    };
    Ok(Build::new(product, output.log()))
}
