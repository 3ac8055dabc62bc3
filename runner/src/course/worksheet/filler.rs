//! Decides what goes into a worksheet, and notes what to know before uploading it.

use super::matching::Found;
use super::reader::{Person, Worksheet, hash_of};
use super::uploads::Uploads;
use super::writer::RowEdit;
use crate::basics::{table, text};
use crate::course::adjustments::Identity;
use std::collections::{HashMap, HashSet};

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
    pub only_in_worksheet: Vec<Who>,
    pub only_submitted: Vec<Who>,
    pub warnings: Vec<UploadWarning>,
}

struct GradedRow {
    /// Indexes into the worksheet's people, and into the marks.
    person: usize,
    mark: usize,
    grade: f64,
    takes_a_comment: bool,
}

pub struct Who {
    pub id: String,
    pub name: String,
}

/// Each `before` is what the worksheet's cell held.
pub enum UploadWarning {
    /// The row is left alone: the submission with its id is under another name.
    OtherName {
        who: Who,
        submitted: String,
    },
    HeldWithOldGrade {
        who: Who,
        before: String,
    },
    GradeReplaced {
        who: Who,
        before: String,
        grade: f64,
    },
    /// The row is left alone: someone has typed that grade since the last upload.
    ChangedByHand {
        who: Who,
        before: String,
        grade: f64,
    },
    /// The row is left alone.
    Excused {
        who: Who,
    },
    /// Someone has typed it, so ours is not written.
    CommentKept {
        who: Who,
    },
    UsedBefore,
    /// The system asks for no separator or encoding, and would misread these.
    FormatNotTaken,
    LowerMaximum {
        cap: f64,
        maximum: f64,
    },
    HigherMaximum {
        cap: f64,
        maximum: f64,
    },
    NoMaximumToRescaleTo {
        cap: f64,
    },
    UnusualSeparatorOrEncoding,
}

struct Cell {
    /// `None` leaves it as it is.
    grade: Option<f64>,
    warning: Option<UploadWarning>,
}

impl Filled {
    pub fn marks(&self) -> usize {
        self.rows.len()
    }

    /// Whether another upload will need a worksheet that is downloaded anew.
    pub fn goes_stale(&self) -> bool {
        self.worksheet.format.goes_stale
    }

    /// The file to upload, which is added to `uploads`. `comment_on` is given the index of a mark.
    pub fn file(&self, comment_on: impl Fn(usize) -> String, uploads: &mut Uploads) -> Vec<u8> {
        let mut edits = Vec::new();
        for row in &self.rows {
            let person = &self.worksheet.people[row.person];
            let comment = row.takes_a_comment.then(|| {
                let plain = comment_on(row.mark);
                let html = as_html(&plain);
                // The system may give back either.
                uploads.add_comment(&person.id, &plain);
                uploads.add_comment(&person.id, &html);
                html
            });
            edits.push(RowEdit {
                person,
                grade: row.grade,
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
        let submitted = submitted_ids(marks);
        let mut warnings = Vec::new();
        if !uploads.worksheets.insert(self.hash.clone()) && self.format.goes_stale {
            warnings.push(UploadWarning::UsedBefore);
        }
        let mut only_in_worksheet = Vec::new();
        let mut placed = HashSet::new();
        let mut rows = Vec::new();
        for (place, found) in self.find_marks(marks).into_iter().enumerate() {
            let person = &self.people[place];
            let who = || Who {
                id: person.id.clone(),
                name: person.name.clone(),
            };
            match found {
                Found::Nothing => only_in_worksheet.push(Who {
                    id: person.id_apart_from(&submitted),
                    ..who()
                }),
                Found::OtherName(index) => warnings.push(UploadWarning::OtherName {
                    who: who(),
                    submitted: marks[index].of.name.into(),
                }),
                Found::Submission(index) => {
                    placed.insert(index);
                    let grade = marks[index].mark;
                    let grade = grade.map(|mark| self.grade_for(person, mark, cap));
                    let cell = self.decide(person, who(), grade, uploads);
                    warnings.extend(cell.warning);
                    let Some(grade) = cell.grade else { continue };
                    let comment = person.row.get(self.comment_column);
                    let is_typed = !comment.is_empty() && !uploads.has_comment(&person.id, comment);
                    warnings.extend(is_typed.then(|| UploadWarning::CommentKept { who: who() }));
                    rows.push(GradedRow {
                        person: place,
                        mark: index,
                        grade,
                        takes_a_comment: self.comment_column.is_some() && !is_typed,
                    });
                }
            }
        }

        let unplaced = (0..marks.len()).filter(|index| !placed.contains(index));
        let only_submitted = unplaced.map(|index| Who {
            id: marks[index].of.id.into(),
            name: marks[index].of.name.into(),
        });
        warnings.extend(self.warning_about_maximum(cap));
        warnings.extend(self.warning_about_format());
        Filled {
            worksheet: self,
            rows,
            only_in_worksheet,
            only_submitted: only_submitted.collect(),
            warnings,
        }
    }

    /// For each of its people, with indexes into `marks`.
    fn find_marks(&self, marks: &[Mark<'_>]) -> Vec<Found> {
        let (absent, present): (Vec<usize>, Vec<usize>) =
            (0..marks.len()).partition(|&index| marks[index].is_absent);
        let absent: HashMap<&str, usize> = absent.iter().map(|&at| (marks[at].of.id, at)).collect();
        let submissions: Vec<Identity<'_>> = present.iter().map(|&at| marks[at].of).collect();
        let submitted = submitted_ids(marks);
        let among_marks = |(person, found): (&Person, Found)| match found {
            Found::Submission(index) => Found::Submission(present[index]),
            Found::OtherName(index) => Found::OtherName(present[index]),
            Found::Nothing => match absent.get(&*person.id_apart_from(&submitted)) {
                Some(&index) => Found::Submission(index),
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

    /// Moodle skips a grade that is above the maximum.
    fn grade_for(&self, person: &Person, mark: f64, cap: f64) -> f64 {
        let Some(maximum) = person.maximum else {
            return mark;
        };
        let grade = if self.rescale {
            (mark * maximum / cap * 100.0).round() / 100.0
        } else {
            mark
        };
        grade.min(maximum)
    }

    /// What becomes of the grade of `person`, for whom we have `grade`.
    fn decide(&self, person: &Person, who: Who, grade: Option<f64>, uploads: &mut Uploads) -> Cell {
        let left = |warning| Cell {
            grade: None,
            warning,
        };
        let before = person.row.get(Some(self.grade_column)).to_owned();
        let old = table::number(&before);
        let is_first_time = !uploads.grades.contains_key(&person.id);
        let known = uploads
            .grades
            .entry(person.id.clone())
            .or_insert(Vec::from_iter(old));
        if self
            .format
            .excused
            .is_some_and(|word| before.eq_ignore_ascii_case(word))
        {
            return left(Some(UploadWarning::Excused { who }));
        }
        let Some(grade) = grade else {
            return left(
                (!before.is_empty()).then_some(UploadWarning::HeldWithOldGrade { who, before }),
            );
        };

        // The system shows a grade rounded to two decimals.
        let is_shown = |ours: &f64| old.is_some_and(|old| (old - ours).abs() < 0.005_001);
        let warning = if before.is_empty() || old == Some(grade) {
            None
        } else if is_first_time || known.iter().any(is_shown) {
            Some(UploadWarning::GradeReplaced { who, before, grade })
        } else {
            return left(Some(UploadWarning::ChangedByHand { who, before, grade }));
        };
        if !known.contains(&grade) {
            known.push(grade);
        }
        Cell {
            grade: Some(grade),
            warning,
        }
    }

    fn warning_about_maximum(&self, cap: f64) -> Option<UploadWarning> {
        let mut maxima = self.people.iter().filter_map(|person| person.maximum);
        if self.rescale {
            let has_none = maxima.next().is_none();
            return has_none.then_some(UploadWarning::NoMaximumToRescaleTo { cap });
        }
        if self.is_of_no_points {
            return Some(UploadWarning::NoMaximumToRescaleTo { cap });
        }
        let maximum = maxima.find(|&maximum| maximum != cap)?;
        Some(if maximum < cap {
            UploadWarning::LowerMaximum { cap, maximum }
        } else {
            UploadWarning::HigherMaximum { cap, maximum }
        })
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
