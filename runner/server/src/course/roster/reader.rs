//! From a roster's text to its students. What could be read in two ways is refused.

use super::headings::{Columns, count_headings};
use super::newcomer::Newcomer;
use crate::course::database::people::MOST_STUDENTS;
use crate::course::refusal::Refusal;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use sweepbox_basics::table::{self, Row, Table, fold};
use sweepbox_basics::{BadInput, escape};
use sweepbox_grading::worksheet::is_no_team;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Default)]
pub struct Roster {
    pub rows: Vec<Listed>,
    /// The text of each line that is no student, such as a title and the headings.
    pub passed_over: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub file: String,
    pub line: usize,
    pub student: Newcomer,
    pub source: Source,
    /// The school's own, where a worksheet has that too. This and the next may be empty.
    pub own_id: String,
    pub group: String,
}

/// What kind of list a row is of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// Its ids are the instructor's own.
    List,
    /// Such as Canvas's. Its ids are the system's, and last.
    Gradebook,
    /// Its ids are for one assignment alone.
    Moodle,
}

/// `text` is decoded.
pub fn parse(text: &str, file: &str) -> Result<Roster, BadInput> {
    let mut roster = Roster::default();
    roster.read(text, file)?;
    Ok(roster)
}

/// The rows of a worksheet that is to be filled in. Nobody is enrolled from it, so none is checked.
pub fn of_worksheet(text: &str, file: &str) -> Result<Vec<Listed>, BadInput> {
    let table = table::parse(text, file, is_header)?;
    let rows = table.map(|table| under_headings(&table, text, file));
    let mut rows = rows.transpose()?.unwrap_or_default();
    for row in rows.iter_mut().filter(|row| row.source == Source::List) {
        row.source = Source::Gradebook;
    }
    Ok(rows)
}

impl Roster {
    /// Adds the students of one more list.
    pub fn read(&mut self, text: &str, file: &str) -> Result<(), BadInput> {
        let table = table::parse(text, file, is_header)?;
        let listed = match &table {
            Some(table) => under_headings(table, text, file)?,
            None => with_no_headings(text, file)?,
        };
        if listed.is_empty() {
            return Err(Refusal::NoStudents.into());
        }
        if self.rows.len() + listed.len() > MOST_STUDENTS {
            return Err(Refusal::RosterFull {
                most: MOST_STUDENTS,
            }
            .into());
        }
        let above = table.map_or(0, |table| table.header.line);
        let above = text.lines().take(above).filter(|line| !is_blank(line));
        self.passed_over.extend(above.map(escape::name));

        let mut seen =
            HashSet::<_>::from_iter(self.rows.iter().map(|row| row.student.id.to_lowercase()));
        for mut row in listed {
            let refused = |refusal| BadInput::at(file, row.line, refusal);
            row.student = row.student.checked().map_err(refused)?;
            if !seen.insert(row.student.id.to_lowercase()) {
                return Err(refused(Refusal::RepeatedId { id: row.student.id }));
            }
            self.rows.push(row);
        }
        Ok(())
    }
}

impl Listed {
    pub fn is_of_a_worksheet(&self) -> bool {
        self.source != Source::List
    }

    fn new(file: &str, line: usize, mut student: Newcomer) -> Self {
        // Under blind marking a worksheet has no names.
        if student.name.is_empty() {
            student.name.clone_from(&student.id);
        }
        Self {
            file: file.into(),
            line,
            student,
            source: Source::List,
            own_id: String::new(),
            group: String::new(),
        }
    }
}

fn is_header(row: &Row) -> bool {
    Columns::of(row).is_some()
}

fn cells_of(row: &Row) -> impl Iterator<Item = &str> {
    row.fields.iter().map(|field| &*field.text)
}

/// With what a spreadsheet puts around its cells.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

fn is_blank(line: &str) -> bool {
    line.chars().all(is_padding)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn under_headings(table: &Table, text: &str, file: &str) -> Result<Vec<Listed>, BadInput> {
    let header = &table.header;
    let columns = Columns::of(header).expect("it was found to be a header");
    let above = (1..header.line).zip(text.lines());
    let is_a_student = |line| {
        let student = typed_student(line);
        has_digit(&student.id) && student.checked().is_ok()
    };
    if let Some((line, _)) = above.clone().find(|(_, line)| is_a_student(line)) {
        return Err(BadInput::at(file, line, Refusal::AboveHeadings));
    }
    // Only Moodle's worksheet has no names, when marking is blind.
    let is_moodles =
        ["identifier", "identificador"].contains(&&*fold(header.get(Some(columns.id))));
    let is_canvass = columns
        .login
        .or(header.column(&["section", "seccion"]))
        .is_some()
        && header.column(&["id"]).is_some();
    let source = if is_moodles {
        Source::Moodle
    } else if is_canvass {
        Source::Gradebook
    } else {
        Source::List
    };
    let known = count_headings(cells_of(header));
    let has_unknown = cells_of(header).filter(|cell| !cell.is_empty()).count() > known;
    if columns.name.is_empty() && has_unknown && !is_moodles {
        return Err(BadInput::at(file, header.line, Refusal::UnknownHeadings));
    }

    let mut listed = Vec::new();
    for row in &table.rows {
        let parts = columns.name.iter().map(|&column| row.get(Some(column)));
        let login = Some(row.get(columns.login)).filter(|login| login.contains('@'));
        let id = without_guard(row.get(Some(columns.id)));
        let student = Newcomer {
            id: if is_moodles {
                without_participant(id)
            } else {
                id
            }
            .into(),
            name: Vec::from_iter(parts).join(" ").trim().into(),
            email: login
                .filter(|_| columns.email.is_none())
                .unwrap_or(row.get(columns.email))
                .into(),
        };
        let is_canvass_own =
            ["", "pointspossible", "puntosposibles"].contains(&&*fold(&student.name));
        let has_no_id = student.id.is_empty() || fold(&student.id) == "total";
        let is_about_nobody = has_no_id && student.email.is_empty() && is_canvass_own;
        // Two lists may have been pasted together.
        let is_the_header_again = fold(id) == fold(header.get(Some(columns.id)));
        if !is_about_nobody && !is_the_header_again {
            let group = Some(row.get(columns.group)).filter(|group| !is_no_team(group));
            listed.push(Listed {
                source,
                own_id: row.get(columns.own_id).into(),
                group: group.unwrap_or_default().into(),
                ..Listed::new(file, row.line, student)
            });
        }
    }
    Ok(listed)
}

/// `007` from `="007"` or `'007`, by which a spreadsheet is made to keep the zeros.
fn without_guard(id: &str) -> &str {
    id.trim_start_matches(['=', '\'']).trim_matches('"')
}

/// `7` from Moodle's `Participant 7` or `Participante7`.
fn without_participant(id: &str) -> &str {
    let number = id.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
    if fold(id).starts_with("participant") {
        number
    } else {
        id
    }
}

fn with_no_headings(text: &str, file: &str) -> Result<Vec<Listed>, BadInput> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line));
    let lines = lines.take(MOST_STUDENTS + 1);
    if let Some((line, _)) = lines.clone().find(|(_, text)| has_other_columns(text)) {
        return Err(BadInput::at(file, line, Refusal::OtherColumns));
    }
    let listed =
        Vec::from_iter(lines.map(|(line, text)| Listed::new(file, line, typed_student(text))));
    if let [first, rest @ ..] = &listed[..] {
        let Newcomer { id, name, email } = &first.student;
        let are_others_numbered =
            !rest.is_empty() && rest.iter().all(|one| has_digit(&one.student.id));
        let is_alone_in_its_form = !has_digit(id) && email.is_empty() && are_others_numbered;
        if is_alone_in_its_form || count_headings(name.split(',').chain([&**id])) > 0 {
            return Err(BadInput::at(file, first.line, Refusal::UnknownHeadings));
        }
    }
    let has_number_for_name = |Newcomer { id, name, .. }: &Newcomer| {
        name != id && has_digit(name) && !name.contains(char::is_alphabetic)
    };
    match listed.iter().find(|one| has_number_for_name(&one.student)) {
        Some(one) => Err(BadInput::at(file, one.line, Refusal::NameBeforeId)),
        None => Ok(listed),
    }
}

/// Whether what follows the id is more than the parts of a name, with an email at one end.
fn has_other_columns(line: &str) -> bool {
    let cells = line.split(SEPARATORS).filter(|cell| !is_blank(cell));
    let cells = Vec::from_iter(cells.skip(1));
    let is_email = |cell: &&str| cell.contains('@');
    let is_split_by_email =
        matches!(&cells[..], [_, between @ .., _] if between.iter().any(is_email));
    let name = Vec::from_iter(cells.into_iter().filter(|cell| !is_email(cell)));
    is_split_by_email || (name.len() > 1 && name.into_iter().any(has_digit))
}

/// An id, and then a name and an email in either order. A name may hold a comma.
fn typed_student(line: &str) -> Newcomer {
    let line = line.trim_matches(is_padding);
    let (id, rest) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    let mut words = rest.split(is_padding);
    let email = words.find(|word| word.contains('@')).unwrap_or_default();
    let name = rest.replacen(email, "", 1).replace([';', '\t', '"'], " ");
    Newcomer {
        id: without_guard(id.trim_matches(is_padding)).into(),
        name: name.trim_matches(is_padding).replace(" ,", ","),
        email: email.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let students = parse(text, "f")
            .unwrap_or_else(|error| panic!("{text}: {error}"))
            .rows;
        let shown =
            |Listed { student: one, .. }: &Listed| format!("{}|{}|{}", one.id, one.name, one.email);
        Vec::from_iter(students.iter().map(shown)).join(" ")
    }

    #[test]
    fn every_form_of_a_list_gives_the_same_students() {
        for text in [
            "7, López, Ana, a@b\n\n8\tBo\n;;\n",
            "\"7\";\"López, Ana\";\"a@b\"\n8;Bo;",
            "7,a@b,\"López, Ana\"\n8,Bo",
            "7,López, Ana <a@b>\n8,Bo",
            "Week 3\nEmail;Nombre;ID\na@b;López, Ana;7\nEmail;Nombre;ID\n;Bo;8",
            "Matri\u{301}cula\tAlumno\tCorreo electrónico\n7\tLópez, Ana\ta@b\n8\tBo\t",
            "Identifier,Full name,ID number,Email address,Grade\n\
             Participant 7,\"López, Ana\",X1,a@b,\nParticipante8,Bo,X2,,\nTotal,,,,17",
            "Student,ID,SIS Login ID,A (1)\n,,,Manual Posting\nPoints Possible,,,1\n\
             \"López, Ana\",7,a@b,\nBo,8,bo,",
        ] {
            assert_eq!(read(text), "7|López, Ana|a@b 8|Bo|", "{text}");
        }
    }

    #[test]
    fn an_id_keeps_its_letters_and_zeros_and_a_name_its_parts() {
        for text in [
            "id,first name,last name\nA00417,Luis,Mora Gil\n007,Sara,Vega",
            "Identificador;Apellidos;Nombre\nA00417;Mora Gil;Luis\n=\"007\";Vega;Sara",
            "Nº,NIA,Nombre,Apellido 1,Apellido 2\n1,A00417,Luis,Mora,Gil\n2,'007,Sara,Vega,",
            "Student,ID\nLuis Mora Gil,A00417\nSara Vega,007",
            "A00417;Luis;Mora Gil\n007;Sara;Vega",
        ] {
            assert_eq!(read(text), "A00417|Luis Mora Gil| 007|Sara Vega|", "{text}");
        }
        assert_eq!(read("Name,Email\nAna,ana@u.es"), "ana@u.es|Ana|ana@u.es");
        assert_eq!(read("Identifier,Status\nParticipant 7,"), "7|7|");
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("7,Ana\nBo Ruiz,x", "line 2: `Bo Ruiz` cannot be an id"),
            ("../x,Ana", "line 1: `../x` cannot be an id"),
            ("a,Ana\nA,Bo", "line 2: the id `A` is in the list twice"),
            ("id,name\n", "no student"),
            ("id,name\n7,Ana\n,Bo", "line 3: `` cannot be an id"),
            ("id,name\n1.2E+08,Ana", "line 2: `1.2E+08` cannot be an id"),
            ("id,name,email\n7,Ana,ana", "line 2: `ana` is not an email"),
            ("Kennung,Person\n7,Ana", "line 1: this line may be a title"),
            ("Clave,Nombre\nana,Ana", "line 1: this line may be a title"),
            ("Lista\n7,Ana", "line 1: this line may be a title"),
            ("id,Person\n7,Ana", "line 1: this line may be a title"),
            ("7,Ana\nid,name\n8,Bo", "line 1: this line may be a student"),
            ("7,Ana,a@b,repeats", "line 1: this line may have other"),
            ("a@b,Ana,A7", "line 1: this line may have other"),
            ("7;Ana\n8;Bo;group 2", "line 2: this line may have other"),
            ("Ana,7\nBo,8", "line 1: the name is a number"),
        ] {
            let error = parse(text, "f").err().expect(text).to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
