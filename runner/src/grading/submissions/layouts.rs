//! Tells from the names of files which of them are whose.

use super::student::{Claim, Student};
use super::tree::{Item, MAX_CLASS_ENTRIES};
use super::{Class, gradescope, systems};
use crate::basics::{error::BadInput, files, table::fold};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// How many wrappers, folders or archives with nothing else beside them, may lie around a class.
const MAX_WRAPPERS: usize = 4;
const MAX_WRAPPED_ZIP_BYTES: u64 = 256 << 20;

/// What one student calls their files and folders, besides `v1` and the like. No student is called so.
const OWN_NAMES: &str = "fdm robot strategy estrategia main src source include inc lib bin obj build out target \
    debug release dist doc docs test tests fills old new final copy backup";
const DOCUMENTS: [&str; 8] = ["txt", "md", "pdf", "doc", "docx", "csv", "xlsx", "html"];

pub fn recognize(root: &Item, path: &Path) -> Result<Class, BadInput> {
    let top = root
        .children()
        .map_err(|error| files::cannot_read(path, &error))?;
    let mut levels = vec![top];
    loop {
        let items = levels.last().expect("there is the top");
        if let Some((layout, claims)) = systems::recognize(items) {
            let mut class = gather(layout, items, claims);
            if layout == gradescope::NAME {
                gradescope::name_students(&mut class, items);
            }
            return Ok(class);
        }
        match unwrap(items).filter(|_| levels.len() <= MAX_WRAPPERS) {
            Some(inside) => levels.push(inside),
            None => break,
        }
    }
    // Zipping a folder of students always wraps it, while a lone folder on disk may well be a class of one.
    let is_wrapped =
        |items: &&Vec<Item>| root.is_packed() && items.len() > 1 && !items.iter().any(is_own);
    let items = levels
        .last()
        .filter(|items| is_wrapped(items) || holds_students(items, root.is_packed()));
    let items = items.unwrap_or(&levels[0]);
    // Notes beside the class's folder keep their rows, since one may be a student's.
    let (notes, rest): (Vec<Item>, Vec<Item>) = items
        .iter()
        .cloned()
        .partition(|item| DOCUMENTS.contains(&&*item.extension()));
    let inside = unwrap(&rest).filter(|inside| holds_students(inside, root.is_packed()));
    let items = inside.map_or_else(|| items.clone(), |inside| [inside, notes].concat());
    Ok(gather(
        "by hand",
        &items,
        items.iter().map(|_| None).collect(),
    ))
}

fn stem(item: &Item) -> &str {
    let stem = item.name.rsplit_once('.').map(|(stem, _)| stem);
    stem.filter(|stem| !item.is_folder() && !stem.is_empty())
        .unwrap_or(&item.name)
}

fn is_own(item: &Item) -> bool {
    let stem = fold(stem(item));
    ["v", "version"].contains(&stem.trim_end_matches(char::is_numeric))
        || OWN_NAMES.split(' ').any(|name| name == stem)
}

fn holds_work(item: &Item) -> bool {
    ["wasm", "zip", "c", "cpp"].contains(&&*item.extension())
        || item.children().unwrap_or_default().iter().any(holds_work)
}

/// Whether the `items` of a lone folder are several students' work. Loose files count only in a `zipped` one.
fn holds_students(items: &[Item], zipped: bool) -> bool {
    let (own, named): (Vec<&Item>, Vec<&Item>) = items
        .iter()
        .filter(|item| holds_work(item))
        .partition(|item| is_own(item));
    let students = named
        .iter()
        .filter(|item| zipped || item.is_folder())
        .count();
    students > own.len().max(1) && !own.iter().any(|item| ["fdm", "main"].contains(&stem(item)))
}

fn unwrap(items: &[Item]) -> Option<Vec<Item>> {
    match items {
        [only] if only.is_folder() => only.children().ok(),
        [only] if only.extension() == "zip" => only
            .unzipped(
                only.read_start(MAX_WRAPPED_ZIP_BYTES).ok()?,
                MAX_CLASS_ENTRIES,
            )
            .ok()?
            .children()
            .ok(),
        _ => None,
    }
}

/// What no system claims was put there by hand, and is a student of its own.
fn gather(layout: &'static str, items: &[Item], claims: Vec<Option<Claim>>) -> Class {
    let mut ids: HashSet<String> = claims
        .iter()
        .flatten()
        .map(|claim| claim.id.clone())
        .collect();
    let mut by_id: BTreeMap<String, Student> = BTreeMap::new();
    for (item, claim) in items
        .iter()
        .zip(claims)
        .filter(|(item, _)| item.name != gradescope::METADATA)
    {
        let claim = claim.unwrap_or_else(|| {
            let mut candidates = (1..).map(|copy| {
                if copy == 1 {
                    item.name.clone()
                } else {
                    format!("{} ({copy})", item.name)
                }
            });
            let id = candidates
                .find(|id| ids.insert(id.clone()))
                .expect("the candidates are endless");
            let file = if item.is_folder() { "" } else { &item.name };
            Claim::new(&id, stem(item), file)
        });
        let student = by_id
            .entry(claim.id.clone())
            .or_insert_with(|| Student::new(&claim.id, &claim.name));
        student.uploads.push((item.clone(), claim));
    }
    Class {
        layout,
        students: by_id.into_values().collect(),
        warnings: Vec::new(),
    }
}
