//! Reads and writes CSV files as spreadsheets do, in any language's style.

use crate::errors::BadInput;
use crate::{escape, mistakes};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const MAX_TABLE_BYTES: u64 = 16 << 20;
const MAX_ROWS: usize = 50_000;
/// A spreadsheet may save thousands of empty ones past the last. Those are passed over.
const MAX_COLUMNS: usize = 2_000;
const MAX_CELLS: usize = 3_000_000;
/// How far down the header may be.
const TITLE_ROWS: usize = 10;

mistakes! {
    pub enum TableMistake {
        TooLarge { rows: usize, columns: usize, cells: usize } => "table-too-large",
        UnclosedQuote => "table-unclosed-quote",
        CellPastLastColumn { cell: String, delimiter: char } => "table-extra-cell",
    }
}

pub struct Table {
    pub delimiter: u8,
    pub header: Row,
    /// Without the blank ones.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// Unquoted, trimmed and in NFC.
    pub text: String,
    /// Where it stands in the file, quotes included.
    pub span: Range<usize>,
}

impl Row {
    /// One that no file holds.
    pub fn of<'a>(cells: impl Iterator<Item = &'a String>) -> Self {
        let fields = cells.map(|cell| Field {
            text: cell.trim().nfc().collect(),
            span: 0..0,
        });
        Self {
            line: 0,
            fields: fields.collect(),
        }
    }

    /// Empty for a column that the file or this row lacks.
    pub fn get(&self, column: Option<usize>) -> &str {
        column
            .and_then(|column| self.fields.get(column))
            .map_or("", |field| &field.text)
    }

    /// The first column headed by one of `names`, which are [`fold`]ed.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        self.fields
            .iter()
            .position(|field| names.contains(&&*fold(&field.text)))
    }
}

/// Lower-case letters and digits alone, without accents: what two spellings of a name have in common.
pub fn fold(text: &str) -> String {
    text.nfd()
        .filter(|c| c.is_alphanumeric() && !is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Reads `7.5` or `7,5`.
pub fn number(text: &str) -> Option<f64> {
    text.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// In English or Spanish. A spreadsheet turns a typed `false` into the word of its own language.
pub fn yes_or_no(text: &str) -> Option<bool> {
    match &*fold(text) {
        "yes" | "y" | "true" | "si" | "s" | "verdadero" => Some(true),
        "no" | "n" | "false" | "falso" => Some(false),
        _ => None,
    }
}

/// Finds the delimiter under which `is_header` accepts one of the first rows.
/// `None` if there is no such row.
pub fn parse(
    text: &str,
    file: &str,
    is_header: impl Fn(&Row) -> bool,
) -> Result<Option<Table>, BadInput> {
    let candidates = [b',', b';', b'\t'].into_iter().filter_map(|delimiter| {
        let mut rows = Rows::new(text, delimiter);
        let header = rows.by_ref().take(TITLE_ROWS).find(&is_header)?;
        Some((delimiter, header, rows))
    });
    let widest = candidates.max_by_key(|(_, header, _)| header.fields.len());
    let Some((delimiter, header, rows)) = widest else {
        return Ok(None);
    };

    let mut kept = Vec::new();
    let mut cells = 0;
    for row in rows {
        cells += row.fields.len();
        let is_too_wide = row.fields.len().max(header.fields.len()) > MAX_COLUMNS;
        if is_too_wide || kept.len() == MAX_ROWS || cells > MAX_CELLS {
            let mistake = TableMistake::TooLarge {
                rows: MAX_ROWS,
                columns: MAX_COLUMNS,
                cells: MAX_CELLS,
            };
            return Err(BadInput::at(file, row.line, mistake));
        }
        if row
            .fields
            .iter()
            .any(|field| has_unclosed_quote(&text[field.span.clone()]))
        {
            return Err(BadInput::at(file, row.line, TableMistake::UnclosedQuote));
        }
        let mut extras = row.fields.iter().skip(header.fields.len());
        if let Some(extra) = extras.find(|field| !field.text.is_empty()) {
            let mistake = TableMistake::CellPastLastColumn {
                cell: escape::name(&extra.text),
                delimiter: delimiter.into(),
            };
            return Err(BadInput::at(file, row.line, mistake));
        }
        kept.push(row);
    }
    Ok(Some(Table {
        delimiter,
        header,
        rows: kept,
    }))
}

fn has_unclosed_quote(raw_cell: &str) -> bool {
    let cell = raw_cell.trim();
    cell.starts_with('"') && (cell.matches('"').count() % 2 == 1 || !cell.ends_with('"'))
}

/// The rows of a text that are not blank. Unlike those of the `csv` crate, they
/// know where each cell stands, so that one cell can be replaced.
struct Rows<'a> {
    text: &'a str,
    reader: Reader,
    /// Room for one unquoted cell.
    unquoted: Vec<u8>,
    position: usize,
    /// The number of the line in which the byte `counted_to` lies.
    line: usize,
    counted_to: usize,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        Self {
            text,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            unquoted: vec![0; text.len() + 1],
            position: 0,
            line: 1,
            counted_to: 0,
        }
    }

    /// Adds the next cell to `fields`, and returns whether it ends its row.
    /// `None` at the end of the text.
    fn read_field(&mut self, fields: &mut Vec<Field>) -> Option<bool> {
        let bytes = self.text.as_bytes();
        let mut start = self.position;
        let mut length = 0;
        loop {
            let (result, read, written) = self
                .reader
                .read_field(&bytes[self.position..], &mut self.unquoted[length..]);
            self.position += read;
            length += written;
            let ends_row = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                _ => continue,
            };
            // The last byte read is the delimiter or the line end.
            let end = self.position - read.min(1);
            if fields.is_empty() {
                // The reader passed over blank lines on its way to this row.
                start += bytes[start..end]
                    .iter()
                    .take_while(|byte| b"\r\n".contains(byte))
                    .count();
            }
            // One cell past the limit is enough to tell that the row is too wide.
            if fields.len() < MAX_COLUMNS || (fields.len() == MAX_COLUMNS && length > 0) {
                let text = String::from_utf8_lossy(&self.unquoted[..length]);
                fields.push(Field {
                    text: text.trim().nfc().collect(),
                    span: start..end,
                });
            }
            return Some(ends_row);
        }
    }

    fn line_of(&mut self, position: usize) -> usize {
        let passed = &self.text[self.counted_to..position];
        self.line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        self.counted_to = position;
        self.line
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        loop {
            let mut fields = Vec::new();
            while !self.read_field(&mut fields)? {}
            if fields.iter().any(|field| !field.text.is_empty()) {
                let line = self.line_of(fields[0].span.start);
                return Some(Row { line, fields });
            }
        }
    }
}

/// How a spreadsheet expects its CSV.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CsvStyle {
    #[default]
    Commas,
    /// With decimal commas, as in most of Europe.
    Semicolons,
}

impl CsvStyle {
    pub fn number(self, value: f64) -> String {
        match self {
            Self::Commas => value.to_string(),
            Self::Semicolons => value.to_string().replace('.', ","),
        }
    }

    /// Every row must be as long as the header.
    pub fn write(self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
        const CANNOT_FAIL: &str = "rows of one length are written to memory";
        let delimiter = if self == Self::Semicolons { b';' } else { b',' };
        // Without the byte order mark, Excel takes UTF-8 for the system's code page.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        writer.write_record(header).expect(CANNOT_FAIL);
        for row in rows {
            writer.write_record(row).expect(CANNOT_FAIL);
        }
        writer.into_inner().expect(CANNOT_FAIL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Table, String> {
        parse(text, "f", |row| row.column(&["id"]).is_some())
            .map(Option::unwrap)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn cells_know_their_line_and_their_place() {
        let text = "Marks, week 3\r\n\r\n ID ;Nota\r\n;\r\n\"a\r\n\"\"b\"\"\";7,5\r\nc;";
        let table = read(text).unwrap();
        let cells = table.rows.iter().flat_map(|row| {
            row.fields
                .iter()
                .map(|field| (row.line, &*field.text, &text[field.span.clone()]))
        });
        let expected = [
            (5, "a\r\n\"b\"", "\"a\r\n\"\"b\"\"\""),
            (5, "7,5", "7,5"),
            (7, "c", "c"),
            (7, "", ""),
        ];
        assert_eq!(cells.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_row_that_would_be_misread_is_refused() {
        assert!(
            read("id,mark\na,7,5")
                .err()
                .unwrap()
                .starts_with("f, line 2: `5` lies past the last column")
        );
        assert!(
            read("id,mark\na,\"7\nb,8\n")
                .err()
                .unwrap()
                .starts_with("f, line 2: a quote is not closed")
        );
        assert!(
            read("id,why\na,\"late\nb,\"ill\"\n")
                .err()
                .unwrap()
                .starts_with("f, line 2: a quote is not closed")
        );
    }
}
