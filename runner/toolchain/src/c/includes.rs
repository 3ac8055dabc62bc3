//! Which files the compiler read, and which one an `#include` must have meant.

use super::sources::{Sources, folder_of};
use super::stage::Stage;
use super::support::LEFT_OUT;
use std::collections::BTreeSet;
use std::path::Path;
use sweepbox_basics::files::{self, without_dots};
use unicode_normalization::UnicodeNormalization;

/// What one file includes, directly or not.
#[derive(Clone, Default)]
pub struct Includes {
    /// The student's.
    pub own: BTreeSet<String>,
    /// The student's too, but not in their folder.
    pub outside: BTreeSet<String>,
    /// Headers that were replaced by nothing.
    pub left_out: BTreeSet<String>,
    /// The rest, by the compiler's own paths.
    pub of_the_system: BTreeSet<String>,
}

impl Includes {
    /// Takes the lines that `-H` prints out of `log`. Each is a path after some dots.
    pub fn take_from(log: &mut Vec<String>, stage: &Stage<'_>) -> Self {
        // gcc ends with a list of its own.
        if let Some(start) = log
            .iter()
            .position(|line| line.starts_with("Multiple include"))
        {
            log.truncate(start);
        }
        let mut includes = Self::default();
        log.retain(|line| match line.split_once(' ') {
            Some((dots, path)) if !dots.is_empty() && dots.bytes().all(|byte| byte == b'.') => {
                includes.add(&path.replace("\\\\", "/").replace('\\', "/"), stage);
                false
            }
            _ => true,
        });
        includes
    }

    fn add(&mut self, path: &str, stage: &Stage<'_>) {
        if let Some(file) = stage.file_at(path) {
            self.own.insert(file);
        } else if let Some(header) = without_dots(path).strip_prefix(LEFT_OUT) {
            self.left_out.insert(header.trim_start_matches('/').into());
        } else if let Some(file) = from_home(path, stage.sources) {
            if stage.sources.others.contains(&file) {
                self.own.insert(file);
            } else {
                self.outside.insert(file);
            }
        } else {
            self.of_the_system.insert(path.into());
        }
    }
}

/// The student's folder as a system compiler is told of it, with `/` at its end.
pub fn absolute_home(sources: &Sources) -> Option<String> {
    let home = std::path::absolute(Path::new(".").join(sources.home.as_ref()?)).ok()?;
    let home = files::name_of(&home).replace('\\', "/");
    Some(format!("{}/", home.trim_end_matches('/')))
}

/// How the student's source names `path`, if it is one of theirs that the
/// compiler reached without our copy.
fn from_home(path: &str, sources: &Sources) -> Option<String> {
    if let Some(file) = path.strip_prefix(&absolute_home(sources)?) {
        return Some(without_dots(file));
    }
    let quoted = format!("\"{path}\"");
    let is_named = sources.files.values().any(|text| text.contains(&quoted));
    is_named.then(|| path.into())
}

/// The student's file that `includer` means by `spelled`, as Windows and macOS would read it:
/// in any letter case, with either slash, and with an accent as one character or as two.
pub fn meant<'a>(spelled: &str, includer: &str, sources: &'a Sources) -> Option<&'a str> {
    let loosely = |path: &str| String::from_iter(path.nfc()).to_lowercase();
    let spelled = spelled.replace('\\', "/");
    let all = || sources.files.keys().chain(&sources.others);
    let beside = without_dots(&format!("{}{spelled}", folder_of(includer)));
    let loosely_beside = loosely(&beside);
    let exact = all().find(|path| **path == beside);
    if let Some(path) = exact.or_else(|| all().find(|path| loosely(path) == loosely_beside)) {
        return Some(path);
    }
    let ending = format!("/{}", loosely(&without_dots(&spelled)));
    let fitting: Vec<&String> = all()
        .filter(|path| format!("/{}", loosely(path)).ends_with(&ending))
        .collect();
    let [only] = fitting[..] else { return None };
    Some(only)
}

/// A header among the `used` files that only the search of all folders can have found,
/// and another of its name that differs from it.
pub fn rival_headers<'a>(used: &'a [String], sources: &'a Sources) -> Option<(&'a str, &'a str)> {
    let name_of = |path: &'a str| &path[folder_of(path).len()..];
    let is_pointed_at = |header: &'a str| {
        let folder = folder_of(header);
        let last_folder = name_of(folder.trim_end_matches('/'));
        let spelled = format!(
            "{}/{}",
            if folder.is_empty() { ".." } else { last_folder },
            name_of(header)
        );
        used.iter().filter(|file| *file != header).any(|file| {
            let text = sources.files.get(file).map_or("", String::as_str);
            folder_of(file) == folder
                || text
                    .replace('\\', "/")
                    .to_lowercase()
                    .contains(&spelled.to_lowercase())
        })
    };
    let mut headers = used.iter().filter(|file| Sources::is_header(file));
    headers.find_map(|header| {
        let text = sources.files.get(header)?;
        let mut others = sources
            .files
            .iter()
            .filter(|(other, _)| !used.contains(other));
        let (other, _) = others
            .find(|(other, its_text)| name_of(other) == name_of(header) && *its_text != text)?;
        (!is_pointed_at(header)).then_some((header.as_str(), other.as_str()))
    })
}

/// What `includer` must write to reach `file`.
pub fn path_between(includer: &str, file: &str) -> String {
    let folder = folder_of(includer);
    match file.strip_prefix(folder) {
        Some(below) => below.into(),
        None => "../".repeat(folder.matches('/').count()) + file,
    }
}

/// What an `#include <…>` calls the library's header at `path`.
pub fn library_name(path: &str) -> Option<String> {
    let path = path.replace('\\', "/");
    let folders = ["c++/v1/", "wasm32-wasip1/", "wasm32-wasi/", "include/"];
    let (_, name) = folders.iter().find_map(|folder| path.rsplit_once(folder))?;
    Some(name.into())
}
