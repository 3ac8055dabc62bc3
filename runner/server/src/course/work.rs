//! What can be asked of a course about its students' work.

use super::assignment::Assignment;
use super::database::log::{self, Act, Subject};
use super::database::parties::{self, Party};
use super::database::people::Person;
use super::database::submissions::{self, NO_KEY, Submission, SubmissionId};
use super::database::{receiving, verdicts};
use super::deed::Deed;
use super::queue::{Priority, QueuePosition};
use super::refusal::Refusal;
use super::schedule::Moment;
use super::state::Course;
use super::uploads;
use super::verdict::Details;
use sweepbox_basics::Result;
use sweepbox_grading::Upload;

pub enum Receipt {
    New(SubmissionId),
    Again(SubmissionId),
}

/// A party, and the submission that will be graded for it.
pub struct Counting {
    pub party: Party,
    pub submission: Option<Submission>,
}

impl Course {
    /// Once this returns, the files are safe on the disk. `arrived` is when their last byte did.
    pub fn receive(
        &self,
        assignment: &Assignment,
        sender: &Person,
        files: Vec<Upload>,
        arrived: Moment,
    ) -> Result<Submission> {
        self.store(assignment, sender, &uploads::tidied(files)?, arrived)
    }

    /// `files` are tidied.
    fn store(
        &self,
        assignment: &Assignment,
        sender: &Person,
        files: &[Upload],
        arrived: Moment,
    ) -> Result<Submission> {
        let submission =
            self.write(|db| receiving::receive(db, assignment.number, sender, files, arrived))?;
        assignment.forget_leaderboard();
        self.queue(&submission);
        Ok(submission)
    }

    /// As [`Self::receive`], for a page, whose button may be pressed twice. The files of their last
    /// submission get its receipt again, unless a new one would be scored where that was not.
    pub fn receive_once(
        &self,
        assignment: &Assignment,
        sender: &Person,
        files: Vec<Upload>,
        arrived: Moment,
    ) -> Result<Receipt> {
        let files = uploads::tidied(files)?;
        let party = self.party_of(assignment, sender.number)?;
        if let Some(last) = self.submissions_of(assignment, &party)?.first()
            && !last.is_set_aside
            // One that a newcomer brought is the latest, and yet may not count.
            && (party.counting == Some(last.id) || party.chosen.is_some())
            && (last.is_scored || self.scored_left(&party, arrived)? == 0)
            && self.intact_files(last.id)?.as_ref() == Some(&files)
        {
            return Ok(Receipt::Again(last.id));
        }
        Ok(Receipt::New(
            self.store(assignment, sender, &files, arrived)?.id,
        ))
    }

    pub fn rejudge(&self, submission: &Submission, act: Act) -> Result<()> {
        self.write(|db| {
            verdicts::forget(db, submission.id)?;
            log::add(db, act, Subject::submission(submission), Deed::Rejudged)
        })?;
        self.assignment(submission.assignment)?.forget_leaderboard();
        self.queue(submission);
        Ok(())
    }

    /// It is kept, but is neither judged nor counted until it is brought back.
    pub fn set_aside(&self, submission: &Submission, is_set_aside: bool, act: Act) -> Result<()> {
        if submission.is_set_aside == is_set_aside {
            return Ok(());
        }
        self.write(|db| {
            submissions::set_aside(db, submission.id, is_set_aside)?;
            let deed = if is_set_aside {
                Deed::SetAside
            } else {
                Deed::BroughtBack
            };
            log::add(db, act, Subject::submission(submission), deed)
        })?;
        self.assignment(submission.assignment)?.forget_leaderboard();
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

    /// For their whole team.
    pub fn choose(
        &self,
        assignment: &Assignment,
        person: &Person,
        id: Option<SubmissionId>,
        now: Moment,
    ) -> Result<()> {
        self.write(|db| {
            let party = parties::of(db, assignment.number, person.number)?;
            receiving::choose(db, &party, id, now)
        })?;
        assignment.forget_leaderboard();
        Ok(())
    }

    /// With its verdict under the rules in force.
    pub(super) fn any_submission(&self, id: SubmissionId) -> Result<Submission> {
        self.read(|db| {
            let assignment = self.assignment(submissions::with_id(db, NO_KEY, id)?.assignment)?;
            submissions::with_id(db, &assignment.rules().key, id)
        })
    }

    /// One that is not theirs, or is of a hidden assignment, is not found, so that no student
    /// learns that it exists.
    pub fn submission(&self, id: SubmissionId, reader: &Person, now: Moment) -> Result<Submission> {
        let submission = self.any_submission(id)?;
        let is_shown = self
            .assignment(submission.assignment)?
            .settings()
            .is_shown(now);
        if reader.is_staff() || (is_shown && self.own_party_with(&submission, reader)?.is_some()) {
            return Ok(submission);
        }
        Err(Refusal::NotFound.into())
    }

    /// The party of `reader` if that has it. Or else the first of [`Self::parties_with`].
    pub fn party_with(&self, submission: &Submission, reader: &Person) -> Result<Party> {
        match self.own_party_with(submission, reader)? {
            Some(own) => Ok(own),
            None => Ok(self.parties_with(submission)?.swap_remove(0)),
        }
    }

    /// Those that it counts for, or else its sender's. There is at least one.
    pub fn parties_with(&self, submission: &Submission) -> Result<Vec<Party>> {
        self.read(|db| {
            let mut all = parties::all_counting(db, submission)?;
            if all.is_empty() {
                all.push(parties::of(db, submission.assignment, submission.person)?);
            }
            Ok(all)
        })
    }

    fn own_party_with(&self, submission: &Submission, reader: &Person) -> Result<Option<Party>> {
        self.read(|db| {
            let own = parties::of(db, submission.assignment, reader.number)?;
            Ok(parties::has(db, &own, submission.id)?.then_some(own))
        })
    }

    /// `None` until it is judged under the rules in force.
    pub fn details_of(&self, submission: &Submission) -> Result<Option<Details>> {
        let rules = self.assignment(submission.assignment)?.rules();
        self.read(|db| verdicts::details(db, &rules.key, submission.id))
    }

    pub fn file_names_of(&self, submission: &Submission) -> Result<Vec<String>> {
        self.read(|db| submissions::file_names(db, submission.id))
    }

    pub fn files_of(&self, submission: &Submission) -> Result<Vec<Upload>> {
        let id = submission.id;
        Ok(self.intact_files(id)?.ok_or(Refusal::Damaged { id })?)
    }

    /// The latest first.
    pub fn submissions_of(
        &self,
        assignment: &Assignment,
        party: &Party,
    ) -> Result<Vec<Submission>> {
        self.read(|db| submissions::of_party(db, &assignment.rules().key, party))
    }

    pub fn counting_for(
        &self,
        assignment: &Assignment,
        party: &Party,
    ) -> Result<Option<Submission>> {
        self.read(|db| submissions::counting(db, &assignment.rules().key, party))
    }

    /// For each party of students.
    pub fn all_counting(&self, assignment: &Assignment) -> Result<Vec<Counting>> {
        let key = &assignment.rules().key;
        self.read(|db| {
            let with_submission = |party| {
                let submission = submissions::counting(db, key, &party)?;
                Ok(Counting { party, submission })
            };
            parties::all(db, assignment.number)?
                .into_iter()
                .map(with_submission)
                .collect()
        })
    }

    pub fn position_of(&self, submission: &Submission) -> QueuePosition {
        self.tasks()
            .queue
            .position(submission.person, submission.id)
    }

    pub fn scored_left(&self, party: &Party, now: Moment) -> Result<u32> {
        self.read(|db| receiving::scored_left(db, party, now))
    }
}
