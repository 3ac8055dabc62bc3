//! Puts marks into the file that Moodle or Canvas takes back. Only the cells of the marks change: every
//! other byte stays as it was, encoding and quotes included.

use crate::basics::table::{self, MAX_TABLE_BYTES, Row, Table, fold};
use crate::basics::{error::BadInput, escape, files, text};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const MOODLE_ID: [&str; 2] = ["identifier", "identificador"];
const CANVAS_STUDENT: [&str; 2] = ["student", "estudiante"];

pub struct Worksheet {
    pub system: &'static str,
    original: Vec<u8>,
    text: String,
    delimiter: char,
    grade_column: usize,
    people: Vec<Person>,
}

struct Person {
    id: String,
    name: String,
    group: String,
    maximum: Option<f64>,
    decimal_comma: bool,
    row: Row,
}

pub struct Mark<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub mark: Option<f64>,
}

/// The file to upload, and what to know before doing so. Every text is safe to show.
#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub marks: usize,
    pub only_in_worksheet: Vec<String>,
    pub only_submitted: Vec<String>,
    pub warnings: Vec<String>,
}

impl Worksheet {
    /// `column` picks the assignment, in a gradebook that has several.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self, BadInput> {
        let (original, file) = (
            files::read(path, MAX_TABLE_BYTES, "a worksheet")?,
            path.display().to_string(),
        );
        let text = text::characters(&original, &file)?;
        let is_header = |row: &Row| {
            row.column(&MOODLE_ID).is_some()
                || row
                    .column(&CANVAS_STUDENT)
                    .and(row.column(&["id"]))
                    .is_some()
        };
        let Table { delimiter, header, mut rows } = table::parse(&text, &file, is_header)?.ok_or_else(|| {
            BadInput::new(format!("{file} is neither Moodle's grading worksheet nor Canvas's gradebook"))
                .hint("expected the columns Identifier and Grade, or Identificador and Calificación, or Student and ID")
        })?;
        let moodle = header.column(&MOODLE_ID);
        let grade_column = match moodle {
            Some(_) => header.column(&["grade", "calificacion"]).ok_or_else(|| {
                BadInput::at(
                    &file,
                    header.line,
                    "there is no column Grade or Calificación",
                )
                .hint("download the worksheet again, in English or Spanish")
            })?,
            None => assignment_column(&header, column, &file)?,
        };
        let id_column = moodle.or(header.column(&["id"]));
        let name_column = header.column(&["fullname", "nombrecompleto", "student", "estudiante"]);
        let is_possible = |row: &mut Row| {
            ["pointspossible", "puntosposibles"].contains(&&*fold(row.get(name_column)))
        };
        let possible = rows
            .extract_if(.., is_possible)
            .next()
            .map(|row| row.get(Some(grade_column)).to_owned());

        let scale = header
            .column(&["scale", "escala"])
            .filter(|_| moodle.is_some());
        if let Some(row) = rows.iter().find(|row| !row.get(scale).is_empty()) {
            return Err(BadInput::at(
                &file,
                row.line,
                "the assignment is graded on a scale of words, not in points",
            )
            .hint("set its grade type to Point in Moodle, and download the worksheet again"));
        }

        let mut people = Vec::new();
        for row in rows
            .into_iter()
            .filter(|row| !row.get(id_column).is_empty())
        {
            let bad = |what: &str, cell: &str| {
                BadInput::at(
                    &file,
                    row.line,
                    format!("`{}` is not {what}", escape::name(cell)),
                )
                .hint("download the file again, and change nothing in it")
            };
            // `Participant 123`, `Participante123`, or plain `123`.
            let id = row
                .get(id_column)
                .trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
            let id = id
                .parse::<u64>()
                .map_err(|_| bad("a student's id", row.get(id_column)))?
                .to_string();
            let maximum = possible
                .as_deref()
                .unwrap_or_else(|| row.get(header.column(&["maximumgrade", "calificacionmaxima"])));
            people.push(Person {
                id,
                name: row.get(name_column).into(),
                group: row.get(header.column(&["group", "grupo"])).nfc().collect(),
                decimal_comma: maximum.contains(',') || delimiter == b';' && !maximum.contains('.'),
                maximum: (!maximum.is_empty())
                    .then(|| {
                        table::number(maximum)
                            .filter(|most| *most >= 0.0)
                            .ok_or_else(|| bad("a maximum grade", maximum))
                    })
                    .transpose()?,
                row,
            });
        }
        Ok(Self {
            system: if moodle.is_some() { "Moodle" } else { "Canvas" },
            original,
            text,
            delimiter: delimiter.into(),
            grade_column,
            people,
        })
    }

    /// `marks` are out of `cap`. With `rescale`, they become out of the worksheet's own maximum.
    pub fn fill(&self, marks: &[Mark<'_>], cap: f64, rescale: bool) -> Filled {
        let teams = self.teams(marks);
        // A team's id is its group's, and may equal the id of a stranger to it.
        let team_ids: HashSet<&str> = teams.values().map(|mark| mark.id).collect();
        let singles: HashMap<&str, &Mark<'_>> = marks
            .iter()
            .filter(|mark| !team_ids.contains(mark.id))
            .map(|mark| (mark.id, mark))
            .collect();

        let (mut filled, mut placed, mut text, mut copied) =
            (Filled::default(), HashSet::new(), String::new(), 0);
        for person in &self.people {
            let who = escape::name(&format!("{} ({})", person.name, person.id));
            let Some(mark) = singles
                .get(&*person.id)
                .or_else(|| teams.get(&*person.group))
            else {
                filled.only_in_worksheet.push(who);
                continue;
            };
            if self.system == "Moodle"
                && !team_ids.contains(mark.id)
                && !may_be_one_person(&person.name, mark.name)
            {
                let theirs = escape::name(mark.name);
                filled.warnings.push(format!(
                    "{who} is left as it was: the submission with that id is named {theirs}"
                ));
                continue;
            }
            placed.insert(mark.id);
            let before = person.row.get(Some(self.grade_column));
            let Some(mut grade) = mark.mark else {
                if !before.is_empty() {
                    filled.warnings.push(format!(
                        "{who} is held for review, and keeps the {} in the worksheet",
                        escape::name(before)
                    ));
                }
                continue;
            };
            if let Some(maximum) = person.maximum {
                grade = if rescale {
                    (grade * maximum / cap * 100.0).round() / 100.0
                } else {
                    grade
                }
                .min(maximum);
            }
            if !before.is_empty() && table::number(before) != Some(grade) {
                filled.warnings.push(format!(
                    "{who} had {} in the worksheet, and now has {grade}",
                    escape::name(before)
                ));
            }
            let cell = grade
                .to_string()
                .replace('.', if person.decimal_comma { "," } else { "." });
            let cell = if cell.contains(self.delimiter) {
                format!("\"{cell}\"")
            } else {
                cell
            };
            let fields = &person.row.fields;
            let end = fields.last().map_or(0, |last| last.span.end);
            let span = fields
                .get(self.grade_column)
                .map_or(end..end, |field| field.span.clone());
            let missing = self
                .delimiter
                .to_string()
                .repeat((self.grade_column + 1).saturating_sub(fields.len()));
            text.extend([&self.text[copied..span.start], &missing, &cell]);
            (copied, filled.marks) = (span.end, filled.marks + 1);
        }
        filled.bytes = text::encode_like(&self.original, &(text + &self.text[copied..]));
        let unplaced = marks.iter().filter(|mark| !placed.contains(mark.id));
        filled.only_submitted = unplaced
            .map(|mark| escape::name(&format!("{} ({})", mark.name, mark.id)))
            .collect();

        if let Some(maximum) = self
            .people
            .iter()
            .find_map(|person| person.maximum.filter(|&maximum| maximum != cap && !rescale))
        {
            let clamped = if maximum < cap {
                ", and higher marks were cut to that"
            } else {
                ""
            };
            filled.warnings.push(format!("the marks are out of {cap} but the worksheet is out of {maximum}{clamped}; --rescale converts them"));
        }
        if rescale && self.people.iter().all(|person| person.maximum.is_none()) {
            filled.warnings.push(format!(
                "the worksheet states no maximum, so the marks stay out of {cap}"
            ));
        }
        if self.delimiter != ',' || str::from_utf8(&self.original).is_err() {
            filled.warnings.push("the file keeps the separator and the encoding that it was saved with; name them when you upload it".into());
        }
        filled
    }

    /// The mark of each group. A download's names lose some signs, but a likeness counts only if it has no rival.
    fn teams<'a>(&self, marks: &'a [Mark<'a>]) -> HashMap<&str, &'a Mark<'a>> {
        let mut alike: HashMap<String, (BTreeSet<&str>, Vec<&Mark<'_>>)> = HashMap::new();
        for person in self.people.iter().filter(|person| !person.group.is_empty()) {
            alike
                .entry(fold(&person.group))
                .or_default()
                .0
                .insert(&person.group);
        }
        for mark in marks {
            alike
                .entry(fold(mark.name))
                .and_modify(|(_, marks)| marks.push(mark));
        }
        let teams = alike.values().flat_map(|(groups, marks)| {
            groups.iter().filter_map(move |&group| {
                let mut fitting = marks.iter().filter(|mark| {
                    mark.name.replace('_', " ") == group.replace('_', " ")
                        || groups.len() + marks.len() == 2
                });
                Some((group, *fitting.next().filter(|_| fitting.next().is_none())?))
            })
        });
        teams.collect()
    }
}

/// Ids repeat between assignments, and between people and groups. Under blind marking there are no names.
fn may_be_one_person(listed: &str, submitted: &str) -> bool {
    let names = [listed, submitted].map(|name| name.nfc().collect::<String>());
    let [own, others] = names.each_ref().map(|name| {
        name.split(|c: char| !c.is_alphabetic())
            .map(fold)
            .filter(|word| word.len() > 2)
            .collect::<HashSet<_>>()
    });
    // What is left of a name that an old encoding could not hold.
    let [own_letters, other_letters] = names.map(|name| {
        let mut letters: Vec<char> = name.chars().filter(char::is_ascii_alphabetic).collect();
        letters.sort_unstable();
        letters
    });
    let is_blind = listed.is_empty()
        || own
            .union(&others)
            .any(|word| word.starts_with("participant"));
    is_blind || !own.is_disjoint(&others) || own_letters == other_letters
}

/// Canvas heads an assignment's column `Robot (123)`.
fn assignment_column(header: &Row, wanted: Option<&str>, file: &str) -> Result<usize, BadInput> {
    let assignments = header
        .fields
        .iter()
        .enumerate()
        .filter_map(|(index, field)| {
            let (title, id) = field.text.strip_suffix(')')?.rsplit_once('(')?;
            id.parse::<u64>()
                .ok()
                .map(|_| (index, [&*field.text, title, id]))
        });
    let assignments: Vec<(usize, [&str; 3])> = assignments.collect();
    let is_wanted = |names: &[&str; 3]| {
        wanted.is_none_or(|wanted| names.iter().any(|name| fold(name) == fold(wanted)))
    };
    match assignments
        .iter()
        .filter(|(_, names)| is_wanted(names))
        .collect::<Vec<_>>()[..]
    {
        [(index, _)] => Ok(*index),
        _ if assignments.is_empty() => {
            Err(
                BadInput::at(file, header.line, "no column is an assignment's")
                    .hint("create the assignment in Canvas, and export the gradebook again"),
            )
        }
        _ => {
            let titles: Vec<&str> = assignments.iter().map(|(_, [whole, ..])| *whole).collect();
            Err(
                BadInput::at(file, header.line, "which assignment gets the marks?")
                    .hint(format!("give --column one of: {}", titles.join(", "))),
            )
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_known_however_it_was_mangled() {
        for (listed, submitted, same) in [
            ("López, Ana", "Ana Lopez", true),
            ("Nguy?n Th? H?ng", "Nguyễn Thị Hồng", true),
            ("N'Golo D'Souza", "NGolo DSouza", true),
            ("Li Bo", "Bo Li", true),
            ("Ana", "Participante", true),
            ("Luis de Paz", "Grupo de tarde", false),
            ("Ana Ruiz", "1", false),
        ] {
            assert_eq!(
                super::may_be_one_person(listed, submitted),
                same,
                "{listed}"
            );
        }
    }
}
