//! Finds the level of a download at which the students lie, inside whatever
//! folders and archives wrap them.

use crate::systems::{Claims, Layout};
use crate::tree::{self, Item, MAX_CLASS_ENTRIES, MAX_GRADED_BYTES, Room};
use std::io;
use std::slice;
use sweepbox_basics::table::fold;
use sweepbox_engine::games::GameKind;

/// A wrapper is a folder or an archive with nothing else beside it.
const MAX_WRAPPERS: usize = 4;
const MAX_WRAPPED_BYTES: u64 = 256 << 20;

/// What students call their own files and folders. No student is called so.
const PROJECT_NAMES: &str = "fdm strategy estrategia main src source include inc lib bin obj \
    build out target debug release dist doc docs test tests fills old new final copy backup";
const SOURCE_NAMES: [&str; 2] = ["fdm", "main"];
const DOCUMENTS: [&str; 8] = ["txt", "md", "pdf", "doc", "docx", "csv", "xlsx", "html"];

pub struct Download {
    pub layout: Layout,
    pub items: Vec<Item>,
    pub claims: Claims,
}

/// Says whether an archive may be unpacked in this process.
pub type MayUnpack<'a> = &'a dyn Fn(&Item) -> bool;

pub fn find_class(root: &Item, may_unpack: MayUnpack<'_>) -> io::Result<Download> {
    let top = root.children()?;
    if let Some(download) = of_a_system(root, may_unpack)? {
        return Ok(download);
    }
    let mut innermost = top.clone();
    for _ in 0..MAX_WRAPPERS {
        match inside_wrapper(&innermost, may_unpack) {
            Some(inside) => innermost = inside,
            None => break,
        }
    }
    let items = laid_out_by_hand(root, top, innermost, may_unpack);
    Ok(Download {
        layout: Layout::ByHand,
        claims: Layout::ByHand.claims(&items),
        items,
    })
}

/// The download of a course system that `folder` is, or wraps.
fn of_a_system(folder: &Item, may_unpack: MayUnpack<'_>) -> io::Result<Option<Download>> {
    let mut folder = folder.clone();
    // They keep their rows, since one may be a student's.
    let mut notes = Vec::new();
    for _ in 0..=MAX_WRAPPERS {
        // A student's name may begin with a dot, as litter does.
        let mut items = folder.children_and_litter()?;
        items.retain(|item| !is_resource_fork(item));
        if let Some((layout, mut claims)) = Layout::recognize(&items) {
            items.extend(notes);
            claims.resize_with(items.len(), || None);
            return Ok(Some(Download {
                layout,
                items,
                claims,
            }));
        }
        let (documents, rest): (Vec<Item>, Vec<Item>) =
            folder.children()?.into_iter().partition(is_document);
        notes.extend(documents);
        match wrapper(&rest, may_unpack) {
            Some(inner) => folder = inner,
            None => break,
        }
    }
    Ok(None)
}

/// Whether `item` is a system's download. It unpacks whatever it meets, so it is for a worker.
pub fn is_download(item: &Item) -> bool {
    let inner = wrapper(slice::from_ref(item), &|_| true);
    let download = inner.and_then(|inner| of_a_system(&inner, &|_| true).ok()?);
    download.is_some_and(|download| {
        // One student's own file can have the shape of Canvas's names.
        download.layout != Layout::Canvas || download.claims.iter().flatten().count() > 1
    })
}

/// Unpacks `archive` and reads every file of it, for a worker to see what that costs.
pub fn unpacks(archive: &Item) -> bool {
    fn read_all(item: &Item) {
        let _ = item.read_start(MAX_GRADED_BYTES);
        item.children_and_litter()
            .iter()
            .flatten()
            .for_each(read_all);
    }
    wrapper(slice::from_ref(archive), &|_| true)
        .inspect(read_all)
        .is_some()
}

/// What macOS puts beside each file that it copies to another system's disk.
fn is_resource_fork(item: &Item) -> bool {
    item.name.starts_with("._")
        && item
            .read_start(4)
            .is_ok_and(|start| start == [0, 5, 0x16, 7])
}

fn is_document(item: &Item) -> bool {
    DOCUMENTS.contains(&&*item.extension())
}

/// Chooses between the `top` level and the `innermost`, which lies inside every wrapper.
fn laid_out_by_hand(
    root: &Item,
    top: Vec<Item>,
    innermost: Vec<Item>,
    may_unpack: MayUnpack<'_>,
) -> Vec<Item> {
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
    let (notes, rest): (Vec<Item>, Vec<Item>) = items.iter().cloned().partition(is_document);
    match inside_wrapper(&rest, may_unpack) {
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
    is_version
        || GameKind::named(&stem).is_some()
        || PROJECT_NAMES.split(' ').any(|name| name == stem)
}

fn holds_work(item: &Item) -> bool {
    ["wasm", "c", "cpp"].contains(&&*item.extension())
        || item.is_archive()
        || item.children().unwrap_or_default().iter().any(holds_work)
}

/// What lies inside, if `items` are one wrapper.
fn inside_wrapper(items: &[Item], may_unpack: MayUnpack<'_>) -> Option<Vec<Item>> {
    wrapper(items, may_unpack)?.children().ok()
}

/// The folder that `items` are, if they are one folder or one archive.
fn wrapper(items: &[Item], may_unpack: MayUnpack<'_>) -> Option<Item> {
    let [only] = items else { return None };
    if !only.is_archive() {
        return only.is_folder().then(|| only.clone());
    }
    if !may_unpack(only) {
        return None;
    }
    let mut room = Room {
        entries: MAX_CLASS_ENTRIES,
        bytes: MAX_WRAPPED_BYTES,
    };
    tree::unpack(only, only.read_start(MAX_WRAPPED_BYTES).ok()?, &mut room).ok()
}
