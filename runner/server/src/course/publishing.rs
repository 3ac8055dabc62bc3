//! Showing a grading's marks to the students, and putting them in the queue for the gradebooks.

use super::assignment::Assignment;
use super::database::errands;
use super::database::gradings::{self, Grading};
use super::database::log::{self, Act, Subject};
use super::database::marks::{self, Mark};
use super::database::people::{Person, PersonNumber};
use super::deed::Deed;
use super::export::Snapshot;
use super::schedule::{Moment, end_of};
use super::seen::Seen;
use super::state::Course;
use serde::Serialize;
use std::collections::HashMap;
use sweepbox_basics::{Language, Result, worded};

worded! {
    /// What the instructor should know before publishing.
    #[derive(Serialize)]
    pub enum Caution: Phrase(words) {
        Hidden => "caution-hidden",
        StillOpen => "caution-still-open",
        OpenExtension { name: String, until: String } => "caution-extension",
        OutOfDate => "caution-out-of-date",
        NotTheLast => "caution-not-the-last",
        RubricNotInForce => "caution-rubric-not-in-force",
        Held { count: usize } => "caution-held",
    }
}

#[must_use]
pub enum Publication {
    Done,
    /// With all the cautions that there are.
    NotConfirmed(Vec<Caution>),
}

/// Those of an assignment's published grading, or else of its last.
#[derive(Default)]
pub struct LatestMarks {
    pub are_published: bool,
    /// `None` where a person must decide.
    pub by_student: HashMap<PersonNumber, Option<f64>>,
}

impl Course {
    /// Of a grading that is finished.
    pub fn cautions(
        &self,
        assignment: &Assignment,
        grading: &Grading,
        now: Moment,
    ) -> Result<Vec<Caution>> {
        self.follow_rubric_file(assignment);
        let rules = assignment.rules();
        let settings = assignment.settings();
        let schedule = &settings.schedule;
        let mut cautions =
            Vec::from_iter(assignment.rubric_error().map(|_| Caution::RubricNotInForce));
        cautions.extend((!settings.is_shown(now)).then_some(Caution::Hidden));
        cautions.extend((!schedule.is_closed(now)).then_some(Caution::StillOpen));
        self.read(|db| {
            let snapshot = Snapshot::read(db, assignment, &rules.rubric)?;
            for entry in &snapshot.entries {
                if let Some(until) = entry.extension.filter(|&until| end_of(until) >= now) {
                    cautions.push(Caution::OpenExtension {
                        name: entry.person.name.clone(),
                        until: schedule.clock(until),
                    });
                }
            }
            if snapshot.basis(&rules.basis()) != grading.basis {
                cautions.push(Caution::OutOfDate);
            }
            if gradings::finished(db, assignment.number)?
                .iter()
                .any(|other| other.number > grading.number)
            {
                cautions.push(Caution::NotTheLast);
            }
            let marks = marks::all_of(db, grading.number, &Language::english())?;
            let count = marks.iter().filter(|one| one.mark.is_none()).count();
            cautions.extend((count > 0).then_some(Caution::Held { count }));
            Ok(cautions)
        })
    }

    /// `confirmed` is of the cautions that the instructor has accepted, if any.
    pub fn publish(
        &self,
        assignment: &Assignment,
        grading: &Grading,
        confirmed: Option<&Seen>,
        act: Act,
    ) -> Result<Publication> {
        let cautions = self.cautions(assignment, grading, act.at)?;
        let are_accepted = confirmed.is_some_and(|seen| seen.is_still(&Seen::of(&cautions)));
        if !cautions.is_empty() && !are_accepted {
            return Ok(Publication::NotConfirmed(cautions));
        }
        if !grading.is_published {
            let number = grading.number;
            self.write(|db| {
                gradings::publish(db, assignment.number, Some(number))?;
                errands::ask_for_marks(db, Some(assignment.number))?;
                log::add(
                    db,
                    act,
                    Subject::assignment(assignment.number),
                    Deed::Published { number },
                )
            })?;
        }
        Ok(Publication::Done)
    }

    /// `seen` is of the number of the published grading.
    pub fn withdraw(&self, assignment: &Assignment, seen: &Seen, act: Act) -> Result<()> {
        self.write(|db| {
            let Some(Grading { number, .. }) = gradings::published(db, assignment.number)? else {
                return Ok(());
            };
            seen.refuse_unless_still(&Seen::of(&number))?;
            gradings::publish(db, assignment.number, None)?;
            log::add(
                db,
                act,
                Subject::assignment(assignment.number),
                Deed::Withdrew { number },
            )
        })
    }

    pub fn published_grading(&self, assignment: &Assignment) -> Result<Option<Grading>> {
        self.read(|db| gradings::published(db, assignment.number))
    }

    pub fn published_mark(
        &self,
        assignment: &Assignment,
        student: &Person,
    ) -> Result<Option<Mark>> {
        self.read(|db| marks::published_for(db, assignment.number, student.number))
    }

    pub fn published_page(
        &self,
        assignment: &Assignment,
        student: &Person,
        language: &Language,
    ) -> Result<String> {
        self.read(|db| marks::published_page(db, assignment.number, student.number, language))
    }

    pub fn latest_marks(&self, assignment: &Assignment) -> Result<LatestMarks> {
        let finished = self.finished_gradings(assignment)?;
        let published = finished.iter().find(|grading| grading.is_published);
        let Some(grading) = published.or(finished.first()) else {
            return Ok(LatestMarks::default());
        };
        let marks = self.marks_of(grading, &Language::english())?.into_iter();
        Ok(LatestMarks {
            are_published: grading.is_published,
            by_student: marks
                .filter_map(|one| Some((one.person?, one.mark)))
                .collect(),
        })
    }
}
