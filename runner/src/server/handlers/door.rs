//! Signing in and out, the choice of language, and the files that every page uses.

use crate::basics::language::Language;
use crate::classroom::{people, sessions};
use crate::errors::{Refusal, Result};
use crate::server::reply;
use crate::server::visit::{LANGUAGE_COOKIE, Visit};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

const STYLE: &str = concat!(
    include_str!("../../../web/page.css"),
    include_str!("../../../web/tables.css"),
    include_str!("../../../web/server/style.css")
);

/// It always leads away, so the token is in no page's address.
pub fn join(visit: &Visit) -> Result<Response> {
    let db = &visit.room().db;
    let Some(person) = db.read(|db| people::with_token(db, &visit.parameter))? else {
        return Err(Refusal::DeadLink.into());
    };
    match &visit.visitor {
        Some(visitor) if visitor.number == person.number => return reply::go_to("/"),
        // A classmate's page could send them here, to make them type into the wrong account.
        Some(_)
            if matches!(
                visit.header("sec-fetch-site"),
                Some("cross-site" | "same-site")
            ) =>
        {
            return reply::go_to("/switch");
        }
        _ => {}
    }
    let key = db.write(|db| sessions::begin(db, person.number, visit.now))?;
    let site = &visit.site;
    reply::with_cookie(
        reply::go_to("/")?,
        site.cookie(&site.session_cookie, &key, sessions::LIFETIME),
    )
}

pub fn switch(visit: &Visit) -> Result<Response> {
    visit.person()?;
    Err(Refusal::SignedInAsAnother.into())
}

pub fn leave(visit: &Visit) -> Result<Response> {
    let site = &visit.site;
    if let Some(key) = visit.cookie(&site.session_cookie) {
        site.room.db.write(|db| sessions::end(db, key))?;
    }
    reply::with_cookie(reply::go_to("/")?, site.cookie(&site.session_cookie, "", 0))
}

pub fn home(visit: &Visit) -> Result<Response> {
    reply::go_to(if visit.person()?.is_instructor() {
        "/course"
    } else {
        "/assignment"
    })
}

pub fn choose_language(visit: &Visit) -> Result<Response> {
    let language: Language = visit.parameter_as()?;
    let from = visit
        .header("referer")
        .and_then(|from| from.parse::<Uri>().ok());
    let path = from.as_ref().map_or("/", Uri::path);
    // A browser takes `//host` and `/\host` for another site.
    let is_ours = path
        .as_bytes()
        .get(1)
        .is_some_and(|byte| byte.is_ascii_lowercase());
    let cookie = visit
        .site
        .cookie(LANGUAGE_COOKIE, &language.to_string(), sessions::LIFETIME);
    reply::with_cookie(reply::go_to(if is_ours { path } else { "/" })?, cookie)
}

pub fn own_file(visit: &Visit) -> Result<Response> {
    let contents = match visit.parameter.as_str() {
        "style.css" => STYLE,
        "live.js" => include_str!("../../../web/server/live.js"),
        "editor.js" => include_str!("../../../web/server/editor.js"),
        "pad.js" => include_str!("../../../web/server/pad.js"),
        _ => return Err(Refusal::NotFound.into()),
    };
    Ok(static_file(&visit.parameter, contents.into()))
}

pub fn editor_file(visit: &Visit) -> Result<Response> {
    let editor = visit.site.editor.as_ref();
    let contents = editor.and_then(|files| files.get(&visit.parameter));
    Ok(static_file(
        &visit.parameter,
        contents.ok_or(Refusal::NotFound)?.clone(),
    ))
}

fn static_file(name: &str, contents: Vec<u8>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "image/png",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "max-age=600"),
    ];
    (headers, contents).into_response()
}
