//! A line for each request, with nothing that could sign anyone in.

use super::visit::Visit;
use axum::http::Method;
use axum::response::Response;
use std::time::Instant;

/// `route` is the pattern that `visit` matched. No header and no query is logged.
pub fn request(method: &Method, route: &str, visit: &Visit, response: &Response, began: Instant) {
    tracing::info!(
        status = response.status().as_u16(),
        person = visit.visitor.as_ref().map(|person| person.number),
        ms = began.elapsed().as_millis(),
        "{method} {}",
        with_numbers(route, &visit.path),
    );
}

/// `route`, with those of its blanks that `path` fills with a number. Anything else in a
/// path may be a token, even one that was mistyped into no route at all, or a student's name.
/// A student's id is left out too, since erasing them cannot reach the log.
fn with_numbers(route: &str, path: &str) -> String {
    let steps = route.split('/').zip(path.split('/'));
    let shown = steps.map(|(blank, given)| {
        if given.parse::<u32>().is_ok() && blank != "{student}" {
            given
        } else {
            blank
        }
    });
    Vec::from_iter(shown).join("/")
}
