//! Names as the linker knows them, and what it says when one is missing.

use super::sources::Entry;
use crate::matches::GameKind;
use crate::toolchains::Failure;
use std::collections::BTreeSet;

/// The name in a linker's complaint that something is not defined.
pub fn undefined(line: &str, entry: &str) -> Option<String> {
    let of_the_entry =
        ["via --export not found", "undefined version", "version script assignment", "cannot export"];
    if of_the_entry.iter().any(|words| line.contains(words)) {
        return Some(entry.into());
    }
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
    let name = rest.trim_start_matches(['`', '\'', '‘']).split(['(', '[', '<', '\'', '’']).next()?;
    name.rsplit([':', ' ']).next().map(Into::into)
}

/// The Itanium ABI's, which leaves out the return type.
pub fn mangled_name(Entry { game, definition, .. }: &Entry<'_>) -> String {
    let first = definition.parameters.as_deref().unwrap_or_default().split(',').next().unwrap_or_default();
    let mut levels = first.split(['*', '[']);
    let cell = levels.next().unwrap_or_default();
    let constant = |level: &str| if level.split(' ').any(|word| word == "const") { "K" } else { "" };
    let pointer = format!(
        "P{}{}",
        constant(cell),
        if cell.contains("unsigned") || cell.contains("uint8_t") { 'h' } else { 'c' }
    );
    match game {
        GameKind::Robot => format!("_Z3fdmP{}{pointer}", constant(levels.next().unwrap_or_default())),
        GameKind::Leap => format!("_Z9leap_move{pointer}iii"),
    }
}

pub fn never_defined(missing: &BTreeSet<String>) -> Failure {
    let names: Vec<String> = missing.iter().take(8).map(|name| format!("`{name}`")).collect();
    let outside = [
        "system",
        "Sleep",
        "getch",
        "_getch",
        "kbhit",
        "dlopen",
        "fork",
        "pthread_create",
        "setjmp",
        "clrscr",
        "gotoxy",
    ];
    let hint = match missing.iter().any(|name| outside.contains(&&**name)) {
        true => {
            "a strategy has no screen, keyboard or other programs, and the runner paints the board: remove the call"
        }
        false => "check the spelling, or put the file that defines it beside this one",
    };
    Failure::rejected(format!("the strategy uses {}, which nothing defines", names.join(", ")), hint)
}
