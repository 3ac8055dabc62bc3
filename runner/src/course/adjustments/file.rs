//! The file of adjustments: its columns, and whom each row is about.

use super::row::{Adjustment, COLUMNS, RowReader};
use crate::basics::table::{self, CsvStyle, Row, Table, fold};
use crate::basics::{escape, text};
use crate::errors::{AdjustmentsMistake, BadInput};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

/// Columns that are only for the instructor to read.
const IGNORED_COLUMNS: [&str; 5] = ["notes", "remarks", "comments", "email", "group"];

#[derive(Default)]
pub struct Adjustments {
    file: String,
    by_id: BTreeMap<String, Line>,
    /// Whether text that may be meant for students is in `comments`, which they never see.
    pub may_hide_comments: bool,
}

/// What was typed in a row, by column.
pub type Cells = BTreeMap<String, String>;

struct Line {
    number: usize,
    adjustment: Adjustment,
}

/// Who a row is about.
#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

/// What becomes of a row whose id is not known.
#[derive(Clone, Copy, PartialEq)]
pub enum Strangers {
    Refused,
    /// A shard has no worksheet, so only `merge` can tell who handed in nothing.
    LeftToMerge,
}

impl Adjustments {
    /// A row for each student, ready to fill in.
    pub fn blank_file(roster: &[Identity<'_>], style: CsvStyle) -> Vec<u8> {
        let blank = Cells::new();
        Self::file_of(roster.iter().map(|student| (*student, &blank)), style)
    }

    pub fn file_of<'a>(
        rows: impl Iterator<Item = (Identity<'a>, &'a Cells)>,
        style: CsvStyle,
    ) -> Vec<u8> {
        let rows = rows.map(|(student, cells)| {
            let cell = |column| match column {
                "id" => escape::cell(student.id),
                "name" => escape::cell(student.name),
                _ => cells.get(column).cloned().unwrap_or_default(),
            };
            COLUMNS.map(cell).to_vec()
        });
        style.write(&COLUMNS, rows)
    }

    /// Whether a file has nothing but ids and names, whichever columns it offers.
    pub fn is_blank(bytes: &[u8]) -> bool {
        let table = text::decode(bytes, "").and_then(|text| table::parse(&text, "", is_header));
        let Ok(Some(Table { header, rows, .. })) = table else {
            return false;
        };
        let naming = [header.column(&["id"]), header.column(&["name"])];
        let others = || (0..header.fields.len()).filter(|&place| !naming.contains(&Some(place)));
        rows.iter()
            .all(|row| others().all(|place| row.get(Some(place)).is_empty()))
    }

    /// `people` are all of the class, and no mark may be above `cap`.
    pub fn parse(
        text: &str,
        file: &str,
        people: &[Identity<'_>],
        strangers: Strangers,
        cap: f64,
    ) -> Result<Self, BadInput> {
        let Some(table) = table::parse(text, file, is_header)? else {
            return Err(AdjustmentsMistake::NoIdColumn {
                file: file.into(),
                columns: COLUMNS.join(","),
            }
            .into());
        };
        check_headings(&table).map_err(|mistake| BadInput::at(file, table.header.line, mistake))?;

        let ids: Vec<&str> = people.iter().map(|person| person.id).collect();
        let exact_ids: HashSet<&str> = ids.iter().copied().collect();
        let mut ids_by_name: HashMap<String, Vec<&str>> = HashMap::new();
        for person in people {
            ids_by_name
                .entry(fold(person.name))
                .or_default()
                .push(person.id);
        }
        let reader = RowReader::new(&table, cap);
        let mut by_id = BTreeMap::new();
        for row in &table.rows {
            let on_this_line = |mistake| BadInput::at(file, row.line, mistake);
            let Some(adjustment) = reader.read(row).map_err(on_this_line)? else {
                continue;
            };
            let typed = reader.cell(row, "id");
            let id = match exact_ids.get(typed).copied() {
                Some(id) => id,
                None => match id_meant(typed, &ids) {
                    Err(_) if strangers == Strangers::LeftToMerge && adjustment.file.is_none() => {
                        continue;
                    }
                    meant => meant.map_err(on_this_line)?,
                },
            };
            let name = reader.cell(row, "name");
            let named = ids_by_name
                .get(&fold(name))
                .filter(|_| !fold(name).is_empty());
            if let Some(named) = named.filter(|named| !named.contains(&id)) {
                return Err(on_this_line(AdjustmentsMistake::NameOfAnother {
                    name: escape::name(name),
                    id: id.into(),
                    own_id: named[0].into(),
                }));
            }
            let line = Line {
                number: row.line,
                adjustment,
            };
            if let Some(other) = by_id.insert(id.to_owned(), line) {
                return Err(on_this_line(AdjustmentsMistake::RepeatedId {
                    id: id.into(),
                    other_line: other.number,
                }));
            }
        }
        let private = table.header.column(&["comments"]);
        let has_private_comments = table.rows.iter().any(|row| !row.get(private).is_empty());
        Ok(Self {
            file: file.into(),
            by_id,
            may_hide_comments: has_private_comments && !reader.has_column("comment"),
        })
    }

    pub fn get(&self, id: &str) -> Option<&Adjustment> {
        self.by_id.get(id).map(|line| &line.adjustment)
    }

    /// One that decides nothing, if `id` has no row.
    pub fn of(&self, id: &str) -> &Adjustment {
        static NONE: LazyLock<Adjustment> = LazyLock::new(Adjustment::default);
        self.get(id).unwrap_or(&NONE)
    }

    /// An error about the row of `id`.
    pub fn error(&self, id: &str, mistake: AdjustmentsMistake) -> BadInput {
        let line = self.by_id.get(id).map_or(0, |line| line.number);
        BadInput::at(&self.file, line, mistake)
    }
}

fn is_header(row: &Row) -> bool {
    row.column(&["id"]).is_some()
}

/// An unknown column may be a decision under a wrong name, which must not go unheeded.
fn check_headings(table: &Table) -> Result<(), AdjustmentsMistake> {
    let known = COLUMNS.map(fold);
    for (index, heading) in table.header.fields.iter().enumerate() {
        let name = fold(&heading.text);
        let is_blank =
            name.is_empty() && table.rows.iter().all(|row| row.get(Some(index)).is_empty());
        let is_known = known.contains(&name) && table.header.column(&[&name]) == Some(index);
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
    let of_participant = typed.rsplit(' ').next();
    let closest = ids
        .iter()
        .find(|id| is_alike(id) || id.strip_suffix(".wasm").is_some_and(is_alike))
        .or_else(|| ids.iter().find(|id| Some(**id) == of_participant));
    Err(AdjustmentsMistake::UnknownId {
        id: escape::name(typed),
        closest: closest.map(|id| (*id).into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::adjustments::Override;

    fn parse(text: &str) -> Result<Adjustments, String> {
        let people = [("ana.wasm", "Ana"), ("=bo", "Bo")].map(|(id, name)| Identity { id, name });
        Adjustments::parse(text, "a", &people, Strangers::Refused, 10.0)
            .map_err(crate::testing::english)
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
    fn the_columns_of_a_term_are_read_however_they_are_typed() {
        let expected = Adjustment {
            add: Some(-0.5),
            days_late: Some(2),
            is_unranked: true,
            comment: Some("good,\nbut slow".into()),
            ..Adjustment::default()
        };
        for text in [
            "id,add,days_late,ranked,comment\nana.wasm,-0.5,2,no,\"good,\nbut slow\"\n=bo,,,yes",
            "ID;Add;Days late;RANKED;Comment\r\nana.wasm;−0,50;2,0;FALSO;\"good,\r\nbut slow\"\r\n=bo;;;Sí",
        ] {
            let adjustments = parse(text).unwrap();
            assert!(*adjustments.of("ana.wasm") == expected, "{text}");
            assert!(adjustments.get("=bo").is_none());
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
            ("id,add\n=bo,-11", "`-11` is not a number from -10 to 10"),
            ("id,days_late\n=bo,1.5", "`1.5` is not a whole number"),
            ("id,days_late\n=bo,-1", "`-1` is not a whole number"),
            ("id,base,ranked\n=bo,7,0", "`0` is neither yes nor no"),
            ("id,add,comment\n=bo,0,5", "the comment `5` is a number"),
            ("id,add,days_late\n=bo,0,5,", "`0,5` may be one cell"),
            (
                "id,comment,days_late\n=bo,Good, 2,",
                "`Good,2` may be one cell",
            ),
            ("id,name,add\n=bo,ana,1", "has the id `ana.wasm`, not `=bo`"),
        ] {
            let error = parse(text).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
