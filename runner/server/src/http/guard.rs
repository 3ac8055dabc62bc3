//! What every request goes through: who sent it, whether they may, and how much they may send.

use super::body::{self, Arrived};
use super::log;
use super::reply::{self, Failed};
use super::request;
use super::site::Site;
use super::visit::{INSTRUCTOR_COOKIE, Visit};
use crate::course::schedule::{self, Moment};
use crate::course::{Person, PersonNumber, Refusal, SESSION_LIFETIME};
use axum::body::{Body, HttpBody};
use axum::extract::{Query, Request};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde::Deserialize;
use std::sync::Arc;
use std::time::Instant;
use sweepbox_basics::{Error, Result};
use tokio::runtime::Handle;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit};

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anyone,
    /// A browser that a platform has sent. What it brings is signed, so no cookie speaks for it,
    /// and the answer may be shown in the platform's frame.
    FromAPlatform,
    SignedIn,
    Student,
    /// Instructors and assistants.
    Staff,
    Instructor,
}

/// What a route asks of a request, before its handler sees it.
#[derive(Clone)]
pub struct Gate {
    pub path: Arc<str>,
    /// Of the one that its path names, or else of the first.
    pub is_of_an_assignment: bool,
    pub access: Access,
    /// In bytes. It is 0 for a route that changes nothing.
    pub body_limit: u64,
}

/// A request's body, and what is held until that request is answered.
#[derive(Default)]
struct Entered {
    body: Option<Arrived>,
    _places: Vec<OwnedSemaphorePermit>,
    _turn: Option<OwnedMutexGuard<()>>,
}

/// What a page adds to the address of each request that it makes.
#[derive(Deserialize)]
struct Stamp {
    /// The one whom it shows.
    person: Option<PersonNumber>,
}

pub async fn answer(site: Arc<Site>, gate: Gate, request: Request, handler: Next) -> Response {
    let began = Instant::now();
    let (mut head, mut body) = request.into_parts();
    let method = head.method.clone();
    let mut visit = Visit {
        assignment: site.course.main_assignment(),
        is_in_assignment: false,
        is_only_for_staff: matches!(gate.access, Access::Staff | Access::Instructor),
        is_from_a_platform: gate.access == Access::FromAPlatform,
        language: None,
        site,
        path: head.uri.path().into(),
        headers: head.headers.clone(),
        visitor: None,
        now: schedule::now(),
    };
    let entered = match gate.access {
        Access::FromAPlatform => let_in_from_a_platform(&visit, &gate, &mut body).await,
        _ => let_in(&mut visit, &gate, &mut head, &mut body).await,
    };
    let handled = match entered {
        Ok(entered) => {
            head.extensions.insert(visit.clone());
            // Handlers wait for the disk, so they run on threads that may block.
            blocking(move || {
                let mut entered = entered;
                if let Some(arrived) = &mut entered.body {
                    body = arrived.read()?.into();
                }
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
    let response = handled.unwrap_or_else(|error| reply::error(&visit, &error));
    let response = reply::secured(&visit, noting_instructor(&visit, response));
    log::request(&method, &gate.path, &visit, &response, began);
    response
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::internal)?
}

/// A launch comes without the session's cookie, so this one tells it that there may be a session
/// which it must not replace unasked.
fn noting_instructor(visit: &Visit, response: Response) -> Response {
    let is_noted = visit.cookie(INSTRUCTOR_COOKIE).is_some();
    if !visit.is_instructor() || visit.is_of_the_api() || is_noted {
        return response;
    }
    let cookie = visit
        .site
        .cross_site_cookie(INSTRUCTOR_COOKIE, "yes", SESSION_LIFETIME);
    (AppendHeaders([(SET_COOKIE, cookie)]), response).into_response()
}

/// Its handler may wait for a platform, so only a few run at once, and pages keep their threads.
async fn let_in_from_a_platform(visit: &Visit, gate: &Gate, body: &mut Body) -> Result<Entered> {
    let body = body::take_in(body, gate.body_limit, &visit.course().folder.scratch()).await?;
    let place = Arc::clone(&visit.site.places_for_platforms).acquire_owned();
    Ok(Entered {
        body: Some(body),
        _places: vec![place.await.expect("it is never closed")],
        _turn: None,
    })
}

/// Finds the visitor, takes in all of `body`, and waits for their turn.
async fn let_in(
    visit: &mut Visit,
    gate: &Gate,
    head: &mut Parts,
    body: &mut Body,
) -> Result<Entered> {
    let token = visit.header("authorization").map(bearer_token);
    let session = visit.cookie(&visit.site.session_cookie).map(str::to_owned);
    let comes_with_cookie = token.is_none();
    if token.is_some() || session.is_some() {
        let course = Arc::clone(visit.course());
        let now = visit.now;
        let find = move || {
            let visitor = match token {
                Some(token) => course.person_with_token(&token)?,
                None => course.person_in_session(&session.unwrap_or_default(), now)?,
            };
            visitor
                .iter()
                .for_each(|person| course.note_coming_in(person));
            Ok(visitor)
        };
        visit.visitor = blocking(find).await?;
    }
    let stamp = Query::<Stamp>::try_from_uri(&head.uri).map_err(|_| Refusal::Malformed)?;
    // Another tab may have signed someone else in.
    if stamp
        .person
        .zip(visit.visitor.as_ref())
        .is_some_and(|(shown, now)| shown != now.number)
    {
        return Err(Refusal::PageOfAnother.into());
    }
    allow(gate.access, visit.visitor.as_ref())?;
    if gate.is_of_an_assignment {
        enter_assignment(visit, head).await?;
    }
    if gate.body_limit == 0 {
        return Ok(Entered::default());
    }

    // A browser sends its cookie whichever site's page asks it to.
    let is_stamped = stamp.person.is_some() || visit.is_of_the_api();
    if comes_with_cookie && !(is_stamped && is_from_our_pages(visit)) {
        return Err(Refusal::CrossSite.into());
    }
    let person = visit.person()?;
    if !person.is_instructor() {
        visit.site.count_change(person.number, visit.now)?;
    }
    if body.size_hint().lower() > body::room_for(gate.body_limit) {
        return Err(Refusal::too_large(gate.body_limit).into());
    }
    let sender = visit.site.lane_of(person.number);
    let place = sender
        .places
        .try_acquire_owned()
        .map_err(|_| Refusal::Busy)?;
    let body = body::take_in(body, gate.body_limit, &visit.course().folder.scratch()).await?;
    // An upload that is begun before the deadline may end after it. Our own waits do not count.
    visit.now += body.took.as_millis() as Moment;

    let turn = sender.turn.lock_owned().await;
    let kibibytes = if body.bytes > body::SMALL_BYTES {
        body.bytes.div_ceil(1024)
    } else {
        0
    };
    let room = Arc::clone(&visit.site.room_for_uploads).acquire_many_owned(kibibytes as u32);
    Ok(Entered {
        body: Some(body),
        _places: vec![place, room.await.expect("it is never closed")],
        _turn: Some(turn),
    })
}

/// One that is hidden from the visitor is not found, so they do not learn that it exists.
async fn enter_assignment(visit: &mut Visit, head: &mut Parts) -> Result<(), Refusal> {
    let blanks = request::blanks(head).await?;
    let named = blanks.iter().find(|blank| blank.name == "assignment");
    let assignment = match named {
        Some(blank) => visit
            .course()
            .assignment_with_id(&blank.value)
            .ok_or(Refusal::NotFound)?,
        None => Arc::clone(&visit.assignment),
    };
    if !visit.is_staff() && !assignment.settings().is_shown(visit.now) {
        return Err(Refusal::NotFound);
    }
    visit.enter(assignment);
    Ok(())
}

/// Empty if `header` is of another kind.
fn bearer_token(header: &str) -> String {
    match header.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim().into(),
        _ => String::new(),
    }
}

fn allow(access: Access, visitor: Option<&Person>) -> Result<(), Refusal> {
    match (access, visitor) {
        (Access::Anyone, _) => Ok(()),
        (_, None) => Err(Refusal::NotSignedIn),
        (Access::Student, Some(person)) if person.is_staff() => Err(Refusal::OnlyForStudents),
        (Access::Staff, Some(person)) if !person.is_staff() => Err(Refusal::OnlyForStaff),
        (Access::Instructor, Some(person)) if !person.is_instructor() => {
            Err(Refusal::OnlyForInstructor)
        }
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
