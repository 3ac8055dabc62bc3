//! The instructors and the assistants.

use super::links::{self, Key, WithKey};
use crate::course::{Correction, Person, PersonNumber, Role};
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::{AfterSaving, Form, Path, Query};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::{Phrase, Result, Words, say, secret};

#[derive(Template)]
#[template(path = "staff.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    rows: Vec<Row>,
    was_saved: bool,
    /// For the link of someone new.
    key: String,
}

struct Row {
    person: Person,
    is_own: bool,
    /// For a new link.
    key: String,
}

pub async fn page(visit: Visit, Query(query): Query<AfterSaving>) -> Reply {
    let own = visit.person()?.number;
    let row = |person: Person| {
        Ok(Row {
            is_own: person.number == own,
            key: secret()?,
            person,
        })
    };
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        rows: visit
            .course()
            .staff()?
            .into_iter()
            .map(row)
            .collect::<Result<_>>()?,
        was_saved: query.was_saved(),
        key: secret()?,
    })
}

#[derive(Deserialize)]
pub struct NewStaff {
    name: String,
    role: Role,
    key: Key,
}

pub async fn add(visit: Visit, Form(form): Form<NewStaff>) -> Reply {
    visit
        .course()
        .add_to_staff(&form.name, form.role, &form.key.0, visit.act()?)?;
    links::go_to_page(&visit, &form.key)
}

pub async fn change(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<Correction>,
) -> Reply {
    let course = visit.course();
    course.correct(&course.one_of_staff(number)?, &form, visit.act()?)?;
    reply::go_to("/staff?saved")
}

pub async fn reissue(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<WithKey>,
) -> Reply {
    links::reissue_to(&visit, &[visit.course().one_of_staff(number)?], &form.key)
}
