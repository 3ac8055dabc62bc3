//! Moodle.

use super::claim::{Claim, Claims, is_number};
use super::columns::{Columns, WorksheetFormat};
use crate::basics::table::Row;
use crate::course::tree::Item;
use crate::errors::WorksheetMistake;

/// `Ana López_123_assignsubmission_file`, as a folder or before `_fdm.wasm`.
pub fn claims(items: &[Item]) -> Claims {
    let parse = |item: &Item| {
        let (owner, rest) = item.name.split_once("_assignsubmission_")?;
        let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
        Some(Claim::new(id, name, file))
    };
    items.iter().map(parse).collect()
}

/// Headings follow the site's language.
const ID: [&str; 2] = ["identifier", "identificador"];

pub const WORKSHEET: WorksheetFormat = WorksheetFormat {
    is_header: |row| row.column(&ID).is_some(),
    columns,
    has_comparable_names: true,
};

fn columns(header: &Row, _assignment: Option<&str>) -> Result<Columns, WorksheetMistake> {
    Ok(Columns {
        id: header.column(&ID),
        name: header.column(&["fullname", "nombrecompleto"]),
        grade: header
            .column(&["grade", "calificacion"])
            .ok_or(WorksheetMistake::NoGradeColumn)?,
        group: header.column(&["group", "grupo"]),
        maximum: header.column(&["maximumgrade", "calificacionmaxima"]),
        scale: header.column(&["scale", "escala"]),
        maximum_row: &[],
    })
}
