//! Finds the strategy that an argument names, building it if it is source.

use crate::console::Console;
use crate::mistakes::UsageMistake;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use sweepbox_basics::{Cache, IoContext, Result, escape, files, message, say, text};
use sweepbox_engine::games::{GameKind, SourceLanguage, custom};
use sweepbox_engine::hosts::limits::MODULE_BYTES;
use sweepbox_engine::hosts::wasm::checks::{SourceTexts, has_checks};
use sweepbox_engine::matches::{Code, Strategy, Workers};
use sweepbox_reports::build_log;
use sweepbox_toolchain::pinned::SetupEvent;
use sweepbox_toolchain::{Build, Checks, Options, Target, ToolMistake, product_of, trusted};
use sweepbox_trials::candidate::{Candidate, findings_of_build, stale_module};
use sweepbox_trials::checked_build::{Source, WithChecks};

/// For someone who waits for a strategy or two, again and again.
pub fn quick_workers() -> Result<Workers> {
    let cache = sweepbox_toolchain::home().map(|home| Cache::open(home.join("cache")));
    Ok(Workers {
        cache: cache.unwrap_or_default(),
        compile_threads: std::thread::available_parallelism().map_or(1, usize::from),
        ..Workers::of_this_program()?
    })
}

/// A strategy, and what its build showed.
pub struct Found {
    pub candidate: Candidate,
    /// The first line of each of the compiler's warnings.
    pub warnings: Vec<String>,
    /// Those that it was built from, as far as is known.
    pub files: Vec<PathBuf>,
}

impl From<Candidate> for Found {
    fn from(candidate: Candidate) -> Self {
        Self {
            candidate,
            warnings: Vec::new(),
            files: Vec::new(),
        }
    }
}

/// Source is built for the first of `games` that it plays.
pub fn find(
    path: &Path,
    games: &[GameKind],
    options: &Options,
    console: &Console,
) -> Result<Strategy> {
    Ok(find_own(path, games, options, console)?.candidate.strategy)
}

/// Like [`find`], for a strategy whose author is to be coached.
pub fn find_own(
    path: &Path,
    games: &[GameKind],
    options: &Options,
    console: &Console,
) -> Result<Found> {
    let argument = files::name_of(path);
    if let Some(built_in) = games[0]
        .built_ins()
        .find(|built_in| built_in.name == argument)
    {
        if path.exists() {
            console.warn(message!("warning-built-in-wins", name = argument));
        }
        return Ok(Candidate::from(built_in).into());
    }
    if !path.try_exists().unwrap_or(true) {
        return Err(unknown(path, games[0]).into());
    }

    let mut found = if sweepbox_toolchain::is_source(path) {
        of_source(path, games, options, console)?
    } else {
        of_file(path, options, console)?.into()
    };
    let module = match found.candidate.strategy.code {
        Code::Library(_) => {
            let name = found.candidate.strategy.name.clone();
            console.warn(message!("warning-native", name));
            return Ok(found);
        }
        _ => path.with_extension("wasm"),
    };
    found.candidate.handing_in.extend(stale_module(&module));
    Ok(found)
}

fn strategy_at(path: &Path, code: Code) -> Strategy {
    Strategy {
        name: name_of(path),
        argument: files::name_of(path),
        code,
    }
}

/// Of a module or a library.
fn of_file(path: &Path, options: &Options, console: &Console) -> Result<Candidate> {
    if !options.macros.is_empty() {
        let name = name_of(path);
        console.warn(message!("warning-already-built", name));
    }
    let bytes = files::read_at_most(path, MODULE_BYTES)?;
    let code = if options.target == Target::Native && !bytes.starts_with(b"\0asm") {
        Code::Library(Arc::new(std::path::absolute(path).reading(path)?))
    } else if has_checks(&bytes) {
        Code::checked(bytes, SourceTexts::default())
    } else {
        Code::module(bytes)
    };
    Ok(strategy_at(path, code).into())
}

fn of_source(
    path: &Path,
    games: &[GameKind],
    options: &Options,
    console: &Console,
) -> Result<Found> {
    let build = compile(path, games, options, console)?;
    let handing_in = findings_of_build(&build);
    let files = files_of(path, &build);
    let is_c = !build.texts.0.is_empty();
    let code = match (product_of(build.product)?, options.target, options.checks) {
        (Ok(bytes), Target::Native, _) => temporary_library(&bytes)?,
        (Ok(bytes), Target::Wasm, Checks::On) => Code::checked(bytes, build.texts.clone()),
        (Ok(bytes), Target::Wasm, Checks::Off) => Code::module(bytes),
        (Err(fault), ..) => Code::Refused(Arc::new(fault)),
    };
    let already_built = build.with_checks.and_then(|built| WithChecks::of(*built));
    let source = (is_c && matches!(code, Code::Module(_))).then(|| match already_built {
        Some(built) => Source::Built(built),
        None => Source::Own {
            path: path.into(),
            options: options.clone(),
            texts: build.texts,
        },
    });
    Ok(Found {
        candidate: Candidate {
            strategy: strategy_at(path, code),
            source,
            warned_of: sweepbox_toolchain::c::mistakes_in(&build.log),
            handing_in,
        },
        warnings: build_log::warnings(&build.log, console.words()),
        files,
    })
}

/// With the whole folder where the files are not known: what is missing may be put there.
fn files_of(source: &Path, build: &Build) -> Vec<PathBuf> {
    let folder = Path::new(".").join(source.parent().unwrap_or(source));
    let mut files: Vec<PathBuf> = build.texts.0.keys().map(Into::into).collect();
    files.extend(build.outside.iter().map(|file| folder.join(file)));
    if source.is_file() && (files.is_empty() || build.product.is_err()) {
        files.push(folder);
    }
    files
}

/// The path as it was typed, unless that is one like `.`, which names nothing.
fn name_of(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    match (path.file_name(), real.file_name()) {
        (None, Some(folder)) => folder.to_string_lossy().into_owned(),
        _ => files::name_of(path),
    }
}

fn unknown(path: &Path, game: GameKind) -> UsageMistake {
    let name = files::name_of(path);
    if game.facts().baselines.iter().any(|one| one.name == name) {
        return match &*name {
            custom::STARTER => UsageMistake::StarterNotPacked,
            _ => UsageMistake::BaselineNotPacked { name },
        };
    }
    let built_in: Vec<String> = game.built_ins().map(|strategy| strategy.name).collect();
    let closest = text::closest(&name, built_in.iter().map(String::as_str)).map(Into::into);
    UsageMistake::UnknownStrategy {
        name,
        closest: closest.or_else(|| strategy_named_like(path)),
        built_in,
    }
}

/// A source or a module beside `path`, which does not exist, that was likely meant.
fn strategy_named_like(path: &Path) -> Option<String> {
    let typed = path.file_name()?.to_str()?;
    let beside = files::list(&Path::new(".").join(path.parent()?)).ok()?;
    // Notepad adds `.txt`, and Windows hides it.
    let is_source = |name: &str| SourceLanguage::of(name.trim_end_matches(".txt")).is_some();
    let names: Vec<&str> = beside
        .iter()
        .filter_map(|file| file.file_name()?.to_str())
        .filter(|name| is_source(name) || name.ends_with(".wasm"))
        .collect();
    let lacks_only_its_ending =
        |name: &&str| Path::new(name).with_extension("") == Path::new(typed);
    let meant = names.iter().copied().find(lacks_only_its_ending);
    let meant = meant.or_else(|| text::closest(typed, names))?;
    Some(escape::line(&files::name_of(&path.with_file_name(meant))))
}

/// The file is removed when the code is dropped.
fn temporary_library(bytes: &[u8]) -> Result<Code> {
    let mut library = tempfile::Builder::new()
        .suffix(std::env::consts::DLL_SUFFIX)
        .tempfile()
        .using_scratch_space()?;
    library.write_all(bytes).using_scratch_space()?;
    Ok(Code::Library(Arc::new(library.into_temp_path())))
}

/// Builds `source`, and shows what the compiler said.
pub fn compile(
    source: &Path,
    games: &[GameKind],
    options: &Options,
    console: &Console,
) -> Result<Build> {
    compile_quietly(source, games, options, console).inspect(|build| show_log(build, console))
}

pub fn show_log(build: &Build, console: &Console) {
    for line in build_log::lines(&build.log, console.words()) {
        console.note(line);
    }
}

/// It shows only how far it has got.
pub fn compile_quietly(
    source: &Path,
    games: &[GameKind],
    options: &Options,
    console: &Console,
) -> Result<Build> {
    let name = escape::line(&name_of(source));
    let message = say!(console.words(), "progress-building", name);
    let on_setup = |event| match event {
        SetupEvent::StepEnded => console.begin_step(message.clone()),
        event => console.show_setup(event),
    };
    let workers = quick_workers()?;
    let attempt = || {
        console.begin_step(message.clone());
        let build = sweepbox_toolchain::build(source, games, options, &workers, &on_setup);
        console.end_step();
        build
    };
    let mut build = attempt();
    if let Err(error) = &build
        && let Some(ToolMistake::NotTrusted { project }) = error.mistake()
        && console.confirms(say!(console.words(), "ask-to-trust", project))
    {
        trusted::add(Path::new(project))?;
        build = attempt();
    }

    build
}
