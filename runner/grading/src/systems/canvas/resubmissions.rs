//! Canvas calls a file that is sent again `fdm-1.wasm`. A student's own
//! `try-1.wasm` or `lab-2.h` looks the same.

use crate::systems::claim::Claims;
use crate::tree::Item;
use std::collections::{HashMap, HashSet};
use sweepbox_toolchain::c::Sources;

/// An `#include` lies well within this much of a file's start.
const SEARCHED_BYTES: u64 = 64 << 10;
/// The most source files of one student's that are searched.
const SEARCHED_FILES: usize = 50;

/// Puts a numbered file in the series of its first name, if it is alone or the
/// unnumbered one is there too. One that the student's source names stays as it is.
pub fn join(items: &[Item], claims: &mut Claims) {
    let mut sources: HashMap<String, Vec<&Item>> = HashMap::new();
    let mut alike: HashMap<(String, String), HashSet<String>> = HashMap::new();
    for (item, claim) in items.iter().zip(claims.iter()) {
        let Some(claim) = claim else { continue };
        let file = claim.file.clone().unwrap_or_default();
        if is_source(&file) {
            sources.entry(claim.id.clone()).or_default().push(item);
        }
        let series = (claim.id.clone(), unnumbered(&file));
        alike.entry(series).or_default().insert(file);
    }

    let mut texts: HashMap<String, String> = HashMap::new();
    for claim in claims.iter_mut().flatten() {
        let file = claim.file.clone().unwrap_or_default();
        let first_name = unnumbered(&file);
        let files = &alike[&(claim.id.clone(), first_name.clone())];
        if first_name == file || (files.len() > 1 && !files.contains(&first_name)) {
            continue;
        }
        let own_sources = sources.get(&claim.id).map_or(&[][..], Vec::as_slice);
        let text = texts
            .entry(claim.id.clone())
            .or_insert_with(|| include_lines(own_sources));
        if let Some(version) = claim.version.as_mut().filter(|_| !text.contains(&file)) {
            // Source files include each other by their first names.
            if !first_name.ends_with(".wasm") {
                claim.file = Some(first_name.clone());
            }
            version.series = first_name;
        }
    }
}

fn is_source(file: &str) -> bool {
    Sources::is_unit(file) || Sources::is_header(file)
}

fn include_lines(sources: &[&Item]) -> String {
    let mut lines = String::new();
    for item in sources.iter().take(SEARCHED_FILES) {
        let start = item.read_start(SEARCHED_BYTES).unwrap_or_default();
        let text = String::from_utf8_lossy(&start);
        lines.extend(text.lines().filter(|line| line.contains("include")));
    }
    lines
}

/// `fdm.c` for `fdm-1.c`. Canvas counts to 7, and then adds a UUID.
fn unnumbered(file: &str) -> String {
    const UUID_LENGTH: usize = 36;
    let is_uuid = |text: &str| {
        let lengths: Vec<usize> = text.split('-').map(str::len).collect();
        lengths == [8, 4, 4, 4, 12] && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
    };
    // The number comes before all of an ending such as `.tar.gz`.
    for (dot, _) in file.match_indices('.') {
        let (numbered, ending) = file.split_at(dot);
        let before_uuid = numbered
            .split_at_checked(dot.saturating_sub(UUID_LENGTH))
            .filter(|(_, uuid)| is_uuid(uuid))
            .map(|(before, _)| before);
        let before_number = numbered.strip_suffix(|c| ('1'..='7').contains(&c));
        if let Some(stem) = before_uuid
            .or(before_number)
            .and_then(|text| text.strip_suffix('-'))
        {
            return format!("{stem}{ending}");
        }
    }
    file.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_canvas_adds_is_taken_off() {
        for (file, first) in [
            ("fdm-7.c", "fdm.c"),
            ("p-1.tar.gz", "p.tar.gz"),
            ("fdm-0a1b2c3d-0000-4abc-8def-0123456789a7.c", "fdm.c"),
            ("fdm-8.c", "fdm-8.c"),
            ("lab-12.h", "lab-12.h"),
        ] {
            assert_eq!(super::unnumbered(file), first);
        }
    }
}
