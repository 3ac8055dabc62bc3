//! Canvas.

use super::claim::{Claim, Claims, Version, is_number};
use super::columns::{Columns, WorksheetFormat};
use crate::basics::table::{Row, fold};
use crate::course::tree::Item;
use crate::errors::WorksheetMistake;
use std::collections::{HashMap, HashSet};

/// `lopezana_LATE_123_4567_fdm-1.wasm`, `LATE_anon_Ab3dE_4567_fdm.wasm` or
/// `lopezana_123_text.html`.
pub fn claims(items: &[Item]) -> Claims {
    let mut claims: Claims = items.iter().map(parse_name).collect();
    if !could_be_canvas(&claims) {
        return Vec::new();
    }
    join_resubmissions(&mut claims);
    claims
}

fn parse_name(item: &Item) -> Option<Claim> {
    if item.is_folder() {
        return None;
    }
    let parts: Vec<&str> = item.name.split('_').collect();
    let is_id = |&at: &usize| {
        let is_anonymous = at <= 2 && parts[at - 1] == "anon";
        let precedes_upload = is_number(parts[at + 1]) && at + 2 < parts.len();
        let precedes_typed_text = ["text.html", "link.html"].contains(&parts[at + 1]);
        (is_anonymous || is_number(parts[at])) && (precedes_upload || precedes_typed_text)
    };
    let id_at = (1..parts.len().saturating_sub(1)).find(is_id)?;
    let (before, [id, after @ ..]) = parts.split_at(id_at) else {
        return None;
    };

    let name: Vec<&str> = before
        .iter()
        .copied()
        .filter(|part| *part != "LATE")
        .collect();
    let attachment: Option<u64> = after[0].parse().ok();
    let file = if attachment.is_some() {
        after[1..].join("_")
    } else {
        after.join("_")
    };
    Some(Claim {
        late: before.contains(&"LATE"),
        version: attachment.map(|number| Version {
            series: file.clone(),
            number,
        }),
        ..Claim::new(id, &name.join("_"), &file)
    })
}

/// Names made by hand can have the same shape, as `ana_2026_03_01.wasm` and
/// `lab_1_1001_fdm.wasm` do. They would then make one student of several.
fn could_be_canvas(claims: &Claims) -> bool {
    let mut names_by_id: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut files = HashSet::new();
    let mut repeats_a_file = false;
    for claim in claims.iter().flatten() {
        names_by_id
            .entry(&claim.id)
            .or_default()
            .insert(&claim.name);
        repeats_a_file |= !files.insert(&claim.file);
    }
    let shared_ids = names_by_id.values().filter(|names| names.len() > 1).count();
    2 * shared_ids <= names_by_id.len() && !(names_by_id.len() == 1 && repeats_a_file)
}

/// Canvas calls a file that is sent again `fdm-1.wasm`. But a student's own
/// `try-1.wasm` and `try-2.wasm` look the same. So a numbered file joins a series
/// only if it is alone, or if the unnumbered one is there too.
fn join_resubmissions(claims: &mut Claims) {
    let first_name = |claim: &Claim| unnumbered(claim.file.as_deref().unwrap_or_default());
    let mut alike: HashMap<(String, String), HashSet<String>> = HashMap::new();
    for claim in claims.iter().flatten() {
        alike
            .entry((claim.id.clone(), first_name(claim)))
            .or_default()
            .extend(claim.file.clone());
    }
    for claim in claims.iter_mut().flatten() {
        let first_name = first_name(claim);
        let files = &alike[&(claim.id.clone(), first_name.clone())];
        if let Some(version) = &mut claim.version
            && (files.len() == 1 || files.contains(&first_name))
        {
            // Source files include each other by their first names.
            if !first_name.ends_with(".wasm") {
                claim.file = Some(first_name.clone());
            }
            version.series = first_name;
        }
    }
}

/// `fdm.c` for `fdm-1.c`.
fn unnumbered(file: &str) -> String {
    if let Some((numbered, extension)) = file.rsplit_once('.')
        && let Some((stem, copy)) = numbered.rsplit_once('-')
        && is_number(copy)
        && copy.len() <= 2
    {
        return format!("{stem}.{extension}");
    }
    file.into()
}

const STUDENT: [&str; 2] = ["student", "estudiante"];

/// A download runs a student's names together, as in `lopezana`.
pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&STUDENT).is_some() && row.column(&["id"]).is_some(),
    columns,
    has_comparable_names: false,
};

fn columns(header: &Row, assignment: Option<&str>) -> Result<Columns, WorksheetMistake> {
    Ok(Columns {
        id: header.column(&["id"]),
        name: header.column(&STUDENT),
        grade: assignment_column(header, assignment)?,
        group: header.column(&["group", "grupo"]),
        maximum_row: &["pointspossible", "puntosposibles"],
        ..Columns::default()
    })
}

/// A column headed like `Robot (123)`.
struct Assignment<'a> {
    column: usize,
    heading: &'a str,
    title: &'a str,
    id: &'a str,
}

/// `wanted` may be the whole heading, the title or the id.
fn assignment_column(header: &Row, wanted: Option<&str>) -> Result<usize, WorksheetMistake> {
    let assignments = header
        .fields
        .iter()
        .enumerate()
        .filter_map(|(column, field)| {
            let (title, id) = field.text.strip_suffix(')')?.rsplit_once('(')?;
            is_number(id).then_some(Assignment {
                column,
                heading: &field.text,
                title,
                id,
            })
        });
    let assignments: Vec<Assignment<'_>> = assignments.collect();
    if assignments.is_empty() {
        return Err(WorksheetMistake::NoAssignment);
    }
    let is_wanted = |assignment: &&Assignment<'_>| {
        let names = [assignment.heading, assignment.title, assignment.id];
        wanted.is_none_or(|wanted| names.map(fold).contains(&fold(wanted)))
    };
    let fitting: Vec<&Assignment<'_>> = assignments.iter().filter(is_wanted).collect();
    let [only] = fitting[..] else {
        let titles = assignments
            .iter()
            .map(|assignment| assignment.heading.into())
            .collect();
        return Err(WorksheetMistake::SeveralAssignments { titles });
    };
    Ok(only.column)
}
