//! What a person has typed into the tables of marks, which each run writes anew.

use crate::earlier::Earlier;
use crate::history::History;
use crate::output::OutputFolder;
use std::collections::HashMap;
use std::path::PathBuf;
use sweepbox_basics::table::{self, Row};
use sweepbox_basics::{Result, escape, files, sha256_hex, text};

/// A file that was edited, and where its copy is kept.
pub struct KeptEdit {
    pub file: &'static str,
    pub copy: PathBuf,
}

/// Keeps a copy of each table that is not as a run wrote it. A mark that was typed into
/// the gradebook goes into `history`, and holds its row.
pub fn keep(
    folder: &OutputFolder,
    earlier: Option<&Earlier>,
    history: &mut History,
) -> Result<Vec<KeptEdit>> {
    let mut kept = Vec::new();
    for file in [OutputFolder::GRADEBOOK, OutputFolder::UPLOAD] {
        let path = folder.path(file);
        let known = history.tables.remove(file);
        let Some(contents) = path.is_file().then(|| files::read_own(&path)).transpose()? else {
            continue;
        };
        let hash = sha256_hex(&contents);
        history.tables.insert(file.into(), [hash.clone()].into());
        if known.as_ref().is_some_and(|known| known.contains(&hash)) {
            continue;
        }
        let copy = folder.copy_to_earlier(file)?;
        // With no hash to go by, it may well be untouched.
        kept.extend(known.map(|_| KeptEdit { file, copy }));
        if let Some(earlier) = earlier.filter(|_| file == OutputFolder::GRADEBOOK) {
            for (id, cell) in typed_marks(&contents, earlier).unwrap_or_default() {
                history.entries.entry(id).or_default().typed_mark = Some(cell);
            }
        }
    }
    Ok(kept)
}

/// By id, each cell that is not the mark that the last run gave. `None` if it is no longer a table.
fn typed_marks(gradebook: &[u8], earlier: &Earlier) -> Option<HashMap<String, String>> {
    let is_header = |row: &Row| row.column(&["id"]).and(row.column(&["mark"])).is_some();
    let text = text::decode(gradebook, "").ok()?;
    let table = table::parse(&text, "", is_header).ok()??;
    let id_column = table.header.column(&["id"]);
    let mark_column = table.header.column(&["mark"]);
    let cells = table.rows.iter();
    let cells: HashMap<&str, &str> = cells
        .map(|row| (row.get(id_column), row.get(mark_column)))
        .collect();

    let typed = earlier.rows.iter().filter_map(|row| {
        let cell = *cells.get(escape::cell(&row.id).trim())?;
        let is_ours = cell.is_empty() || (row.mark.is_some() && table::number(cell) == row.mark);
        (!is_ours).then(|| (row.id.clone(), escape::shorten(cell, 40)))
    });
    Some(typed.collect())
}
