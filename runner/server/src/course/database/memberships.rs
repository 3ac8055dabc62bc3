//! Which accounts are in each accepted course of a platform, and in which of its groups.

use super::accounts::{Account, AccountNumber};
use super::contexts::ContextNumber;
use anyhow::Result;
use rusqlite::{Connection, params};

pub struct Membership {
    pub account: Account,
    /// Whether the platform's roster no longer lists them.
    pub has_left: bool,
    /// Their ids. `None` until a launch has told them.
    pub groups: Option<Vec<String>>,
}

/// Returns whether it is new.
pub fn note(db: &Connection, context: ContextNumber, account: AccountNumber) -> Result<bool> {
    let mut back =
        db.prepare_cached("UPDATE memberships SET has_left = 0 WHERE context = ? AND account = ?")?;
    let is_new = back.execute([context, account])? == 0;
    if is_new {
        db.execute(
            "INSERT INTO memberships (context, account) VALUES (?, ?)",
            [context, account],
        )?;
    }
    Ok(is_new)
}

pub fn set_groups(
    db: &Connection,
    context: ContextNumber,
    account: AccountNumber,
    groups: &[String],
) -> Result<()> {
    db.execute(
        "UPDATE memberships SET groups = ? WHERE context = ? AND account = ?",
        params![serde_json::to_string(groups)?, context, account],
    )?;
    Ok(())
}

/// Until each is noted again.
pub fn all_leave(db: &Connection, context: ContextNumber) -> Result<()> {
    db.execute(
        "UPDATE memberships SET has_left = 1 WHERE context = ?",
        [context],
    )?;
    Ok(())
}

pub fn delete_all(db: &Connection, context: ContextNumber) -> Result<()> {
    db.execute("DELETE FROM memberships WHERE context = ?", [context])?;
    Ok(())
}

pub fn of_context(db: &Connection, context: ContextNumber) -> Result<Vec<Membership>> {
    all_where(db, "context = ?", context)
}

pub fn of_account(db: &Connection, account: AccountNumber) -> Result<Vec<Membership>> {
    all_where(db, "account = ?", account)
}

/// `condition` is one of our own, in SQL.
fn all_where(db: &Connection, condition: &str, value: i64) -> Result<Vec<Membership>> {
    let query =
        format!("SELECT * FROM memberships JOIN accounts ON account = number WHERE {condition}");
    let mut query = db.prepare_cached(&query)?;
    let all = query.query_and_then([value], |row| {
        let groups: Option<String> = row.get("groups")?;
        Ok(Membership {
            account: Account::of_row(row)?,
            has_left: row.get("has_left")?,
            groups: groups.as_deref().map(serde_json::from_str).transpose()?,
        })
    })?;
    all.collect()
}
