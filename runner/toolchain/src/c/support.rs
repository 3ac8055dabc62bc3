//! The C and the headers that sweepbox adds to a build.

use std::collections::HashSet;
use std::sync::LazyLock;

/// Headers that are found only if neither the library nor the student has them.
pub const STAND_INS: &str = "sweepbox-stand-ins";
/// Headers that are found before the sandbox's library's own.
pub const OVERRIDES: &str = "sweepbox-overrides";
/// Empty headers, which one build puts in the place of those that it cannot have.
pub const LEFT_OUT: &str = "sweepbox-left-out";

pub const STANDARD_HEADERS: &str = "bits/stdc++.h";
pub const EVERYDAY_HEADER: &str = "sweepbox-everyday.h";

pub const SHIM: &str = include_str!("../../assets/c/shim.c");
/// Defines everyday names. See its opening comment.
pub const EVERYDAY: &str = include_str!("../../assets/c/everyday.c");
const EVERYDAY_DECLARATIONS: &str = include_str!("../../assets/c/stand-ins/sweepbox-everyday.h");

/// A file of `assets/c`, under its path in a build.
macro_rules! asset {
    ($path:literal) => {
        (
            concat!("sweepbox-", $path),
            include_str!(concat!("../../assets/c/", $path)),
        )
    };
}

pub const FILES: [(&str, &str); 15] = [
    (
        "sweepbox-stand-ins/sweepbox.h",
        sweepbox_sdk::source::HEADER,
    ),
    (
        "sweepbox-stand-ins/sweepbox-simulate.h",
        sweepbox_sdk::source::SIMULATE_HEADER,
    ),
    asset!("stand-ins/bits/stdc++.h"),
    asset!("stand-ins/conio.h"),
    asset!("stand-ins/dlfcn.h"),
    asset!("stand-ins/pthread.h"),
    asset!("stand-ins/sweepbox-checked.h"),
    asset!("stand-ins/sweepbox-everyday.h"),
    asset!("stand-ins/sys/wait.h"),
    asset!("stand-ins/termios.h"),
    asset!("stand-ins/windows.h"),
    asset!("overrides/setjmp.h"),
    asset!("overrides/time.h"),
    asset!("overrides/sys/ioctl.h"),
    // Some libraries for the sandbox have one that only fails when it is used.
    (
        "sweepbox-overrides/dlfcn.h",
        include_str!("../../assets/c/stand-ins/dlfcn.h"),
    ),
];

/// What a build with checks links in.
pub const CHECKS: [(&str, &str); 11] = [
    asset!("checks/accesses.c"),
    asset!("checks/board.c"),
    asset!("checks/checks.c"),
    asset!("checks/checks.h"),
    asset!("checks/heap.c"),
    asset!("checks/library.c"),
    asset!("checks/numbers.c"),
    asset!("checks/report.c"),
    asset!("checks/scanning.c"),
    asset!("checks/unset.c"),
    asset!("checks/variables.c"),
];

/// The macro that turns on an everyday name's declaration or definition.
pub fn switch_for(name: &str) -> String {
    format!("NEEDS_{name}")
}

fn switches_in(text: &'static str) -> HashSet<&'static str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words
        .filter_map(|word| word.strip_prefix("NEEDS_"))
        .collect()
}

/// Whether it is an everyday name that no header here declares unasked.
pub fn can_declare(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| switches_in(EVERYDAY_DECLARATIONS));
    NAMES.contains(name)
}

pub fn can_define(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| switches_in(EVERYDAY));
    NAMES.contains(name)
}

/// Whether one of our headers is included by this name.
pub fn has_header(name: &str) -> bool {
    let mut names = FILES.iter().filter_map(|(path, _)| path.split_once('/'));
    names.any(|(_, own)| own == name)
}

/// Whether a stand-in for another system's header declares a function of this name.
pub fn is_of_another_system(name: &str) -> bool {
    let declarations = [" ", "*"].map(|before| format!("{before}{name}("));
    let mut headers = FILES.iter().filter(|(path, _)| !path.contains("/sweepbox"));
    headers.any(|(_, header)| declarations.iter().any(|text| header.contains(text)))
}
