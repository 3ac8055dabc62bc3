//! What can be asked of a course about its students' work.

use super::database::people::{Person, PersonNumber};
use super::database::submissions::{self, Submission, SubmissionId};
use super::database::verdicts;
use super::queue::{Priority, QueuePosition};
use super::refusal::Refusal;
use super::schedule::Moment;
use super::state::Course;
use super::uploads;
use super::verdict::Details;
use rusqlite::Connection;
use sweepbox_basics::Result;
use sweepbox_grading::Upload;

pub enum Receipt {
    New(SubmissionId),
    Again(SubmissionId),
}

impl Course {
    /// Once this returns, the files are safe on the disk. `arrived` is when their last byte did.
    pub fn receive(
        &self,
        person: PersonNumber,
        files: Vec<Upload>,
        arrived: Moment,
    ) -> Result<Submission> {
        let files = uploads::tidied(files)?;
        let submission = self.write(|db| submissions::receive(db, person, &files, arrived))?;
        self.forget_leaderboard();
        self.queue(&submission);
        Ok(submission)
    }

    /// The same, for a page, whose button may be pressed twice. The files of their last submission
    /// get its receipt again, unless a new one would be scored where that was not.
    pub fn receive_once(
        &self,
        student: &Person,
        files: Vec<Upload>,
        arrived: Moment,
    ) -> Result<Receipt> {
        let files = uploads::tidied(files)?;
        if let Some(last) = self.submissions_of(student)?.first()
            && !last.is_set_aside
            && (last.is_scored || self.scored_left(student, arrived)? == 0)
            && self.intact_files(last.id)?.as_ref() == Some(&files)
        {
            return Ok(Receipt::Again(last.id));
        }
        Ok(Receipt::New(
            self.receive(student.number, files, arrived)?.id,
        ))
    }

    pub fn rejudge(&self, submission: &Submission) -> Result<()> {
        self.write(|db| verdicts::forget(db, submission.id))?;
        self.forget_leaderboard();
        self.queue(submission);
        Ok(())
    }

    /// It is kept, but is neither judged nor counted until it is brought back.
    pub fn set_aside(&self, submission: &Submission, is_set_aside: bool) -> Result<()> {
        self.write(|db| submissions::set_aside(db, submission.id, is_set_aside))?;
        self.forget_leaderboard();
        self.tasks()
            .queue
            .interrupt(submission.person, submission.id);
        self.queue(submission);
        Ok(())
    }

    /// If it turns out to need no judging, its turn ends at once.
    fn queue(&self, submission: &Submission) {
        self.tasks()
            .queue
            .add(submission.person, submission.id, Priority::New);
        self.changed.notify_all();
    }

    pub fn choose(
        &self,
        person: PersonNumber,
        id: Option<SubmissionId>,
        now: Moment,
    ) -> Result<()> {
        self.write(|db| submissions::choose(db, person, id, now))?;
        self.forget_leaderboard();
        Ok(())
    }

    /// Another student's is not found, so nobody learns that it exists.
    pub fn submission(&self, id: SubmissionId, reader: &Person) -> Result<Submission> {
        let submission = self.under_rubric(|db, key| submissions::with_id(db, key, id))?;
        if !reader.is_instructor() && reader.number != submission.person {
            return Err(Refusal::NotFound.into());
        }
        Ok(submission)
    }

    /// `None` until it is judged under the rubric in force.
    pub fn details_of(&self, submission: &Submission) -> Result<Option<Details>> {
        self.under_rubric(|db, key| verdicts::details(db, key, submission.id))
    }

    pub fn file_names_of(&self, submission: &Submission) -> Result<Vec<String>> {
        self.read(|db| submissions::file_names(db, submission.id))
    }

    pub fn files_of(&self, submission: &Submission) -> Result<Vec<Upload>> {
        let id = submission.id;
        Ok(self.intact_files(id)?.ok_or(Refusal::Damaged { id })?)
    }

    /// The latest first.
    pub fn submissions_of(&self, student: &Person) -> Result<Vec<Submission>> {
        self.under_rubric(|db, key| submissions::of_person(db, key, student.number))
    }

    /// For each student who has handed in anything, the one that will be graded.
    pub fn counting_submissions(&self) -> Result<Vec<Submission>> {
        self.under_rubric(submissions::counting)
    }

    pub fn position_of(&self, submission: &Submission) -> QueuePosition {
        self.tasks()
            .queue
            .position(submission.person, submission.id)
    }

    pub fn counting_id(&self, person: PersonNumber) -> Result<Option<SubmissionId>> {
        self.read(|db| submissions::counting_id(db, person))
    }

    pub fn count_senders(&self) -> Result<usize> {
        self.read(submissions::count_senders)
    }

    pub fn scored_left(&self, student: &Person, now: Moment) -> Result<u32> {
        self.read(|db| submissions::scored_left(db, student.number, now))
    }

    /// `query` is given the key of the verdicts that count.
    fn under_rubric<T>(
        &self,
        query: impl FnOnce(&Connection, &str) -> anyhow::Result<T>,
    ) -> Result<T> {
        self.read(|db| query(db, &self.assignment().key))
    }
}
