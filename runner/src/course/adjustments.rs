//! The instructor's private decisions about single students.

use crate::basics::escape;
use crate::basics::table::{self, CsvStyle, Row, Table, fold};
use crate::errors::{AdjustmentsMistake, BadInput};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

const COLUMNS: [&str; 6] = ["id", "name", "override", "reason", "file", "base"];
/// Columns that are only for the instructor to read.
const IGNORED_COLUMNS: [&str; 5] = ["notes", "remarks", "comments", "email", "group"];

#[derive(Default)]
pub struct Adjustments {
    file: String,
    by_id: BTreeMap<String, Adjustment>,
}

pub struct Adjustment {
    line: usize,
    pub overridden: Option<Override>,
    /// Which of several files counts.
    pub file: Option<String>,
    /// Takes the place of the scale, so that the score decides only the bonus.
    pub base: Option<f64>,
}

/// Where a file has each of [`COLUMNS`].
type Places = BTreeMap<&'static str, Option<usize>>;

/// A final mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override {
    pub mark: f64,
    pub reason: String,
}

/// Who a row is about.
#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

impl Adjustments {
    /// A row for each student, ready to fill in.
    pub fn blank_file(roster: &[Identity<'_>], style: CsvStyle) -> Vec<u8> {
        let rows = roster.iter().map(|student| {
            let mut row = vec![escape::cell(student.id), escape::cell(student.name)];
            row.resize(COLUMNS.len(), String::new());
            row
        });
        style.write(&COLUMNS, rows)
    }

    /// `ids` are those of the class, and no mark may be above `cap`.
    pub fn parse(text: &str, file: &str, ids: &[&str], cap: f64) -> Result<Self, BadInput> {
        let Some(table) = table::parse(text, file, |row| row.column(&["id"]).is_some())? else {
            return Err(AdjustmentsMistake::NoIdColumn {
                file: file.into(),
                columns: COLUMNS.join(","),
            }
            .into());
        };
        check_headings(&table).map_err(|mistake| BadInput::at(file, table.header.line, mistake))?;

        let exact_ids: HashSet<&str> = ids.iter().copied().collect();
        let places = Places::from(COLUMNS.map(|name| (name, table.header.column(&[name]))));
        let mut by_id = BTreeMap::new();
        for row in &table.rows {
            let on_this_line = |mistake| BadInput::at(file, row.line, mistake);
            let Some(adjustment) = Adjustment::read(row, &places, cap).map_err(on_this_line)?
            else {
                continue;
            };
            let typed = row.get(places["id"]);
            let id = if exact_ids.contains(typed) {
                typed
            } else {
                id_meant(typed, ids).map_err(on_this_line)?
            };
            if let Some(other) = by_id.insert(id.to_owned(), adjustment) {
                return Err(on_this_line(AdjustmentsMistake::RepeatedId {
                    id: id.into(),
                    other_line: other.line,
                }));
            }
        }
        Ok(Self {
            file: file.into(),
            by_id,
        })
    }

    pub fn of(&self, id: &str) -> &Adjustment {
        static NONE: Adjustment = Adjustment {
            line: 0,
            overridden: None,
            file: None,
            base: None,
        };
        self.by_id.get(id).unwrap_or(&NONE)
    }

    /// An error about the row of `id`.
    pub fn error(&self, id: &str, mistake: AdjustmentsMistake) -> BadInput {
        BadInput::at(&self.file, self.of(id).line, mistake)
    }
}

/// An unknown column may be a decision under a wrong name, which must not go unheeded.
fn check_headings(table: &Table) -> Result<(), AdjustmentsMistake> {
    for (index, heading) in table.header.fields.iter().enumerate() {
        let name = fold(&heading.text);
        let is_blank =
            name.is_empty() && table.rows.iter().all(|row| row.get(Some(index)).is_empty());
        let is_known = COLUMNS.contains(&&*name) && table.header.column(&[&name]) == Some(index);
        if !is_known && !is_blank && !IGNORED_COLUMNS.contains(&&*name) {
            return Err(AdjustmentsMistake::UnknownColumn {
                number: index + 1,
                heading: escape::name(&heading.text),
                columns: COLUMNS.join(","),
            });
        }
    }
    Ok(())
}

/// For a `typed` id that is not exactly one of `ids`.
fn id_meant<'a>(typed: &str, ids: &[&'a str]) -> Result<&'a str, AdjustmentsMistake> {
    // An id may come back as the gradebook wrote it, guarded against being read as a formula.
    if let Some(id) = ids
        .iter()
        .find(|id| escape::cell(id).trim() == typed || id.trim() == typed)
    {
        return Ok(id);
    }
    // An id that is only spelt alike may be a classmate's, so it is only suggested.
    let is_alike = |id: &str| fold(id) == fold(typed);
    let closest = ids
        .iter()
        .find(|id| is_alike(id) || id.strip_suffix(".wasm").is_some_and(is_alike));
    Err(AdjustmentsMistake::UnknownId {
        id: escape::name(typed),
        closest: closest.map(|id| (*id).into()),
    })
}

impl Adjustment {
    /// `None` for a row that decides nothing.
    fn read(row: &Row, places: &Places, cap: f64) -> Result<Option<Self>, AdjustmentsMistake> {
        let cell = |column: &str| row.get(places[column]);
        let mark_in = |column| match table::number(cell(column)) {
            Some(mark) if (0.0..=cap).contains(&mark) => Ok(Some(mark)),
            _ if cell(column).is_empty() => Ok(None),
            _ => Err(AdjustmentsMistake::NotAMark {
                column: column.into(),
                cell: escape::name(cell(column)),
                cap,
            }),
        };
        let mark = mark_in("override")?;
        let base = mark_in("base")?;
        let reason = cell("reason");
        // An unquoted `7,5` leaves its 5 where the reason should be.
        if mark.is_some() && !reason.contains(char::is_alphabetic) {
            return Err(AdjustmentsMistake::OverrideWithoutReason);
        }
        if mark.is_none() && table::number(reason).is_some() {
            return Err(AdjustmentsMistake::ReasonIsANumber {
                reason: reason.into(),
            });
        }
        let file = Some(cell("file").replace('\\', "/")).filter(|file| !file.is_empty());
        let decides = mark.is_some() || base.is_some() || file.is_some();
        let overridden = mark.map(|mark| Override {
            mark,
            reason: reason.into(),
        });
        Ok(decides.then_some(Self {
            line: row.line,
            overridden,
            file,
            base,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Adjustments, String> {
        Adjustments::parse(text, "a", &["ana.wasm", "=bo"], 10.0).map_err(crate::testing::english)
    }

    #[test]
    fn any_spreadsheets_style_is_read() {
        for text in [
            "id,override,reason,base,Remarks\nana.wasm,7.5,late,,ill\n'=bo,,,6\ngone,,,",
            "Week 3;;\n Base ;ID;Override;Reason;\n;ana.wasm;7,5;late\n6,0;=bo",
        ] {
            let adjustments = parse(text).unwrap();
            assert_eq!(
                (
                    &adjustments.of("ana.wasm").overridden,
                    adjustments.of("=bo").base
                ),
                (
                    &Some(Override {
                        mark: 7.5,
                        reason: "late".into()
                    }),
                    Some(6.0)
                )
            );
        }
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("id,overide\n", "line 1: column 2, `overide`, is unknown"),
            (
                "id,base,base\n",
                "line 1: column 3, `base`, is unknown or repeated",
            ),
            (
                "id,override,reason\nana.wasm,7,5",
                "line 2: an override needs a reason",
            ),
            (
                "id,base\nana.wasm,85",
                "line 2: the base `85` is not a mark from 0 to 10",
            ),
            (
                "id,override,reason\nana.wasm,,7.5",
                "line 2: the reason `7.5` is a number",
            ),
            ("id,base\nane.wasm,8", "copy the id from gradebook.csv"),
            ("id,base\nana,8", "did you mean `ana.wasm`?"),
            ("id,base\n=bo,8\n=bo,9", "line 3: `=bo` is also on line 2"),
            ("ana.wasm,8", "has no column `id`"),
        ] {
            let error = parse(text).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
