//! Reads what a compiler or a linker says, and finds the next step for the student.

use crate::faults::{CompileAdvice, SourceFault};
use crate::toolchains::build::BuildFailure;
use std::collections::BTreeSet;

/// The name in a linker's complaint that something is not defined.
pub fn undefined(line: &str) -> Option<String> {
    let rest = ["undefined symbol: ", "undefined reference to "]
        .iter()
        .find_map(|words| Some(line.split_once(words)?.1));
    let rest = rest.or_else(|| {
        Some(
            line.strip_suffix("\", referenced from:")?
                .trim_start()
                .strip_prefix('"')?
                .trim_start_matches('_'),
        )
    })?;
    Some(super::symbols::last_word(
        rest.trim_start_matches(['`', '\'', '‘']),
    ))
}

/// The name in clang's warning that a function is called with no declaration.
pub fn undeclared(line: &str) -> Option<&str> {
    let openings = [
        "implicit declaration of function '",
        "call to undeclared function '",
    ];
    openings
        .iter()
        .find_map(|words| line.split_once(words)?.1.split('\'').next())
}

pub fn never_defined(missing: &BTreeSet<String>) -> BuildFailure {
    let names: Vec<String> = missing.iter().take(8).cloned().collect();
    let is_outside = |name: &String| {
        [
            "system",
            "fork",
            "pthread_create",
            "setjmp",
            "clrscr",
            "gotoxy",
        ]
        .contains(&&**name)
            || super::commands::OTHER_SYSTEMS
                .iter()
                .any(|(_, header)| header.contains(&format!(" {name}(")))
    };
    BuildFailure::Rejected(if missing.iter().any(is_outside) {
        SourceFault::UsesTheSystem { names }
    } else {
        SourceFault::Undefined { names }
    })
}

/// `failure`, with a better hint if the first error in `log` is a well-known one.
pub fn explained(mut failure: BuildFailure, log: &[String]) -> BuildFailure {
    let known = [
        ("dir_t", CompileAdvice::DirectionType),
        ("character too large", CompileAdvice::EmptyCell),
        ("duplicate symbol", CompileAdvice::DuplicateSymbol),
        ("multiple definition", CompileAdvice::DuplicateSymbol),
    ];
    let first = log
        .iter()
        .find(|line| line.contains("error") || line.contains("multiple definition"));
    let found = first.and_then(|line| known.iter().find(|(words, _)| line.contains(words)));
    if let BuildFailure::Rejected(SourceFault::DoesNotCompile { advice }) = &mut failure {
        *advice = found.map(|(_, known)| *known);
    }
    failure
}
