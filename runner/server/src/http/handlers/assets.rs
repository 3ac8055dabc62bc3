//! The files that every page uses.

use crate::course::Refusal;
use crate::http::reply::Reply;
use crate::http::request::Path;
use crate::http::visit::Visit;
use axum::http::header;
use axum::response::{IntoResponse, Response};

const STYLE: [&str; 5] = [
    sweepbox_reports::html::STYLE,
    include_str!("../../../web/style.css"),
    include_str!("../../../web/marking.css"),
    include_str!("../../../web/projector.css"),
    include_str!("../../../web/stepper.css"),
];

/// They are small, and one kept from before an upgrade would not fit its page.
pub async fn own_file(Path(name): Path<String>) -> Reply {
    let contents = match name.as_str() {
        "style.css" => &STYLE.concat(),
        "live.js" => include_str!("../../../web/live.js"),
        "editor.js" => include_str!("../../../web/editor.js"),
        "page.js" => include_str!("../../../web/page.js"),
        "forms.js" => include_str!("../../../web/forms.js"),
        "ask.js" => include_str!("../../../web/ask.js"),
        "saver.js" => include_str!("../../../web/saver.js"),
        "versions.js" => include_str!("../../../web/versions.js"),
        "marking.js" => include_str!("../../../web/marking.js"),
        "text.js" => include_str!("../../../web/text.js"),
        "stepper.js" => include_str!("../../../web/stepper.js"),
        "pad.js" => include_str!("../../../web/pad.js"),
        "lti.js" => include_str!("../../../web/lti.js"),
        _ => return Err(Refusal::NotFound.into()),
    };
    Ok(static_file(&name, contents.into(), "no-cache"))
}

pub async fn editor_file(visit: Visit, Path(name): Path<String>) -> Reply {
    let editor = visit.site.editor.as_ref();
    let contents = editor.and_then(|files| files.get(&name));
    Ok(static_file(
        &name,
        contents.ok_or(Refusal::NotFound)?.clone(),
        "max-age=600",
    ))
}

fn static_file(name: &str, contents: Vec<u8>, caching: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "image/png",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, caching),
    ];
    (headers, contents).into_response()
}
