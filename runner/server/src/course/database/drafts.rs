//! What each student has in the editor.

use super::people::PersonNumber;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};

const MOST_BYTES: u64 = 128 << 10;

pub struct Draft {
    pub saved: Moment,
    /// Tells apart the pages that one student has open.
    pub tab: String,
    pub text: String,
}

/// What a page may replace, besides what it saved itself.
#[derive(Clone, Copy)]
pub enum Replacing {
    /// The draft that it was opened with, if there was one.
    WhatItLoaded {
        saved: Option<Moment>,
    },
    Anything,
}

pub fn save(
    db: &Connection,
    person: PersonNumber,
    file: &str,
    draft: &Draft,
    replacing: Replacing,
) -> Result<()> {
    refuse_if_too_long(&draft.text)?;
    let is_unseen = |kept: Draft| match replacing {
        Replacing::WhatItLoaded { saved } => kept.tab != draft.tab && saved != Some(kept.saved),
        Replacing::Anything => false,
    };
    if load(db, person, file)?.is_some_and(is_unseen) {
        return Err(Refusal::ChangedElsewhere.into());
    }
    db.execute(
        "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)",
        params![person, file, draft.saved, draft.tab, draft.text],
    )?;
    Ok(())
}

pub fn refuse_if_too_long(text: &str) -> Result<()> {
    if text.len() as u64 > MOST_BYTES {
        return Err(Refusal::too_large(MOST_BYTES).into());
    }
    Ok(())
}

pub fn load(db: &Connection, person: PersonNumber, file: &str) -> Result<Option<Draft>> {
    let query = "SELECT saved, tab, text FROM drafts WHERE person = ? AND file = ?";
    let draft = db.query_row(query, params![person, file], |row| {
        Ok(Draft {
            saved: row.get("saved")?,
            tab: row.get("tab")?,
            text: row.get("text")?,
        })
    });
    Ok(draft.optional()?)
}

/// The one that they last changed.
pub fn last_file(db: &Connection, person: PersonNumber) -> Result<Option<String>> {
    let query = "SELECT file FROM drafts WHERE person = ? ORDER BY saved DESC";
    Ok(db.query_row(query, [person], |row| row.get(0)).optional()?)
}
