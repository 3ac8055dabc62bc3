//! Builds Zig.

use super::c::{MAX_SOURCE_BYTES, SHIM, STACK_BYTES};
use super::scratch::Scratch;
use super::{Build, BuildFailure, Options, SourceLanguage, find};
use crate::basics::{files, text};
use crate::matches::GameKind;
use anyhow::Result;
use std::path::Path;

pub fn build(source: &Path, games: &[GameKind], options: Options) -> Result<Build> {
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
        let text = text::read(&path, MAX_SOURCE_BYTES, "a source file")?;
        let game = games
            .iter()
            .find(|game| text.contains(&format!("export fn {}(", game.abi().entry)));
        entries.extend(game.map(|game| (path, *game)));
    }
    let (file, game) = match &entries[..] {
        [entry] => entry,
        [] => {
            let (entry, source) = (games[0].abi().entry, source.display());
            return Ok(BuildFailure::rejected(
                format!("{source} does not export `{entry}`"),
                format!("write `export fn {entry}(…)`"),
            )
            .into());
        }
        _ => {
            return Ok(BuildFailure::Several(
                entries
                    .iter()
                    .map(|(path, _)| path.display().to_string())
                    .collect(),
            )
            .into());
        }
    };

    let mut scratch = Scratch::new(None)?;
    scratch.write("shim.c", SHIM)?;
    let flags = match options.native {
        true => "build-lib -dynamic".into(),
        false => format!(
            "build-exe -target wasm32-wasi -mexec-model=reactor -rdynamic --stack {STACK_BYTES} -lc shim.c"
        ),
    };
    let tool = zig
        .with(flags.split(' '))
        .with((*game == GameKind::Leap).then_some("-DSWEEPBOX_LEAP"));
    let mode = if options.debug {
        "-ODebug"
    } else {
        "-OReleaseSafe"
    };
    let outcome = scratch.run(
        &tool
            .with([mode, "-femit-bin=product", "--color", "off"])
            .with([std::path::absolute(file)?]),
    )?;
    scratch.finish(outcome, "product".as_ref(), Vec::new())
}
