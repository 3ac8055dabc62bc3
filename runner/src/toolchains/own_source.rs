//! Builds a user's own file or folder, with the toolchain of its language.

use super::build::{Build, Options};
use super::source_language::SourceLanguage;
use super::{c, rust, zig};
use crate::basics::files;
use crate::errors::{Result, ToolMistake};
use crate::matches::GameKind;
use std::path::Path;

/// Whether `path` is something that [`build`] takes.
pub fn is_source(path: &Path) -> bool {
    path.is_dir() || SourceLanguage::of(&path.to_string_lossy()).is_some()
}

/// Builds for whichever of `games` it defines.
pub fn build(source: &Path, games: &[GameKind], options: Options) -> Result<Build> {
    std::fs::metadata(source).map_err(|error| files::cannot_read(source, error))?;
    let language = if source.is_dir() {
        language_of_folder(source)?
    } else {
        let file = files::name_of(source);
        SourceLanguage::of(&file).ok_or(ToolMistake::NotSource { file })?
    };
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            c::build(&c::Sources::read(source)?, games, options, None)
        }
        SourceLanguage::Rust => rust::build(source, options),
        SourceLanguage::Zig => zig::build(source, games, options),
    }
}

fn language_of_folder(folder: &Path) -> Result<SourceLanguage> {
    if folder.join("Cargo.toml").exists() {
        return Ok(SourceLanguage::Rust);
    }
    let paths = files::list(folder)?;
    let has = |language| {
        paths
            .iter()
            .any(|path| SourceLanguage::of(&path.to_string_lossy()) == Some(language))
    };
    let is_zig = has(SourceLanguage::Zig) && !has(SourceLanguage::C) && !has(SourceLanguage::Cpp);
    Ok(if is_zig {
        SourceLanguage::Zig
    } else {
        SourceLanguage::C
    })
}
