//! Looks through one student's files for the module that counts.

use super::student::Attempt;
use super::tree::Item;
use super::{Problem, Student};
use crate::basics::{error::BadInput, escape, files, hash::sha256, text, units};
use crate::grading::Adjustments;
use crate::hosts::{Fault, limits::MODULE_BYTES};
use crate::toolchains::c::{MAX_SOURCE_BYTES, Sources};
use std::collections::HashSet;

/// For each student. Past one of these, that student's row is refused and the class goes on.
const MAX_FILES: usize = 5_000;
const MAX_BYTES_READ: u64 = 128 << 20;
const MAX_ZIP_BYTES: u64 = 32 << 20;
const MAX_ZIPS_DEEP: usize = 3;

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "gz", "tgz", "tar", "xz", "bz2"];

struct File {
    /// Within the student's submission, with `/` between folders.
    path: String,
    item: Item,
}

/// What is left of a student's limits.
struct Allowance {
    files: usize,
    bytes: u64,
}

pub fn for_review(message: impl std::fmt::Display, hint: &str) -> Problem {
    Problem {
        fault: Fault::rejected(message, hint).into(),
        needs_review: true,
        log: Vec::new(),
    }
}

fn too_much(what: String) -> Problem {
    for_review(
        what,
        "hand in the strategy alone, without build folders or other large files",
    )
}

fn unreadable(path: &str, error: &std::io::Error) -> Problem {
    for_review(
        format!("{} cannot be read: {error}", escape::name(path)),
        "hand in the file again, as a new zip with no password",
    )
}

impl Allowance {
    /// Up to one byte past `limit`.
    fn read(&mut self, file: &File, limit: u64) -> Result<Vec<u8>, Problem> {
        let bytes = file
            .item
            .read_start(limit.min(self.bytes) + 1)
            .map_err(|error| unreadable(&file.path, &error))?;
        let left = self.bytes.checked_sub(bytes.len() as u64);
        self.bytes = left.ok_or_else(|| {
            too_much(format!(
                "the submission unpacks to more than {}",
                units::bytes(MAX_BYTES_READ)
            ))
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
        self.files = left
            .ok_or_else(|| too_much(format!("the submission has more than {MAX_FILES} files")))?;
        let path = [folder, &item.name]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("/");
        let file = File {
            path,
            item: item.clone(),
        };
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
                    escape::name(&file.path),
                    units::bytes(MAX_ZIP_BYTES)
                )));
            }
            (
                &item
                    .unzipped(bytes, MAX_FILES)
                    .map_err(|error| unreadable(&file.path, &error))?,
                zips_deep + 1,
            )
        } else if item.is_folder() {
            (item, zips_deep)
        } else {
            found.push(file);
            return Ok(());
        };
        let children = item
            .children()
            .map_err(|error| unreadable(&file.path, &error))?;
        children
            .iter()
            .try_for_each(|child| self.walk(child, &file.path, zips_deep, found))
    }
}

/// What to grade of a student's files.
pub enum Work {
    /// Its path, and its bytes.
    Module(String, Vec<u8>),
    Source(Sources),
}

/// The paths of all the files, and the work among them.
pub struct Contents {
    pub paths: Vec<String>,
    pub work: Result<Work, Problem>,
}

/// Source counts only if it `may_be_built`. An error is a mistake in `adjustments`.
pub fn look_through(
    student: &Student,
    attempt: &Attempt,
    adjustments: &Adjustments,
    may_be_built: bool,
) -> Result<Contents, BadInput> {
    if student.uploads.is_empty() {
        let problem = for_review(
            "the download lists this submission, but lacks its files",
            "the instructor exports it again",
        );
        return Ok(Contents {
            paths: Vec::new(),
            work: Err(problem),
        });
    }
    let mut allowance = Allowance {
        files: MAX_FILES,
        bytes: MAX_BYTES_READ,
    };
    let mut files = Vec::new();
    if let Err(problem) = attempt
        .items
        .iter()
        .try_for_each(|item| allowance.walk(item, "", 0, &mut files))
    {
        return Ok(Contents {
            paths: Vec::new(),
            work: Err(problem),
        });
    }
    let chosen = match &attempt.chosen {
        Some(wanted) => Some(named(&files, wanted).ok_or_else(|| {
            let error = adjustments.error(
                &student.id,
                format!(
                    "`{wanted}` is not exactly one of the files of `{}`",
                    student.id
                ),
            );
            let names: Vec<&String> = files
                .iter()
                .map(|file| &file.path)
                .chain(&attempt.others)
                .collect();
            error.hint(format!("they are: {}", list(names.into_iter())))
        })?),
        None => None,
    };
    let module = match chosen {
        Some(file) if Sources::is_unit(&file.path) => Ok(None),
        Some(file) if !is_module(file) => {
            let message = format!(
                "the chosen file, {}, is neither a module nor named as C or C++",
                escape::name(&file.path)
            );
            Err(for_review(
                message,
                "the instructor renames it, or chooses another",
            ))
        }
        Some(file) => allowance
            .read(file, MODULE_BYTES)
            .map(|bytes| Some((file, bytes))),
        None => only_module(&files, &mut allowance),
    };
    let has_source = may_be_built && files.iter().any(|file| Sources::is_unit(&file.path));
    let work = module.and_then(|module| match module {
        // A failed build can leave an empty file under a module's name.
        Some((file, bytes)) if !bytes.is_empty() || !has_source || chosen.is_some() => {
            Ok(Work::Module(file.path.clone(), bytes))
        }
        _ if has_source => sources(&files, chosen, &mut allowance).map(Work::Source),
        _ => Err(nothing_to_play(&files)),
    });
    Ok(Contents {
        paths: files.into_iter().map(|file| file.path).collect(),
        work,
    })
}

/// Only C, C++ and headers reach the compiler: never a makefile, a script or a link.
fn sources(
    files: &[File],
    chosen: Option<&File>,
    allowance: &mut Allowance,
) -> Result<Sources, Problem> {
    let mut sources = Sources {
        chosen: chosen.map(|file| file.path.clone()),
        ..Sources::default()
    };
    for file in files.iter().filter(|file| {
        Sources::wants(&file.path) && !file.path.split(['/', '\\']).any(|part| part == "..")
    }) {
        let bytes = files::within(
            allowance.read(file, MAX_SOURCE_BYTES)?,
            MAX_SOURCE_BYTES,
            &file.path,
            "a source file",
        );
        let text = bytes.and_then(|bytes| text::decode(&bytes, &file.path));
        let first_line = |error: BadInput| error.to_string().lines().take(1).collect::<String>();
        if file.item.is_link() {
            return Err(nothing_to_play(files));
        }
        sources.files.insert(
            file.path.clone(),
            text.map_err(|error| {
                for_review(first_line(error), "hand in the source as plain text")
            })?,
        );
    }
    Ok(sources)
}

/// By its whole path, or by an end of it that no other file has.
fn named<'a>(files: &'a [File], wanted: &str) -> Option<&'a File> {
    let ending: Vec<&File> = files
        .iter()
        .filter(|file| file.path.ends_with(&format!("/{wanted}")))
        .collect();
    files
        .iter()
        .find(|file| file.path == wanted)
        .or(if let [only] = ending[..] {
            Some(only)
        } else {
            None
        })
}

/// By its name or, failing that, its first bytes.
fn is_module(File { item, .. }: &File) -> bool {
    match &*item.extension() {
        _ if item.is_link() => false,
        "wasm" => true,
        // Object files begin as modules do.
        "o" | "obj" => false,
        _ => item.read_start(4).is_ok_and(|start| start == b"\0asm"),
    }
}

/// Copies of one module count as one.
fn only_module<'a>(
    files: &'a [File],
    allowance: &mut Allowance,
) -> Result<Option<(&'a File, Vec<u8>)>, Problem> {
    let mut modules = Vec::new();
    let mut seen = HashSet::new();
    for file in files.iter().filter(|file| is_module(file)) {
        let bytes = allowance.read(file, MODULE_BYTES)?;
        if seen.insert(sha256(&bytes)) {
            modules.push((file, bytes));
        }
    }
    if modules.len() > 1 {
        return Err(several(
            "different modules",
            modules.iter().map(|(file, _)| &file.path),
        ));
    }
    Ok(modules.pop())
}

pub fn several<'a>(what: &str, paths: impl ExactSizeIterator<Item = &'a String>) -> Problem {
    let hint = "the instructor names the one that counts, in the `file` column of adjustments.csv";
    for_review(
        format!("there are {} {what}: {}", paths.len(), list(paths)),
        hint,
    )
}

/// Whether a strategy may lie in this file, in a form that is not graded.
pub fn may_hide_work(path: &str) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    OTHER_ARCHIVES.contains(&&*extension) || ["rs", "zig"].contains(&&*extension)
}

fn nothing_to_play(files: &[File]) -> Problem {
    const MAKE: &str = "hand in the .wasm that `sweepbox build` makes";
    let any = |extensions: &[&str]| {
        files
            .iter()
            .any(|file| extensions.contains(&&*file.item.extension()))
    };
    let (what, hint) = if files.is_empty() {
        return Problem {
            fault: Fault::rejected("nothing was handed in", MAKE).into(),
            needs_review: false,
            log: Vec::new(),
        };
    } else if files.iter().any(|file| file.item.is_link()) {
        (
            "a link, which is never followed",
            "put the file itself in its place",
        )
    } else if any(&["c", "cpp", "cc", "cxx"]) {
        ("source code, which `grade --build` compiles", MAKE)
    } else if any(&["so", "dll", "dylib", "exe"]) {
        ("native code, which is never run", MAKE)
    } else if any(&OTHER_ARCHIVES) {
        (
            "an archive that is not a zip",
            "unpack it, or hand in a .zip",
        )
    } else if any(&["pdf"]) {
        ("a PDF", MAKE)
    } else {
        ("files of an unknown kind", MAKE)
    };
    for_review(
        format!(
            "there is no module, only {what}: {}",
            list(files.iter().map(|file| &file.path))
        ),
        hint,
    )
}

fn list<'a>(mut files: impl ExactSizeIterator<Item = &'a String>) -> String {
    let names = files
        .by_ref()
        .take(6)
        .map(|path| escape::name(path))
        .collect::<Vec<_>>()
        .join(", ");
    if files.len() == 0 {
        names
    } else {
        format!("{names} and {} more", files.len())
    }
}
