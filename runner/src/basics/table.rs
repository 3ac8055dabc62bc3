//! Reads a CSV file as a spreadsheet saves it, in any language's style.

use super::{error::BadInput, escape};
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub const MAX_TABLE_BYTES: u64 = 16 << 20;
/// How far down the header may be.
const TITLE_ROWS: usize = 10;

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

/// The delimiter is the one under which `is_header` accepts an early row. `None` if there is no such row.
pub fn parse(
    text: &str,
    file: &str,
    is_header: impl Fn(&Row) -> bool,
) -> Result<Option<Table>, BadInput> {
    let headers = [b',', b';', b'\t'].into_iter().filter_map(|delimiter| {
        let found = rows(text, delimiter)
            .take(TITLE_ROWS)
            .enumerate()
            .find(|(_, row)| is_header(row));
        found.map(|(index, header)| (index, delimiter, header))
    });
    let Some((index, delimiter, header)) = headers.max_by_key(|(.., header)| header.fields.len())
    else {
        return Ok(None);
    };
    let rows: Vec<Row> = rows(text, delimiter).skip(index + 1).collect();
    for row in &rows {
        let raw = |field: &Field| text[field.span.clone()].trim();
        if row.fields.iter().map(raw).any(|raw| {
            raw.starts_with('"') && (raw.matches('"').count() % 2 == 1 || !raw.ends_with('"'))
        }) {
            return Err(
                BadInput::at(file, row.line, "a quote is not closed where its cell ends")
                    .hint("end the cell with a quote, and double any quote inside it"),
            );
        }
        if let Some(extra) = row
            .fields
            .iter()
            .skip(header.fields.len())
            .find(|field| !field.text.is_empty())
        {
            let message = format!("`{}` lies past the last column", escape::name(&extra.text));
            return Err(BadInput::at(file, row.line, message).hint(format!(
                "put quotes around a cell that holds a `{}`",
                char::from(delimiter)
            )));
        }
    }
    Ok(Some(Table {
        delimiter,
        header,
        rows,
    }))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (bytes, mut at, mut line, mut counted) = (text.as_bytes(), 0, 1, 0);
    let mut value = vec![0; text.len() + 1];
    let all = std::iter::from_fn(move || {
        let mut fields: Vec<Field> = Vec::new();
        let (mut start, mut length) = (at, 0);
        loop {
            let (result, read, written) = reader.read_field(&bytes[at..], &mut value[length..]);
            (at, length) = (at + read, length + written);
            let record_end = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                _ => continue,
            };
            // What was read ends with the delimiter or line end, and a row's first field takes in blank lines.
            let end = at - read.min(1);
            start += bytes[start..end]
                .iter()
                .take_while(|byte| fields.is_empty() && b"\r\n".contains(byte))
                .count();
            fields.push(Field {
                text: String::from_utf8_lossy(&value[..length])
                    .trim()
                    .nfc()
                    .collect(),
                span: start..end,
            });
            (start, length) = (at, 0);
            if record_end {
                let before = &text[std::mem::replace(&mut counted, fields[0].span.start)..counted];
                line += before.matches(['\r', '\n']).count() - before.matches("\r\n").count();
                return Some(Row { line, fields });
            }
        }
    });
    all.filter(|row| row.fields.iter().any(|field| !field.text.is_empty()))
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
