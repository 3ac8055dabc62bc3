//! The course's assignments, and what is set for each.

use super::submissions;
use crate::course::refusal::Refusal;
use crate::course::schedule::{Moment, Schedule};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use sweepbox_basics::secret;
use sweepbox_engine::games::GameKind;

pub type AssignmentNumber = i64;

/// The id of the first. A route that names no assignment means this one.
pub const MAIN: &str = "main";

/// The database stores this.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// Empty leaves it to the game.
    #[serde(default)]
    pub title: String,
    pub schedule: Schedule,
    /// Whether students cannot see it, whatever its dates.
    #[serde(default)]
    pub is_hidden: bool,
    /// How many of a party's submissions play the leaderboard's matches, in any 24 hours.
    pub scored_a_day: u32,
    pub shows_names: bool,
    pub leaderboard_seed: String,
    /// That of the last grading that was finished.
    pub final_seed: Option<String>,
}

pub struct Stored {
    pub number: AssignmentNumber,
    pub id: String,
    pub settings: Settings,
    /// The last sound one. Database 1 lacks it.
    pub rubric: Option<String>,
    /// The custom game that it names, packed.
    pub game: Option<Vec<u8>>,
}

impl Settings {
    pub fn new() -> sweepbox_basics::Result<Self> {
        Ok(Self {
            title: String::new(),
            schedule: Schedule::default(),
            is_hidden: false,
            scored_a_day: 10,
            shows_names: false,
            leaderboard_seed: secret()?,
            final_seed: None,
        })
    }

    /// With new seeds and no dates. It is hidden, since it is not yet ready for its class.
    pub fn for_a_copy(&self) -> sweepbox_basics::Result<Self> {
        Ok(Self {
            title: self.title.clone(),
            schedule: self.schedule.without_dates(),
            is_hidden: true,
            scored_a_day: self.scored_a_day,
            ..Self::new()?
        })
    }

    /// To students.
    pub fn is_shown(&self, now: Moment) -> bool {
        !self.is_hidden && self.schedule.opens.is_none_or(|opens| opens <= now)
    }
}

/// The oldest first.
pub fn all(db: &Connection) -> Result<Vec<Stored>> {
    let mut query = db.prepare("SELECT * FROM assignments ORDER BY number")?;
    let all = query.query_and_then([], |row| {
        Ok(Stored {
            number: row.get("number")?,
            id: row.get("id")?,
            settings: serde_json::from_str(&row.get::<_, String>("settings")?)?,
            rubric: row.get("rubric")?,
            game: row.get("game")?,
        })
    })?;
    all.collect()
}

pub fn add(db: &Connection, id: &str, settings: Settings) -> Result<Stored> {
    db.execute(
        "INSERT INTO assignments (id, settings) VALUES (?, ?)",
        params![id, serde_json::to_string(&settings)?],
    )?;
    Ok(Stored {
        number: db.last_insert_rowid(),
        id: id.into(),
        settings,
        rubric: None,
        game: None,
    })
}

pub fn settings(db: &Connection, assignment: AssignmentNumber) -> Result<Settings> {
    let mut query = db.prepare_cached("SELECT settings FROM assignments WHERE number = ?")?;
    let json = query.query_row([assignment], |row| row.get::<_, String>(0));
    Ok(serde_json::from_str(
        &json.optional()?.ok_or(Refusal::NotFound)?,
    )?)
}

pub fn save(db: &Connection, assignment: AssignmentNumber, settings: &Settings) -> Result<()> {
    db.execute(
        "UPDATE assignments SET settings = ? WHERE number = ?",
        params![serde_json::to_string(settings)?, assignment],
    )?;
    Ok(())
}

/// The last sound rubric, without its game's bytes.
pub struct KeptRubric {
    pub text: Option<String>,
    pub game_id: Option<String>,
}

pub fn rubric(db: &Connection, assignment: AssignmentNumber) -> Result<KeptRubric> {
    let query = "SELECT rubric, game_id FROM assignments WHERE number = ?";
    let kept = db.query_row(query, [assignment], |row| {
        Ok(KeptRubric {
            text: row.get(0)?,
            game_id: row.get(1)?,
        })
    });
    Ok(kept.optional()?.ok_or(Refusal::NotFound)?)
}

pub fn keep_rubric(
    db: &Connection,
    assignment: AssignmentNumber,
    text: &str,
    game: GameKind,
) -> Result<()> {
    let change = "UPDATE assignments SET rubric = ?, game_id = ?, game = ? WHERE number = ?";
    let packed = game.custom().map(|game| game.pack.to_bytes());
    db.execute(
        change,
        params![
            text,
            packed.is_some().then(|| game.id()),
            packed,
            assignment
        ],
    )?;
    Ok(())
}

/// Whether a student has handed in anything, or it was graded. A receipt is never taken back.
pub fn has_work(db: &Connection, assignment: AssignmentNumber) -> Result<bool> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM people JOIN authors ON person = number AND assignment = ?1 WHERE role = 'student'
         UNION ALL SELECT 1 FROM gradings WHERE assignment = ?1",
    )?;
    Ok(query.exists([assignment])?)
}

pub fn remove(db: &Connection, assignment: AssignmentNumber) -> Result<()> {
    if has_work(db, assignment)? {
        return Err(Refusal::HasSubmissions.into());
    }
    for tried_by_staff in submissions::ids_where(db, "assignment = ?", [assignment])? {
        submissions::delete(db, tried_by_staff)?;
    }
    db.execute("DELETE FROM assignments WHERE number = ?", [assignment])?;
    Ok(())
}
