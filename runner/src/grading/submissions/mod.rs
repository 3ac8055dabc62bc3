//! Finds who handed in what, in a folder or an archive, by hand or from a course system.

mod contents;
mod layouts;
mod systems;
mod tree;

use super::{Adjustments, Folder};
use crate::basics::{error::BadInput, table::fold};
use crate::hosts::Fault;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::Path;
use tree::Item;

pub struct Class {
    pub layout: &'static str,
    /// In name order. No two have the same id.
    pub students: Vec<Student>,
}

/// One student or team, before any of their files is read.
pub struct Student {
    pub id: String,
    pub name: String,
    late: bool,
    items: Vec<Item>,
    /// The files of earlier attempts.
    superseded: Vec<String>,
}

/// What a student handed in, as far as it can be told without playing it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub name: String,
    pub late: bool,
    /// The hash of the module to grade, which is saved in the output folder.
    pub module: Result<String, Problem>,
    /// The file that counts.
    pub file: Option<String>,
    pub unused: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub fault: Fault,
    /// Whether there may be work here that the program cannot see.
    pub needs_review: bool,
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
        class.students.sort_by_cached_key(|student| name_order(&student.name, &student.id));
        Ok(class)
    }
}

impl Student {
    pub fn examine(&self, adjustments: &Adjustments, folder: &Folder) -> Result<Entry> {
        let mut entry = Entry {
            id: self.id.clone(),
            name: self.name.clone(),
            late: self.late,
            module: Ok(String::new()),
            file: None,
            unused: self.superseded.clone(),
        };
        entry.module = match contents::choose(&self.items, adjustments, &mut entry)? {
            Ok(module) => Ok(folder.save_module(&module)?),
            Err(problem) => Err(problem),
        };
        Ok(entry)
    }
}
