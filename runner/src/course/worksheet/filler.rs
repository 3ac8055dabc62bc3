//! Writes marks into a worksheet, and notes what to know before uploading it.

use super::matching::{Found, Mark, MarkIndex, may_be_one_person};
use super::reader::{Person, Worksheet};
use crate::basics::{table, text};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Default)]
pub struct Filled {
    /// The file to upload.
    pub bytes: Vec<u8>,
    pub marks: usize,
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

/// Bytes of the worksheet's text, and what takes their place.
struct Edit {
    span: Range<usize>,
    text: String,
}

impl Worksheet {
    /// `marks` are out of `cap`.
    pub fn fill(&self, marks: &[Mark<'_>], cap: f64) -> Filled {
        let index = MarkIndex::new(&self.people, marks);
        let mut filled = Filled::default();
        let mut placed = HashSet::new();
        let mut edits = Vec::new();
        for person in &self.people {
            let who = Who {
                id: person.id.clone(),
                name: person.name.clone(),
            };
            let mark = match index.find(person) {
                None => {
                    filled.only_in_worksheet.push(who);
                    continue;
                }
                Some(Found::Own(mark))
                    if self.has_comparable_names && !may_be_one_person(&person.name, mark.name) =>
                {
                    filled.warnings.push(UploadWarning::OtherName {
                        who,
                        submitted: mark.name.into(),
                    });
                    continue;
                }
                Some(Found::Own(mark) | Found::Teams(mark)) => mark,
            };
            placed.insert(mark.id);
            let grade = mark.mark.map(|mark| self.grade_for(person, mark, cap));
            filled
                .warnings
                .extend(self.warning_about_old_grade(person, who, grade));
            edits.extend(grade.map(|grade| self.edit(person, grade)));
        }

        filled.marks = edits.len();
        filled.bytes = text::encode_like(&self.original, &self.edited(&edits));
        let unplaced = marks.iter().filter(|mark| !placed.contains(mark.id));
        filled.only_submitted = unplaced
            .map(|mark| Who {
                id: mark.id.into(),
                name: mark.name.into(),
            })
            .collect();
        filled.warnings.extend(self.warning_about_maximum(cap));
        if self.delimiter != ',' || str::from_utf8(&self.original).is_err() {
            filled
                .warnings
                .push(UploadWarning::UnusualSeparatorOrEncoding);
        }
        filled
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

    fn warning_about_old_grade(
        &self,
        person: &Person,
        who: Who,
        grade: Option<f64>,
    ) -> Option<UploadWarning> {
        let before = person.row.get(Some(self.grade_column)).to_owned();
        match grade {
            _ if before.is_empty() => None,
            None => Some(UploadWarning::HeldWithOldGrade { who, before }),
            Some(grade) if table::number(&before) == Some(grade) => None,
            Some(grade) => Some(UploadWarning::GradeReplaced { who, before, grade }),
        }
    }

    fn warning_about_maximum(&self, cap: f64) -> Option<UploadWarning> {
        let mut maxima = self.people.iter().filter_map(|person| person.maximum);
        if self.rescale {
            return maxima
                .next()
                .is_none()
                .then_some(UploadWarning::NoMaximumToRescaleTo { cap });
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
