//! What is set for the whole course.

use super::people::PersonNumber;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use sweepbox_basics::secret;

/// The database stores this.
#[derive(Serialize, Deserialize)]
pub struct CourseSettings {
    /// Where the server was last reached.
    pub url: String,
    /// Links, and the name of the sessions' cookie, are made from it.
    pub secret: String,
    /// Those whose erasure is begun, and not yet whole.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub erasing: BTreeSet<PersonNumber>,
}

/// Those of a new course, if there are none yet.
pub fn load(db: &Connection) -> Result<CourseSettings> {
    let mut query = db.prepare_cached("SELECT json FROM settings")?;
    match query
        .query_row([], |row| row.get::<_, String>(0))
        .optional()?
    {
        Some(json) => Ok(serde_json::from_str(&json)?),
        None => Ok(CourseSettings {
            url: String::new(),
            secret: secret()?,
            erasing: BTreeSet::new(),
        }),
    }
}

/// Returns the settings as changed.
pub fn change(db: &Connection, edit: impl FnOnce(&mut CourseSettings)) -> Result<CourseSettings> {
    let mut settings = load(db)?;
    edit(&mut settings);
    // With no change nothing is written, so a server starts even on a full disk.
    db.execute(
        "REPLACE INTO settings (rowid, json)
         SELECT 1, ?1 WHERE NOT EXISTS (SELECT 1 FROM settings WHERE json = ?1)",
        [serde_json::to_string(&settings)?],
    )?;
    Ok(settings)
}
