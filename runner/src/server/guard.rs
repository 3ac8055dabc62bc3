//! What every request goes through: who sent it, whether they may, and how much they may send.

use super::body::{self, Form};
use super::reply;
use super::site::Site;
use super::visit::Visit;
use crate::classroom::people::{self, Person};
use crate::classroom::{schedule, sessions};
use crate::errors::{Failure, Refusal, Result};
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequestParts, RawPathParams, Request};
use axum::http::Method;
use axum::response::Response;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit};
use tokio::time::timeout;

/// A body no larger needs no room set aside for it.
const SMALL_BODY: u64 = 64 << 10;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anyone,
    SignedIn,
    Student,
    Instructor,
}

pub type Handler = fn(&Visit) -> Result<Response>;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    /// In bytes.
    pub body_limit: u64,
    pub handler: Handler,
}

/// Held until the request is answered.
struct Sending {
    _turn: OwnedMutexGuard<()>,
    _room: OwnedSemaphorePermit,
}

pub async fn answer(site: Arc<Site>, route: &'static Route, request: Request) -> Response {
    let (mut request, mut body) = request.into_parts();
    let parameters = RawPathParams::from_request_parts(&mut request, &()).await;
    let parameter = parameters
        .iter()
        .flatten()
        .next()
        .map(|(_, value)| value.to_owned());
    let mut visit = Visit {
        site,
        request,
        parameter: parameter.unwrap_or_default(),
        visitor: None,
        form: Form::default(),
        now: schedule::now(),
    };
    let sending = match let_in(&mut visit, route, &mut body).await {
        Ok(sending) => sending,
        Err(error) => {
            body::discard(body).await;
            return reply::secured(reply::error(&visit, &error));
        }
    };
    let handled = blocking(move || {
        let _sending = sending;
        Ok((route.handler)(&visit).unwrap_or_else(|error| reply::error(&visit, &error)))
    });
    reply::secured(
        handled
            .await
            .unwrap_or_else(|error| reply::error_as_json(&error)),
    )
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Failure::internal)?
}

/// Finds the visitor, and reads their form.
async fn let_in(visit: &mut Visit, route: &Route, body: &mut Body) -> Result<Option<Sending>> {
    let token = visit.header("authorization").map(bearer_token);
    let session = visit.cookie(&visit.site.session_cookie).map(str::to_owned);
    let comes_with_cookie = token.is_none();
    if token.is_some() || session.is_some() {
        let room = Arc::clone(visit.room());
        let now = visit.now;
        let find = move |db: &_| match token {
            Some(token) => people::with_token(db, &token),
            None => sessions::owner(db, &session.unwrap_or_default(), now),
        };
        visit.visitor = blocking(move || room.db.read(find)).await?;
    }
    allow(route.access, visit.visitor.as_ref())?;
    if route.method != Method::POST {
        return Ok(None);
    }

    // A browser sends its cookie whichever site's page asks it to.
    if comes_with_cookie && !is_from_our_pages(visit) {
        return Err(Refusal::CrossSite.into());
    }
    let person = visit.person()?;
    if !person.is_instructor() {
        visit.site.count_change(person.number, visit.now)?;
    }
    let limit = route.body_limit;
    let size = body.size_hint().exact().unwrap_or(body::room_for(limit));
    if size > body::room_for(limit) {
        return Err(Refusal::TooLarge { limit }.into());
    }
    let sending = timeout(LONGEST_WAIT, wait_to_send(&visit.site, person, size));
    let sending = sending.await.map_err(|_| Refusal::Busy)?;
    let bytes = body::read(body, limit).await?;
    // Otherwise an upload that is begun before the deadline could be finished after it.
    visit.now = schedule::now();
    visit.form = body::parse(&visit.request, bytes).await?;
    Ok(Some(sending))
}

/// Empty if `header` is of another kind.
fn bearer_token(header: &str) -> String {
    match header.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim().into(),
        _ => String::new(),
    }
}

fn allow(access: Access, visitor: Option<&Person>) -> Result<(), Refusal> {
    match (access, visitor.map(Person::is_instructor)) {
        (Access::Anyone, _) => Ok(()),
        (_, None) => Err(Refusal::NotSignedIn),
        (Access::Student, Some(true)) => Err(Refusal::OnlyForStudents),
        (Access::Instructor, Some(false)) => Err(Refusal::OnlyForInstructor),
        _ => Ok(()),
    }
}

/// Browsers send `Sec-Fetch-Site` only over TLS or to this machine, and `Origin` everywhere.
fn is_from_our_pages(visit: &Visit) -> bool {
    if let Some(site) = visit.header("sec-fetch-site") {
        return site == "same-origin";
    }
    visit.header("origin").is_some_and(|origin| {
        let host = origin.split_once("://").map(|(_, host)| host);
        origin == visit.site.url || (host.is_some() && host == visit.header("host"))
    })
}

async fn wait_to_send(site: &Site, person: &Person, size: u64) -> Sending {
    let turn = site.turn_of(person.number).lock_owned().await;
    let kibibytes = if size > SMALL_BODY {
        size.div_ceil(1024)
    } else {
        0
    };
    let room = Arc::clone(&site.room_for_uploads).acquire_many_owned(kibibytes as u32);
    Sending {
        _turn: turn,
        _room: room.await.expect("it is never closed"),
    }
}
