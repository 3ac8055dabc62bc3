//! Which students of the roster an account may be.

use crate::course::database::accounts::{self, Account};
use crate::course::database::people::{self, Person, PersonNumber};
use crate::course::roster::Index;
use rusqlite::Connection;
use std::collections::{BTreeSet, HashMap, HashSet};
use sweepbox_basics::table::fold;

const MOST_CANDIDATES: usize = 10;

/// Who an account that is nobody yet may be.
pub struct Question {
    pub account: Account,
    /// Those with its email come first.
    pub candidates: Vec<Person>,
    /// The only student with its email, if no other account has that email too.
    pub by_email: Option<PersonNumber>,
}

/// Those of `students` whom `account` may be, the likeliest first.
pub fn candidates_for<'a>(account: &Account, students: &Index<'a>) -> Vec<&'a Person> {
    let mut found = students.with_email(&account.email).to_vec();
    for id in [&account.sourced_id, &account.email] {
        found.extend(students.with_id(id));
    }
    if !account.name.is_empty() {
        found.extend(students.with_name_like(&account.name));
    }
    let mut seen = HashSet::new();
    found.retain(|student| seen.insert(student.number));
    found.truncate(MOST_CANDIDATES);
    found
}

/// Whether `account` has their email or their id. A name is too weak a sign to act on.
pub fn points_to(account: &Account, student: &Person) -> bool {
    let pairs = [
        (&account.email, &student.email),
        (&account.email, &student.id),
        (&account.sourced_id, &student.id),
    ];
    pairs
        .iter()
        .any(|(given, own)| !given.is_empty() && given.to_lowercase() == own.to_lowercase())
}

pub fn questions(db: &Connection) -> anyhow::Result<Vec<Question>> {
    let waiting = accounts::waiting(db)?;
    let mut claims = HashMap::<_, usize>::new();
    for account in &waiting {
        *claims.entry(account.email.to_lowercase()).or_default() += 1;
    }
    let mut questions = Vec::new();
    for issuer in BTreeSet::from_iter(waiting.iter().map(|account| &account.issuer)) {
        let students = people::students_unknown_to(db, issuer)?;
        let students = Index::of(&students);
        for account in waiting.iter().filter(|one| one.issuer == *issuer) {
            let by_email = match students.with_email(&account.email) {
                [only] if claims[&account.email.to_lowercase()] == 1 => Some(only.number),
                _ => None,
            };
            let candidates = candidates_for(account, &students);
            questions.push(Question {
                account: account.clone(),
                candidates: candidates.into_iter().cloned().collect(),
                by_email,
            });
        }
    }
    questions.sort_by_cached_key(|question| fold(&question.account.name));
    Ok(questions)
}
