//! Signing in and out, the choice of language, and the files that every page uses.

use crate::course::{Refusal, SESSION_LIFETIME};
use crate::http::reply::{self, Reply};
use crate::http::request::Path;
use crate::http::visit::{LANGUAGE_COOKIE, Visit};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use sweepbox_basics::Language;

const STYLE: [&str; 2] = [
    sweepbox_reports::html::STYLE,
    include_str!("../../../web/style.css"),
];

/// It always leads away, so the token is in no page's address.
pub async fn join(visit: Visit, Path(token): Path<String>) -> Reply {
    let Some(person) = visit.course().person_with_token(&token)? else {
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
    let key = visit.course().begin_session(&person, visit.now)?;
    let site = &visit.site;
    reply::with_cookie(
        reply::go_to("/")?,
        site.cookie(&site.session_cookie, &key, SESSION_LIFETIME),
    )
}

pub async fn switch(visit: Visit) -> Reply {
    visit.person()?;
    Err(Refusal::SignedInAsAnother.into())
}

pub async fn leave(visit: Visit) -> Reply {
    let site = &visit.site;
    if let Some(key) = visit.cookie(&site.session_cookie) {
        site.course.end_session(key)?;
    }
    reply::with_cookie(reply::go_to("/")?, site.cookie(&site.session_cookie, "", 0))
}

pub async fn home(visit: Visit) -> Reply {
    reply::go_to(if visit.person()?.is_instructor() {
        "/course"
    } else {
        "/assignment"
    })
}

pub async fn choose_language(visit: Visit, Path(code): Path<String>) -> Reply {
    let language: Language = code.parse().map_err(|_| Refusal::NotFound)?;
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
        .cookie(LANGUAGE_COOKIE, &language.to_string(), SESSION_LIFETIME);
    reply::with_cookie(reply::go_to(if is_ours { path } else { "/" })?, cookie)
}

pub async fn own_file(Path(name): Path<String>) -> Reply {
    let contents = match name.as_str() {
        "style.css" => &STYLE.concat(),
        "live.js" => include_str!("../../../web/live.js"),
        "editor.js" => include_str!("../../../web/editor.js"),
        "pad.js" => include_str!("../../../web/pad.js"),
        _ => return Err(Refusal::NotFound.into()),
    };
    Ok(static_file(&name, contents.into()))
}

pub async fn editor_file(visit: Visit, Path(name): Path<String>) -> Reply {
    let editor = visit.site.editor.as_ref();
    let contents = editor.and_then(|files| files.get(&name));
    Ok(static_file(
        &name,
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
