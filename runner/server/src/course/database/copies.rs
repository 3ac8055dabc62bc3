//! The submissions that each grading found to be alike.

use super::assignments::AssignmentNumber;
use super::gradings::GradingNumber;
use super::people::PersonNumber;
use super::submissions::SubmissionId;
use anyhow::Result;
use rusqlite::{Connection, params};
use sweepbox_grading::Likeness;

pub struct Copies {
    pub likeness: Likeness,
    /// One for each party.
    pub members: Vec<Alike>,
}

pub struct Alike {
    pub person: PersonNumber,
    pub submission: SubmissionId,
}

pub fn add(db: &Connection, grading: GradingNumber, groups: &[Copies]) -> Result<()> {
    for (number, group) in (1..).zip(groups) {
        let likeness = serde_json::to_string(&group.likeness)?;
        for Alike { person, submission } in &group.members {
            db.execute(
                "INSERT INTO copies VALUES (?, ?, ?, ?, ?)",
                params![grading, number, likeness, person, submission],
            )?;
        }
    }
    Ok(())
}

/// The strongest signs first. An erasure may have left a group with nobody to be like.
pub fn all_of(db: &Connection, grading: GradingNumber) -> Result<Vec<Copies>> {
    let mut query = db.prepare_cached("SELECT * FROM copies WHERE grading = ? ORDER BY rowid")?;
    let mut rows = query.query([grading])?;
    let mut groups = Vec::new();
    let mut last: Option<i64> = None;
    while let Some(row) = rows.next()? {
        let number = row.get("number")?;
        if last.replace(number) != Some(number) {
            groups.push(Copies {
                likeness: serde_json::from_str(&row.get::<_, String>("likeness")?)?,
                members: Vec::new(),
            });
        }
        let group = groups.last_mut().expect("its first row has made it");
        group.members.push(Alike {
            person: row.get("person")?,
            submission: row.get("submission")?,
        });
    }
    groups.retain(|group| group.members.len() > 1);
    Ok(groups)
}

/// One member stands for a team. If that is `person`, `partner` takes their place, in the
/// gradings that gave both the same work.
pub fn pass_on(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
    partner: PersonNumber,
) -> Result<()> {
    db.execute(
        "UPDATE OR IGNORE copies SET person = ?3 WHERE person = ?2 AND (grading, submission) IN (
             SELECT grading, submission FROM marks JOIN gradings ON gradings.number = grading
             WHERE assignment = ?1 AND marks.person = ?3)",
        [assignment, person, partner],
    )?;
    Ok(())
}
