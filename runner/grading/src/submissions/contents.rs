//! Chooses, among one student's files, the module or the source that counts.

use super::files::{Allowance, File};
use crate::review::{NonModule, Problem, Reason};
use crate::rubric::SourceRule;
use crate::tree::{Item, ReadFailure};
use std::collections::{HashMap, HashSet};
use sweepbox_basics::{BadInput, FileMistake, StoredError, SystemError, escape, sha256};
use sweepbox_engine::hosts::limits::MODULE_BYTES;
use sweepbox_toolchain::c::{MAX_SOURCE_BYTES, Sources};

const OTHER_ARCHIVES: [&str; 3] = ["rar", "zst", "zipx"];
/// Where build tools put what they make.
const BUILD_FOLDERS: [&str; 4] = ["target", "build", "zig-out", "cmake-build"];

/// What to grade.
pub enum Work {
    Module(Module),
    Source(Box<Sources>),
}

pub struct Module {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub struct Contents {
    pub files: Vec<File>,
    pub allowance: Allowance,
    /// Whether C and C++ count as work.
    pub may_build: bool,
    pub source_rule: SourceRule,
}

impl Contents {
    /// The index of the file with this whole path, or of the only one whose path ends so.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        if let Some(index) = self.files.iter().position(|file| file.path == wanted) {
            return Some(index);
        }
        let ending = format!("/{wanted}");
        let fitting: Vec<usize> = (0..self.files.len())
            .filter(|&index| self.files[index].path.ends_with(&ending))
            .collect();
        let [only] = fitting[..] else { return None };
        Some(only)
    }

    /// The work, if the instructor chose the file at `index`.
    pub fn chosen_work(&mut self, index: usize) -> Result<Work, Problem> {
        let file = &self.files[index];
        let path = file.path.clone();
        if Sources::is_unit(Sources::without_txt(&path)) {
            return self.source(Some(path)).map(Work::Source);
        }
        if self.source_rule == SourceRule::Required {
            let files = [&path].into_iter().collect();
            return Err(Problem::for_review(Reason::SourceRequired { files }));
        }
        if !is_module(file) {
            return Err(Problem::for_review(Reason::ChosenFileUnusable {
                file: escape::name(&path),
            }));
        }
        Ok(Work::Module(Module {
            path,
            bytes: self.allowance.read(file, MODULE_BYTES)?,
        }))
    }

    /// The work, if the instructor chose nothing.
    pub fn work(&mut self) -> Result<Work, Problem> {
        if self.source_rule == SourceRule::Required {
            if !self.has_source() && !self.files.is_empty() {
                let files = self.files.iter().map(|file| &file.path).collect();
                return Err(Problem::for_review(Reason::SourceRequired { files }));
            }
            return self.source(None).map(Work::Source);
        }
        match self.only_module()? {
            // A failed build can leave an empty file under a module's name.
            Some(module) if !module.bytes.is_empty() || !self.has_source() => {
                Ok(Work::Module(module))
            }
            _ => self.source(None).map(Work::Source),
        }
    }

    pub fn has_source(&self) -> bool {
        self.may_build
            && self
                .files
                .iter()
                .any(|file| Sources::is_unit(Sources::without_txt(&file.path)))
    }

    /// Copies of one module count as one. One that lies in a build's folder counts
    /// only if there is none outside.
    fn only_module(&mut self) -> Result<Option<Module>, Problem> {
        let mut modules = Vec::new();
        let mut seen = HashSet::new();
        let (left_by_a_build, placed): (Vec<&File>, Vec<&File>) = self
            .files
            .iter()
            .filter(|file| is_module(file))
            .partition(|file| lies_in_a_build_folder(&file.path));
        for file in if placed.is_empty() {
            left_by_a_build
        } else {
            placed
        } {
            let bytes = self.allowance.read(file, MODULE_BYTES)?;
            if seen.insert(sha256(&bytes)) {
                modules.push(Module {
                    path: file.path.clone(),
                    bytes,
                });
            }
        }
        if modules.len() > 1 {
            let files = modules.iter().map(|module| &module.path).collect();
            return Err(Problem::for_review(Reason::SeveralModules { files }));
        }
        Ok(modules.pop())
    }

    /// A makefile or a script is never run, and a link is never followed.
    pub fn source(&self, chosen: Option<String>) -> Result<Box<Sources>, Problem> {
        if !self.has_source() {
            return Err(nothing_to_play(&self.files));
        }
        let stays_inside = |path: &str| !path.split(['/', '\\']).any(|part| part == "..");
        let mut items = HashMap::new();
        for file in self.files.iter().filter(|file| stays_inside(&file.path)) {
            if !file.item.is_link() {
                items.insert(file.path.clone(), file.item.clone());
            } else if Sources::is_unit(&file.path) {
                return Err(nothing_to_play(&self.files));
            }
        }
        let paths = items.keys().cloned().collect();
        let reader = move |path: &str| read_source(items.get(path), path);
        let sources = Sources::gather(paths, chosen, Box::new(reader)).map_err(|error| {
            Problem::for_review(Reason::UnreadableSource {
                mistake: StoredError::of(error),
            })
        })?;
        Ok(Box::new(sources))
    }
}

fn read_source(item: Option<&Item>, path: &str) -> Result<Vec<u8>, BadInput> {
    let file = escape::name(path);
    let Some(item) = item else {
        return Err(FileMistake::NotFound { file }.into());
    };
    item.read_start(MAX_SOURCE_BYTES + 1).map_err(|cause| {
        let cause = match cause {
            ReadFailure::Io(cause) => cause,
            _ => SystemError::AlreadyExists,
        };
        FileMistake::Unreadable { file, cause }.into()
    })
}

fn lies_in_a_build_folder(path: &str) -> bool {
    let mut folders = path.rsplit('/').skip(1);
    folders.any(|folder| {
        BUILD_FOLDERS.contains(
            &folder
                .trim_end_matches("-debug")
                .trim_end_matches("-release"),
        )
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

/// Whether a strategy may lie in this file, in a form that is not graded.
pub fn may_hide_work(path: &str) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    OTHER_ARCHIVES.contains(&&*extension) || ["rs", "zig"].contains(&&*extension)
}

fn nothing_to_play(files: &[File]) -> Problem {
    if files.is_empty() {
        return Problem::of_the_student(Reason::NothingHandedIn);
    }
    let has = |extensions: &[&str]| {
        files
            .iter()
            .any(|file| extensions.contains(&&*file.item.extension()))
    };
    let found = if files.iter().any(|file| file.item.is_link()) {
        NonModule::Link
    } else if files
        .iter()
        .any(|file| Sources::is_unit(Sources::without_txt(&file.path)))
    {
        NonModule::Source
    } else if has(&["rs", "zig"]) {
        NonModule::Unbuilt
    } else if has(&["py", "ipynb"]) {
        NonModule::Python
    } else if has(&["so", "dll", "dylib", "exe"]) {
        NonModule::NativeCode
    } else if has(&OTHER_ARCHIVES) {
        NonModule::OtherArchive
    } else if has(&["pdf"]) {
        NonModule::Pdf
    } else {
        NonModule::Unknown
    };
    Problem::for_review(Reason::NoModule {
        found,
        files: files.iter().map(|file| &file.path).collect(),
    })
}
