//! The platforms on which this server is registered, its key, and what it gives out for one use.

use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::schedule::{DAY, Moment};
use crate::lti::{LtiRefusal, Platform, PlatformNumber};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use sweepbox_basics::sha256_hex;

pub const INVITATION_DAYS: i64 = 14;
const MOST: usize = 20;

pub struct Registered {
    pub number: PlatformNumber,
    pub platform: Platform,
}

pub fn key(db: &Connection) -> Result<Option<String>> {
    let query = "SELECT pem FROM tool_key";
    Ok(db.query_row(query, [], |row| row.get(0)).optional()?)
}

/// The oldest first.
pub fn all(db: &Connection) -> Result<Vec<Registered>> {
    let mut query = db.prepare_cached("SELECT number, json FROM platforms ORDER BY number")?;
    let all = query.query_and_then([], |row| {
        Ok(Registered {
            number: row.get(0)?,
            platform: serde_json::from_str(&row.get::<_, String>(1)?)?,
        })
    })?;
    all.collect()
}

pub fn with_number(db: &Connection, number: PlatformNumber) -> Result<Platform> {
    let found = all(db)?.into_iter().find(|one| one.number == number);
    Ok(found.ok_or(Refusal::NotFound)?.platform)
}

pub fn set_key(db: &Connection, pem: &str) -> Result<()> {
    db.execute("INSERT INTO tool_key VALUES (?)", [pem])?;
    Ok(())
}

/// Returns whether anything changed.
pub fn save(db: &Connection, number: PlatformNumber, platform: &Platform) -> Result<bool> {
    let changed = db.execute(
        "UPDATE platforms SET json = ?1 WHERE number = ?2 AND json != ?1",
        params![serde_json::to_string(platform)?, number],
    )?;
    Ok(changed > 0)
}

pub fn add(db: &Connection, platform: &Platform) -> Result<()> {
    if all(db)?.len() >= MOST {
        return Err(LtiRefusal::TooManyPlatforms { most: MOST }.into());
    }
    db.execute(
        "INSERT INTO platforms (json) VALUES (?)",
        [serde_json::to_string(platform)?],
    )?;
    Ok(())
}

/// With its courses.
pub fn remove(db: &Connection, number: PlatformNumber) -> Result<()> {
    db.execute("DELETE FROM platforms WHERE number = ?", [number])?;
    Ok(())
}

/// Its `token` is kept only as a hash. Returns whether it is new.
pub fn invite(db: &Connection, token: &str, by: PersonNumber, now: Moment) -> Result<bool> {
    let added = db.execute(
        "INSERT OR IGNORE INTO invitations VALUES (?, ?, ?)",
        params![sha256_hex(token), now, by],
    )?;
    Ok(added > 0)
}

/// `None` unless `token` is still good, and they are still an instructor.
pub fn inviter(db: &Connection, token: &str, now: Moment) -> Result<Option<PersonNumber>> {
    let query = "SELECT made_by FROM invitations JOIN people ON made_by = number
                 WHERE hash = ? AND made > ? AND role = 'instructor'";
    let values = params![sha256_hex(token), now - INVITATION_DAYS * DAY];
    Ok(db.query_row(query, values, |row| row.get(0)).optional()?)
}

pub fn end_invitation(db: &Connection, token: &str) -> Result<()> {
    db.execute(
        "DELETE FROM invitations WHERE hash = ?",
        [sha256_hex(token)],
    )?;
    Ok(())
}

/// Each is kept for longer than the state that it came with is good.
pub fn use_nonce(db: &Connection, nonce: &str, now: Moment) -> Result<()> {
    db.execute("DELETE FROM nonces WHERE used < ?", [now - DAY])?;
    match db.execute(
        "INSERT OR IGNORE INTO nonces VALUES (?, ?)",
        params![nonce, now],
    )? {
        0 => Err(LtiRefusal::Nonce.into()),
        _ => Ok(()),
    }
}
