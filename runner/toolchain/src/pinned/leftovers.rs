//! Removes the prepared files that other releases have left. Each set takes some 300 MB.

use super::seal;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use sweepbox_basics::files;

/// Of what is prepared. The package has another, and always stays.
const ENDINGS: [&str; 4] = ["tar", "code", "pch", "o"];

/// `used` are this release's, and `code` is its compiler. A file that cannot be removed only
/// takes room, so that is no error.
pub fn remove(folder: &Path, used: &[PathBuf], code: &Path) {
    let own_processor = processor_of(code);
    for file in files::list(folder).unwrap_or_default() {
        let is_prepared = file
            .extension()
            .is_some_and(|ending| ENDINGS.iter().any(|one| ending == *one));
        // The unlike machines of a cluster may share this folder.
        let is_another_machines =
            || processor_of(&file).is_some_and(|processor| Some(processor) != own_processor);
        if is_prepared && !used.contains(&file) && !is_another_machines() {
            let _ = fs::remove_file(seal::path_of(&file));
            let _ = fs::remove_file(file);
        }
    }
}

/// The engine writes machine code as ELF on every system. `None` for any other file.
fn processor_of(file: &Path) -> Option<[u8; 2]> {
    let mut header = [0; 20];
    File::open(file).ok()?.read_exact(&mut header).ok()?;
    match header {
        [0x7F, b'E', b'L', b'F', .., low, high] => Some([low, high]),
        _ => None,
    }
}
