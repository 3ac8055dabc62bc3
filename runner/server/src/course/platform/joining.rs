//! Saying which student of the roster an account is. Only the instructor does: people can change
//! their own email on a platform, and names repeat.

use super::candidates::{Question, questions};
use super::newcomers;
use crate::course::database::accounts::{self, Account, AccountNumber};
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::people::{self, Person, PersonNumber, Role};
use crate::course::database::{contexts, errands, memberships, sessions};
use crate::course::deed::Deed;
use crate::course::refusal::Refusal;
use crate::course::state::Course;
use rusqlite::Connection;
use std::collections::{BTreeMap, HashSet};
use sweepbox_basics::Result;
use sweepbox_basics::table::fold;

#[derive(Clone, Copy)]
pub enum Answer {
    Is(PersonNumber),
    SomeoneNew,
}

/// How the roster and the platforms' accounts stand to each other.
pub struct Accounts {
    /// In name order, as are the rest.
    pub questions: Vec<Question>,
    pub all: Vec<Account>,
    /// Students whose marks can go to no gradebook.
    pub without_account: Vec<Person>,
    /// Students whom no accepted course lists any more.
    pub left: Vec<Person>,
    pub count_listed: usize,
}

fn join(db: &Connection, account: &Account, person: PersonNumber, act: Act) -> anyhow::Result<()> {
    if people::with_number(db, person)?.role == Role::Former {
        return Err(Refusal::NotFound.into());
    }
    newcomers::move_account(db, account, Some(person))?;
    log::add(
        db,
        act,
        Subject::course().about(person),
        Deed::JoinedAccount,
    )
}

/// The one that `person` has where `account` is.
fn rival_of(
    db: &Connection,
    account: &Account,
    person: PersonNumber,
) -> anyhow::Result<Option<Account>> {
    let mut theirs = accounts::of_person(db, person)?.into_iter();
    Ok(theirs.find(|other| other.issuer == account.issuer))
}

impl Course {
    pub fn count_waiting_accounts(&self) -> Result<usize> {
        Ok(self.read(accounts::waiting)?.len())
    }

    pub fn accounts(&self) -> Result<Accounts> {
        self.read(|db| {
            let mut listed = HashSet::new();
            for context in contexts::accepted(db)? {
                let members = memberships::of_context(db, context.number)?.into_iter();
                let staying = members.filter(|member| !member.has_left);
                listed.extend(staying.filter_map(|member| member.account.person));
            }
            let mut all = accounts::all(db)?;
            all.sort_by_cached_key(|account| fold(&account.name));
            let known = HashSet::<_>::from_iter(all.iter().filter_map(|account| account.person));
            let students = people::students(db)?.into_iter();
            let (listed, others): (Vec<_>, Vec<_>) =
                students.partition(|student| listed.contains(&student.number));
            let others = others.into_iter();
            let (left, without_account) = others.partition(|one| known.contains(&one.number));
            Ok(Accounts {
                questions: questions(db)?,
                all,
                without_account,
                left,
                count_listed: listed.len(),
            })
        })
    }

    /// Of accounts that were waiting. It changes nothing that was settled otherwise meanwhile.
    pub fn answer_questions(
        &self,
        answers: &BTreeMap<AccountNumber, Answer>,
        act: Act,
    ) -> Result<()> {
        self.write(|db| {
            let before = people::count_students(db)?;
            for (&number, &answer) in answers {
                let account = accounts::with_number(db, number)?;
                match (account.person, answer) {
                    (None, Answer::SomeoneNew) => drop(newcomers::enrol(db, &account)?),
                    (None, Answer::Is(person)) if rival_of(db, &account, person)?.is_some() => {
                        let id = people::with_number(db, person)?.id;
                        return Err(Refusal::TwoAccountsOfOne { id }.into());
                    }
                    (None, Answer::Is(person)) => join(db, &account, person, act)?,
                    (Some(known), Answer::Is(person)) if known == person => {}
                    (Some(_), Answer::SomeoneNew) => {}
                    (Some(_), Answer::Is(_)) => return Err(Refusal::ChangedElsewhere.into()),
                }
            }
            people::refuse_if_too_many(db)?;
            let count = people::count_students(db)? - before;
            if count > 0 {
                log::add(db, act, Subject::course(), Deed::Enrolled { count })?;
            }
            errands::ask_for_marks(db, None)
        })
    }

    /// Whoever it was until now. An account that the person had there then waits for an answer.
    pub fn reassign_account(&self, number: AccountNumber, answer: Answer, act: Act) -> Result<()> {
        self.write(|db| {
            let account = accounts::with_number(db, number)?;
            match answer {
                Answer::Is(person) if account.person == Some(person) => return Ok(()),
                Answer::Is(person) => {
                    if let Some(rival) = rival_of(db, &account, person)? {
                        accounts::set_person(db, rival.number, None)?;
                        sessions::end_launched(db, person)?;
                    }
                    join(db, &account, person, act)?;
                }
                Answer::SomeoneNew => {
                    newcomers::move_account(db, &account, None)?;
                    newcomers::enrol(db, &account)?;
                    people::refuse_if_too_many(db)?;
                    log::add(db, act, Subject::course(), Deed::Enrolled { count: 1 })?;
                }
            }
            accounts::delete_those_nobody_needs(db)?;
            errands::ask_for_marks(db, None)
        })
    }

    /// That of someone who has only come by launching.
    pub fn account_of(&self, person: &Person) -> Result<Option<Account>> {
        Ok(self
            .read(|db| accounts::of_person(db, person.number))?
            .pop())
    }
}
