//! Tells from the names of files which of them are whose.

use super::tree::{Item, MAX_CLASS_ENTRIES};
use super::{Class, Student, systems};
use crate::basics::{error::BadInput, files};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// How many wrappers, folders or archives with nothing else beside them, may lie around a class.
const MAX_WRAPPERS: usize = 4;
const MAX_WRAPPED_ZIP_BYTES: u64 = 256 << 20;

/// What the name of a file or folder says about its owner.
pub struct Claim {
    pub id: String,
    pub name: String,
    pub late: bool,
    /// The student's own name for the file. Empty for a folder that stands for the student, and `None` for
    /// a receipt of the system's.
    pub file: Option<String>,
    /// Of the files in one series, only those of the last attempt count.
    pub attempt: Option<(String, u64)>,
}

pub fn recognize(root: &Item, path: &Path) -> Result<Class, BadInput> {
    let top = root.children().map_err(|error| files::cannot_read(path, &error))?;
    let mut levels = vec![top];
    loop {
        let items = levels.last().expect("there is the top");
        if let Some((layout, claims)) = systems::recognize(items) {
            return Ok(gather(layout, items, claims));
        }
        match unwrap(items).filter(|_| levels.len() <= MAX_WRAPPERS) {
            Some(inside) => levels.push(inside),
            None => break,
        }
    }
    // A lone folder on disk is a class of one. Zipping a folder of students, though, always wraps it.
    let wrapped = levels.last().filter(|items| root.is_packed() && items.len() > 1);
    let items = wrapped.unwrap_or(&levels[0]);
    Ok(gather("by hand", items, items.iter().map(|_| None).collect()))
}

fn unwrap(items: &[Item]) -> Option<Vec<Item>> {
    match items {
        [only] if only.is_folder() => only.children().ok(),
        [only] if only.extension() == "zip" => only
            .unzipped(only.read_start(MAX_WRAPPED_ZIP_BYTES).ok()?, MAX_CLASS_ENTRIES)
            .ok()?
            .children()
            .ok(),
        _ => None,
    }
}

/// What no system claims was put there by hand, and is a student of its own.
fn gather(layout: &'static str, items: &[Item], claims: Vec<Option<Claim>>) -> Class {
    let mut ids: HashSet<String> = claims.iter().flatten().map(|claim| claim.id.clone()).collect();
    let mut by_id: BTreeMap<String, Vec<(&Item, Claim)>> = BTreeMap::new();
    for (item, claim) in
        items.iter().zip(claims).filter(|(item, _)| item.name != systems::GRADESCOPE_METADATA)
    {
        let claim = claim.unwrap_or_else(|| {
            let mut candidates = (1..)
                .map(|copy| if copy == 1 { item.name.clone() } else { format!("{} ({copy})", item.name) });
            let id = candidates.find(|id| ids.insert(id.clone())).expect("the candidates are endless");
            let stem = item
                .name
                .rsplit_once('.')
                .map(|(stem, _)| stem)
                .filter(|stem| !item.is_folder() && !stem.is_empty());
            let file = if item.is_folder() { "" } else { &item.name };
            Claim {
                id,
                name: stem.unwrap_or(&item.name).into(),
                late: false,
                file: Some(file.into()),
                attempt: None,
            }
        });
        by_id.entry(claim.id.clone()).or_default().push((item, claim));
    }
    Class { layout, students: by_id.into_iter().map(|(id, claims)| student(id, &claims)).collect() }
}

fn student(id: String, claims: &[(&Item, Claim)]) -> Student {
    let mut last_attempts = BTreeMap::new();
    for (series, number) in claims.iter().filter_map(|(_, claim)| claim.attempt.as_ref()) {
        let last = last_attempts.entry(series).or_insert(number);
        *last = number.max(last);
    }
    let mut student = Student {
        id,
        name: claims[0].1.name.clone(),
        late: false,
        items: Vec::new(),
        superseded: Vec::new(),
    };
    for (item, claim) in claims {
        let Some(file) = &claim.file else { continue };
        if claim.attempt.as_ref().is_some_and(|(series, number)| number < last_attempts[series]) {
            student.superseded.push(item.name.clone());
        } else {
            student.late |= claim.late;
            student.items.push(item.renamed(file));
        }
    }
    student
}
