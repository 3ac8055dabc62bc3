//! Finds who handed in what, in a folder or an archive, by hand or from a course system.

mod builder;
mod contents;
mod gradescope;
mod layouts;
mod student;
mod systems;
mod tree;

pub use builder::Builder;
pub use student::Student;

use super::{Adjustments, Folder};
use crate::basics::{error::BadInput, escape, table::fold, threads};
use crate::hosts::Fault;
use crate::toolchains::c::Sources;
use anyhow::Result;
use builder::Built;
use contents::{Contents, Work};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tree::Item;

pub struct Class {
    pub layout: &'static str,
    /// In name order. No two have the same id.
    pub students: Vec<Student>,
    pub warnings: Vec<String>,
}

/// What a student handed in, as far as it can be told without playing it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub id: String,
    pub name: String,
    pub contact: String,
    pub late: bool,
    /// The hash of the module to grade, which is saved in the output folder.
    pub module: Result<String, Problem>,
    /// The file that counts.
    pub file: Option<String>,
    pub unused: Vec<String>,
    /// Its version, if the module was built here from source.
    pub compiler: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub fault: Box<Fault>,
    /// Whether there may be work here that the program cannot see.
    pub needs_review: bool,
    /// What the compiler said, safe to show.
    pub log: Vec<String>,
}

/// The order of every list of students.
pub fn name_order(name: &str, id: &str) -> (String, String) {
    (fold(name), id.to_owned())
}

impl Class {
    /// `out`, the output folder, may lie among the submissions and is not one of them.
    pub fn open(path: &Path, out: &Path) -> Result<Self, BadInput> {
        let mut class = layouts::recognize(&Item::root(path, out)?, path)?;
        if class.students.is_empty() {
            let error = BadInput::new(format!("{} holds no submission", path.display()));
            return Err(error.hint("it should hold a .wasm file or a folder for each student"));
        }
        class
            .students
            .sort_by_cached_key(|student| name_order(&student.name, &student.id));
        Ok(class)
    }

    /// Differs if a student or a file does.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for student in &self.students {
            hash.update(format!("{:?}", (&student.id, &student.name)));
            student
                .uploads
                .iter()
                .for_each(|(item, _)| item.add_to(&mut hash));
        }
        format!("{:x}", hash.finalize())
    }
}

impl Student {
    /// Saves the module that counts in `folder`. Given a `builder`, that may be one made from source.
    pub fn examine(
        &self,
        adjustments: &Adjustments,
        folder: &Folder,
        builder: Option<&Builder>,
    ) -> Result<Submission> {
        let attempt = self.attempt(adjustments.of(&self.id).file.as_deref());
        let Contents { mut paths, work } =
            contents::look_through(self, &attempt, adjustments, builder.is_some())?;
        let (Built { mut module, used }, compiler) = match (work, builder) {
            (Ok(Work::Module(path, bytes)), _) => (
                Built {
                    module: Ok(folder.save_module(&bytes)?),
                    used: vec![path],
                },
                None,
            ),
            (Ok(Work::Source(sources)), Some(builder)) => {
                let built = builder.build(&sources, folder)?;
                // Which headers were included is not known.
                paths.retain(|path| {
                    built.used.is_empty() || Sources::is_unit(path) || !Sources::wants(path)
                });
                (built, Some(builder.confinement.version.clone()))
            }
            (Ok(Work::Source(_)), None) => unreachable!("source counts only with a builder"),
            (Err(problem), _) => (
                Built {
                    module: Err(problem),
                    used: Vec::new(),
                },
                None,
            ),
        };
        paths.retain(|path| !used.contains(path));
        // What failed may not be the work, and the program cannot look at the rest.
        let other = attempt
            .others
            .first()
            .or(paths.iter().find(|path| contents::may_hide_work(path)));
        if let (
            Err(
                problem @ Problem {
                    needs_review: false,
                    ..
                },
            ),
            Some(other),
        ) = (&mut module, other)
        {
            problem.needs_review = true;
            problem.fault.message += &format!(", but there is also {}", escape::name(other));
        }
        Ok(Submission {
            id: self.id.clone(),
            name: self.name.clone(),
            contact: self.contact.clone(),
            late: attempt.late,
            module,
            file: used.first().cloned(),
            unused: [attempt.others, paths].concat(),
            compiler,
        })
    }
}

/// Runs `examine` on each of `students`, `jobs` at a time, and stops at the first error.
pub fn examine_all(
    students: &[&Student],
    jobs: usize,
    examine: impl Fn(&Student) -> Result<Submission> + Sync,
) -> Result<Vec<Submission>> {
    let next = AtomicUsize::new(0);
    let entries: Vec<OnceLock<Result<Submission>>> =
        students.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for index in claims.take_while(|&index| index < students.len()) {
            if entries[index]
                .get_or_init(|| examine(students[index]))
                .is_err()
            {
                next.store(students.len(), Relaxed);
            }
        }
    };
    threads::together(jobs.min(students.len()), work);
    entries
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
