//! The steps of one build, from finding the strategy to linking it.

use super::advice;
use super::compiler::Compiler;
use super::hints::Hints;
use super::job::{Job, Report};
use super::reuse::KeptBuild;
use super::selection::Selection;
use super::sources::{Sources, language_of};
use super::stage::Directions;
use super::workbench::Workbench;
use crate::build::{Build, BuildFailure, Options, Step, Target};
use crate::mistakes::{ClangLack, ToolMistake};
use crate::own_home;
use sweepbox_basics::{Cache, Result};
use sweepbox_engine::faults::SourceFault;
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_engine::hosts::Parameters;
use sweepbox_engine::hosts::wasm::board_mark;
use sweepbox_engine::hosts::wasm::checks::{SourceText, SourceTexts};

/// Stored builds are kept under this. Raise it with any change in this folder or
/// in `assets/c` that can change what builds, or how it plays.
pub const REVISION: u32 = 10;

/// Builds for whichever of `games` the sources define.
pub fn build(
    sources: &Sources,
    games: &[GameKind],
    options: &Options,
    compiler: &Compiler,
    cache: &Cache,
) -> Result<Build> {
    if sources.chosen.is_none() {
        let mut unreadable = sources.unreadable.iter();
        if let Some(file) = unreadable.find(|file| file.may_hold_a_strategy) {
            return Err(file.mistake.clone().into());
        }
        if sources.is_partial {
            return Ok(BuildFailure::Undecided(SourceFault::TooMuchSource).into());
        }
    }
    refuse_if_all_cpp(&sources.candidates(), compiler)?;
    let kept = KeptBuild::of(sources, games, options, compiler, cache);
    if let Some(build) = kept.load() {
        return Ok(build);
    }
    let with = |directions| {
        let workbench = Workbench::new(compiler, options, cache)?;
        Job::new(sources, workbench, games[0].facts().c.header, directions)?.build(games)
    };
    let mut build = with(Directions::Enum)?;
    if stumbles_on_directions(&build) {
        let other = with(Directions::Integer)?;
        if advice::errors_of(&other).len() < advice::errors_of(&build).len() {
            build = other;
        }
    }

    for file in &build.used {
        refuse_if_all_cpp(&[file], compiler)?;
    }
    if options.target == Target::Wasm {
        mark_board_size(&mut build, games[0]);
    }
    if let Compiler::System { .. } = compiler {
        build
            .product
            .iter_mut()
            .for_each(|module| own_home::hide_in(module));
    }
    kept.save(&build);
    Ok(build)
}

/// With those of a custom game's sizes that its source names. A referee is always built afresh.
fn mark_board_size(build: &mut Build, game: GameKind) {
    const NAMES: [&[&str]; 3] = [
        &["BOARD_ROWS", "BOARD_SIZE"],
        &["BOARD_COLS", "BOARD_SIZE"],
        &["MOST_MOVES"],
    ];
    let own_texts = build
        .texts
        .0
        .iter()
        .filter(|(file, _)| !Sources::is_our_header(file));
    let is_named = |name: &&str| {
        own_texts
            .clone()
            .any(|(_, text)| text.compiled.contains(name))
    };
    let sizes = std::array::from_fn(|index| match NAMES[index].iter().any(is_named) {
        true => game.sizes()[index],
        false => 0,
    });
    let is_a_player = game.custom().is_some() && game.abi().parameters == Parameters::Buffer;
    if is_a_player && let Ok(module) = &mut build.product {
        board_mark::add(module, sizes);
    }
}

/// Fails if `files` are C++, and `compiler` has no library for that.
fn refuse_if_all_cpp(files: &[&str], compiler: &Compiler) -> Result<()> {
    let is_cpp = |file: &&str| language_of(file) == SourceLanguage::Cpp;
    if let Compiler::System { compiler, .. } = compiler
        && compiler.lacks_cpp
        && !files.is_empty()
        && files.iter().all(is_cpp)
    {
        let lack = ClangLack::CppLibrary;
        return Err(ToolMistake::NoWasmCompiler {
            lack,
            for_cpp: true,
        }
        .into());
    }
    Ok(())
}

/// Whether the source seems to take `dir_t` for an integer.
fn stumbles_on_directions(build: &Build) -> bool {
    let signs = [
        "dir_t",
        "conflicting types for 'fdm'",
        "only in their return type",
    ];
    let errors = advice::errors_of(build);
    errors.iter().any(|error| {
        let says = |one: &super::diagnostics::Diagnostic| one.says(&signs);
        error.undeclared_name().is_none() && (says(error) || error.notes.iter().any(says))
    })
}

/// The files that name a game's function, if one of them seems to define it and no
/// header does. Otherwise all. The rest are compiled only if the strategy needs them.
fn likely_candidates<'a>(sources: &'a Sources, games: &[GameKind]) -> Vec<&'a str> {
    let entries = || games.iter().map(|game| game.abi().entry);
    let seems_to_define = |text: &String| {
        let functions = Hints::of(text).likely_functions;
        entries().any(|entry| functions.contains(entry))
    };
    let mut likely = sources.candidates();
    likely.retain(|file| entries().any(|entry| sources.files[*file].contains(entry)));
    let mut headers = sources
        .files
        .iter()
        .filter(|(path, _)| !Sources::is_unit(path));
    if likely
        .iter()
        .any(|file| seems_to_define(&sources.files[*file]))
        && !headers.any(|(_, text)| seems_to_define(text))
    {
        return likely;
    }
    sources.candidates()
}

impl Job<'_> {
    fn build(mut self, games: &[GameKind]) -> Result<Build> {
        let product = match self.compile_and_link(games) {
            Ok(product) => Ok(product),
            Err(stop) => Err(stop.into_failure()?),
        };
        let Report {
            log,
            used,
            mut outside,
            refused,
            doubt,
            main,
        } = self.report;
        let sources = self.sources;
        outside.extend(
            used.iter()
                .filter(|file| sources.links.contains(*file))
                .cloned(),
        );

        let is_beside = |file: &&String| {
            sources
                .chosen
                .as_ref()
                .is_some_and(|chosen| chosen != *file)
                && !Sources::is_our_header(file)
                && !outside.contains(file)
        };
        let text_of = |file: &String| {
            let compiled = self.stage.copy(file)?.to_owned();
            let unmended = sources.files.get(file).map(String::as_str);
            let written = unmended.or(Some(compiled.split_once('\n')?.1))?.to_owned();
            let text = SourceText { written, compiled };
            Some((sources.shown(sources.real_name(file)), text))
        };
        Ok(Build {
            texts: SourceTexts(used.iter().filter_map(text_of).collect()),
            main,
            beside: used.iter().filter(is_beside).cloned().collect(),
            product,
            log,
            used,
            refused,
            doubt,
            outside,
            is_self_contained: self.is_self_contained,
            with_checks: None,
        })
    }

    fn compile_and_link(&mut self, games: &[GameKind]) -> Step<Vec<u8>> {
        let candidates = likely_candidates(self.sources, games).into_iter();
        let mut units = candidates
            .map(|file| self.unit(file))
            .collect::<Step<Vec<_>>>()?;
        let entry = self.take_entry(&mut units, games)?;
        let selection = Selection::new(self.sources, entry.unit, units, entry.game);
        self.link(selection, entry.game)
    }
}
