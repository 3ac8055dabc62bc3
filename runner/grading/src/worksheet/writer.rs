//! Changes some cells of a worksheet, and keeps every other byte.

use super::reader::{Person, Worksheet};

/// Moodle keeps five decimals, so it stores this as 0.
const NEARLY_ZERO: &str = "0.000001";

/// What to write in one person's row.
pub(super) struct RowEdit<'a> {
    pub grade: f64,
    /// Of the grade that the row had.
    pub time: &'a str,
    pub comment: Option<String>,
}

impl Worksheet {
    /// `edits` has a place for each of its people.
    pub(super) fn edited(&self, edits: &[Option<RowEdit<'_>>]) -> String {
        let mut text = String::with_capacity(self.text.len());
        let mut copied_to = 0;
        for (person, edit) in self.people.iter().zip(edits) {
            let fields = &person.row.fields;
            let mut columns = fields.len();
            let cells = match edit {
                Some(edit) => self.cells_of(person, edit),
                None => Vec::from_iter(self.to_be_skipped(person)),
            };
            for (column, cell) in cells {
                // A row may end before the column.
                let row_end = fields.last().map_or(0, |last| last.span.end);
                let span = fields
                    .get(column)
                    .map_or(row_end..row_end, |field| field.span.clone());
                text += &self.text[copied_to..span.start];
                while columns <= column {
                    text.push(self.delimiter);
                    columns += 1;
                }
                text += &cell;
                copied_to = span.end;
            }
        }
        text + &self.text[copied_to..]
    }

    /// Each column and its text, from left to right.
    fn cells_of(&self, person: &Person, edit: &RowEdit<'_>) -> Vec<(usize, String)> {
        let RowEdit {
            grade,
            time,
            comment,
        } = edit;
        let columns = self.columns;
        let mut cells = vec![(columns.grade, self.grade_as_text(person, *grade))];
        cells.extend(columns.comment.zip(comment.as_deref().map(quoted)));
        if *time != person.row.get(columns.graded) {
            cells.extend(columns.graded.zip(Some(quoted(time))));
        }
        cells.sort();
        cells
    }

    /// Moodle would store a grade that it shows rounded, such as 2.4 for 2.35, as it is
    /// shown. With no time, it takes the row for an old one and skips it.
    fn to_be_skipped(&self, person: &Person) -> Option<(usize, String)> {
        let may_be_rounded = self.decimals < 2 && !self.grade_cell(person).is_empty();
        Some((self.columns.graded.filter(|_| may_be_rounded)?, "-".into()))
    }

    fn grade_as_text(&self, person: &Person, grade: f64) -> String {
        let status = person.row.get(self.columns.status);
        let mut text = if grade == 0.0 && (self.format.may_skip_zero)(status) {
            NEARLY_ZERO.into()
        } else {
            grade.to_string()
        };
        if person.decimal_comma {
            text = text.replace('.', ",");
        }
        if text.contains(self.delimiter) {
            text = quoted(&text);
        }
        text
    }
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}
