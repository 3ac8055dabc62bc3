//! The columns of the adjustments: our own, and then one for each of the rubric's criteria.

use super::mistakes::AdjustmentsMistake;
use crate::rubric::Rubric;
use sweepbox_basics::table::{self, Row, Table, fold};
use sweepbox_basics::{escape, text};

/// No column of numbers follows another, so an unquoted `7,5` cannot pass for a 7 and a 5.
const COLUMNS: [&str; 11] = [
    "id",
    "name",
    "override",
    "reason",
    "file",
    "base",
    "ranked",
    "add",
    "comment",
    "days_late",
    "accept",
];
/// Those after the two that say whose row it is.
pub const DECISION_COLUMNS: &[&str] = COLUMNS.split_at(2).1;

/// Columns that are only for the instructor to read.
const IGNORED_COLUMNS: [&str; 5] = ["notes", "remarks", "comments", "email", "group"];

pub(super) fn columns(rubric: &Rubric) -> Vec<&str> {
    let criteria = rubric.criteria.iter().map(|criterion| &*criterion.name);
    COLUMNS.into_iter().chain(criteria).collect()
}

/// Whether `heading` has a meaning under every rubric.
pub fn is_own_column(heading: &str) -> bool {
    let mut own = COLUMNS.into_iter().chain(IGNORED_COLUMNS);
    own.any(|column| fold(column) == fold(heading))
}

pub fn is_header(row: &Row) -> bool {
    row.column(&["id"]).is_some()
}

/// An unknown column may be a decision under a wrong name, which must not go unheeded.
pub(super) fn check_headings(table: &Table, rubric: &Rubric) -> Result<(), AdjustmentsMistake> {
    let known = Vec::from_iter(columns(rubric).into_iter().map(fold));
    for (index, heading) in table.header.fields.iter().enumerate() {
        let name = fold(&heading.text);
        let is_blank =
            name.is_empty() && table.rows.iter().all(|row| row.get(Some(index)).is_empty());
        let is_known = known.contains(&name) && table.header.column(&[&name]) == Some(index);
        if !is_known && !is_blank && !IGNORED_COLUMNS.contains(&&*name) {
            return Err(AdjustmentsMistake::UnknownColumn {
                number: index + 1,
                heading: escape::name(&heading.text),
                columns: columns(rubric).join(","),
            });
        }
    }
    Ok(())
}

/// `file` with an empty column for each criterion that it lacks. `None` if it lacks none.
pub fn with_missing_criteria(file: &[u8], rubric: &Rubric) -> Option<Vec<u8>> {
    let text = text::decode(file, "").ok()?;
    let table = table::parse(&text, "", is_header).ok()??;
    let names = rubric.criteria.iter().map(|criterion| &criterion.name);
    let missing =
        Vec::from_iter(names.filter(|name| table.header.column(&[&fold(name)]).is_none()));
    if missing.is_empty() {
        return None;
    }
    let delimiter = char::from(table.delimiter).to_string();
    let heading = |name: &&String| {
        let quoted = escape::cell(name).replace('"', "\"\"");
        format!("{delimiter}\"{quoted}\"")
    };
    let headings = String::from_iter(missing.iter().map(heading));
    // Every row grows as the header does, so that a cell too many is still one too many.
    let cells = delimiter.repeat(missing.len());
    let rows = table.rows.iter().map(|row| (row, &cells));

    // In UTF-8, since the file's own encoding may lack a letter of a name.
    let mut widened = String::from('\u{feff}');
    let mut copied_to = 0;
    for (row, addition) in [(&table.header, &headings)].into_iter().chain(rows) {
        let end = row.fields.last()?.span.end;
        widened += &text[copied_to..end];
        widened += addition;
        copied_to = end;
    }
    Some((widened + &text[copied_to..]).into_bytes())
}
