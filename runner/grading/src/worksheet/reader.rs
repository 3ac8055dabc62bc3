//! Reads who is in a worksheet, and where their grades go.

use super::mistakes::WorksheetMistake;
use crate::settings::WorksheetSettings;
use crate::systems::{Columns, Layout, WorksheetFormat, WorksheetStatus};
use std::collections::HashMap;
use sweepbox_basics::table::{self, MAX_TABLE_BYTES, Row, Table, fold};
use sweepbox_basics::{BadInput, escape, files, message, sha256_hex, text};

pub struct Worksheet {
    pub(super) original: Vec<u8>,
    /// From [`hash_of`].
    pub(super) hash: String,
    pub(super) text: String,
    pub(super) delimiter: char,
    pub(super) columns: Columns,
    pub system: Layout,
    /// That of the submissions.
    pub(super) layout: Layout,
    pub(super) format: WorksheetFormat,
    pub(super) rescale: bool,
    /// How many of a grade's decimals the system shows.
    pub(super) decimals: u8,
    pub(super) people: Vec<Person>,
    /// As in [`WorksheetSettings`].
    pub(super) students: Option<HashMap<String, String>>,
}

pub(super) struct Person {
    pub id: String,
    pub name: String,
    pub group: String,
    pub status: Option<WorksheetStatus>,
    /// The status and the time of their work, if the row gives a time.
    pub status_and_time: Option<String>,
    pub maximum: Option<f64>,
    pub decimal_comma: bool,
    pub row: Row,
}

impl Worksheet {
    pub fn has_teams(&self) -> bool {
        self.people.iter().any(|person| !person.group.is_empty())
    }

    pub fn has_statuses(&self) -> bool {
        self.people.iter().any(|person| person.status.is_some())
    }

    /// It must be of the system whose `layout` the submissions have, unless that is our server.
    pub fn read(settings: &WorksheetSettings, layout: Layout) -> Result<Self, BadInput> {
        let file = files::name_of(&settings.path);
        let original = files::read(&settings.path, MAX_TABLE_BYTES, message!("kind-table"))?;
        Self::parse(original, &file, settings, layout)
    }

    pub fn parse(
        original: Vec<u8>,
        file: &str,
        settings: &WorksheetSettings,
        layout: Layout,
    ) -> Result<Self, BadInput> {
        let file = file.to_owned();
        let text = text::characters(&original, &file)?;
        let Some(Table {
            delimiter,
            header,
            mut rows,
        }) = table::parse(&text, &file, |row| system_of(row).is_some())?
        else {
            return Err(WorksheetMistake::UnknownKind { file }.into());
        };
        let (system, format) = system_of(&header).expect("it was found to be a header");
        let columns = (format.columns)(&header, settings.column.as_deref())
            .map_err(|mistake| BadInput::at(&file, header.line, mistake))?;

        let is_maximum_row = |row: &mut Row| {
            columns
                .maximum_row
                .contains(&&*fold(&name_in(row, columns)))
        };
        let maximum_row = rows.extract_if(.., is_maximum_row).next();
        let common_maximum = maximum_row.as_ref().map(|row| row.get(Some(columns.grade)));
        if let Some(row) = rows.iter().find(|row| !row.get(columns.scale).is_empty()) {
            return Err(BadInput::at(
                &file,
                row.line,
                WorksheetMistake::ScaleOfWords,
            ));
        }
        let mut people = Vec::new();
        for row in rows
            .into_iter()
            .filter(|row| !row.get(columns.id).is_empty())
        {
            let line = row.line;
            let person = Person::read(row, format, columns, common_maximum, delimiter);
            people.push(person.map_err(|mistake| BadInput::at(&file, line, mistake))?);
        }

        if layout == Layout::Server {
            // The work went to our server, so the system knows nothing of it.
            people.iter_mut().for_each(|person| person.status = None);
        } else if system != layout {
            let system = system.system_name().unwrap_or_default().into();
            return Err(WorksheetMistake::OfAnotherSystem { system }.into());
        }
        Ok(Self {
            hash: hash_of(&text),
            original,
            text,
            delimiter: delimiter.into(),
            columns,
            system,
            layout,
            format,
            rescale: settings.rescale.unwrap_or(true),
            decimals: decimals_shown(&people, columns),
            people,
            students: settings.students.clone(),
        })
    }
}

impl Person {
    fn read(
        row: Row,
        format: WorksheetFormat,
        columns: Columns,
        common_maximum: Option<&str>,
        delimiter: u8,
    ) -> Result<Self, WorksheetMistake> {
        let id = id_in(&row, columns)?;
        let maximum_cell = common_maximum.unwrap_or_else(|| row.get(columns.maximum));
        let maximum = table::number(maximum_cell).filter(|maximum| *maximum >= 0.0);
        if maximum.is_none() && !maximum_cell.is_empty() {
            return Err(WorksheetMistake::BadMaximum {
                cell: escape::name(maximum_cell),
            });
        }
        let status_cell = Some(row.get(columns.status)).filter(|cell| !cell.is_empty());
        let time = Some(row.get(columns.modified)).filter(|cell| cell.contains(char::is_numeric));
        Ok(Self {
            id,
            status_and_time: time.map(|time| fold(row.get(columns.status)) + &fold(time)),
            name: name_in(&row, columns),
            status: status_cell.map(format.read_status),
            group: row.get(columns.group).into(),
            // An assignment of no points has no maximum to keep to.
            maximum: maximum.filter(|maximum| *maximum > 0.0),
            decimal_comma: maximum_cell.contains(',')
                || (delimiter == b';' && !maximum_cell.contains('.')),
            row,
        })
    }
}

/// A site sets them, and writes each row's maximum with as many. A spreadsheet drops
/// the zeros at a number's end, so the most that any grade has counts too.
fn decimals_shown(people: &[Person], columns: Columns) -> u8 {
    const USUAL: u8 = 2;
    const MOST: usize = 9;
    let decimals_of = |cell: &str| {
        let (_, decimals) = cell.split_once(['.', ',']).unwrap_or_default();
        table::number(cell).map(|_| decimals.len().min(MOST) as u8)
    };
    let most_in = |column| {
        let cells = people.iter().map(|person| person.row.get(column));
        cells.filter_map(decimals_of).max()
    };
    match most_in(columns.maximum) {
        Some(of_maximum) => of_maximum.max(most_in(Some(columns.grade)).unwrap_or(0)),
        None => USUAL,
    }
}

/// Of its letters and digits, which stay when a spreadsheet saves it again.
pub(super) fn hash_of(text: &str) -> String {
    sha256_hex(fold(text))
}

/// The system whose worksheet has this `header`.
pub(super) fn system_of(header: &Row) -> Option<(Layout, WorksheetFormat)> {
    let systems = Layout::SYSTEMS.into_iter();
    let mut formats = systems.filter_map(|system| Some((system, system.worksheet()?)));
    formats.find(|(_, format)| (format.is_header)(header))
}

/// From `Participant 123`, `Participante123`, or plain `123`.
pub(super) fn id_in(row: &Row, columns: Columns) -> Result<String, WorksheetMistake> {
    let cell = row.get(columns.id);
    let digits = cell.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    let id: u64 = digits.parse().map_err(|_| WorksheetMistake::BadId {
        cell: escape::name(cell),
    })?;
    Ok(id.to_string())
}

pub(super) fn name_in(row: &Row, columns: Columns) -> String {
    let mut parts = vec![row.get(columns.name), row.get(columns.first_name)];
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}
