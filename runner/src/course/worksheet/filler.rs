//! Writes marks into a worksheet, and notes what to know before uploading it.

use super::matching::Found;
use super::reader::{Person, Worksheet};
use super::uploads::Uploads;
use crate::basics::{hash::sha256_hex, table, text};
use crate::course::adjustments::Identity;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub struct Mark<'a> {
    pub of: Identity<'a>,
    /// `None` if it is held for review.
    pub mark: Option<f64>,
    /// Whether it is for someone who handed in nothing.
    pub is_absent: bool,
}

#[derive(Default)]
pub struct Filled {
    /// The file to upload.
    pub bytes: Vec<u8>,
    pub marks: usize,
    /// Whether another upload will need a worksheet that is downloaded anew.
    pub goes_stale: bool,
    pub only_in_worksheet: Vec<Who>,
    pub only_submitted: Vec<Who>,
    pub warnings: Vec<UploadWarning>,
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

/// Bytes of the worksheet's text, and what takes their place.
struct Edit {
    span: Range<usize>,
    text: String,
}

impl Worksheet {
    /// `marks` are out of `cap`. `uploads` are the earlier ones, and this one is added to them.
    pub fn fill(&self, marks: &[Mark<'_>], cap: f64, uploads: &mut Uploads) -> Filled {
        let submitted = submitted_ids(marks);
        let mut filled = Filled {
            goes_stale: self.format.goes_stale,
            ..Filled::default()
        };
        if !uploads.worksheets.insert(sha256_hex(&self.original)) && self.format.goes_stale {
            filled.warnings.push(UploadWarning::UsedBefore);
        }
        let mut placed = HashSet::new();
        let mut edits = Vec::new();
        for (person, found) in self.people.iter().zip(self.find_marks(marks)) {
            let who = Who {
                id: person.id.clone(),
                name: person.name.clone(),
            };
            match found {
                Found::Nothing => filled.only_in_worksheet.push(Who {
                    id: person.id_apart_from(&submitted),
                    ..who
                }),
                Found::OtherName(index) => {
                    let submitted = marks[index].of.name.into();
                    filled
                        .warnings
                        .push(UploadWarning::OtherName { who, submitted });
                }
                Found::Submission(index) => {
                    placed.insert(index);
                    let grade = marks[index]
                        .mark
                        .map(|mark| self.grade_for(person, mark, cap));
                    let cell = self.decide(person, who, grade, uploads);
                    filled.warnings.extend(cell.warning);
                    edits.extend(cell.grade.map(|grade| self.edit(person, grade)));
                }
            }
        }

        filled.marks = edits.len();
        filled.bytes = text::encode_like(&self.original, &self.edited(&edits));
        uploads.worksheets.insert(sha256_hex(&filled.bytes));
        let unplaced = (0..marks.len()).filter(|index| !placed.contains(index));
        filled.only_submitted = unplaced
            .map(|index| Who {
                id: marks[index].of.id.into(),
                name: marks[index].of.name.into(),
            })
            .collect();
        filled.warnings.extend(self.warning_about_maximum(cap));
        filled.warnings.extend(self.warning_about_format());
        filled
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

    fn edit(&self, person: &Person, grade: f64) -> Edit {
        let mut cell = grade.to_string();
        if person.decimal_comma {
            cell = cell.replace('.', ",");
        }
        if cell.contains(self.delimiter) {
            cell = format!("\"{cell}\"");
        }
        let fields = &person.row.fields;
        if let Some(field) = fields.get(self.grade_column) {
            return Edit {
                span: field.span.clone(),
                text: cell,
            };
        }
        // The row ends before the grade's column.
        let end = fields.last().map_or(0, |last| last.span.end);
        let empty_cells = self
            .delimiter
            .to_string()
            .repeat(self.grade_column + 1 - fields.len());
        Edit {
            span: end..end,
            text: empty_cells + &cell,
        }
    }

    /// `edits` are in the order of the text.
    fn edited(&self, edits: &[Edit]) -> String {
        let mut text = String::with_capacity(self.text.len());
        let mut copied_to = 0;
        for edit in edits {
            text += &self.text[copied_to..edit.span.start];
            text += &edit.text;
            copied_to = edit.span.end;
        }
        text + &self.text[copied_to..]
    }
}

fn submitted_ids<'a>(marks: &[Mark<'a>]) -> HashSet<&'a str> {
    let present = marks.iter().filter(|mark| !mark.is_absent);
    present.map(|mark| mark.of.id).collect()
}
