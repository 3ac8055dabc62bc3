//! Takes the user's home folder out of a module's debug information, since a module is handed in.
//!
//! Zig names every file by its whole path, those of its C library too, and has no flag against that.

use std::path::MAIN_SEPARATOR_STR;

use wasmparser::{Parser, Payload};

/// The folder's own name tells whose it is. Each of its letters becomes a `~`, so that nothing moves.
pub fn hide_in(module: &mut [u8]) {
    let home = std::env::home_dir().unwrap_or_default();
    let Some(name) = home.file_name() else {
        return;
    };
    // A path may lead there from anywhere, as `../../home/ana/robot.zig` does.
    let name = [MAIN_SEPARATOR_STR.as_bytes(), name.as_encoded_bytes()].concat();
    let is_there = |bytes: &[u8]| {
        bytes
            .split_last()
            .is_some_and(|(next, start)| start == name && b"/\\\0".contains(next))
    };
    let debug_section = |payload| match payload {
        Ok(Payload::CustomSection(section)) if section.name().starts_with(".debug") => {
            Some(section.range())
        }
        _ => None,
    };
    for section in Vec::from_iter(Parser::new(0).parse_all(module).filter_map(debug_section)) {
        let mut rest = &mut module[section];
        while let Some(start) = rest.windows(name.len() + 1).position(is_there) {
            rest = &mut rest[start..];
            rest[1..name.len()].fill(b'~');
        }
    }
}
