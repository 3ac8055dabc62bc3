//! Erasing what platforms have said of a student, and keeping their rosters from saying it again.

use super::candidates::{Question, points_to, questions};
use crate::course::database::accounts;
use crate::course::database::erased::{Erased, Sign};
use crate::course::database::people::Person;
use crate::lti::Identity;
use anyhow::Result;
use rusqlite::Connection;

/// Their own go, and any that waits and can hardly be another's.
pub fn forget_accounts_of(db: &Connection, student: &Person) -> Result<()> {
    let erased = Erased::in_course(db)?;
    for text in [&student.email, &student.id] {
        erased.add(Sign::EmailOrId(text))?;
    }
    let is_theirs = |question: &Question| {
        points_to(&question.account, student)
            || matches!(&question.candidates[..], [only] if only.number == student.number)
    };
    let waiting = questions(db)?.into_iter().filter(is_theirs);
    let waiting = waiting.map(|question| question.account);
    for account in waiting.chain(accounts::of_person(db, student.number)?) {
        erased.add(Sign::Account {
            issuer: &account.issuer,
            sub: &account.sub,
        })?;
        accounts::delete(db, account.number)?;
    }
    Ok(())
}

pub(super) fn was_erased(erased: &Erased<'_>, issuer: &str, who: &Identity) -> Result<bool> {
    let texts = [&who.email, &who.sourced_id].into_iter().flatten();
    let sub = &who.sub;
    for sign in texts
        .map(|text| Sign::EmailOrId(text))
        .chain([Sign::Account { issuer, sub }])
    {
        if erased.has(sign)? {
            return Ok(true);
        }
    }
    Ok(false)
}
