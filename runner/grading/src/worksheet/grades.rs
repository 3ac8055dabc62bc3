//! Decides what becomes of one row's grade.

use super::notices::NotSent;
use super::reader::{Person, Worksheet};
use sweepbox_basics::table;
use sweepbox_basics::units::rounded;

pub(super) enum Outcome {
    Written {
        /// As the system's importer can read it.
        time: String,
    },
    /// It is locked, and is ours.
    AlreadyThere,
    Excused,
    Left(NotSent),
}

impl Worksheet {
    /// `mark` is out of `cap`, and the grade out of the row's maximum.
    pub(super) fn grade_for(&self, person: &Person, mark: f64, cap: f64) -> f64 {
        match person.maximum {
            Some(maximum) if self.rescale && maximum != cap => {
                rounded(mark * maximum / cap, 2).min(maximum)
            }
            _ => mark,
        }
    }

    pub(super) fn grade_cell<'a>(&self, person: &'a Person) -> &'a str {
        person.row.get(Some(self.columns.grade))
    }

    /// Whether the row's grade is `ours`, as the system shows that.
    pub(super) fn shows(&self, person: &Person, ours: f64) -> bool {
        let shown = table::number(self.grade_cell(person));
        shown == Some(ours) || shown == Some(rounded(ours, self.decimals))
    }

    /// `sent` are the grades that earlier runs wrote for this row.
    pub(super) fn decide(&self, person: &Person, grade: f64, sent: &[f64]) -> Outcome {
        let before = self.grade_cell(person);
        let says = |word: Option<&str>| word.is_some_and(|word| before.eq_ignore_ascii_case(word));
        if says(self.format.excused) {
            return Outcome::Excused;
        }
        if says(self.format.not_assigned) {
            return Outcome::Left(NotSent::NotAssigned { grade });
        }
        if table::yes_or_no(person.row.get(self.columns.may_change)) == Some(false) {
            if self.shows(person, grade) {
                return Outcome::AlreadyThere;
            }
            return Outcome::Left(NotSent::Locked { grade });
        }
        // Only what was sent can have been rounded: a typed 5 is not our 4.88.
        let was_sent = sent.iter().any(|&ours| self.shows(person, ours));
        let is_the_same = table::number(before) == Some(grade);
        if !before.is_empty() && !was_sent && !is_the_same {
            let before = before.into();
            return Outcome::Left(NotSent::Typed { before, grade });
        }
        if let Some(maximum) = person.maximum.filter(|&maximum| grade > maximum) {
            return Outcome::Left(NotSent::AboveMaximum { grade, maximum });
        }
        let cell = person.row.get(self.columns.graded);
        match (self.format.time_for_importer)(cell) {
            Some(time) => Outcome::Written { time },
            None => Outcome::Left(NotSent::UnreadTime { cell: cell.into() }),
        }
    }
}
