//! Tells a module that was built with `--debug`. One of C or C++ has checks. One of
//! another language has a custom section, which changes nothing in how it plays.

use super::checks::has_checks;

/// A custom section's id, its length, and the length and the letters of its name.
const SECTION: &[u8] = b"\x00\x0f\x0esweepbox-debug";

pub fn add(module: &mut Vec<u8>) {
    if !is_in(module) {
        module.extend_from_slice(SECTION);
    }
}

pub fn is_in(module: &[u8]) -> bool {
    has_checks(module) || module.ends_with(SECTION)
}
