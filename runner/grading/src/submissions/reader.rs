//! From one student to their submission. A worker reads the files.

use super::builder::Builder;
use super::reading::{Choice, Findings, Reading};
use super::student::Student;
use super::submission::Submission;
use crate::adjustments::Adjustments;
use crate::output::Storage;
use crate::review::{Problem, Reason};
use crate::rubric::Rubric;
use crate::tree::loan::Lender;
use crate::worker::{Job, Limits, Read, Session, Worked};
use sweepbox_basics::Result;
use sweepbox_engine::matches::Workers;

pub struct SubmissionReader<'a> {
    pub rubric: &'a Rubric,
    pub adjustments: &'a Adjustments,
    pub storage: &'a Storage,
    /// `None` if source is not to be compiled.
    pub builder: Option<&'a Builder>,
    pub findings: Findings,
    pub workers: &'a Workers,
}

impl SubmissionReader<'_> {
    /// The module that counts is then in the storage.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let fetched = student.fetched()?;
        Ok(Submission {
            team: student.team.clone(),
            comments: student.comments.clone(),
            ..self.read_files(fetched.as_ref().unwrap_or(student))?
        })
    }

    fn read_files(&self, student: &Student) -> Result<Submission> {
        let adjustment = self.adjustments.of(&student.id);
        let chosen = adjustment.file.as_deref();
        let attempt = student.attempt(chosen);
        let missing = Err(Problem::for_review(Reason::FilesMissing));
        let unread = Submission {
            contact: student.contact.clone(),
            late: attempt.late,
            reported_days_late: attempt.days_late,
            chosen: chosen.map(Into::into),
            handed_in: attempt.handed_in,
            unused: attempt.others,
            hold: attempt.hold,
            // So that nothing decided of it passes to work that can be read.
            fingerprint: "unread".into(),
            ..Submission::new(&student.id, &student.name, missing)
        };
        if student.uploads.is_empty() {
            return Ok(unread);
        }
        let mut lender = Lender::default();
        let line = self.adjustments.line_of(&student.id);
        let reading = Reading {
            submission: unread.clone(),
            items: lender.lend_all(&attempt.items),
            latest: chosen.map(|_| lender.lend_all(&student.attempt(None).items)),
            choice: attempt.chosen.map(|file| Choice { file, line }),
            is_accepted: adjustment.is_accepted,
            game: self.rubric.game,
            conditions: self.rubric.conditions,
            source_rule: self.rubric.source,
            findings: self.findings,
            storage: self.storage.clone(),
            workers: self.workers.clone(),
        };
        let job = Job::Read(reading.into());
        let limits = Limits::OF_A_SUBMISSION;
        let mut session = Session::start(job, lender, self.builder, limits, self.workers)?;
        let without_coaching: Read = match session.outcome()? {
            Worked::Gave(read) => read,
            Worked::CutShort(reason) => {
                let module = Err(Problem::for_review(reason));
                return Ok(Submission { module, ..unread });
            }
        };
        let read = session.outcome()?.given().unwrap_or(without_coaching);
        if let Some(builder) = self.builder {
            builder.add_compiled(read.compiled);
        }
        Ok(read.submission)
    }
}
