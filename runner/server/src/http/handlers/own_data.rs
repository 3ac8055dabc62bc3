//! What the course keeps of a person, and downloading it.

use crate::course::{Person, PersonNumber};
use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::request::Path;
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Phrase, Words, say};

#[derive(Template)]
#[template(path = "me.html")]
struct Page<'a> {
    frame: Frame,
    words: &'static Words,
    person: &'a Person,
}

pub async fn page(visit: Visit) -> Reply {
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        person: visit.person()?,
    })
}

fn data_of(person: &Person, visit: &Visit) -> Reply {
    let file = visit.course().data_of(person, visit.words(), visit.now)?;
    reply::download_file("data.zip", file)
}

pub async fn download(visit: Visit) -> Reply {
    let person = visit.person()?;
    visit.site.count_download(person.number, visit.now)?;
    data_of(person, &visit)
}

pub async fn download_of_student(visit: Visit, Path(number): Path<PersonNumber>) -> Reply {
    data_of(&visit.course().student(number)?, &visit)
}
