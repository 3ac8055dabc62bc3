//! Finds the level of a download at which the students lie, inside whatever
//! folders and archives wrap them.

use crate::basics::table::fold;
use crate::course::systems::{Claims, Layout};
use crate::course::tree::{Item, MAX_CLASS_ENTRIES};
use std::io;

/// A wrapper is a folder or an archive with nothing else beside it.
const MAX_WRAPPERS: usize = 4;
const MAX_WRAPPED_ZIP_BYTES: u64 = 256 << 20;

/// What students call their own files and folders. No student is called so.
const PROJECT_NAMES: &str = "fdm robot strategy estrategia main src source include inc lib bin obj \
    build out target debug release dist doc docs test tests fills old new final copy backup";
const SOURCE_NAMES: [&str; 2] = ["fdm", "main"];
const DOCUMENTS: [&str; 8] = ["txt", "md", "pdf", "doc", "docx", "csv", "xlsx", "html"];

pub struct Download {
    pub layout: Layout,
    pub items: Vec<Item>,
    pub claims: Claims,
}

pub fn find_class(root: &Item) -> io::Result<Download> {
    let top = root.children()?;
    let mut items = top.clone();
    for wrappers in 0..=MAX_WRAPPERS {
        if let Some((layout, claims)) = Layout::recognize(&items) {
            return Ok(Download {
                layout,
                items,
                claims,
            });
        }
        match inside_wrapper(&items).filter(|_| wrappers < MAX_WRAPPERS) {
            Some(inside) => items = inside,
            None => break,
        }
    }
    let items = laid_out_by_hand(root, top, items);
    Ok(Download {
        layout: Layout::ByHand,
        claims: Layout::ByHand.claims(&items),
        items,
    })
}

/// Chooses between the `top` level and the `innermost`, which lies inside every wrapper.
fn laid_out_by_hand(root: &Item, top: Vec<Item>, innermost: Vec<Item>) -> Vec<Item> {
    // Zipping a folder of students always wraps it. A lone folder on disk may
    // well be a class of one.
    let was_wrapped_by_zipping =
        root.is_packed() && innermost.len() > 1 && !innermost.iter().any(has_project_name);
    let items = if was_wrapped_by_zipping || are_students(root, &innermost) {
        innermost
    } else {
        top
    };

    // Notes beside the class's folder keep their rows, since one may be a student's.
    let (notes, rest): (Vec<Item>, Vec<Item>) = items
        .iter()
        .cloned()
        .partition(|item| DOCUMENTS.contains(&&*item.extension()));
    match inside_wrapper(&rest) {
        Some(inside) if are_students(root, &inside) => [inside, notes].concat(),
        _ => items,
    }
}

/// Whether the `items` of a lone folder are several students' work, not one project.
/// They are if two or more could be a student's, those outnumber the ones named like
/// parts of a project, and none is named like a program's own source.
fn are_students(root: &Item, items: &[Item]) -> bool {
    let (project_parts, others): (Vec<&Item>, Vec<&Item>) = items
        .iter()
        .filter(|item| holds_work(item))
        .partition(|item| has_project_name(item));
    // In an archive a file can be a student's. On disk only a folder can.
    let could_be_a_students = |item: &&&Item| root.is_packed() || item.is_folder();
    let students = others.iter().filter(could_be_a_students).count();
    let has_strategy = project_parts
        .iter()
        .any(|item| SOURCE_NAMES.contains(&item.stem()));
    students > project_parts.len().max(1) && !has_strategy
}

fn has_project_name(item: &Item) -> bool {
    let stem = fold(item.stem());
    let is_version = ["v", "version"].contains(&stem.trim_end_matches(char::is_numeric));
    is_version || PROJECT_NAMES.split(' ').any(|name| name == stem)
}

fn holds_work(item: &Item) -> bool {
    ["wasm", "zip", "c", "cpp"].contains(&&*item.extension())
        || item.children().unwrap_or_default().iter().any(holds_work)
}

/// What lies inside, if `items` are one wrapper.
fn inside_wrapper(items: &[Item]) -> Option<Vec<Item>> {
    let [only] = items else { return None };
    if only.is_folder() {
        only.children().ok()
    } else if only.extension() == "zip" {
        let bytes = only.read_start(MAX_WRAPPED_ZIP_BYTES).ok()?;
        only.unzipped(bytes, MAX_CLASS_ENTRIES)
            .ok()?
            .children()
            .ok()
    } else {
        None
    }
}
