//! Builds a user's own file or folder, with the toolchain of its language.

use super::build::{Build, CompilerChoice, LogLine, Options, Target};
use super::c::{self, Compiler, Sources};
use super::macros::Macro;
use super::pinned::{Install, OnSetup, Scrutiny};
use super::source_language::SourceLanguage;
use super::{find, rust, zig};
use crate::basics::{cache::Cache, files};
use crate::errors::{Result, ToolMistake};
use crate::matches::{GameKind, Workers};
use std::path::Path;

/// Whether `path` is something that [`build`] takes.
pub fn is_source(path: &Path) -> bool {
    path.is_dir() || SourceLanguage::of(&path.to_string_lossy()).is_some() || is_python(path)
}

/// It cannot be built, but deserves its own message.
fn is_python(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
}

/// Builds for whichever of `games` it defines.
pub fn build(
    source: &Path,
    games: &[GameKind],
    options: &Options,
    workers: &Workers,
    on_setup: OnSetup<'_>,
) -> Result<Build> {
    std::fs::metadata(source).map_err(|error| files::cannot_read(source, error))?;
    let language = if source.is_dir() {
        language_of_folder(source)?
    } else if is_python(source) {
        let file = files::name_of(source);
        return Err(ToolMistake::Python { file }.into());
    } else {
        let file = files::name_of(source);
        SourceLanguage::of(&file).ok_or(ToolMistake::NotSource { file })?
    };
    let mut build = match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            let job = CJob {
                sources: Sources::read(source)?,
                games,
                options,
                cache: &workers.cache,
            };
            job.build(workers, on_setup)
        }
        SourceLanguage::Rust => rust::build(source, options),
        SourceLanguage::Zig => zig::build(source, games, options),
    }?;
    for one in &options.macros {
        build.log.extend(remark_on(one, &build));
    }
    Ok(build)
}

fn remark_on(one: &Macro, build: &Build) -> Option<LogLine> {
    let name = one.name.clone();
    if build.product.is_ok() {
        let is_used = build.texts.0.values().any(|text| one.is_named_in(text));
        return (!is_used).then_some(LogLine::MacroUnused { name });
    }
    let mut said = build.log.iter().filter_map(LogLine::of_compiler);
    // The compiler quotes the flag as a definition, under an error that it led to.
    let is_blamed = said.any(|line| line.contains(&format!("#define {name} ")));
    is_blamed.then_some(LogLine::MacroReplaces { name })
}

struct CJob<'a> {
    sources: Sources,
    games: &'a [GameKind],
    options: &'a Options,
    cache: &'a Cache,
}

impl CJob<'_> {
    fn build(&self, workers: &Workers, on_setup: OnSetup<'_>) -> Result<Build> {
        let is_pinned = match self.options.compiler {
            _ if self.options.target == Target::Native => false,
            CompilerChoice::Auto => Install::exists(),
            choice => choice == CompilerChoice::Pinned,
        };
        if !is_pinned {
            return self.with_system();
        }
        let build = self.with_pinned(workers, on_setup)?;
        if self.options.compiler == CompilerChoice::Auto
            && c::may_build_elsewhere(&build)
            && let Ok(mut other) = self.with_system()
            && other.product.is_ok()
        {
            other.log.push(LogLine::BuiltBySystem);
            return Ok(other);
        }
        Ok(build)
    }

    fn with_pinned(&self, workers: &Workers, on_setup: OnSetup<'_>) -> Result<Build> {
        let compiler = Compiler::pinned(Scrutiny::Quick, workers, on_setup)?;
        let first = self.with(&compiler);
        if first.as_ref().is_ok_and(|build| build.product.is_ok()) || !compiler.is_damaged() {
            return first;
        }
        self.with(&Compiler::pinned(Scrutiny::Thorough, workers, on_setup)?)
    }

    fn with_system(&self) -> Result<Build> {
        let language = self.sources.language();
        let compiler = match self.options.target {
            Target::Wasm => find::wasm_compiler(language, self.cache)?,
            Target::Native => find::native_compiler(language)?,
        };
        self.with(&Compiler::System {
            compiler,
            confinement: None,
        })
    }

    fn with(&self, compiler: &Compiler) -> Result<Build> {
        c::build(
            &self.sources,
            self.games,
            self.options,
            compiler,
            self.cache,
        )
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
