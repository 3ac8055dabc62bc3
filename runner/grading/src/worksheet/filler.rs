//! Puts a class's marks into the rows of a worksheet, and notes what to know before uploading it.

use super::grades::Outcome;
use super::matching::Found;
use super::notices::{NotSent, UploadWarning, Who};
use super::reader::{Person, Worksheet, hash_of};
use super::uploads::Uploads;
use super::writer::RowEdit;
use crate::adjustments::Identity;
use std::collections::{HashMap, HashSet};
use sweepbox_basics::text;

pub struct Mark<'a> {
    pub of: Identity<'a>,
    /// `None` if it is held for review.
    pub mark: Option<f64>,
    /// Whether it is for someone who handed in nothing.
    pub is_absent: bool,
}

pub struct Filled {
    worksheet: Worksheet,
    rows: Vec<GradedRow>,
    /// By an entry's id, a row that agrees with its mark.
    rows_of_entries: HashMap<String, Who>,
    pub only_in_worksheet: Vec<Who>,
    /// The worksheet says that they handed in, and the download has nothing of theirs.
    pub missing_work: Vec<Who>,
    pub only_submitted: Vec<Who>,
    pub warnings: Vec<UploadWarning>,
}

struct GradedRow {
    /// Indexes into the worksheet's people, and into the marks.
    person: usize,
    mark: usize,
    grade: f64,
    time: String,
    takes_a_comment: bool,
}

impl Filled {
    /// How many the system will take.
    pub fn marks(&self) -> usize {
        self.rows.len()
    }

    /// Whether another upload will need a worksheet that is downloaded anew.
    pub fn goes_stale(&self) -> bool {
        self.worksheet.format.goes_stale
    }

    /// What the system calls `entry`. `None` if no row that was given for it takes its mark.
    pub fn known_as<'a>(&'a self, entry: Identity<'a>) -> Option<Identity<'a>> {
        if self.worksheet.students.is_none() {
            return Some(entry);
        }
        let Who { id, name } = self.rows_of_entries.get(entry.id)?;
        Some(Identity { id, name })
    }

    /// The file to upload, which is added to `uploads`. `comment_on` is given the index of a mark.
    pub fn file(&self, comment_on: impl Fn(usize) -> String, uploads: &mut Uploads) -> Vec<u8> {
        let people = &self.worksheet.people;
        let mut edits = Vec::from_iter(people.iter().map(|_| None));
        for row in &self.rows {
            let person = &people[row.person];
            let comment = row.takes_a_comment.then(|| {
                let plain = comment_on(row.mark);
                let html = as_html(&plain);
                // The system may give back either.
                uploads.add_comment(&person.id, &plain);
                uploads.add_comment(&person.id, &html);
                html
            });
            edits[row.person] = Some(RowEdit {
                grade: row.grade,
                time: &row.time,
                comment,
            });
        }
        let edited = self.worksheet.edited(&edits);
        uploads.worksheets.insert(hash_of(&edited));
        text::encode_like(&self.worksheet.original, &edited)
    }
}

impl Worksheet {
    /// `marks` are out of `cap`. `uploads` are the earlier ones, and these grades are added to them.
    pub fn fill(self, marks: &[Mark<'_>], cap: f64, uploads: &mut Uploads) -> Filled {
        let mut filling = Filling {
            worksheet: &self,
            uploads,
            cap,
            rows: Vec::new(),
            warnings: Vec::new(),
        };
        if !filling.uploads.worksheets.insert(self.hash.clone()) && self.format.goes_stale {
            filling.warnings.push(UploadWarning::UsedBefore);
        }
        filling.warnings.extend(self.warning_about_format());

        let submitted = submitted_ids(marks);
        let mut only_in_worksheet = Vec::new();
        let mut missing_work = Vec::new();
        let mut placed = HashSet::new();
        let mut agreed = HashSet::new();
        let mut rows_of_entries = HashMap::new();
        for (place, found) in self.find_marks(marks).into_iter().enumerate() {
            let person = &self.people[place];
            match found {
                Found::Nothing if person.has_handed_in() => missing_work.push(person.who()),
                Found::Nothing if self.students.is_some() => only_in_worksheet.push(person.who()),
                Found::Nothing => only_in_worksheet.push(Who {
                    id: person.id_apart_from(&submitted),
                    ..person.who()
                }),
                Found::OtherName(index) => {
                    let submitted = marks[index].of.name.into();
                    filling.leave(person, NotSent::OtherName { submitted });
                }
                Found::Submission(index) => {
                    placed.insert(index);
                    if filling.place(place, index, marks[index].mark) {
                        agreed.insert(index);
                        rows_of_entries.insert(marks[index].of.id.into(), person.who());
                    }
                }
            }
        }

        let without = |taken: &HashSet<usize>| {
            let others = (0..marks.len()).filter(|index| !taken.contains(index));
            Vec::from_iter(others.map(|index| Who {
                id: marks[index].of.id.into(),
                name: marks[index].of.name.into(),
            }))
        };
        let Filling {
            rows, mut warnings, ..
        } = filling;
        uploads.refused = without(&agreed).into_iter().map(|who| who.id).collect();
        if self.rescale && self.people.iter().all(|person| person.maximum.is_none()) {
            warnings.push(UploadWarning::NoMaximumToRescaleTo { cap });
        }
        Filled {
            worksheet: self,
            rows,
            rows_of_entries,
            only_in_worksheet,
            missing_work,
            only_submitted: without(&placed),
            warnings,
        }
    }

    /// For each of its people, with indexes into `marks`.
    fn find_marks(&self, marks: &[Mark<'_>]) -> Vec<Found> {
        let everyone = Vec::from_iter(marks.iter().map(|mark| mark.of));
        if let Some(found) = self.find_as_given(&everyone) {
            return found;
        }
        let (absent, present): (Vec<usize>, Vec<usize>) =
            (0..marks.len()).partition(|&index| marks[index].is_absent);
        let absent: HashMap<&str, usize> = absent.iter().map(|&at| (marks[at].of.id, at)).collect();
        let submissions: Vec<Identity<'_>> = present.iter().map(|&at| marks[at].of).collect();
        let submitted = submitted_ids(marks);
        let among_marks = |(person, found): (&Person, Found)| match found {
            Found::Submission(index) => Found::Submission(present[index]),
            Found::OtherName(index) => Found::OtherName(present[index]),
            Found::Nothing => match absent.get(&*person.id_apart_from(&submitted)) {
                Some(&index) if person.name == marks[index].of.name => Found::Submission(index),
                Some(&index) if self.stands_for(person, marks[index].of) => {
                    Found::Submission(index)
                }
                Some(&index) => Found::OtherName(index),
                None => Found::Nothing,
            },
        };
        let found = self.people.iter().zip(self.find(&submissions));
        found.map(among_marks).collect()
    }

    fn warning_about_format(&self) -> Option<UploadWarning> {
        let is_utf8 = str::from_utf8(&self.original).is_ok();
        match self.format.separators {
            Some(taken) => (!is_utf8 || !taken.contains(self.delimiter))
                .then_some(UploadWarning::FormatNotTaken),
            None => (!is_utf8 || self.delimiter != ',')
                .then_some(UploadWarning::UnusualSeparatorOrEncoding),
        }
    }
}

/// A worksheet, while its rows are being decided.
struct Filling<'a> {
    worksheet: &'a Worksheet,
    uploads: &'a mut Uploads,
    cap: f64,
    rows: Vec<GradedRow>,
    warnings: Vec<UploadWarning>,
}

impl Filling<'_> {
    fn leave(&mut self, person: &Person, why: NotSent) {
        let who = person.who();
        self.warnings.push(UploadWarning::NotSent { who, why });
    }

    /// Gives the person at `place` the `mark` at `index`. Returns whether its page of
    /// feedback may go out: it may not beside a grade that it contradicts.
    fn place(&mut self, place: usize, index: usize, mark: Option<f64>) -> bool {
        let worksheet = self.worksheet;
        let person = &worksheet.people[place];
        let who = person.who();
        let before = worksheet.grade_cell(person).to_owned();
        let Some(mark) = mark else {
            if !before.is_empty() {
                self.warnings
                    .push(UploadWarning::HeldWithOldGrade { who, before });
            }
            return true;
        };
        let grade = worksheet.grade_for(person, mark, self.cap);
        let time = match worksheet.decide(person, grade, self.uploads.grades_of(&person.id)) {
            Outcome::Written { time } => time,
            Outcome::AlreadyThere => return true,
            Outcome::Excused => {
                self.warnings.push(UploadWarning::Excused { who });
                return false;
            }
            Outcome::Left(why) => {
                self.leave(person, why);
                return false;
            }
        };

        self.uploads.add_grade(&person.id, grade);
        if !before.is_empty() && !worksheet.shows(person, grade) {
            let who = who.clone();
            self.warnings
                .push(UploadWarning::GradeReplaced { who, before, grade });
        }
        let comment = person.row.get(worksheet.columns.comment);
        let is_typed = !comment.is_empty() && !self.uploads.has_comment(&person.id, comment);
        if is_typed {
            self.warnings.push(UploadWarning::CommentKept { who });
        }
        self.rows.push(GradedRow {
            person: place,
            mark: index,
            grade,
            time,
            takes_a_comment: worksheet.columns.comment.is_some() && !is_typed,
        });
        true
    }
}

impl Person {
    fn who(&self) -> Who {
        Who {
            id: self.id.clone(),
            name: self.name.clone(),
        }
    }
}

fn as_html(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

fn submitted_ids<'a>(marks: &[Mark<'a>]) -> HashSet<&'a str> {
    let present = marks.iter().filter(|mark| !mark.is_absent);
    present.map(|mark| mark.of.id).collect()
}
