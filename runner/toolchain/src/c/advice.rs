//! Reads what a compiler or a linker says, and finds the real cause.

use super::diagnostics::{self, Diagnostic};
use super::includes::Includes;
use super::support;
use super::symbols::last_word;
use crate::build::{Build, LogLine};
use crate::mistakes::ToolMistake;
use std::collections::{BTreeMap, BTreeSet};
use sweepbox_engine::faults::{CompileAdvice, SourceFault, Unsupported};

/// The words that a linker says are not defined.
pub fn undefined_words(log: &[String]) -> BTreeSet<String> {
    let of_line = |line: &String| {
        let openings = ["undefined symbol: ", "undefined reference to "];
        let after_opening = openings
            .iter()
            .find_map(|words| Some(line.split_once(words)?.1));
        // Apple's linker writes `"_name", referenced from:`.
        let of_apple = || line.strip_suffix("\", referenced from:")?.split_once("\"_");
        let name = after_opening.or_else(|| Some(of_apple()?.1))?;
        Some(last_word(name.trim_start_matches(['`', '\'', '‘'])))
    };
    log.iter().filter_map(of_line).collect()
}

/// The symbols that wasm-ld says are defined twice.
pub fn duplicate_symbols(log: &[String]) -> BTreeSet<&str> {
    let names = log
        .iter()
        .filter_map(|line| line.split_once("duplicate symbol: "));
    names.map(|(_, name)| name).collect()
}

/// A C declaration for each function that `object` calls with the wrong types.
/// wasm-ld writes three lines for one:
///
/// ```text
/// wasm-ld: warning: function signature mismatch: srand
/// >>> defined as (i32) -> i32 in unit-1.o
/// >>> defined as (i32) -> void in libc.a(rand.o)
/// ```
pub fn real_declarations(log: &[String], object: &str) -> BTreeMap<String, String> {
    let of_lines = |lines: &[String]| {
        let (_, name) = lines[0].split_once("function signature mismatch: ")?;
        let real = lines[1..].iter().find(|line| !line.ends_with(object))?;
        let (parameters, rest) = real.split_once("as (")?.1.split_once(") -> ")?;
        let parameters: Vec<&str> = parameters.split(", ").map(c_type).collect();
        let result = c_type(rest.split(' ').next()?);
        let declaration = format!("{result} {name}({});", parameters.join(", "));
        Some((name.to_owned(), declaration))
    };
    log.windows(3).filter_map(of_lines).collect()
}

fn c_type(wasm_type: &str) -> &'static str {
    match wasm_type {
        "i32" => "int",
        "i64" => "long long",
        "f32" => "float",
        "f64" => "double",
        _ => "void",
    }
}

pub fn never_defined(missing: &BTreeSet<String>) -> SourceFault {
    let is_missing = |names: &[&str]| names.iter().any(|name| missing.contains(*name));
    let names: Vec<String> = missing.iter().take(8).cloned().collect();
    if is_missing(&["sweepbox_threads", "pthread_create", "CreateThread"]) {
        unsupported(Unsupported::Threads)
    } else if is_missing(&["longjmp", "siglongjmp"]) {
        unsupported(Unsupported::Longjmp)
    } else if missing
        .iter()
        .any(|name| support::is_of_another_system(name))
    {
        SourceFault::UsesTheSystem { names }
    } else {
        SourceFault::Undefined { names }
    }
}

fn unsupported(feature: Unsupported) -> SourceFault {
    SourceFault::Unsupported { feature }
}

/// `None` if the errors are none that source can cause.
pub fn for_link_errors(log: &[String]) -> Option<SourceFault> {
    let says = |phrase: &str| log.iter().any(|line| line.contains(phrase));
    if says("duplicate symbol") || says("multiple definition") {
        let advice = Some(CompileAdvice::DuplicateSymbol);
        return Some(SourceFault::DoesNotCompile { advice });
    }
    let is_the_sources = says("symbol type mismatch") || says("memory too") || says("relocation");
    is_the_sources.then_some(SourceFault::DoesNotCompile { advice: None })
}

/// For a file that does not compile.
pub fn for_errors(log: &[String], includes: &Includes) -> SourceFault {
    let errors = diagnostics::errors(log);
    let any_says = |phrases: &[&str]| errors.iter().any(|error| error.says(phrases));
    let Some(first) = errors.first() else {
        return SourceFault::DoesNotCompile { advice: None };
    };
    let lacks_threads = ["thread", "mutex", "future"]
        .iter()
        .any(|header| includes.left_out.contains(*header));
    let is_about_threads = first.says(&["thread", "mutex", "future", "async", "identifier 'std'"]);
    if lacks_threads && is_about_threads {
        return unsupported(Unsupported::Threads);
    }
    // A `}` that is missing gives the same error, and then this other one too.
    if first.says(&["function definition is not allowed here"]) && !any_says(&["expected '}'"]) {
        return unsupported(Unsupported::NestedFunctions);
    }
    let lacks_gccs_library = includes
        .left_out
        .iter()
        .any(|header| header.starts_with("ext/"));
    let advice = if lacks_gccs_library || first.says(&["__gnu_", "'_Find_"]) {
        Some(CompileAdvice::GccLibrary)
    } else {
        advice_for(first)
    };
    SourceFault::DoesNotCompile { advice }
}

fn advice_for(error: &Diagnostic) -> Option<CompileAdvice> {
    let leads_outside =
        |header: &str| header.starts_with("..") || header.starts_with('/') || header.contains(':');
    if error.missing_header().is_some_and(leads_outside) {
        Some(CompileAdvice::OutsideFolder)
    } else if error.says(&["dir_t"]) {
        Some(CompileAdvice::DirectionType)
    } else if error.says(&["character too large"]) {
        Some(CompileAdvice::EmptyCell)
    } else if error.says(&["variable-sized object may not be initialized"]) {
        Some(CompileAdvice::VariableSizedArray)
    } else {
        None
    }
}

fn compilers_lines(build: &Build) -> Vec<String> {
    let lines = build.log.iter().filter_map(|line| match line {
        LogLine::Compiler(text) => Some(text.clone()),
        _ => None,
    });
    lines.collect()
}

pub fn errors_of(build: &Build) -> Vec<Diagnostic> {
    diagnostics::errors(&compilers_lines(build))
}

/// For a failure that the student's source cannot have caused.
pub fn broken_toolchain(log: &[String]) -> ToolMistake {
    let first_error = log.iter().find(|line| line.contains("error"));
    ToolMistake::BrokenCompiler {
        said: first_error.or(log.first()).cloned().unwrap_or_default(),
    }
}
