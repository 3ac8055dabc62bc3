//! `sources/`: a folder of text files for each student or team, as JPlag and MOSS take them.

use super::student::{label, slug};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use sweepbox_basics::{Cancel, IoContext, Result, files, sha256_hex};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_grading::{MarkedClass, Standing, once_a_team};
use sweepbox_toolchain::c::Sources;
use sweepbox_toolchain::starter::Starter;

pub const SOURCES: &str = "sources";

pub fn write(class: &MarkedClass, cancel: &Cancel) -> Result<()> {
    let root = class.folder.path(SOURCES);
    let mut written = HashSet::new();
    let has_source = |one: &&Standing| one.assessed.submission.fingerprints.source.is_some();
    for standing in once_a_team(class.standings.iter().filter(has_source), |one| one.team()) {
        cancel.check()?;
        let folder = root.join(folder_name(standing));
        for (number, file) in (1..).zip(class.source_of(standing)) {
            files::create_folder(&folder)?;
            let path = folder.join(file_name(number, &file.path));
            files::refresh(&path, file.text)?;
            written.insert(path);
        }
    }
    if !written.is_empty() {
        write_starter(class)?;
    }
    remove_stale(&root, &written)
}

/// What everyone was given, so that it is not counted as copying.
fn write_starter(class: &MarkedClass) -> Result<()> {
    let folder = class.folder.path("starter");
    files::create_folder(&folder)?;
    let game = class.rubric.game;
    for language in [SourceLanguage::C, SourceLanguage::Cpp] {
        let starter = Starter { language, game };
        files::refresh(&folder.join(starter.main_file()), starter.source("", ""))?;
    }
    Ok(())
}

/// Two ids may have the same letters, and a team may be called as a student is.
fn folder_name(standing: &Standing) -> String {
    match standing.team() {
        Some(team) => slug(team) + &sha256_hex(format!("{team}/team"))[..6],
        None => slug(&label(standing)) + &sha256_hex(&standing.assessed.submission.id)[..6],
    }
}

/// MOSS looks into no folder, so files of one name are told apart by number.
/// That also keeps off the names that Windows reserves, such as `aux.c`.
fn file_name(number: usize, path: &str) -> String {
    let name = files::without_folders(Sources::without_txt(path));
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let stem = slug(stem);
    let stem = stem.trim_end_matches('-');
    format!("{number}-{stem}.{}", extension.to_lowercase())
}

/// Whatever else a person or a tool has put there stays.
fn remove_stale(root: &Path, current: &HashSet<PathBuf>) -> Result<()> {
    let is_numbered = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name.split_once('-').map(|(number, _)| number.parse::<u8>());
        path.is_file() && matches!(number, Some(Ok(_)))
    };
    for folder in files::list(root).unwrap_or_default() {
        for path in files::list(&folder).unwrap_or_default() {
            if is_numbered(&path) && !current.contains(&path) {
                fs::remove_file(&path).writing(&path)?;
            }
        }
        // This removes only an empty one.
        let _ = fs::remove_dir(folder);
    }
    Ok(())
}
