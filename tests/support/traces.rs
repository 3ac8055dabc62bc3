//! Looks for words in a folder, as someone with its disk could.

use flate2::read::GzDecoder;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

/// By name.
pub fn unpacked(zip: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let files = (0..zip.len()).map(|index| {
        let mut file = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    });
    files.collect()
}

/// Those under `path` that have any of `words`: in their names, their bytes, or anything packed in them.
pub fn files_with(path: &Path, words: &[&str]) -> Vec<String> {
    if path.is_dir() {
        let entries = path.read_dir().unwrap().flatten();
        return entries
            .flat_map(|entry| files_with(&entry.path(), words))
            .collect();
    }
    let name = path.display().to_string();
    // A scratch file may be gone by now.
    let bytes = std::fs::read(path).unwrap_or_default();
    Vec::from_iter(has_any(&name, &bytes, words).then_some(name))
}

fn has_any(name: &str, bytes: &[u8], words: &[&str]) -> bool {
    const GZIP: [u8; 3] = [0x1f, 0x8b, 8];
    let text = String::from_utf8_lossy(bytes);
    if words
        .iter()
        .any(|word| name.contains(word) || text.contains(word))
    {
        return true;
    }
    if name.ends_with(".zip") {
        return unpacked(bytes)
            .iter()
            .any(|(name, bytes)| has_any(name, bytes, words));
    }
    // A page of the database may hold only the start of one.
    let mut starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(&GZIP));
    starts.any(|at| {
        let mut start = Vec::new();
        let _ = GzDecoder::new(&bytes[at..]).read_to_end(&mut start);
        has_any("", &start, words)
    })
}
