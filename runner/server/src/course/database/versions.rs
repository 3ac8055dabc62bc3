//! The earlier texts of a draft, which a student can go back to.

use super::drafts::{DraftId, Edit};
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, params};

/// Of each kind. So a long afternoon's typing pushes out no other day's last text.
const MOST: u32 = 25;

pub struct Version {
    pub saved: Moment,
    tab: Option<String>,
    pub text: String,
}

impl Version {
    pub(super) fn on_the_way(edit: &Edit) -> Self {
        Self {
            saved: edit.saved,
            tab: None,
            text: edit.text.clone(),
        }
    }

    pub(super) fn last_of_its_tab(edit: &Edit) -> Self {
        Self {
            tab: Some(edit.tab.clone()),
            ..Self::on_the_way(edit)
        }
    }
}

pub(super) fn keep(db: &Connection, id: DraftId<'_>, version: Version) -> Result<()> {
    let Version { saved, tab, text } = version;
    if text.trim().is_empty() {
        return Ok(());
    }
    db.execute(
        "DELETE FROM versions WHERE assignment = ? AND person = ? AND file = ? AND (tab = ? OR text = ?)",
        params![id.assignment, id.person, id.file, tab, text],
    )?;
    db.execute(
        "INSERT INTO versions (assignment, person, file, saved, tab, text) VALUES (?, ?, ?, ?, ?, ?)",
        params![id.assignment, id.person, id.file, saved, tab, text],
    )?;
    db.execute(
        "DELETE FROM versions WHERE number IN (
             SELECT number FROM versions WHERE assignment = ? AND person = ? AND file = ? AND (tab IS NULL) = ?
             ORDER BY number DESC LIMIT -1 OFFSET ?)",
        params![id.assignment, id.person, id.file, tab.is_none(), MOST],
    )?;
    Ok(())
}

pub(super) fn last_saved(db: &Connection, id: DraftId<'_>) -> Result<Option<Moment>> {
    let query = "SELECT max(saved) FROM versions WHERE assignment = ? AND person = ? AND file = ?";
    Ok(
        db.query_row(query, params![id.assignment, id.person, id.file], |row| {
            row.get(0)
        })?,
    )
}

/// The latest first.
pub fn all_of(db: &Connection, id: DraftId<'_>) -> Result<Vec<Version>> {
    let query = "SELECT * FROM versions WHERE assignment = ? AND person = ? AND file = ? ORDER BY saved DESC, number DESC";
    let mut query = db.prepare_cached(query)?;
    let versions = query.query_map(params![id.assignment, id.person, id.file], |row| {
        Ok(Version {
            saved: row.get("saved")?,
            tab: row.get("tab")?,
            text: row.get("text")?,
        })
    })?;
    Ok(versions.collect::<Result<_, _>>()?)
}
