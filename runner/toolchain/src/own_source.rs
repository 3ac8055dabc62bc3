//! Builds one file or folder, with the toolchain of its language.

use crate::build::Neighbours;
use crate::build::{Build, Checks, CompilerChoice, LogLine, Options, Target, Trust};
use crate::c::{self, Compiler, Sources};
use crate::cargo::{MANIFEST, cargo_project_named_by};
use crate::macros::Macro;
use crate::mistakes::ToolMistake;
use crate::pinned::{Install, OnSetup, Scrutiny};
use crate::{find, rust, trusted, zig};
use std::path::Path;
use sweepbox_basics::{IoContext, Result, files};
use sweepbox_basics::{message, text, threads};
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_engine::hosts::wasm::debug_mark;
use sweepbox_engine::matches::Workers;

/// Whether `path` is something that [`build`] takes.
pub fn is_source(path: &Path) -> bool {
    path.is_dir() || language_of_file(path).is_some() || is_python(path)
}

fn language_of_file(path: &Path) -> Option<SourceLanguage> {
    match cargo_project_named_by(path) {
        Some(_) => Some(SourceLanguage::Rust),
        None => SourceLanguage::of(&path.to_string_lossy()),
    }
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
        language_of_file(source).ok_or(ToolMistake::NotSource { file })?
    };
    // The compiler would quote the lines of whatever a stranger's link leads to.
    let is_link_to_other =
        source.is_symlink() && !is_source(&source.canonicalize().reading(source)?);
    if is_link_to_other && options.trust == Trust::Confined {
        let file = files::name_of(source);
        return Err(ToolMistake::LinkOutOfProject { file }.into());
    }
    let mut build = match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            let sources = match options.neighbours {
                Neighbours::UsedIfNeeded => Sources::read(source, options.trust)?,
                Neighbours::Ignored => {
                    let text = text::read(source, c::MAX_SOURCE_BYTES, message!("kind-source"))?;
                    Sources::of_one_file(files::without_folders(&files::name_of(source)), &text)?
                }
            };
            let job = CJob {
                source,
                sources,
                games,
                options,
                workers,
            };
            job.build(on_setup)
        }
        SourceLanguage::Rust => rust::build(source, options, &workers.cache),
        SourceLanguage::Zig => zig::build(source, games, options, &workers.cache),
    }?;
    let is_to_debug = options.checks == Checks::On && options.target == Target::Wasm;
    if is_to_debug && let Ok(module) = &mut build.product {
        debug_mark::add(module);
    }
    for one in &options.macros {
        build.log.extend(remark_on(one, &build));
    }
    if options.trust == Trust::Confined && lacks_a_file(&build) {
        build.log.push(LogLine::Confined);
    }
    Ok(build)
}

/// Whether it failed for want of a file that a build with no wall might have found.
fn lacks_a_file(build: &Build) -> bool {
    const SIGNS: [&str; 5] = [
        "Permission denied",
        "No such file",
        "Read-only file system",
        "AccessDenied",
        "FileNotFound",
    ];
    let is_sign = |line: &str| {
        let leads_out = line.contains("'../") || line.contains("'/");
        (leads_out && line.contains("file not found")) || SIGNS.iter().any(|it| line.contains(it))
    };
    let mut said = build.log.iter().filter_map(LogLine::of_compiler);
    build.product.is_err() && said.any(is_sign)
}

fn remark_on(one: &Macro, build: &Build) -> Option<LogLine> {
    let name = one.name.clone();
    if build.product.is_ok() {
        let is_used = build
            .texts
            .0
            .values()
            .any(|text| one.is_named_in(&text.compiled));
        return (!is_used).then_some(LogLine::MacroUnused { name });
    }
    let mut said = build.log.iter().filter_map(LogLine::of_compiler);
    // The compiler quotes the flag as a definition, under an error that it led to.
    let is_blamed = said.any(|line| line.contains(&format!("#define {name} ")));
    is_blamed.then_some(LogLine::MacroReplaces { name })
}

struct CJob<'a> {
    source: &'a Path,
    sources: Sources,
    games: &'a [GameKind],
    options: &'a Options,
    workers: &'a Workers,
}

impl CJob<'_> {
    fn build(&self, on_setup: OnSetup<'_>) -> Result<Build> {
        let is_pinned = match self.options.compiler {
            _ if self.options.target == Target::Native => false,
            CompilerChoice::Auto => Install::exists(),
            choice => choice == CompilerChoice::Pinned,
        };
        if is_pinned {
            self.with_pinned(on_setup)
        } else {
            self.with_system()
        }
    }

    fn with_pinned(&self, on_setup: OnSetup<'_>) -> Result<Build> {
        let compiler = Compiler::pinned(Scrutiny::Quick, self.workers, on_setup)?;
        let first = self.with(&compiler);
        if first.as_ref().is_ok_and(|build| build.product.is_ok()) || !compiler.is_damaged() {
            return first;
        }
        self.with(&Compiler::pinned(
            Scrutiny::Thorough,
            self.workers,
            on_setup,
        )?)
    }

    fn with_system(&self) -> Result<Build> {
        let Workers { cancel, cache, .. } = self.workers;
        let language = self.sources.language();
        let compiler = match self.options.target {
            Target::Wasm => find::wasm_compiler(language, cache)?,
            Target::Native => find::native_compiler(language)?,
        };
        let confine = || compiler.confinement(cancel.clone(), cache);
        let confinement = trusted::confinement(self.source, self.options, confine)?;
        self.with(&Compiler::System {
            compiler,
            confinement: confinement.map(Box::new),
        })
    }

    fn with(&self, compiler: &Compiler) -> Result<Build> {
        let cache = &self.workers.cache;
        let build = |options| c::build(&self.sources, self.games, options, compiler, cache);
        let is_plain = self.options.checks == Checks::Off && self.options.target == Target::Wasm;
        if !(self.options.also_with_checks && is_plain) {
            return build(self.options);
        }
        let checking = Options {
            checks: Checks::On,
            ..self.options.clone()
        };
        let (plain, checked) = threads::both(|| build(self.options), || build(&checking));
        Ok(Build {
            // Whoever needs it then builds it again, and meets the error.
            with_checks: checked.ok().map(Box::new),
            ..plain?
        })
    }
}

fn language_of_folder(folder: &Path) -> Result<SourceLanguage> {
    let manifest = folder.join(MANIFEST);
    if manifest.exists() {
        let sources = Sources::read(folder, Trust::Confined)?;
        let mut units = sources.units().filter(|unit| !unit.starts_with("target/"));
        let Some(unit) = units.next() else {
            return Ok(SourceLanguage::Rust);
        };
        return Err(ToolMistake::RustAndC {
            manifest: files::name_of(&manifest),
            file: sources.shown(unit),
        }
        .into());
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
