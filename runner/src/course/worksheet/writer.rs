//! Changes some cells of a worksheet, and keeps every other byte.

use super::reader::{Person, Worksheet};

/// What to write in one person's row.
pub(super) struct RowEdit<'a> {
    pub person: &'a Person,
    pub grade: f64,
    pub comment: Option<String>,
}

impl Worksheet {
    /// `edits` are in the order of the rows.
    pub(super) fn edited(&self, edits: &[RowEdit<'_>]) -> String {
        let mut text = String::with_capacity(self.text.len());
        let mut copied_to = 0;
        for edit in edits {
            let fields = &edit.person.row.fields;
            let mut columns = fields.len();
            for (column, cell) in self.cells_of(edit) {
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
    fn cells_of(&self, edit: &RowEdit<'_>) -> Vec<(usize, String)> {
        let mut grade = edit.grade.to_string();
        if edit.person.decimal_comma {
            grade = grade.replace('.', ",");
        }
        if grade.contains(self.delimiter) {
            grade = quoted(&grade);
        }
        let mut cells = vec![(self.grade_column, grade)];
        cells.extend(self.comment_column.zip(edit.comment.as_deref().map(quoted)));
        cells.sort();
        cells
    }
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}
