//! What each student has in the editor.

use super::assignments::AssignmentNumber;
use super::people::PersonNumber;
use super::versions::{self, Version};
use crate::course::refusal::Refusal;
use crate::course::schedule::{MINUTE, Moment};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::HashMap;

const MOST_BYTES: u64 = 128 << 10;
/// While one tab is typed in, a version is kept this often, and before this much is deleted.
const VERSION_EVERY: Moment = 5 * MINUTE;
const MANY_BYTES: usize = 200;

/// How many times a draft's text has changed. 0 if there is none.
pub type Revision = i64;

/// One student's text of one file, such as `robot.c`. Each member of a team has their own.
#[derive(Clone, Copy)]
pub struct DraftId<'a> {
    pub assignment: AssignmentNumber,
    pub person: PersonNumber,
    pub file: &'a str,
}

/// A text as a page had it.
pub struct Edit {
    pub saved: Moment,
    /// Tells apart the pages that one student has open.
    pub tab: String,
    /// It grows with each edit in that tab. Requests may overtake each other.
    pub number: i64,
    pub text: String,
}

pub struct Draft {
    pub revision: Revision,
    pub edit: Edit,
}

/// What a page may replace, besides what it saved itself.
#[derive(Clone, Copy)]
pub enum Replacing {
    WhatItKnows(Revision),
    Anything,
}

/// `None` if another tab has saved since. The text of `edit` is then kept as a version.
pub fn save(
    db: &Connection,
    id: DraftId<'_>,
    edit: &Edit,
    replacing: Replacing,
) -> Result<Option<Revision>> {
    refuse_if_too_long(&edit.text)?;
    let Some(Draft {
        revision,
        edit: kept,
    }) = load(db, id)?
    else {
        return replace(db, id, edit, 1);
    };
    if kept.tab == edit.tab {
        if edit.number < kept.number {
            return Ok(Some(revision));
        }
        let is_due =
            versions::last_saved(db, id)?.is_none_or(|last| edit.saved - last > VERSION_EVERY);
        if is_due || bytes_lost(&kept.text, &edit.text) >= MANY_BYTES {
            versions::keep(db, id, Version::on_the_way(&kept))?;
        }
    } else if matches!(replacing, Replacing::WhatItKnows(known) if known != revision) {
        if kept.text == edit.text {
            return Ok(Some(revision));
        }
        versions::keep(db, id, Version::last_of_its_tab(edit))?;
        return Ok(None);
    } else {
        versions::keep(db, id, Version::last_of_its_tab(&kept))?;
    }
    // A text that is sent again must not make the pages that have it look old.
    replace(db, id, edit, revision + i64::from(kept.text != edit.text))
}

fn replace(
    db: &Connection,
    id: DraftId<'_>,
    edit: &Edit,
    revision: Revision,
) -> Result<Option<Revision>> {
    db.execute(
        "REPLACE INTO drafts (assignment, person, file, saved, tab, edit, text, revision)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id.assignment,
            id.person,
            id.file,
            edit.saved,
            edit.tab,
            edit.number,
            edit.text,
            revision
        ],
    )?;
    Ok(Some(revision))
}

/// How much of `old` lies between what the two begin with and what they end with.
fn bytes_lost(old: &str, new: &str) -> usize {
    let is_same = |(first, second): &(u8, u8)| first == second;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old
        .bytes()
        .rev()
        .zip(new.bytes().rev())
        .take_while(is_same)
        .count();
    old.len() - (start + end).min(old.len()).min(new.len())
}

pub fn refuse_if_too_long(text: &str) -> Result<()> {
    if text.len() as u64 > MOST_BYTES {
        return Err(Refusal::too_large(MOST_BYTES).into());
    }
    Ok(())
}

pub fn load(db: &Connection, id: DraftId<'_>) -> Result<Option<Draft>> {
    let mut query =
        db.prepare_cached("SELECT * FROM drafts WHERE assignment = ? AND person = ? AND file = ?")?;
    let draft = query.query_row(params![id.assignment, id.person, id.file], |row| {
        let edit = Edit {
            saved: row.get("saved")?,
            tab: row.get("tab")?,
            number: row.get("edit")?,
            text: row.get("text")?,
        };
        Ok(Draft {
            revision: row.get("revision")?,
            edit,
        })
    });
    Ok(draft.optional()?)
}

/// Those that they have a draft of. The one that they last changed comes first.
pub fn files(
    db: &Connection,
    assignment: AssignmentNumber,
    person: PersonNumber,
) -> Result<Vec<String>> {
    let query = "SELECT file FROM drafts WHERE assignment = ? AND person = ? ORDER BY saved DESC";
    let mut query = db.prepare_cached(query)?;
    let files = query.query_map([assignment, person], |row| row.get(0))?;
    Ok(files.collect::<Result<_, _>>()?)
}

/// When each person last changed any.
pub fn last_saved(
    db: &Connection,
    assignment: AssignmentNumber,
) -> Result<HashMap<PersonNumber, Moment>> {
    let query = "SELECT person, max(saved) FROM drafts WHERE assignment = ? GROUP BY person";
    let mut query = db.prepare_cached(query)?;
    let times = query.query_map([assignment], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(times.collect::<Result<_, _>>()?)
}
