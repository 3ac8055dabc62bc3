//! People's personal links.

use crate::course::{Link, Person, PersonNumber, link};
use crate::http::frame::{Frame, shown_name};
use crate::http::reply::{self, Reply};
use crate::http::request::{Confirmation, Form, Path, Query};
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
    pub key: Key,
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
    fn is_of_staff(&self) -> bool {
        self.links.iter().any(|link| link.person.is_staff())
    }

    fn url_of(&self, one: &Link) -> String {
        link(&self.site_url, &one.token)
    }

    fn csv_address(&self) -> String {
        let row = |link: &Link| {
            let student = &link.person;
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

pub fn go_to_page(visit: &Visit, Key(key): &Key) -> Reply {
    reply::go_to(&format!(
        "{}?key={}",
        visit.at("/links"),
        reply::percent_encoded(key.as_bytes())
    ))
}

pub fn reissue_to(visit: &Visit, people: &[Person], key: &Key) -> Reply {
    visit.course().reissue_links(people, &key.0, visit.act()?)?;
    go_to_page(visit, key)
}

pub async fn reissue(
    visit: Visit,
    Path(number): Path<PersonNumber>,
    Form(form): Form<WithKey>,
) -> Reply {
    reissue_to(&visit, &[visit.course().student(number)?], &form.key)
}

#[derive(Deserialize)]
pub struct ForEveryone {
    key: Key,
    #[serde(flatten)]
    confirmation: Confirmation,
}

pub async fn reissue_all(visit: Visit, Form(form): Form<ForEveryone>) -> Reply {
    form.confirmation.refuse_unless_given()?;
    reissue_to(&visit, &visit.course().students()?, &form.key)
}
