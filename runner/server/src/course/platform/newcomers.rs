//! Making one of the course's people out of a platform's account.

use crate::course::database::accounts::{self, Account};
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::people::{self, Person, PersonNumber, Role};
use crate::course::database::sessions;
use crate::course::deed::Deed;
use crate::course::roster::{Newcomer, checked_id, checked_name};
use crate::course::schedule::Moment;
use anyhow::Result;
use rusqlite::Connection;
use sweepbox_basics::secret;

impl Account {
    /// A platform may keep names and emails back.
    pub fn shown_name(&self) -> String {
        let mut names = [&self.name, &self.email].into_iter();
        let name = names.find_map(|name| checked_name(name).ok());
        name.unwrap_or_else(|| format!("#{}", self.number))
    }
}

/// Their link is one that nobody knows, until the instructor asks for another.
pub fn enrol(db: &Connection, account: &Account) -> Result<Person> {
    // A worksheet's rows are matched by it.
    let is_taken = people::with_email(db, &account.email)?.is_some();
    let newcomer = Newcomer {
        id: free_id(db, account)?,
        name: account.shown_name(),
        email: if is_taken { "" } else { &account.email }.into(),
    };
    let student = people::enrol(db, &newcomer, &secret()?)?;
    accounts::set_new_person(db, account.number, student.number)?;
    Ok(student)
}

/// Never their `sub`: in Moodle that is a small number, as a worksheet's ids are, and not the same one.
fn free_id(db: &Connection, account: &Account) -> Result<String> {
    let given = [&account.sourced_id, &account.email].map(|id| checked_id(id).ok());
    let made_up = (account.number..).map(|number| format!("lti-{number}"));
    for id in given.into_iter().flatten().chain(made_up) {
        if people::with_id(db, &id)?.is_none() {
            return Ok(id);
        }
    }
    unreachable!("the numbers are endless")
}

/// Moodle does not tell a professor from an assistant, so every teacher begins as the lesser.
pub fn add_assistant(db: &Connection, account: &Account, now: Moment) -> Result<Person> {
    let assistant = people::add_to_staff(db, &account.shown_name(), Role::Assistant, &secret()?)?;
    move_account(db, account, None)?;
    accounts::set_new_person(db, account.number, assistant.number)?;
    let act = Act {
        by: assistant.number,
        at: now,
    };
    log::add(db, act, Subject::course(), Deed::CameAsAssistant)?;
    Ok(assistant)
}

/// Whoever it was before is no longer signed in by it. They stay in the course with their work,
/// unless they were never more than this account.
pub fn move_account(db: &Connection, account: &Account, to: Option<PersonNumber>) -> Result<()> {
    let was_untouched = accounts::has_untouched_person(db, account.number)?;
    accounts::set_person(db, account.number, to)?;
    match account.person {
        Some(before) if was_untouched => remove_untouched(db, before),
        Some(before) => sessions::end_launched(db, before),
        None => Ok(()),
    }
}

/// All that the log has by an assistant who never came in is their arrival.
pub fn remove_untouched(db: &Connection, person: PersonNumber) -> Result<()> {
    log::delete_all_by(db, person)?;
    people::delete(db, person)
}
