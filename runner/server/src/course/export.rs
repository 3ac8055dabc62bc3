//! An assignment's class at one moment: to be graded here, or as the files that `grade` takes.

use super::assignment::Assignment;
use super::database::adjustments;
use super::database::assignments;
use super::database::parties;
use super::database::people::{self, Person};
use super::database::submissions::{self, NO_KEY, SubmissionId};
use super::marking::Marking;
use super::refusal::Refusal;
use super::schedule::Moment;
use super::state::Course;
use super::zip::Zip;
use rusqlite::Connection;
use serde_json::json;
use std::fs::File;
use std::sync::Arc;
use sweepbox_basics::{Error, Result, sha256_hex};
use sweepbox_grading::export::{Enrolled, ROSTER};
use sweepbox_grading::{Class, FetchFiles, InForce, LineComment, Member, Rubric};

/// Every student in name order, with all that grading needs to know of them.
pub struct Snapshot {
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub person: Person,
    pub extension: Option<Moment>,
    pub team: Option<String>,
    pub pseudonym: String,
    pub counting: Option<SubmissionId>,
    days_late: Option<u32>,
    /// With a cell for each criterion that is marked.
    adjustments: InForce,
    comments: Vec<LineComment>,
}

impl Entry {
    fn enrolled(&self) -> Enrolled {
        Enrolled {
            id: self.person.id.clone(),
            name: self.person.name.clone(),
            days_late: self.days_late,
            hold: self.adjustments.hold.clone(),
            team: self.team.clone(),
            comments: self.comments.clone(),
            erased: None,
        }
    }
}

impl Course {
    /// A zip of the submissions that count. It has no adjustments, and so none of their holds.
    pub fn export(&self, assignment: &Assignment) -> Result<File> {
        let file = self.folder.scratch_file()?;
        let rubric = &assignment.rules().rubric;
        let mut snapshot = self.read(|db| Snapshot::read(db, assignment, rubric))?;
        snapshot
            .entries
            .iter_mut()
            .for_each(|entry| entry.adjustments.hold = None);
        snapshot.write_zip(self, &file)?;
        Ok(file)
    }
}

impl Snapshot {
    pub fn read(db: &Connection, assignment: &Assignment, rubric: &Rubric) -> anyhow::Result<Self> {
        let schedule = assignments::settings(db, assignment.number)?.schedule;
        let mut decisions = adjustments::of_all(db, assignment.number)?;
        let mut entries = Vec::new();
        for party in parties::all(db, assignment.number)? {
            let schedule = schedule.extended(party.extension());
            let submission = submissions::counting(db, NO_KEY, &party)?;
            let marking = submission
                .as_ref()
                .map(|one| Marking::read(db, one, rubric));
            let marking = marking.transpose()?.unwrap_or_default();
            let pseudonym = assignment.pseudonym_of(&party);
            for member in party.members {
                let decision = decisions.remove(&member.person.number).unwrap_or_default();
                let mut adjustments = InForce::of(decision.cells, decision.written_for, rubric);
                adjustments.cells.extend(marking.cells());
                entries.push(Entry {
                    person: member.person,
                    extension: member.extension,
                    team: party.team.as_ref().map(|team| team.name.clone()),
                    pseudonym: pseudonym.clone(),
                    counting: party.counting,
                    days_late: submission
                        .as_ref()
                        .map(|one| schedule.days_late(one.received)),
                    adjustments,
                    comments: marking
                        .comments
                        .iter()
                        .map(|one| one.on_line.clone())
                        .collect(),
                });
            }
        }
        entries.sort_by_cached_key(|entry| people::name_order(&entry.person));
        Ok(Self { entries })
    }

    pub fn has_submissions(&self) -> bool {
        self.entries.iter().any(|entry| entry.counting.is_some())
    }

    /// Changes with anything that may change a mark or its comments. Gradings store it.
    pub fn basis(&self, rubric: &str) -> String {
        let matters = |one: &&Entry| one.counting.is_some() || !one.adjustments.cells.is_empty();
        let facts = self.entries.iter().filter(matters).map(|one| {
            let InForce { cells, hold } = &one.adjustments;
            let decided = hold.as_ref().map_or(json!(cells), |hold| json!(hold));
            let facts = json!([one.person.id, one.counting, one.days_late, decided]);
            // A grading of database 1 had neither, and must not look out of date.
            if one.team.is_none() && one.comments.is_empty() {
                return facts;
            }
            json!([facts, one.team, one.comments])
        });
        sha256_hex(json!([rubric, Vec::from_iter(facts)]).to_string())
    }

    /// A submission never changes, so its files are fetched only when their turn comes.
    /// Call it after [`Self::write_zip`], which finds those that are damaged.
    pub fn class(&self, course: &Arc<Course>) -> Class {
        Class::of_members(self.entries.iter().map(|entry| {
            let intact = entry.counting.filter(|&id| !course.is_damaged(id));
            let work = intact.map(|id| -> FetchFiles {
                let course = Arc::clone(course);
                Arc::new(move || Ok(course.intact_files(id)?.ok_or(Refusal::Damaged { id })?))
            });
            Member {
                enrolled: entry.enrolled(),
                work,
                adjustments: entry.adjustments.cells.clone(),
            }
        }))
    }

    /// A folder for each id, with the submission that counts. Only one is in memory at a time.
    /// One that is damaged is listed and has no folder, so `grade` holds its row.
    pub fn write_zip(&self, course: &Course, file: &File) -> Result<()> {
        let mut zip = Zip::new(file);
        let enrolled = Vec::from_iter(self.entries.iter().map(Entry::enrolled));
        zip.add(
            ROSTER,
            &serde_json::to_vec(&enrolled).map_err(Error::internal)?,
        )?;
        for Entry {
            person, counting, ..
        } in &self.entries
        {
            let Some(id) = *counting else { continue };
            for upload in course.intact_files(id)?.unwrap_or_default() {
                zip.add(&format!("{}/{}", person.id, upload.name), &upload.bytes)?;
            }
        }
        zip.finish()
    }
}
