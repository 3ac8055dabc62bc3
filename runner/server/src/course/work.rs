//! What can be asked of a course about its students' work.

use super::database::drafts::{self, Draft, Replacing};
use super::database::people::{Person, PersonNumber};
use super::database::submissions::{self, Submission, SubmissionId};
use super::queue::{Priority, QueuePosition};
use super::refusal::Refusal;
use super::schedule::Moment;
use super::state::Course;
use super::verdict::Details;
use rusqlite::Connection;
use sweepbox_basics::Result;
use sweepbox_grading::Upload;

impl Course {
    /// Once this returns, the files are safe on the disk.
    pub fn receive(
        &self,
        person: PersonNumber,
        uploads: &[Upload],
        now: Moment,
    ) -> Result<Submission> {
        let submission = self.write(|db| submissions::receive(db, person, uploads, now))?;
        self.tasks().queue.add(person, submission.id, Priority::New);
        self.changed.notify_all();
        Ok(submission)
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
        self.under_rubric(|db, key| submissions::details(db, key, submission.id))
    }

    pub fn file_names_of(&self, submission: &Submission) -> Result<Vec<String>> {
        self.read(|db| submissions::file_names(db, submission.id))
    }

    pub fn files_of(&self, submission: &Submission) -> Result<Vec<Upload>> {
        self.read(|db| submissions::files_of(db, submission.id))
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

    pub fn counts(&self, submission: &Submission) -> Result<bool> {
        let counting = self.read(|db| submissions::counting_id(db, submission.person))?;
        Ok(counting == Some(submission.id))
    }

    pub fn count_senders(&self) -> Result<usize> {
        self.read(submissions::count_senders)
    }

    pub fn scored_left(&self, student: &Person, now: Moment) -> Result<u32> {
        self.read(|db| submissions::scored_left(db, student.number, now))
    }

    pub fn draft(&self, student: &Person, file: &str) -> Result<Option<Draft>> {
        self.read(|db| drafts::load(db, student.number, file))
    }

    pub fn last_drafted_file(&self, student: &Person) -> Result<Option<String>> {
        self.read(|db| drafts::last_file(db, student.number))
    }

    pub fn save_draft(
        &self,
        student: &Person,
        file: &str,
        draft: &Draft,
        replacing: Replacing,
    ) -> Result<()> {
        self.write(|db| drafts::save(db, student.number, file, draft, replacing))
    }

    /// `query` is given the key of the verdicts that count.
    fn under_rubric<T>(
        &self,
        query: impl FnOnce(&Connection, &str) -> anyhow::Result<T>,
    ) -> Result<T> {
        self.read(|db| query(db, &self.assignment().key))
    }
}
