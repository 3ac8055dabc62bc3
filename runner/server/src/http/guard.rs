//! What every request goes through: who sent it, whether they may, and how much they may send.

use super::reply::{self, Failed};
use super::site::Site;
use super::visit::Visit;
use super::{body, log};
use crate::course::{Person, Refusal, schedule};
use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use std::sync::Arc;
use std::time::{Duration, Instant};
use sweepbox_basics::{Error, Result};
use tokio::runtime::Handle;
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

/// What a route asks of a request, before its handler sees it.
#[derive(Clone, Copy)]
pub struct Gate {
    pub path: &'static str,
    pub access: Access,
    /// In bytes. It is 0 for a route that changes nothing.
    pub body_limit: u64,
}

/// Held until the request is answered.
struct Sending {
    _turn: OwnedMutexGuard<()>,
    _room: OwnedSemaphorePermit,
}

pub async fn answer(site: Arc<Site>, gate: Gate, request: Request, handler: Next) -> Response {
    let began = Instant::now();
    let (mut head, mut body) = request.into_parts();
    let method = head.method.clone();
    let mut visit = Visit {
        site,
        path: head.uri.path().into(),
        headers: head.headers.clone(),
        visitor: None,
        now: schedule::now(),
    };
    let handled = match let_in(&mut visit, gate, &mut body).await {
        Ok(sending) => {
            head.extensions.insert(visit.clone());
            // Handlers wait for the disk, so they run on threads that may block.
            blocking(move || {
                let _sending = sending;
                Failed::out_of(
                    Handle::current().block_on(handler.run(Request::from_parts(head, body))),
                )
            })
            .await
        }
        Err(error) => {
            body::discard(body).await;
            Err(error)
        }
    };
    let response = reply::secured(handled.unwrap_or_else(|error| reply::error(&visit, &error)));
    log::request(&method, gate.path, &visit, &response, began);
    response
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::internal)?
}

/// Finds the visitor, and reads all of `body` into memory.
async fn let_in(visit: &mut Visit, gate: Gate, body: &mut Body) -> Result<Option<Sending>> {
    let token = visit.header("authorization").map(bearer_token);
    let session = visit.cookie(&visit.site.session_cookie).map(str::to_owned);
    let comes_with_cookie = token.is_none();
    if token.is_some() || session.is_some() {
        let course = Arc::clone(visit.course());
        let now = visit.now;
        let find = move || match token {
            Some(token) => course.person_with_token(&token),
            None => course.person_in_session(&session.unwrap_or_default(), now),
        };
        visit.visitor = blocking(find).await?;
    }
    allow(gate.access, visit.visitor.as_ref())?;
    if gate.body_limit == 0 {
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
    let limit = gate.body_limit;
    let size = body.size_hint().exact().unwrap_or(body::room_for(limit));
    if size > body::room_for(limit) {
        return Err(Refusal::too_large(limit).into());
    }
    let sending = timeout(LONGEST_WAIT, wait_to_send(&visit.site, person, size));
    let sending = sending.await.map_err(|_| Refusal::Busy)?;
    *body = body::read(body, limit).await?.into();
    // Otherwise an upload that is begun before the deadline could be finished after it.
    visit.now = schedule::now();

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
