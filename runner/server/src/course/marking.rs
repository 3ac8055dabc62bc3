//! Marking the source by the rubric's criteria, and finding what is left to mark.
//!
//! Each criterion is saved by itself, so two markers can share a submission.

use super::assignment::Assignment;
use super::database::comments::{self, Comment};
use super::database::criteria::{self, Scored};
use super::database::log::{self, Act, Subject};
use super::database::parties::{self, Party};
use super::database::people::{Person, PersonNumber};
use super::database::submissions::{self, NO_KEY, Submission, SubmissionId, WorkNumber};
use super::deed::Deed;
use super::refusal::Refusal;
use super::schedule::{MINUTE, Moment};
use super::seen::Seen;
use super::state::Course;
use rusqlite::Connection;
use std::collections::{BTreeSet, HashMap};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, escape, units};
use sweepbox_grading::Rubric;

/// So that 0.1 and 0.2 make 0.3.
const MOST_DECIMALS: u8 = 6;

/// Of one piece of work.
#[derive(Default)]
pub struct Marking {
    pub criteria: Vec<Scored>,
    pub comments: Vec<Comment>,
}

/// The submission that counts for a party.
pub struct ToMark {
    pub party: Party,
    pub submission: Submission,
    pub marking: Marking,
}

/// What each marker last opened, so that the others can pass it by.
#[derive(Default)]
pub struct OpenWork(HashMap<PersonNumber, Opened>);

struct Opened {
    work: WorkNumber,
    marker: Person,
    at: Moment,
}

impl OpenWork {
    const FOR: Moment = 10 * MINUTE;

    fn note(&mut self, work: WorkNumber, marker: &Person, at: Moment) {
        let marker = marker.clone();
        self.0.insert(marker.number, Opened { work, marker, at });
    }

    fn other_on(&self, work: WorkNumber, marker: &Person, now: Moment) -> Option<&Person> {
        let mut opened = self.0.values();
        let is_there = |it: &&Opened| it.work == work && now - it.at < Self::FOR;
        let other = opened.find(|it| is_there(it) && it.marker.number != marker.number);
        other.map(|it| &it.marker)
    }
}

impl Marking {
    pub(super) fn read(
        db: &Connection,
        submission: &Submission,
        rubric: &Rubric,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            criteria: criteria::of_work(db, submission.work, &rubric.criteria)?,
            comments: comments::of_work(db, submission.work)?,
        })
    }

    fn is_begun(&self) -> bool {
        !self.comments.is_empty() || self.count_open() < self.criteria.len()
    }

    pub fn count_open(&self) -> usize {
        self.criteria
            .iter()
            .filter(|one| one.given.is_none())
            .count()
    }

    /// Those of the adjustments, for each criterion that is marked.
    pub(super) fn cells(&self) -> impl Iterator<Item = (String, String)> {
        let cell =
            |one: &Scored| Some((one.criterion.name.clone(), one.given.as_ref()?.cell.clone()));
        self.criteria.iter().filter_map(cell)
    }

    /// For its criteria.
    pub fn marks(&self) -> f64 {
        let given = self.criteria.iter().filter_map(|one| one.given.as_ref());
        units::rounded(
            given.fold(0.0, |sum, given| sum + given.marks),
            MOST_DECIMALS,
        )
    }
}

fn has_open_criteria(db: &Connection, work: WorkNumber, rubric: &Rubric) -> anyhow::Result<bool> {
    let all = criteria::of_work(db, work, &rubric.criteria)?;
    Ok(all.iter().any(|one| one.given.is_none()))
}

impl Scored {
    pub fn marks(&self) -> Option<f64> {
        self.given.as_ref().map(|given| given.marks)
    }

    pub fn seen(&self) -> Seen {
        Seen::of(&(&self.criterion.name, self.marks()))
    }
}

impl Course {
    pub fn marking_of(&self, assignment: &Assignment, submission: &Submission) -> Result<Marking> {
        self.read(|db| Marking::read(db, submission, &assignment.rules().rubric))
    }

    /// In name order.
    pub fn all_to_mark(&self, assignment: &Assignment) -> Result<Vec<ToMark>> {
        let rubric = &assignment.rules().rubric;
        self.read(|db| {
            let mut all = Vec::new();
            for party in parties::all(db, assignment.number)? {
                if let Some(submission) = submissions::counting(db, NO_KEY, &party)? {
                    let marking = Marking::read(db, &submission, rubric)?;
                    all.push(ToMark {
                        party,
                        submission,
                        marking,
                    });
                }
            }
            Ok(all)
        })
    }

    /// The latest of the party's other submissions that has any marking.
    pub fn marked_besides(
        &self,
        assignment: &Assignment,
        party: &Party,
        submission: &Submission,
    ) -> Result<Option<SubmissionId>> {
        let rubric = &assignment.rules().rubric;
        self.read(|db| {
            for other in submissions::of_party(db, NO_KEY, party)? {
                if other.work != submission.work && Marking::read(db, &other, rubric)?.is_begun() {
                    return Ok(Some(other.id));
                }
            }
            Ok(None)
        })
    }

    /// The names of the criteria whose marks do not count, since the rubric has changed under them.
    pub fn lapsed_criteria(&self, assignment: &Assignment) -> Result<BTreeSet<String>> {
        self.read(|db| criteria::lapsed(db, assignment.number, &assignment.rules().rubric.criteria))
    }

    /// Returns another marker who has it open.
    pub fn open_to_mark(
        &self,
        submission: &Submission,
        marker: &Person,
        now: Moment,
    ) -> Option<Person> {
        let mut open = lock(&self.open_work);
        open.note(submission.work, marker, now);
        open.other_on(submission.work, marker, now).cloned()
    }

    /// The first past `after`, going round, that has a criterion open and that no other marker
    /// is on. Under a rubric with no criteria, it is simply the next.
    pub fn next_to_mark(
        &self,
        assignment: &Assignment,
        after: Option<SubmissionId>,
        marker: &Person,
        now: Moment,
    ) -> Result<Option<SubmissionId>> {
        let rubric = &assignment.rules().rubric;
        self.read(|db| {
            let parties = parties::all(db, assignment.number)?;
            let all = Vec::from_iter(parties.iter().filter_map(|party| party.counting));
            let last = all.iter().rposition(|id| Some(*id) == after);
            let (before, rest) = all.split_at(last.map_or(0, |last| last + 1));
            let before = if rubric.criteria.is_empty() {
                &[]
            } else {
                before
            };
            for &id in rest.iter().chain(before).filter(|id| Some(**id) != after) {
                let work = submissions::with_id(db, NO_KEY, id)?.work;
                if !rubric.criteria.is_empty() && !has_open_criteria(db, work, rubric)? {
                    continue;
                }
                let mut open = lock(&self.open_work);
                if open.other_on(work, marker, now).is_none() {
                    open.note(work, marker, now);
                    return Ok(Some(id));
                }
            }
            Ok(None)
        })
    }

    /// How many of `parties` have a criterion open in the submission that counts.
    pub fn count_unmarked(&self, assignment: &Assignment, parties: &[Party]) -> Result<usize> {
        let rubric = &assignment.rules().rubric;
        self.read(|db| {
            let mut count = 0;
            for id in parties.iter().filter_map(|party| party.counting) {
                let work = submissions::with_id(db, NO_KEY, id)?.work;
                count += usize::from(has_open_criteria(db, work, rubric)?);
            }
            Ok(count)
        })
    }

    /// `cell` is `yes`, `no` or a number. Empty opens the criterion at `index` again.
    pub fn score(
        &self,
        submission: &Submission,
        index: usize,
        cell: &str,
        seen: &Seen,
        act: Act,
    ) -> Result<()> {
        let rules = self.assignment(submission.assignment)?.rules();
        let cell = cell.trim();
        self.write(|db| {
            let all = criteria::of_work(db, submission.work, &rules.rubric.criteria)?;
            let before = all.get(index).ok_or(Refusal::ChangedElsewhere)?;
            let criterion = &before.criterion;
            let marks = criterion.marks_in(cell);
            if marks.is_none() && !cell.is_empty() {
                let cell = escape::name(cell);
                return Err(Refusal::BadCriterionMarks {
                    cell,
                    worth: criterion.worth,
                }
                .into());
            }
            if marks == before.marks() {
                return Ok(());
            }
            if let Some(marks) = before.marks().filter(|_| !seen.is_still(&before.seen())) {
                return Err(Refusal::MarkedMeanwhile { marks }.into());
            }
            seen.refuse_unless_still(&before.seen())?;
            // So that no spreadsheet can misread it, and that a whole one follows its worth.
            let cell = match marks {
                Some(marks) if marks == criterion.worth => "yes".into(),
                marks => marks.map(|marks| marks.to_string()).unwrap_or_default(),
            };
            criteria::set(db, submission.work, &criterion.name, &cell, act.by)?;
            let deed = Deed::Marked {
                criterion: criterion.name.clone(),
                marks,
            };
            log::add(db, act, Subject::submission(submission), deed)
        })
    }
}
