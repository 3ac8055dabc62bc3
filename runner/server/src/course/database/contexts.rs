//! The platforms' courses that have launched. LTI calls each a context.

use crate::course::refusal::Refusal;
use crate::lti::{Launch, PlatformNumber};
use anyhow::Result;
use rusqlite::{Connection, Params, Row, params};

pub type ContextNumber = i64;

/// Any teacher of a platform can add to these, so the oldest are forgotten.
const MOST_NOT_ACCEPTED: u32 = 100;

#[derive(Clone)]
pub struct Context {
    pub number: ContextNumber,
    pub platform: PlatformNumber,
    /// The platform's own.
    pub id: String,
    pub title: String,
    pub is_accepted: bool,
    /// The last teacher who launched, until it is accepted.
    pub opened_by: Option<String>,
    pub roster_url: Option<String>,
    pub columns_url: Option<String>,
}

impl Context {
    fn of_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            platform: row.get("platform")?,
            id: row.get("id")?,
            title: row.get("title")?,
            is_accepted: row.get("is_accepted")?,
            opened_by: row.get("opened_by")?,
            roster_url: row.get("roster_url")?,
            columns_url: row.get("columns_url")?,
        })
    }
}

pub fn of_launch(
    db: &Connection,
    platform: PlatformNumber,
    launch: &Launch,
) -> Result<Option<Context>> {
    let key = params![platform, launch.deployment, launch.context.id];
    Ok(all_where(db, "platform = ? AND deployment = ? AND id = ?", key)?.pop())
}

/// That of `launch`, with what it tells. `teacher` is given if one launched it.
pub fn note(
    db: &Connection,
    platform: PlatformNumber,
    launch: &Launch,
    teacher: Option<&str>,
) -> Result<Context> {
    // An insert that is ignored would still use up a number, and the instructor reads those.
    let number = match of_launch(db, platform, launch)? {
        Some(known) => known.number,
        None => add(db, platform, launch)?,
    };
    db.execute(
        "UPDATE contexts SET title = ?, opened_by = iif(is_accepted, NULL, coalesce(?, opened_by)),
             roster_url = coalesce(?, roster_url), columns_url = coalesce(?, columns_url)
         WHERE number = ?",
        params![
            launch.context.title(),
            teacher,
            launch.roster_url,
            launch.columns_url,
            number
        ],
    )?;
    with_number(db, number)
}

fn add(db: &Connection, platform: PlatformNumber, launch: &Launch) -> Result<ContextNumber> {
    db.execute(
        "DELETE FROM contexts WHERE number IN
         (SELECT number FROM contexts WHERE NOT is_accepted ORDER BY number DESC LIMIT -1 OFFSET ?)",
        [MOST_NOT_ACCEPTED - 1],
    )?;
    db.execute(
        "INSERT INTO contexts (platform, deployment, id, title) VALUES (?, ?, ?, '')",
        params![platform, launch.deployment, launch.context.id],
    )?;
    Ok(db.last_insert_rowid())
}

pub fn set_accepted(db: &Connection, number: ContextNumber, is_accepted: bool) -> Result<()> {
    db.execute(
        "UPDATE contexts SET is_accepted = ?, opened_by = NULL WHERE number = ?",
        params![is_accepted, number],
    )?;
    Ok(())
}

pub fn with_number(db: &Connection, number: ContextNumber) -> Result<Context> {
    let found = all_where(db, "number = ?", [number])?.pop();
    Ok(found.ok_or(Refusal::NotFound)?)
}

pub fn all(db: &Connection) -> Result<Vec<Context>> {
    all_where(db, "true", [])
}

pub fn accepted(db: &Connection) -> Result<Vec<Context>> {
    all_where(db, "is_accepted", [])
}

/// The oldest first. `condition` is one of our own, in SQL.
fn all_where(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Context>> {
    let query = format!("SELECT * FROM contexts WHERE {condition} ORDER BY number");
    let mut query = db.prepare_cached(&query)?;
    let all = query.query_map(values, Context::of_row)?;
    Ok(all.collect::<Result<_, _>>()?)
}
