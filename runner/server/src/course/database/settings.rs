//! What is set for the whole course, apart from its rubric.

use crate::course::schedule::Schedule;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use sweepbox_basics::secret;

/// The database stores this.
#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub schedule: Schedule,
    /// How many of a student's submissions play the leaderboard's matches, in any 24 hours.
    pub scored_a_day: u32,
    pub shows_names: bool,
    /// Where the server was last reached.
    pub url: String,
    pub leaderboard_seed: String,
    /// That of the last grading that was finished.
    pub final_seed: Option<String>,
    /// The last sound one. Database 1 lacks it.
    #[serde(default)]
    pub rubric: Option<String>,
}

/// Those of a new course, if there are none yet.
pub fn load(db: &Connection) -> Result<Settings> {
    let mut query = db.prepare_cached("SELECT json FROM settings")?;
    match query
        .query_row([], |row| row.get::<_, String>(0))
        .optional()?
    {
        Some(json) => Ok(serde_json::from_str(&json)?),
        None => Ok(Settings {
            schedule: Schedule::default(),
            scored_a_day: 10,
            shows_names: false,
            url: String::new(),
            leaderboard_seed: secret()?,
            final_seed: None,
            rubric: None,
        }),
    }
}

/// Returns them as changed.
pub fn change(db: &Connection, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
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
