//! Which of the course's people each account of a platform is.

use crate::course::platform::{Accounts, Answer};
use crate::course::{Account, AccountNumber, Person, PersonNumber, Refusal};
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};
use sweepbox_basics::{Phrase, Words, say};

const SOMEONE_NEW: &str = "new";

#[derive(Template)]
#[template(path = "accounts.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    accounts: Accounts,
    /// The students, and then the staff.
    people: Vec<Person>,
    /// Of each of those.
    labels: HashMap<PersonNumber, String>,
    was_saved: bool,
}

/// Enough to tell namesakes apart.
fn label_of(person: &Person, words: &Words) -> String {
    let role = person.is_staff().then(|| person.role.phrase(words));
    let email = Some(person.email.clone()).filter(|email| *email != person.id);
    let parts = [
        shown_name(&person.name, words),
        role.unwrap_or_else(|| person.id.clone()),
        email.unwrap_or_default(),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

impl Page {
    fn label(&self, person: &Person) -> &str {
        self.labels.get(&person.number).map_or("", String::as_str)
    }

    /// With who it is now, if they are still in the course.
    fn label_of_account(&self, account: &Account) -> String {
        let own = format!("{} · {}", account.shown_name(), account.email);
        let own = own.trim_end_matches([' ', '·']);
        match account.person.and_then(|number| self.labels.get(&number)) {
            Some(person) if person != own => format!("{own} → {person}"),
            _ => own.into(),
        }
    }
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let (course, words) = (visit.course(), visit.words());
    let accounts = course.accounts()?;
    let people = [course.students()?, course.staff()?].concat();
    reply::page(&Page {
        frame: Frame::of(&visit),
        words,
        accounts,
        labels: HashMap::from_iter(people.iter().map(|one| (one.number, label_of(one, words)))),
        people,
        was_saved: query.was_saved(),
    })
}

/// As a form's list of people gives it.
fn answer_in(value: &str) -> Result<Answer, Refusal> {
    match value {
        SOMEONE_NEW => Ok(Answer::SomeoneNew),
        number => number
            .parse()
            .map(Answer::Is)
            .map_err(|_| Refusal::Malformed),
    }
}

/// Each field is named after the number of an account. An empty one leaves it for later.
pub async fn answer(visit: Visit, Form(form): Form<BTreeMap<AccountNumber, String>>) -> Reply {
    let mut answers = BTreeMap::new();
    for (account, value) in form.iter().filter(|(_, value)| !value.is_empty()) {
        answers.insert(*account, answer_in(value)?);
    }
    visit.course().answer_questions(&answers, visit.act()?)?;
    reply::go_to("/platform/people?saved")
}

#[derive(Deserialize)]
pub struct Joining {
    account: AccountNumber,
    to: String,
}

pub async fn join(visit: Visit, Form(form): Form<Joining>) -> Reply {
    visit
        .course()
        .reassign_account(form.account, answer_in(&form.to)?, visit.act()?)?;
    reply::go_to("/platform/people?saved")
}
