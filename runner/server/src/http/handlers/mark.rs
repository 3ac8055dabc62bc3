//! A student's mark and feedback, once they are published.

use crate::http::frame::Frame;
use crate::http::reply::{self, Reply};
use crate::http::visit::Visit;
use askama::Template;
use sweepbox_basics::{Words, say};

#[derive(Template)]
#[template(path = "mark.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    is_published: bool,
    has_page: bool,
    has_handed_in: bool,
}

pub async fn page(visit: Visit) -> Reply {
    let course = visit.course();
    reply::page(&Page {
        frame: Frame::of(&visit),
        words: visit.words(),
        is_published: course.published_grading(&visit.assignment)?.is_some(),
        has_handed_in: visit.party()?.counting.is_some(),
        has_page: course
            .published_mark(&visit.assignment, visit.person()?)?
            .is_some(),
    })
}

pub async fn feedback(visit: Visit) -> Reply {
    let language = visit.words().language();
    reply::document(
        visit
            .course()
            .published_page(&visit.assignment, visit.person()?, language)?,
    )
}
