//! Erasing a student, with all that is theirs.
//!
//! Each step can be done twice. So an erasure that is cut short is finished by asking for it
//! again, or by the server itself.

use super::database::log::{self, Act, Subject};
use super::database::people::{self, Person, PersonNumber, Role};
use super::database::submissions::{self, SubmissionId};
use super::database::{assignments, copies, gradings, marks, parties, settings, teams};
use super::deed::Deed;
use super::record::Record;
use super::refusal::Refusal;
use super::state::Course;
use super::traces::Traces;
use super::{platform, practice, upgrade};
use rusqlite::Connection;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, files};
use sweepbox_grading::{Manifest, erasure};

impl Course {
    /// Their partners keep the team's work, and each grading keeps a nameless row of their scores.
    pub fn erase(&self, student: PersonNumber, act: Act) -> Result<()> {
        let _alone = lock(&self.erasing);
        if self.is_grading() {
            return Err(Refusal::AlreadyGrading.into());
        }
        self.write(|db| {
            // Their row may be gone by now.
            if settings::load(db)?.erasing.contains(&student) {
                return Ok(());
            }
            if people::with_number(db, student)?.role != Role::Student {
                return Err(Refusal::NotFound.into());
            }
            people::shut_out(db, student)?;
            settings::change(db, |settings| settings.erasing.extend([student]))?;
            log::add(db, act, Subject::course(), Deed::Erased)
        })?;
        self.finish_erasures()
    }

    /// An id that is not found may be of someone who has left the roster, and not yet the disk.
    /// So that is only said once no erasure is left unfinished.
    pub fn erase_by_id(&self, id: &str, act: Act) -> Result<()> {
        if let Some(student) = self.read(|db| people::with_id(db, id))? {
            return self.erase(student.number, act);
        }
        // Finishing one finishes them all.
        if let Some(&unfinished) = self.read(settings::load)?.erasing.first() {
            self.erase(unfinished, act)?;
        }
        Err(Refusal::NotFound.into())
    }

    /// Of those that were cut short. They wait while a grading runs.
    pub fn resume_erasures(&self) -> Result<()> {
        let _alone = lock(&self.erasing);
        if self.is_grading() {
            return Ok(());
        }
        self.finish_erasures()
    }

    fn is_grading(&self) -> bool {
        let mut all = self.assignments().into_iter();
        all.any(|assignment| lock(&assignment.grading).is_some())
    }

    fn finish_erasures(&self) -> Result<()> {
        for number in self.read(settings::load)?.erasing {
            // The database comes after the files, since only it knows what to look for in them.
            if let Some(student) = self.read(|db| people::one_where(db, "number = ?", [number]))? {
                let traces = self.read(|db| Traces::read(db, &student))?;
                self.erase_from_files(&student, &traces)?;
                let sent = self.write(|db| erase_rows(db, &student, &traces))?;
                self.forget_leaderboards();
                self.drop_tasks_of(number, &sent)?;
            }
            self.workers.cache.clear()?;
            self.db.scrub()?;
            self.write(|db| {
                settings::change(db, |settings| {
                    settings.erasing.retain(|other| *other != number)
                })
            })?;
        }
        Ok(())
    }

    fn erase_from_files(&self, student: &Person, traces: &Traces) -> Result<()> {
        let mut numbers = BTreeSet::new();
        for grading in self.read(gradings::all)? {
            if grading.finished.is_none() {
                files::remove(&self.record_of(&grading).path(""))?;
            }
            numbers.insert(grading.number);
        }
        // A database that was restored alone lies beside the folders of what came after it.
        numbers.extend(Record::numbers_in(&self.folder)?);
        for number in numbers {
            self.erase_from_grading(number, traces)?;
        }
        let erase_from = |marks: &Path, rows: &[String]| {
            erasure::from_output_folder(marks, &student.id, rows, &|team| traces.new_name_of(team))
        };
        for id in self.folder.ids_with_a_folder()? {
            let marks = self.folder.of_assignment(&id).marks();
            if self.assignment_with_id(&id).is_none() && marks.join(Manifest::FILE).exists() {
                erase_from(&marks, &[])?;
            }
        }
        for assignment in self.assignments() {
            erase_from(
                &assignment.folder.marks(),
                &traces.row_ids(assignment.number),
            )?;
        }
        files::remove(&self.folder.path(upgrade::INPUTS))
    }

    /// Waits for those that are under way, which may still write to the scratch folder and the cache.
    fn drop_tasks_of(&self, person: PersonNumber, sent: &[SubmissionId]) -> Result<()> {
        const LOOK_EVERY: Duration = Duration::from_millis(50);
        loop {
            let mut tasks = self.tasks();
            let has_no_run = tasks.runs.drop_all_of(person);
            if tasks.queue.drop_all_of(person) && has_no_run {
                tasks.failures.retain(|id, _| !sent.contains(id));
                break;
            }
            drop(self.changed.wait_timeout(tasks, LOOK_EVERY));
        }
        let mut troubles = lock(&self.troubles);
        troubles.damaged.retain(|id| !sent.contains(id));
        drop(troubles);
        let of_judging = sent.iter().map(|&id| self.folder.while_judging(id));
        for path in of_judging.chain([
            practice::match_path(self, person),
            practice::view_path(self, person),
            super::stepping::steps_path(self, person),
        ]) {
            files::remove(&path)?;
        }
        // What has passed to a partner may not have been judged yet.
        self.queue_what_is_due()
    }
}

/// Returns the ids of the submissions that they had sent.
fn erase_rows(
    db: &Connection,
    student: &Person,
    traces: &Traces,
) -> anyhow::Result<Vec<SubmissionId>> {
    let sent = submissions::ids_where(db, "person = ?", [student.number])?;
    let mut left_behind = Vec::new();
    for assignment in assignments::all(db)? {
        let party = parties::of(db, assignment.number, student.number)?;
        // It may be one that they handed in alone, before the team was made.
        if let Some(counting) = party.counting {
            submissions::add_authors(db, &party, counting)?;
        }
        parties::share_extension(db, &party)?;
        for partner in party.people().filter(|one| one.number != student.number) {
            copies::pass_on(db, assignment.number, student.number, partner.number)?;
        }
        left_behind.push(party);
    }
    for team in teams::all_of(db, student.number)? {
        if let Some(name) = traces.new_name_of(&team.name) {
            teams::rename(db, team.number, &name)?;
        }
    }
    submissions::erase_those_of(db, student.number)?;
    marks::delete_untied(db, &student.id)?;
    platform::forget_accounts_of(db, student)?;
    people::delete(db, student.number)?;
    teams::remove_the_empty(db)?;
    for party in left_behind {
        if let Some(partner) = party.people().find(|one| one.number != student.number) {
            let party = parties::of(db, party.assignment, partner.number)?;
            parties::recount(db, &party, party.chosen)?;
        }
    }
    Ok(sent)
}
