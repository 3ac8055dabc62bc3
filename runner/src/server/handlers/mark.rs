//! A student's mark and feedback, once they are published.

use crate::classroom::marks;
use crate::errors::Result;
use crate::reports::language::{Words, say};
use crate::server::frame::Frame;
use crate::server::reply;
use crate::server::visit::Visit;
use askama::Template;
use axum::response::Response;

#[derive(Template)]
#[template(path = "server/mark.html")]
struct Page {
    frame: Frame,
    words: &'static Words,
    is_published: bool,
    has_page: bool,
}

pub fn page(visit: &Visit) -> Result<Response> {
    let id = &visit.person()?.id;
    let db = &visit.room().db;
    reply::page(&Page {
        frame: Frame::of(visit),
        words: visit.words(),
        is_published: db.read(marks::is_any_published)?,
        has_page: db.read(|db| marks::is_published_for(db, id))?,
    })
}

pub fn feedback(visit: &Visit) -> Result<Response> {
    let id = &visit.person()?.id;
    let language = visit.words().language();
    reply::document(
        visit
            .room()
            .db
            .read(|db| marks::published_page(db, id, language))?,
    )
}
