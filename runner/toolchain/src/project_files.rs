//! Which files of a folder are the project's. A lone file may lie anywhere, such as in an
//! instructor's home, so what is plainly private there is left out.

use std::collections::VecDeque;
use std::path::Path;
use sweepbox_basics::files;

/// The most files and folders of one student's that are looked at.
pub const MAX_ENTRIES: usize = 5_000;
/// What an output folder has, and a server's.
const SIGNS_OF_MARKS: [&[&str]; 2] = [&["manifest.json", ".lock"], &["course.db"]];

/// Relative, with `/` between folders. The nearest first, so that a limit cuts off the least likely.
pub(super) fn files_under(root: &Path) -> Vec<String> {
    let mut found = Vec::new();
    let mut folders = VecDeque::from([String::new()]);
    let mut room = MAX_ENTRIES;
    while let Some(folder) = folders.pop_front().filter(|_| room > 0) {
        let entries = files::list(&root.join(&folder)).unwrap_or_default();
        let parent = folder.rsplit('/').nth(1).unwrap_or_default();
        for entry in entries.iter().take(room) {
            let name = entry.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') {
                continue;
            }
            let is_anothers = || files::is_tool_folder(parent, &name) || holds_marks(entry);
            if entry.is_file() {
                found.push(format!("{folder}{name}"));
            } else if !entry.is_symlink() && !is_anothers() {
                folders.push_back(format!("{folder}{name}/"));
            }
        }
        room = room.saturating_sub(entries.len());
    }
    found
}

fn holds_marks(folder: &Path) -> bool {
    let has_all = |names: &&[&str]| names.iter().all(|name| folder.join(name).exists());
    SIGNS_OF_MARKS.iter().any(has_all)
}
