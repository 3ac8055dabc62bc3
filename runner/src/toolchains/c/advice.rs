//! Reads what a compiler or a linker says, and finds the next step for the student.

use crate::toolchains::BuildFailure;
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
    let names: Vec<String> = missing
        .iter()
        .take(8)
        .map(|name| format!("`{name}`"))
        .collect();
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
    let hint = match missing.iter().any(is_outside) {
        true => {
            "a strategy has no screen, keyboard or other programs, and the runner paints the board: remove the call"
        }
        false => "check the spelling, or put the file that defines it beside this one",
    };
    BuildFailure::rejected(
        format!(
            "the strategy uses {}, which nothing defines",
            names.join(", ")
        ),
        hint,
    )
}

/// `failure`, with a better hint if the first error in `log` is a well-known one.
pub fn explained(mut failure: BuildFailure, log: &[String]) -> BuildFailure {
    let twice = "define it in one file only; for a variable, a header has `extern` before it";
    let known = [
        (
            "dir_t",
            "add `#include \"sweepbox.h\"`, which declares `dir_t`, or fix your own declaration of it",
        ),
        (
            "character too large",
            "an empty cell is CELL_EMPTY, of sweepbox.h; or test for neither 'X' nor 'o'",
        ),
        ("duplicate symbol", twice),
        ("multiple definition", twice),
    ];
    let first = log
        .iter()
        .find(|line| line.contains("error") || line.contains("multiple definition"));
    let found = first.and_then(|line| known.iter().find(|(words, _)| line.contains(words)));
    if let (BuildFailure::Rejected(fault), Some((_, hint))) = (&mut failure, found) {
        fault.hint = (*hint).into();
    }
    failure
}
