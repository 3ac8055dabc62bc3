//! Finds the student whom each row of a list stands for.
//!
//! Moodle gives a student another number in each assignment, so a worksheet's id proves nothing
//! alone. A name alone proves nothing either, and only makes a question for the instructor.

use super::index::Index;
use super::reader::{Listed, Source};
use crate::course::database::people::{Person, PersonNumber};
use crate::course::database::worksheet_ids::WorksheetId;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::table::fold;
use sweepbox_grading::worksheet::{may_be_one_person, words_of_name};

const MOST_LIKELY: usize = 10;

pub enum Match {
    Known(Person),
    /// The instructor has said so before, and may say otherwise now.
    Confirmed(Person),
    /// The row has this student's id, and another name. They stay as they are.
    HasTheId(Person),
    New,
    /// Only the instructor can say.
    Unclear {
        /// Those whom it may stand for, by the strongest sign that any of them has.
        likely: Vec<Person>,
    },
}

/// One for each of `rows`. `earlier` are those of this assignment's other worksheets.
pub fn match_rows(rows: &[Listed], students: &[Person], earlier: &[WorksheetId]) -> Vec<Match> {
    let roster = Matcher::of(students, earlier);
    let sure = Vec::from_iter(
        rows.iter()
            .map(|row| roster.confirmed(row).or(roster.surely(row))),
    );
    let mut claims: HashMap<PersonNumber, usize> = HashMap::new();
    for student in sure.iter().flatten() {
        *claims.entry(student.number).or_default() += 1;
    }
    let found = HashSet::from_iter(claims.keys().copied());
    let of_row = |(row, sure): (&Listed, Option<&Person>)| match sure {
        Some(student) if claims[&student.number] > 1 => Match::Unclear {
            likely: vec![student.clone()],
        },
        Some(student) if roster.confirmed(row).is_some() => Match::Confirmed(student.clone()),
        Some(student) => Match::Known(student.clone()),
        None => roster.otherwise(row, &found),
    };
    rows.iter().zip(sure).map(of_row).collect()
}

impl Match {
    /// Whether the instructor is asked whom its row stands for.
    pub fn is_asked(&self) -> bool {
        matches!(self, Self::Confirmed(_) | Self::Unclear { .. })
    }
}

struct Matcher<'a> {
    students: Index<'a>,
    /// By a row's id and its folded name.
    by_confirmed_row: HashMap<(&'a str, String), &'a Person>,
}

impl<'a> Matcher<'a> {
    fn of(students: &'a [Person], earlier: &'a [WorksheetId]) -> Self {
        let by_number = HashMap::<_, _>::from_iter(students.iter().map(|one| (one.number, one)));
        let of_earlier = |row: &'a WorksheetId| {
            Some(((&*row.id, fold(&row.name)), *by_number.get(&row.person)?))
        };
        Self {
            students: Index::of(students),
            by_confirmed_row: earlier
                .iter()
                .filter(|row| row.is_confirmed)
                .filter_map(of_earlier)
                .collect(),
        }
    }

    fn confirmed(&self, row: &Listed) -> Option<&'a Person> {
        let key = (&*row.student.id, fold(&row.student.name));
        let student = self.by_confirmed_row.get(&key).copied();
        student.filter(|_| row.is_of_a_worksheet())
    }

    fn surely(&self, row: &Listed) -> Option<&'a Person> {
        let listed = &row.student;
        let with_id = self.students.with_id(&listed.id);
        let with_id = with_id.filter(|student| has_name_of(row, student));
        let with_email = match self.students.with_email(&listed.email) {
            // A typed list may give one address to several, as a filler.
            &[student] if row.is_of_a_worksheet() || has_name_of(row, student) => Some(student),
            _ => None,
        };
        if !row.is_of_a_worksheet() {
            return with_id.or(with_email);
        }
        // Two people with one number may also share a part of their names.
        let is_no_other = |student: &&Person| {
            !has_other_email(row, student)
                || words_of_name(&student.name) == words_of_name(&listed.name)
        };
        with_email.or(with_id.filter(is_no_other))
    }

    /// `found` are those whom other rows stand for.
    fn otherwise(&self, row: &Listed, found: &HashSet<PersonNumber>) -> Match {
        let listed = &row.student;
        let with_id = self.students.with_id(&listed.id);
        if !row.is_of_a_worksheet() {
            return with_id.map_or(Match::New, |student| Match::HasTheId(student.clone()));
        }
        let is_left = |student: &&Person| !found.contains(&student.number);
        let unnamed = with_id.filter(|student| is_nameless(row, student));
        let signs = [
            Vec::from_iter(self.students.with_id(&row.own_id)),
            self.students.with_email(&listed.email).to_vec(),
            self.students.with_name_like(&listed.name),
            Vec::from_iter(unnamed),
        ];
        let mut signs = signs
            .into_iter()
            .map(|students| Vec::from_iter(students.into_iter().filter(is_left)));
        let likely = signs.find(|left| !left.is_empty()).unwrap_or_default();

        let may_be_renamed = with_id
            .filter(is_left)
            .is_some_and(|student| !has_other_email(row, student));
        let is_blind = listed.name == listed.id && listed.email.is_empty();
        if !likely.is_empty() || may_be_renamed || (is_blind && found.len() < self.students.count())
        {
            return Match::Unclear {
                likely: likely.into_iter().take(MOST_LIKELY).cloned().collect(),
            };
        }
        Match::New
    }
}

/// Whether either has only an id for a name, as under blind marking.
fn is_nameless(row: &Listed, student: &Person) -> bool {
    row.student.name == row.student.id || student.name == student.id
}

/// With no name to go by, only an id that lasts is enough.
fn has_name_of(row: &Listed, student: &Person) -> bool {
    if is_nameless(row, student) {
        return row.source != Source::Moodle || row.student.name == student.name;
    }
    may_be_one_person(&row.student.name, &student.name)
}

fn has_other_email(row: &Listed, student: &Person) -> bool {
    let listed = &row.student.email;
    !listed.is_empty() && !student.email.is_empty() && !listed.eq_ignore_ascii_case(&student.email)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::database::people::Role;
    use crate::course::roster::parse;

    /// Against Ana (7) and Bo (8), and Cy (A9) and two Evas, who have no email.
    fn matched(list: &str) -> String {
        let roster = parse(
            "7,Ana López,ana@u\n8,Bo Ruiz,bo@u\nA9,Cy Paz\n10,Eva Sol\n11,Eva Sol",
            "f",
        )
        .unwrap();
        let person = |(number, Listed { student, .. })| Person {
            number,
            role: Role::Student,
            id: student.id,
            name: student.name,
            email: student.email,
            pseudonym: String::new(),
            has_come_in: false,
        };
        let students = Vec::from_iter((2..).zip(roster.rows).map(person));
        let shown = |found| match found {
            Match::Known(student) | Match::Confirmed(student) => student.id,
            Match::HasTheId(student) => format!("not-{}", student.id),
            Match::New => "new".into(),
            Match::Unclear { likely } => {
                Vec::from_iter(likely.into_iter().map(|one| one.id)).join("|") + "?"
            }
        };
        let found = match_rows(&parse(list, "f").unwrap().rows, &students, &[]);
        Vec::from_iter(found.into_iter().map(shown)).join(" ")
    }

    #[test]
    fn a_worksheets_row_is_known_by_its_email_and_never_by_its_number_or_its_name_alone() {
        for (rows, expected) in [
            ("8,Ana L.,ANA@u,\n7,Bo Ruiz,bo@u,", "7 8"),
            ("7,Ana López,,\n8,Di Gil,di@u,", "7 new"),
            ("8,Di Gil,,", "?"),
            ("7,Ana López Gil,gil@u,", "7?"),
            ("30,\"Paz, Cy\",cy@u,", "A9?"),
            ("30,Cirilo,,a9", "A9?"),
            ("30,Ana López,ana@u,\n31,Ana López,other@u,", "7 new"),
            ("30,Ana,ana@u,\n31,Eva,ana@u,", "7? 7?"),
            ("30,,,", "?"),
            ("7,,,", "7?"),
            ("30,Cy Paz Gil,cy@u,", "A9?"),
            ("30,Cy,,", "A9?"),
            ("30,Eva Sol,,", "10|11?"),
        ] {
            let list = format!("Identifier,Full name,Email address,ID number\n{rows}");
            assert_eq!(matched(&list), expected, "{rows}");
        }
    }

    #[test]
    fn a_plain_lists_ids_last() {
        let list = "7,Ana\n8,Di\n20,Cy Paz\n21,Eva,ana@u";
        assert_eq!(matched(list), "7 not-8 new new");
        assert_eq!(matched("A00417,Bo Ruiz,bo@u"), "8");
    }
}
