//! Removes the prepared files that other releases have left. Each set takes some 300 MB.

use super::{engine, seal};
use std::fs;
use std::path::{Path, PathBuf};
use sweepbox_basics::files;

/// Of what is prepared. The package has another, and always stays.
const ENDINGS: [&str; 4] = [".tar", ".code", ".pch", ".o"];

/// `used` are this release's. A file that cannot be removed only takes room, so that is no error.
pub fn remove(folder: &Path, used: &[PathBuf]) {
    for file in files::list(folder).unwrap_or_default() {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_prepared = ENDINGS.iter().any(|ending| name.ends_with(ending));
        // The unlike machines of a cluster may share this folder.
        if is_prepared && !used.contains(&file) && !engine::is_for_another_target(&name) {
            let _ = fs::remove_file(seal::path_of(&file));
            let _ = fs::remove_file(&file);
        }
    }
}
