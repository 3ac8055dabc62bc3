//! Starters, and the way from source to a module or a library. Nothing here plays.

pub mod c;
pub mod confine;
mod find;
mod rust;
mod scratch;
pub mod starter;
mod zig;

use crate::basics::{error::BadInput, files};
use crate::hosts::{Fault, Status};
use crate::matches::GameKind;
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum SourceLanguage {
    C,
    #[value(alias = "c++")]
    Cpp,
    Rust,
    Zig,
}

impl SourceLanguage {
    pub fn of(file: &str) -> Option<Self> {
        match &*file.rsplit_once('.')?.1.to_lowercase() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "zig" => Some(Self::Zig),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// A shared library instead of a module.
    pub native: bool,
    /// Slower, with checks that stop the strategy at the line of a mistake.
    pub debug: bool,
}

/// What came of compiling. An `Err` around it is a missing tool or a failure of the machine.
pub struct Build {
    pub product: Result<Vec<u8>, BuildFailure>,
    /// The compiler's warnings and errors, safe to show.
    pub log: Vec<String>,
    /// The file that defines the strategy, then the others that were compiled.
    pub used: Vec<String>,
}

pub enum BuildFailure {
    /// The source is at fault.
    Rejected(Fault),
    /// These files each define a strategy.
    Several(Vec<String>),
    /// The source may be fine: the compiler ran into a limit, or the choice of files needs a person.
    Undecided(Fault),
}

impl BuildFailure {
    fn rejected(message: impl std::fmt::Display, hint: impl std::fmt::Display) -> Self {
        Self::Rejected(Fault::new(Status::Rejected, message, hint))
    }

    fn does_not_compile() -> Self {
        Self::rejected(
            "the source does not compile",
            "fix the compiler's first error; the later ones often follow from it",
        )
    }
}

impl From<BuildFailure> for Build {
    fn from(failure: BuildFailure) -> Self {
        Self {
            product: Err(failure),
            log: Vec::new(),
            used: Vec::new(),
        }
    }
}

/// Whether `path` is something that [`build`] takes.
pub fn is_source(path: &Path) -> bool {
    path.is_dir() || SourceLanguage::of(&path.to_string_lossy()).is_some()
}

/// Builds a user's own file or folder, for whichever of `games` it defines.
pub fn build(source: &Path, games: &[GameKind], options: Options) -> Result<Build> {
    std::fs::metadata(source).map_err(|error| files::cannot_read(source, &error))?;
    let language = match source.is_dir() {
        true if source.join("Cargo.toml").exists() => SourceLanguage::Rust,
        true => {
            let found: Vec<SourceLanguage> = files::list(source)?
                .iter()
                .filter_map(|path| SourceLanguage::of(&path.to_string_lossy()))
                .collect();
            let only = |language| {
                found.contains(&language)
                    && !found.contains(&SourceLanguage::C)
                    && !found.contains(&SourceLanguage::Cpp)
            };
            if only(SourceLanguage::Zig) { SourceLanguage::Zig } else { SourceLanguage::C }
        }
        false => SourceLanguage::of(&source.to_string_lossy()).ok_or_else(|| {
            BadInput::new(format!("{} is not source code that can be built", source.display())).hint(
                "name a .c, .cpp, .rs or .zig file, or a folder; Notepad may have added .txt to the name",
            )
        })?,
    };
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            c::build(&c::Sources::read(source)?, games, options, None)
        }
        SourceLanguage::Rust => rust::build(source, options),
        SourceLanguage::Zig => zig::build(source, games, options),
    }
}
