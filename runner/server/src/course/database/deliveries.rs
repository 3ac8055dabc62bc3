//! What is known of each cell of the gradebooks.

use super::accounts::AccountNumber;
use super::columns::ColumnNumber;
use crate::course::platform::{Delivery, Wanted};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::HashMap;

pub fn of_column(
    db: &Connection,
    column: ColumnNumber,
) -> Result<HashMap<AccountNumber, Delivery>> {
    let mut query =
        db.prepare_cached("SELECT account, json FROM deliveries WHERE column_number = ?")?;
    let all = query.query_and_then([column], |row| {
        Ok((
            row.get(0)?,
            serde_json::from_str(&row.get::<_, String>(1)?)?,
        ))
    })?;
    all.collect()
}

/// Returns the delivery as changed. The queue and the instructor both change these, so neither saves a copy
/// that it read earlier. Nothing is kept if its account or its column has gone meanwhile.
pub fn change(
    db: &Connection,
    column: ColumnNumber,
    account: AccountNumber,
    edit: impl FnOnce(&mut Delivery),
) -> Result<Delivery> {
    let mut query =
        db.prepare_cached("SELECT json FROM deliveries WHERE column_number = ? AND account = ?")?;
    let stored = query
        .query_row([column, account], |row| row.get::<_, String>(0))
        .optional()?;
    let stored = stored.as_deref().map(serde_json::from_str).transpose()?;
    let mut delivery = stored.unwrap_or_default();
    edit(&mut delivery);
    let mut save = db.prepare_cached(
        "INSERT INTO deliveries SELECT columns.number, accounts.number, ?3 FROM columns, accounts
         WHERE columns.number = ?1 AND accounts.number = ?2
         ON CONFLICT DO UPDATE SET json = ?3 WHERE json != ?3",
    )?;
    save.execute(params![column, account, serde_json::to_string(&delivery)?])?;
    Ok(delivery)
}

/// Whether that mark is still published, still that account's, and still for that column.
pub fn is_still_wanted(
    db: &Connection,
    column: ColumnNumber,
    account: AccountNumber,
    wanted: &Wanted,
) -> Result<bool> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM columns
         JOIN gradings ON gradings.assignment = columns.assignment
         JOIN memberships ON memberships.context = columns.context
         JOIN accounts ON accounts.number = memberships.account
         WHERE columns.number = ? AND accounts.number = ? AND person = ? AND gradings.number = ? AND is_published",
    )?;
    Ok(query.exists([column, account, wanted.owner.person, wanted.grading])?)
}
