//! Showing a grading's marks to the students.

use super::database::gradings::{self, Grading};
use super::database::marks::{self, Mark};
use super::database::people::Person;
use super::database::settings;
use super::export::Snapshot;
use super::schedule::{Moment, end_of};
use super::seen::Seen;
use super::state::Course;
use serde::Serialize;
use sweepbox_basics::{Language, Result, worded};

worded! {
    /// What the instructor should know before publishing.
    #[derive(Serialize)]
    pub enum Caution: Phrase(words) {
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

impl Course {
    /// Of a grading that is finished.
    pub fn cautions(&self, grading: &Grading, now: Moment) -> Result<Vec<Caution>> {
        self.follow_rubric_file();
        let assignment = self.assignment();
        let mut cautions = Vec::from_iter(self.rubric_error().map(|_| Caution::RubricNotInForce));
        self.read(|db| {
            let schedule = settings::load(db)?.schedule;
            cautions.extend((!schedule.is_closed(now)).then_some(Caution::StillOpen));
            let snapshot = Snapshot::read(db, &assignment.rubric)?;
            for Person {
                name, extension, ..
            } in snapshot.0.iter().map(|entry| &entry.person)
            {
                if let Some(until) = extension.filter(|&until| end_of(until) >= now) {
                    let until = schedule.clock(until);
                    cautions.push(Caution::OpenExtension {
                        name: name.clone(),
                        until,
                    });
                }
            }
            if snapshot.basis(&assignment.text) != grading.basis {
                cautions.push(Caution::OutOfDate);
            }
            if gradings::finished(db)?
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
        grading: &Grading,
        confirmed: Option<&Seen>,
        now: Moment,
    ) -> Result<Publication> {
        let cautions = self.cautions(grading, now)?;
        let are_accepted = confirmed.is_some_and(|seen| seen.is_still(&Seen::of(&cautions)));
        if !cautions.is_empty() && !are_accepted {
            return Ok(Publication::NotConfirmed(cautions));
        }
        self.write(|db| gradings::publish(db, Some(grading.number)))?;
        Ok(Publication::Done)
    }

    /// `seen` is of the number of the published grading.
    pub fn withdraw(&self, seen: &Seen) -> Result<()> {
        self.write(|db| {
            if let Some(published) = gradings::published(db)? {
                seen.refuse_unless_still(&Seen::of(&published.number))?;
            }
            gradings::publish(db, None)
        })
    }

    pub fn published_grading(&self) -> Result<Option<Grading>> {
        self.read(gradings::published)
    }

    pub fn published_mark(&self, student: &Person) -> Result<Option<Mark>> {
        self.read(|db| marks::published_for(db, student.number))
    }

    pub fn published_page(&self, student: &Person, language: &Language) -> Result<String> {
        self.read(|db| marks::published_page(db, student.number, language))
    }
}
