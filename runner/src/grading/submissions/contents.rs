//! Looks through one student's files for the module that counts.

use super::tree::Item;
use super::{Entry, Problem};
use crate::basics::{error::BadInput, harmless, units};
use crate::grading::Adjustments;
use crate::hosts::{Fault, limits::MODULE_BYTES};
use std::collections::HashSet;

/// For each student. Past one of these, that student's row is refused and the class goes on.
const MAX_FILES: usize = 5_000;
const MAX_BYTES_READ: u64 = 128 << 20;
const MAX_ZIP_BYTES: u64 = 32 << 20;
const MAX_ZIPS_DEEP: usize = 3;

pub struct File {
    /// Within the student's submission, with `/` between folders.
    pub path: String,
    pub item: Item,
}

/// What is left of a student's limits.
pub struct Allowance {
    files: usize,
    bytes: u64,
}

pub fn for_review(message: impl std::fmt::Display, hint: &str) -> Problem {
    Problem { fault: Fault::rejected(message, hint), needs_review: true }
}

fn too_much(what: String) -> Problem {
    for_review(what, "hand in the strategy alone, without build folders or other large files")
}

fn unreadable(path: &str, error: &std::io::Error) -> Problem {
    for_review(
        format!("{} cannot be read: {error}", harmless::name(path)),
        "hand in the file again, with no password",
    )
}

impl Allowance {
    /// Up to one byte past `limit`.
    pub fn read(&mut self, file: &File, limit: u64) -> Result<Vec<u8>, Problem> {
        let bytes = file
            .item
            .read_start(limit.min(self.bytes) + 1)
            .map_err(|error| unreadable(&file.path, &error))?;
        let left = self.bytes.checked_sub(bytes.len() as u64);
        self.bytes = left.ok_or_else(|| {
            too_much(format!("the submission unpacks to more than {}", units::bytes(MAX_BYTES_READ)))
        })?;
        Ok(bytes)
    }

    fn walk(
        &mut self,
        item: &Item,
        folder: &str,
        zips_deep: usize,
        found: &mut Vec<File>,
    ) -> Result<(), Problem> {
        let left = self.files.checked_sub(1);
        self.files =
            left.ok_or_else(|| too_much(format!("the submission has more than {MAX_FILES} files")))?;
        let path =
            [folder, &item.name].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
        let file = File { path, item: item.clone() };
        let (item, zips_deep) = if item.extension() == "zip" && !item.is_link() {
            if zips_deep == MAX_ZIPS_DEEP {
                return Err(too_much(format!(
                    "the submission nests archives more than {MAX_ZIPS_DEEP} deep"
                )));
            }
            let bytes = self.read(&file, MAX_ZIP_BYTES)?;
            if bytes.len() as u64 > MAX_ZIP_BYTES {
                return Err(too_much(format!(
                    "{} is larger than {}",
                    harmless::name(&file.path),
                    units::bytes(MAX_ZIP_BYTES)
                )));
            }
            (&item.unzipped(bytes, MAX_FILES).map_err(|error| unreadable(&file.path, &error))?, zips_deep + 1)
        } else if item.is_folder() {
            (item, zips_deep)
        } else {
            found.push(file);
            return Ok(());
        };
        let children = item.children().map_err(|error| unreadable(&file.path, &error))?;
        children.iter().try_for_each(|child| self.walk(child, &file.path, zips_deep, found))
    }
}

/// Notes in `entry` which file counts and which do not. The outer error is a mistake in `adjustments`.
pub fn choose(
    items: &[Item],
    adjustments: &Adjustments,
    entry: &mut Entry,
) -> Result<Result<Vec<u8>, Problem>, BadInput> {
    let mut allowance = Allowance { files: MAX_FILES, bytes: MAX_BYTES_READ };
    let mut files = Vec::new();
    if let Err(problem) = items.iter().try_for_each(|item| allowance.walk(item, "", 0, &mut files)) {
        return Ok(Err(problem));
    }
    let chosen = match &adjustments.of(&entry.id).file {
        Some(wanted) => Some(named(&files, wanted).ok_or_else(|| {
            let error = adjustments
                .error(&entry.id, format!("`{wanted}` is not exactly one of the files of `{}`", entry.id));
            error.hint(format!("they are: {}", list(files.iter())))
        })?),
        None => None,
    };
    let module = match chosen {
        Some(file) => allowance.read(file, MODULE_BYTES).map(|bytes| (file, bytes)),
        None => only_module(&files, &mut allowance)
            .and_then(|module| module.ok_or_else(|| nothing_to_play(&files))),
    };
    entry.file = module.as_ref().ok().map(|(file, _)| file.path.clone());
    entry
        .unused
        .extend(files.iter().map(|file| file.path.clone()).filter(|path| Some(path) != entry.file.as_ref()));
    Ok(module.map(|(_, bytes)| bytes))
}

/// By its whole path, or by an end of it that no other file has.
fn named<'a>(files: &'a [File], wanted: &str) -> Option<&'a File> {
    let ending: Vec<&File> = files.iter().filter(|file| file.path.ends_with(&format!("/{wanted}"))).collect();
    files.iter().find(|file| file.path == wanted).or(if let [only] = ending[..] { Some(only) } else { None })
}

/// Copies of one module count as one.
fn only_module<'a>(
    files: &'a [File],
    allowance: &mut Allowance,
) -> Result<Option<(&'a File, Vec<u8>)>, Problem> {
    let mut modules = Vec::new();
    let mut seen = HashSet::new();
    for file in files.iter().filter(|file| !file.item.is_link()) {
        let extension = file.item.extension();
        // Object files begin as modules do.
        let misnamed = || {
            !["o", "obj"].contains(&&*extension)
                && file.item.read_start(4).is_ok_and(|start| start == b"\0asm")
        };
        if extension == "wasm" || misnamed() {
            let bytes = allowance.read(file, MODULE_BYTES)?;
            if seen.insert(crate::basics::hash::sha256(&bytes)) {
                modules.push((file, bytes));
            }
        }
    }
    if modules.len() > 1 {
        let message = format!(
            "there are {} different modules: {}",
            modules.len(),
            list(modules.iter().map(|(file, _)| *file))
        );
        return Err(for_review(
            message,
            "the instructor names the one that counts, in the `file` column of adjustments.csv",
        ));
    }
    Ok(modules.pop())
}

fn nothing_to_play(files: &[File]) -> Problem {
    const MAKE: &str = "hand in the .wasm that `sweepbox build` makes";
    let any = |extensions: &[&str]| files.iter().any(|file| extensions.contains(&&*file.item.extension()));
    let (what, hint) = if files.is_empty() {
        return Problem { fault: Fault::rejected("nothing was handed in", MAKE), needs_review: false };
    } else if files.iter().any(|file| file.item.is_link()) {
        ("a link, which is never followed", "put the file itself in its place")
    } else if any(&["c", "cpp", "cc", "cxx"]) {
        (
            "source code",
            "hand in the .wasm that `sweepbox build` makes; or the instructor grades with --build",
        )
    } else if any(&["so", "dll", "dylib", "exe"]) {
        ("native code, which is never run", MAKE)
    } else if any(&["rar", "7z", "gz", "tgz", "tar", "xz", "bz2"]) {
        ("an archive that is not a zip", "unpack it, or hand in a .zip")
    } else if any(&["pdf"]) {
        ("a PDF", MAKE)
    } else {
        ("files of an unknown kind", MAKE)
    };
    for_review(format!("there is no module, only {what}: {}", list(files.iter())), hint)
}

fn list<'a>(mut files: impl ExactSizeIterator<Item = &'a File>) -> String {
    let names = files.by_ref().take(6).map(|file| harmless::name(&file.path)).collect::<Vec<_>>().join(", ");
    if files.len() == 0 { names } else { format!("{names} and {} more", files.len()) }
}
