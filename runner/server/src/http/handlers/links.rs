//! The students' personal links.

use crate::course::{Link, PersonNumber, Refusal, link};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::{Form, Path, Query, Ticked};
use crate::http::visit::Visit;
use askama::Template;
use serde::Deserialize;
use sweepbox_basics::table::CsvStyle;
use sweepbox_basics::{Words, escape, say};

/// A secret that one form was given. The links that it asks for are made from it.
#[derive(Deserialize)]
pub struct Key(pub String);

#[derive(Deserialize)]
pub struct WithKey {
    key: Key,
    #[serde(default)]
    confirm: Ticked,
}

#[derive(Template)]
#[template(path = "links.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    site_url: String,
    links: Vec<Link>,
}

impl Page {
    fn url_of(&self, one: &Link) -> String {
        link(&self.site_url, &one.token)
    }

    fn csv_address(&self) -> String {
        let row = |link: &Link| {
            let student = &link.student;
            let [id, name, email] =
                [&student.id, &student.name, &student.email].map(|text| escape::cell(text));
            vec![id, name, self.url_of(link), email]
        };
        let csv =
            CsvStyle::Commas.write(&["id", "name", "link", "email"], self.links.iter().map(row));
        format!("data:text/csv,{}", reply::percent_encoded(&csv))
    }
}

pub async fn page(visit: Visit, Query(query): Query<WithKey>) -> Reply {
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        site_url: visit.site.url.clone(),
        links: visit.course().links_of(&query.key.0)?,
    })
}

pub fn go_to_page(Key(key): &Key) -> Reply {
    reply::go_to(&format!(
        "/links?key={}",
        reply::percent_encoded(key.as_bytes())
    ))
}

pub async fn reissue(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<WithKey>,
) -> Reply {
    let course = visit.course();
    course.reissue_links(&[course.student(number)?], &form.key.0)?;
    go_to_page(&form.key)
}

pub async fn reissue_all(visit: Visit, Form(form): Form<WithKey>) -> Reply {
    if !form.confirm.0 {
        return Err(Refusal::NotConfirmed.into());
    }
    let course = visit.course();
    course.reissue_links(&course.students()?, &form.key.0)?;
    go_to_page(&form.key)
}
