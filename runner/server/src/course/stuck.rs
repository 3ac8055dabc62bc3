//! Who needs help with an assignment, and with what.

use super::assignment::Assignment;
use super::database::last_runs::{self, LastRun};
use super::database::people::{self, Person};
use super::database::submissions::{self, SubmissionId};
use super::database::{drafts, parties, verdicts};
use super::schedule::Moment;
use super::state::Course;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use sweepbox_basics::Result;
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::kind_of;

/// One or two failed runs are only a student at work.
pub const FAILURES_OF_THE_STUCK: u32 = 3;

#[derive(Default)]
pub struct Stuck {
    pub students: usize,
    pub never_came: Vec<Person>,
    /// The most failures first.
    pub failing: Vec<Failing>,
    pub unplayable: Vec<Unplayable>,
    /// Those whose submission made a custom game's referee fail.
    pub failed_by_the_game: Vec<Unplayable>,
    /// Of those who have come in.
    pub not_submitted: Vec<NotSubmitted>,
    /// The commonest first.
    pub findings: Vec<CommonFinding>,
}

pub struct Failing {
    pub student: Person,
    pub run: LastRun,
}

/// The submission that counts for them cannot be played.
pub struct Unplayable {
    pub student: Person,
    pub submission: SubmissionId,
}

pub struct NotSubmitted {
    pub student: Person,
    pub last_typed: Option<Moment>,
}

pub struct CommonFinding {
    pub example: Finding,
    /// Whose last run, or whose submission that counts, has one of its kind.
    pub students: Vec<Person>,
}

impl Course {
    /// It reads nothing for a built-in game, which has no referee to fail.
    pub fn failed_by_the_game(&self, assignment: &Assignment) -> Result<Vec<Unplayable>> {
        match assignment.rules().rubric.game.custom() {
            Some(_) => Ok(self.who_is_stuck(assignment)?.failed_by_the_game),
            None => Ok(Vec::new()),
        }
    }

    pub fn who_is_stuck(&self, assignment: &Assignment) -> Result<Stuck> {
        let key = &assignment.rules().key;
        let mut stuck = Stuck::default();
        let mut by_kind = BTreeMap::new();
        self.read(|db| {
            let mut runs = last_runs::all(db, assignment.number)?;
            let typed = drafts::last_saved(db, assignment.number)?;
            for party in parties::all(db, assignment.number)? {
                let counting = submissions::counting(db, key, &party)?;
                let of_submission = party.counting.map(|id| verdicts::findings(db, key, id));
                let of_submission = of_submission.transpose()?.unwrap_or_default();
                for student in party.people() {
                    let run = runs.remove(&student.number);
                    let of_run = run.iter().flat_map(|run| &run.findings);
                    for finding in of_submission.iter().chain(of_run) {
                        add_finding(&mut by_kind, finding, student);
                    }
                    stuck.add(
                        student,
                        run,
                        counting.as_ref(),
                        typed.get(&student.number).copied(),
                    );
                }
            }
            Ok(())
        })?;
        stuck.never_came.sort_by_cached_key(people::name_order);
        stuck
            .failing
            .sort_by_key(|one| Reverse(one.run.failures_in_a_row));
        stuck.findings = by_kind.into_values().collect();
        stuck
            .findings
            .sort_by_key(|one| Reverse(one.students.len()));
        Ok(stuck)
    }
}

impl Stuck {
    fn add(
        &mut self,
        student: &Person,
        run: Option<LastRun>,
        counting: Option<&submissions::Submission>,
        last_typed: Option<Moment>,
    ) {
        self.students += 1;
        if let Some(run) = run.filter(|run| run.failures_in_a_row >= FAILURES_OF_THE_STUCK) {
            self.failing.push(Failing {
                student: student.clone(),
                run,
            });
        }
        let student = student.clone();
        match counting {
            _ if !student.has_come_in => self.never_came.push(student),
            None => self.not_submitted.push(NotSubmitted {
                student,
                last_typed,
            }),
            Some(one) if let Some(outcome) = one.outcome.as_ref().filter(|it| !it.was_played) => {
                let list = if outcome.referee_failed {
                    &mut self.failed_by_the_game
                } else {
                    &mut self.unplayable
                };
                list.push(Unplayable {
                    student,
                    submission: one.id,
                })
            }
            Some(_) => {}
        }
    }
}

/// One student's are added together.
fn add_finding(by_kind: &mut BTreeMap<String, CommonFinding>, finding: &Finding, student: &Person) {
    let common = by_kind
        .entry(kind_of(finding))
        .or_insert_with(|| CommonFinding {
            example: finding.clone(),
            students: Vec::new(),
        });
    if common
        .students
        .last()
        .is_none_or(|last| last.number != student.number)
    {
        common.students.push(student.clone());
    }
}
