//! The file of adjustments, and its columns.

use super::columns::{check_headings, columns, is_header};
use super::mistakes::AdjustmentsMistake;
use super::people::{Identity, People, Strangers};
use super::row::{Adjustment, RowReader};
use crate::output::OutputFolder;
use crate::rubric::Rubric;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use sweepbox_basics::table::{self, CsvStyle, Row, Table, fold};
use sweepbox_basics::{BadInput, escape, text};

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
    pub fn blank_file(roster: &[Identity<'_>], rubric: &Rubric, style: CsvStyle) -> Vec<u8> {
        let blank = |Identity { id, name }: &Identity<'_>| AdjustmentRow {
            id: id.to_string(),
            name: name.to_string(),
            cells: Cells::new(),
        };
        Self::file_of(&Vec::from_iter(roster.iter().map(blank)), rubric, style)
    }

    /// Each row is surely its student's, so none is matched by a name. Their lines are
    /// those of [`Self::file_of`].
    pub fn of_rows(rows: &[AdjustmentRow], rubric: &Rubric) -> Self {
        let mut adjustments = Self {
            file: OutputFolder::ADJUSTMENTS.into(),
            ..Self::default()
        };
        for (number, AdjustmentRow { id, cells, .. }) in (2..).zip(rows) {
            match read_cells(cells, rubric) {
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

    pub fn check_cells(cells: &Cells, rubric: &Rubric) -> Result<(), BadInput> {
        Ok(read_cells(cells, rubric).map(drop)?)
    }

    pub fn file_of(rows: &[AdjustmentRow], rubric: &Rubric, style: CsvStyle) -> Vec<u8> {
        let columns = columns(rubric);
        let rows = rows.iter().map(|AdjustmentRow { id, name, cells }| {
            let cell = |&column: &&str| match column {
                "id" => escape::cell(id),
                "name" => escape::cell(name),
                _ => cells.get(column).cloned().unwrap_or_default(),
            };
            columns.iter().map(cell).collect()
        });
        let headings = Vec::from_iter(columns.iter().map(|column| escape::cell(column)));
        style.write(&Vec::from_iter(headings.iter().map(String::as_str)), rows)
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

    /// A mistake in a row is kept for that row, unless nothing tells whose it is:
    /// then anyone's mark may be wrong.
    pub fn parse(
        text: &str,
        file: &str,
        people: &People<'_>,
        rubric: &Rubric,
    ) -> Result<Self, BadInput> {
        let Some(table) = table::parse(text, file, is_header)? else {
            return Err(AdjustmentsMistake::NoIdColumn {
                file: file.into(),
                columns: columns(rubric).join(","),
            }
            .into());
        };
        check_headings(&table, rubric)
            .map_err(|mistake| BadInput::at(file, table.header.line, mistake))?;

        let reader = RowReader::new(&table, rubric);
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

/// Reads them as their row of [`Adjustments::file_of`] would be read.
pub(super) fn read_cells(
    cells: &Cells,
    rubric: &Rubric,
) -> Result<Option<Adjustment>, AdjustmentsMistake> {
    let columns = columns(rubric);
    let known = || {
        cells
            .iter()
            .filter(|(column, _)| columns.contains(&column.as_str()))
    };
    let table = Table {
        delimiter: b',',
        header: Row::of(known().map(|(column, _)| column)),
        rows: Vec::new(),
    };
    RowReader::new(&table, rubric).read(&Row::of(known().map(|(_, cell)| cell)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adjustments::{Override, with_missing_criteria};

    fn rubric() -> Rubric {
        Rubric::parse("[criteria]\nStyle = 1\n'=Año, \"b\"' = 5", "r").unwrap()
    }

    fn parse(text: &str) -> Result<Adjustments, String> {
        let people = [("ana.wasm", "Ana"), ("=bo", "Bo")].map(|(id, name)| Identity { id, name });
        let parsed = Adjustments::parse(text, "a", &People::of(&people), &rubric());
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
    fn a_forms_criteria_are_read_back_from_their_file() {
        let cells = [("Style", "0,5"), ("=Año, \"b\"", "Sí"), ("style", "no")];
        let rows = [AdjustmentRow {
            id: "=bo".into(),
            name: "Bo".into(),
            cells: cells
                .map(|(column, cell)| (column.into(), cell.into()))
                .into(),
        }];
        let file = Adjustments::file_of(&rows, &rubric(), CsvStyle::Commas);
        let read = parse(&text::decode(&file, "a").unwrap()).unwrap();
        let marks = read.of("=bo").criteria.values().map(|cell| cell.marks);
        assert_eq!(Vec::from_iter(marks), [5.0, 0.5]);
        assert!(read.of("=bo") == Adjustments::of_rows(&rows, &rubric()).of("=bo"));
    }

    #[test]
    fn a_file_gains_the_criteria_that_it_lacks_and_hides_no_slip() {
        let widen = |text: &str| {
            let file = with_missing_criteria(text.as_bytes(), &rubric())?;
            Some(text::decode(&file, "a").unwrap())
        };
        let widened = widen("id;STYLE;comment\n=bo;0,5;\"a\nb\"").unwrap();
        let expected = "id;STYLE;comment;\"'=Año, \"\"b\"\"\"\n=bo;0,5;\"a\nb\";";
        assert_eq!(widened, expected);
        assert_eq!(widen(&widened), None);

        let split = widen("id,add,days_late\r\n=bo,0,5,\r\n").unwrap();
        assert!(parse(&split).err().unwrap().contains("may be one cell"));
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
            let adjustments = Adjustments::parse(&text, "a", &people, &rubric()).unwrap();
            assert_eq!(
                Vec::from_iter(adjustments.mistakes.keys()),
                expected,
                "{rows}"
            );
            assert_eq!(Vec::from_iter(adjustments.by_id.keys()), ["3"], "{rows}");
        }
        assert!(Adjustments::parse("id,base\n8,5", "a", &people, &rubric()).is_err());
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
            (
                "id,style\n=bo,1.5",
                "`1.5` is not yes, no, or a number from 0 to 1",
            ),
            ("id,style,ano b\n=bo,0,5,", "`0,5` may be one cell"),
            ("id,name,add\n=bo,ana,1", "has the id `ana.wasm`, not `=bo`"),
        ] {
            let error = parse(text).err().unwrap();
            assert!(error.contains(expected), "{error}");
        }
    }
}
