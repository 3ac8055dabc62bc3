//! Saying which student of the roster an account is. Only the instructor does: people can change
//! their own email on a platform, and names repeat.

use super::newcomers;
use crate::course::database::accounts::{self, Account, AccountNumber};
use crate::course::database::erased::{Erased, Sign};
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::people::{self, Person, PersonNumber, Role};
use crate::course::database::{contexts, errands, memberships, sessions};
use crate::course::deed::Deed;
use crate::course::refusal::Refusal;
use crate::course::roster::Names;
use crate::course::state::Course;
use rusqlite::Connection;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use sweepbox_basics::Result;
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

/// Finds, among students with no account, those whom an account may be.
pub(super) struct Candidates<'a> {
    names: Names<'a>,
    by_email: HashMap<String, Vec<&'a Person>>,
    by_id: HashMap<String, &'a Person>,
}

impl<'a> Candidates<'a> {
    pub fn among(students: &'a [Person]) -> Self {
        let mut by_email = HashMap::<_, Vec<_>>::new();
        for student in students.iter().filter(|one| !one.email.is_empty()) {
            by_email
                .entry(student.email.to_lowercase())
                .or_default()
                .push(student);
        }
        Self {
            names: Names::of(students),
            by_email,
            by_id: HashMap::from_iter(students.iter().map(|one| (one.id.to_lowercase(), one))),
        }
    }

    fn with_email_of(&self, account: &Account) -> &[&'a Person] {
        let found = self.by_email.get(&account.email.to_lowercase());
        found.map_or(&[], Vec::as_slice)
    }

    /// The likeliest first.
    pub fn of(&self, account: &Account) -> Vec<&'a Person> {
        let mut found = self.with_email_of(account).to_vec();
        found.extend(self.by_id.get(&account.sourced_id.to_lowercase()));
        if !account.name.is_empty() {
            found.extend(self.names.like(&account.name));
        }
        let mut seen = HashSet::new();
        found.retain(|student| seen.insert(student.number));
        found.truncate(MOST_CANDIDATES);
        found
    }
}

/// Whether a student with no account has its email. They then wait, and do not become a second
/// student. A name is too weak a reason to keep anyone out.
pub(super) fn is_on_the_roster(db: &Connection, account: &Account) -> anyhow::Result<bool> {
    let students = people::students_unknown_to(db, &account.issuer)?;
    let email = account.email.to_lowercase();
    Ok(!email.is_empty() && students.iter().any(|one| one.email.to_lowercase() == email))
}

fn questions(db: &Connection) -> anyhow::Result<Vec<Question>> {
    let waiting = accounts::waiting(db)?;
    let mut claims = HashMap::<_, usize>::new();
    for account in &waiting {
        *claims.entry(account.email.to_lowercase()).or_default() += 1;
    }
    let mut questions = Vec::new();
    for issuer in BTreeSet::from_iter(waiting.iter().map(|account| &account.issuer)) {
        let students = people::students_unknown_to(db, issuer)?;
        let candidates = Candidates::among(&students);
        for account in waiting.iter().filter(|one| one.issuer == *issuer) {
            let by_email = match candidates.with_email_of(account) {
                [only] if claims[&account.email.to_lowercase()] == 1 => Some(only.number),
                _ => None,
            };
            questions.push(Question {
                account: account.clone(),
                candidates: candidates.of(account).into_iter().cloned().collect(),
                by_email,
            });
        }
    }
    questions.sort_by_cached_key(|question| fold(&question.account.name));
    Ok(questions)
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

/// For a student who is being erased. Their own accounts go with their row, and any that waits
/// and may be theirs goes here.
pub fn forget_accounts_of(db: &Connection, student: &Person) -> anyhow::Result<()> {
    let erased = Erased::in_course(db)?;
    erased.add(Sign::Email(&student.email))?;
    let may_be_theirs = |question: &Question| {
        let mut candidates = question.candidates.iter().map(|one| one.number);
        candidates.any(|one| one == student.number)
            && question.by_email.is_none_or(|one| one == student.number)
    };
    let waiting = questions(db)?.into_iter().filter(may_be_theirs);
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

    /// Whoever it was until now. An account that `person` had there then waits for an answer.
    pub fn join_account(
        &self,
        number: AccountNumber,
        person: PersonNumber,
        act: Act,
    ) -> Result<()> {
        self.write(|db| {
            let account = accounts::with_number(db, number)?;
            if account.person == Some(person) {
                return Ok(());
            }
            if let Some(rival) = rival_of(db, &account, person)? {
                accounts::set_person(db, rival.number, None)?;
                sessions::end_launched(db, person)?;
            }
            join(db, &account, person, act)?;
            errands::ask_for_marks(db, None)
        })
    }
}
