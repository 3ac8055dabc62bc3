//! The file of adjustments, and its columns.

use super::mistakes::AdjustmentsMistake;
use super::people::{Identity, People, Strangers};
use super::row::{Adjustment, COLUMNS, RowReader};
use crate::output::OutputFolder;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use sweepbox_basics::table::{self, CsvStyle, Row, Table, fold};
use sweepbox_basics::{BadInput, escape, text};

/// Columns that are only for the instructor to read.
const IGNORED_COLUMNS: [&str; 5] = ["notes", "remarks", "comments", "email", "group"];

#[derive(Default)]
pub struct Adjustments {
    file: String,
    by_id: BTreeMap<String, Line>,
    /// By id: why that student's row cannot apply. It then decides nothing, and they are held.
    mistakes: BTreeMap<String, BadInput>,
    /// Whether text that may be meant for students is in `comments`, which they never see.
    pub may_hide_comments: bool,
}

/// What was typed in a row, by column.
pub type Cells = BTreeMap<String, String>;

/// One student's, as a form gives it.
pub struct AdjustmentRow {
    pub id: String,
    pub name: String,
    pub cells: Cells,
}

struct Line {
    number: usize,
    adjustment: Adjustment,
}

impl Adjustments {
    /// A row for each student, ready to fill in.
    pub fn blank_file(roster: &[Identity<'_>], style: CsvStyle) -> Vec<u8> {
        let blank = |Identity { id, name }: &Identity<'_>| AdjustmentRow {
            id: id.to_string(),
            name: name.to_string(),
            cells: Cells::new(),
        };
        Self::file_of(&Vec::from_iter(roster.iter().map(blank)), style)
    }

    /// Each row is surely its student's, so none is matched by a name. Their lines are
    /// those of [`Self::file_of`].
    pub fn of_rows(rows: &[AdjustmentRow], cap: f64) -> Self {
        let mut adjustments = Self {
            file: OutputFolder::ADJUSTMENTS.into(),
            ..Self::default()
        };
        for (number, AdjustmentRow { id, cells, .. }) in (2..).zip(rows) {
            match read_cells(cells, cap) {
                Ok(None) => {}
                Ok(Some(adjustment)) => drop(
                    adjustments
                        .by_id
                        .insert(id.clone(), Line { number, adjustment }),
                ),
                Err(mistake) => adjustments.refuse_line(id, number, mistake),
            }
        }
        adjustments
    }

    pub fn check_cells(cells: &Cells, cap: f64) -> Result<(), BadInput> {
        Ok(read_cells(cells, cap).map(drop)?)
    }

    pub fn file_of(rows: &[AdjustmentRow], style: CsvStyle) -> Vec<u8> {
        let rows = rows.iter().map(|AdjustmentRow { id, name, cells }| {
            let cell = |column| match column {
                "id" => escape::cell(id),
                "name" => escape::cell(name),
                _ => cells.get(column).cloned().unwrap_or_default(),
            };
            COLUMNS.map(cell).to_vec()
        });
        style.write(&COLUMNS, rows)
    }

    /// The rows of a file that have more than an id and a name, without their empty cells.
    /// `None` if it is no file of adjustments.
    pub fn filled_rows(bytes: &[u8]) -> Option<Vec<Cells>> {
        let text = text::decode(bytes, "").ok()?;
        let Table { header, rows, .. } = table::parse(&text, "", is_header).ok()??;
        let cells_of = |row: &Row| {
            let headed = header.fields.iter().zip(&row.fields);
            let filled = headed.filter(|(_, cell)| !cell.text.is_empty());
            Cells::from_iter(filled.map(|(heading, cell)| (fold(&heading.text), cell.text.clone())))
        };
        let says_more = |cells: &Cells| {
            cells
                .keys()
                .any(|column| column != "id" && column != "name")
        };
        Some(rows.iter().map(cells_of).filter(says_more).collect())
    }

    /// No mark may be above `cap`. A mistake in a row is kept for that row, unless
    /// nothing tells whose it is: then anyone's mark may be wrong.
    pub fn parse(text: &str, file: &str, people: &People<'_>, cap: f64) -> Result<Self, BadInput> {
        let Some(table) = table::parse(text, file, is_header)? else {
            return Err(AdjustmentsMistake::NoIdColumn {
                file: file.into(),
                columns: COLUMNS.join(","),
            }
            .into());
        };
        check_headings(&table).map_err(|mistake| BadInput::at(file, table.header.line, mistake))?;

        let reader = RowReader::new(&table, cap);
        let private = table.header.column(&["comments"]);
        let has_private_comments = table.rows.iter().any(|row| !row.get(private).is_empty());
        let mut adjustments = Self {
            file: file.into(),
            may_hide_comments: has_private_comments && !reader.has_column("comment"),
            ..Self::default()
        };
        for row in &table.rows {
            adjustments.add(row, &reader, people)?;
        }
        let Self {
            by_id, mistakes, ..
        } = &mut adjustments;
        by_id.retain(|id, _| !mistakes.contains_key(id));
        Ok(adjustments)
    }

    fn add(
        &mut self,
        row: &Row,
        reader: &RowReader<'_>,
        people: &People<'_>,
    ) -> Result<(), BadInput> {
        let Some(read) = reader.read(row).transpose() else {
            return Ok(());
        };
        let typed = reader.cell(row, "id");
        let id = match people.id_of(typed, reader.cell(row, "name")) {
            Ok(id) => id,
            Err(unclear) if unclear.suspects.is_empty() => {
                let chooses_a_file = read.is_ok_and(|adjustment| adjustment.file.is_some());
                let is_left = people.strangers == Strangers::LeftToMerge && !chooses_a_file;
                if is_left || people.has_left(typed) {
                    return Ok(());
                }
                return Err(BadInput::at(&self.file, row.line, unclear.mistake));
            }
            Err(unclear) => {
                for id in unclear.suspects {
                    self.refuse_line(id, row.line, unclear.mistake.clone());
                }
                return Ok(());
            }
        };
        match (read, self.by_id.get(id)) {
            (Err(mistake), _) => self.refuse_line(id, row.line, mistake),
            (Ok(_), Some(other)) => {
                let mistake = AdjustmentsMistake::RepeatedId {
                    id: id.into(),
                    other_line: other.number,
                };
                self.refuse_line(id, row.line, mistake);
            }
            (Ok(adjustment), None) => {
                let number = row.line;
                self.by_id.insert(id.into(), Line { number, adjustment });
            }
        }
        Ok(())
    }

    fn refuse_line(&mut self, id: &str, line: usize, mistake: AdjustmentsMistake) {
        let error = BadInput::at(&self.file, line, mistake);
        self.mistakes.entry(id.into()).or_insert(error);
    }

    /// For a mistake in the row of `id` that shows only later.
    pub fn refuse(&mut self, id: &str, mistake: AdjustmentsMistake) {
        if let Some(line) = self.by_id.remove(id) {
            self.refuse_line(id, line.number, mistake);
        }
    }

    pub fn mistake_of(&self, id: &str) -> Option<&BadInput> {
        self.mistakes.get(id)
    }

    pub fn first_mistake(&self) -> Option<&BadInput> {
        let line = |error: &&BadInput| error.line();
        self.mistakes.values().min_by_key(line)
    }

    pub fn get(&self, id: &str) -> Option<&Adjustment> {
        self.by_id.get(id).map(|line| &line.adjustment)
    }

    /// One that decides nothing, if `id` has no row.
    pub fn of(&self, id: &str) -> &Adjustment {
        static NONE: LazyLock<Adjustment> = LazyLock::new(Adjustment::default);
        self.get(id).unwrap_or(&NONE)
    }

    /// 0 if `id` has no row.
    pub fn line_of(&self, id: &str) -> usize {
        self.by_id.get(id).map_or(0, |line| line.number)
    }
}

pub(super) fn read_cells(
    cells: &Cells,
    cap: f64,
) -> Result<Option<Adjustment>, AdjustmentsMistake> {
    let table = Table {
        delimiter: b',',
        header: Row::of(cells.keys()),
        rows: Vec::new(),
    };
    RowReader::new(&table, cap).read(&Row::of(cells.values()))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adjustments::Override;

    fn parse(text: &str) -> Result<Adjustments, String> {
        let people = [("ana.wasm", "Ana"), ("=bo", "Bo")].map(|(id, name)| Identity { id, name });
        let parsed = Adjustments::parse(text, "a", &People::of(&people), 10.0);
        let whole =
            parsed.and_then(|parsed| parsed.first_mistake().cloned().map_or(Ok(parsed), Err));
        whole.map_err(|error| error.to_string())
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
    fn a_slip_costs_only_the_rows_that_it_may_be_about() {
        let people =
            [("1", "Ana"), ("2", "Bo"), ("3", "Cy")].map(|(id, name)| Identity { id, name });
        let mut people = People::of(&people);
        people.former.extend([("9", ""), ("7", "Bo")]);
        for (rows, expected) in [
            ("1,,85", &["1"][..]),
            ("1,,5\n1,,6", &["1"]),
            ("1,Bo,5", &["1", "2"]),
            ("22,Bo,5", &["2"]),
            ("Participant 2,,5", &["2"]),
            ("9,Zoe,5", &[]),
            ("7,,5", &["2"]),
        ] {
            let text = format!("id,name,base\n{rows}\n3,Cy,7");
            let adjustments = Adjustments::parse(&text, "a", &people, 10.0).unwrap();
            assert_eq!(
                Vec::from_iter(adjustments.mistakes.keys()),
                expected,
                "{rows}"
            );
            assert_eq!(Vec::from_iter(adjustments.by_id.keys()), ["3"], "{rows}");
        }
        assert!(Adjustments::parse("id,base\n8,5", "a", &people, 10.0).is_err());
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
            (
                "id,accept\n=bo,ok",
                "in `accept`, `ok` is neither yes nor no",
            ),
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
