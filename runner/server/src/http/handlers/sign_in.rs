//! Signing in and out, and the choice of language and of view.

use crate::course::platform::Admission;
use crate::course::schedule::{DAY, MINUTE, Moment};
use crate::course::{
    AccountNumber, Assignment, LAUNCHED_SESSION_LIFETIME, Person, PersonNumber, Refusal,
    SESSION_LIFETIME,
};
use crate::http::frame::{self, Frame};
use crate::http::reply::{self, Reply};
use crate::http::request::{Path, Query};
use crate::http::visit::{AS_STUDENT_COOKIE, INSTRUCTOR_COOKIE, LANGUAGE_COOKIE, Visit, base_of};
use askama::Template;
use axum::http::Uri;
use serde::Deserialize;
use sweepbox_basics::{Language, Result, Words, say};

/// Holds the session of a link that was opened, until its visitor has said whom to go on as.
const OFFERED_COOKIE: &str = "sweepbox-offered";
/// Holds the session of a launch, until it is known whether an instructor is signed in.
const LAUNCHED_COOKIE: &str = "sweepbox-launched";
const OFFER_LIFETIME: Moment = 10 * MINUTE;

#[derive(Template)]
#[template(path = "switch.html")]
struct SwitchPage {
    frame: Frame,
    words: &'static Words,
    /// Whose link or launch it is.
    offered: String,
    was_launched: bool,
    /// Given if a teacher has launched, who is likely the instructor who is signed in.
    own: Option<OwnAccount>,
}

struct OwnAccount {
    account: AccountNumber,
    instructor: PersonNumber,
}

/// It always leads away, so the token is in no page's address.
pub async fn join(visit: Visit, Path(token): Path<String>) -> Reply {
    let Some(person) = visit.course().person_with_token(&token)? else {
        return Err(Refusal::DeadLink.into());
    };
    let visitor = visit.visitor.as_ref();
    if visitor.is_some_and(|visitor| visitor.number == person.number) {
        return reply::go_to("/");
    }
    let key = visit.course().begin_session(&person, &token, visit.now)?;
    // A classmate's page could send them here, to make them type into the wrong account.
    let was_sent = matches!(
        visit.header("sec-fetch-site"),
        Some("cross-site" | "same-site")
    );
    if visitor.is_some_and(|visitor| visitor.is_staff() || was_sent) {
        return offer(&visit, &key, "/switch");
    }
    replace_session(&visit, &key, SESSION_LIFETIME, "/")
}

pub fn after_launch(visit: &Visit, admission: &Admission, assignment: &Assignment) -> Reply {
    let Admission {
        person,
        session: key,
    } = admission;
    if visit.cookie(INSTRUCTOR_COOKIE).is_some() {
        let cookie = visit.site.cookie(LAUNCHED_COOKIE, key, OFFER_LIFETIME);
        return reply::with_cookie(reply::go_to(&format!("/enter/{}", assignment.id))?, cookie);
    }
    replace_session(
        visit,
        key,
        LAUNCHED_SESSION_LIFETIME,
        &landing_of(person, assignment),
    )
}

fn landing_of(person: &Person, assignment: &Assignment) -> String {
    base_of(assignment)
        + if person.is_staff() {
            "/course"
        } else {
            "/editor"
        }
}

/// The rest of a launch, now that it can be seen who is signed in. An instructor would otherwise
/// become the assistant whom only they can promote.
pub async fn enter(visit: Visit, Path(id): Path<String>) -> Reply {
    let key = visit.cookie(LAUNCHED_COOKIE).unwrap_or_default();
    let launched = visit.course().person_in_session(key, visit.now)?;
    let Some((person, assignment)) = launched.zip(visit.course().assignment_with_id(&id)) else {
        return reply::go_to("/");
    };
    let response = if visit.is_instructor() && visit.person()?.number != person.number {
        offer(&visit, key, "/switch?launched=yes")
    } else {
        replace_session(
            &visit,
            key,
            LAUNCHED_SESSION_LIFETIME,
            &landing_of(&person, &assignment),
        )
    };
    reply::with_cookie(response?, visit.site.cookie(LAUNCHED_COOKIE, "", 0))
}

fn offer(visit: &Visit, key: &str, page: &str) -> Reply {
    let cookie = visit.site.cookie(OFFERED_COOKIE, key, OFFER_LIFETIME);
    reply::with_cookie(reply::go_to(page)?, cookie)
}

fn replace_session(visit: &Visit, key: &str, lifetime: Moment, page: &str) -> Reply {
    let site = &visit.site;
    if let Some(old) = visit.cookie(&site.session_cookie).filter(|old| *old != key) {
        site.course.end_session(old);
    }
    let response = reply::with_cookie(
        reply::go_to(page)?,
        site.cookie(&site.session_cookie, key, lifetime),
    )?;
    reply::with_cookie(response, site.cookie(AS_STUDENT_COOKIE, "", 0))
}

fn offered(visit: &Visit) -> Result<Option<Person>> {
    let key = visit.cookie(OFFERED_COOKIE).unwrap_or_default();
    visit.course().person_in_session(key, visit.now)
}

#[derive(Deserialize)]
pub struct HowOffered {
    launched: Option<String>,
}

pub async fn ask_to_switch(visit: Visit, Query(query): Query<HowOffered>) -> Reply {
    let Some(person) = offered(&visit)? else {
        return reply::go_to("/");
    };
    let instructor = visit.person()?.number;
    let was_launched = query.launched.is_some() && visit.is_instructor();
    let account = visit.course().account_of(&person)?;
    let account = account.filter(|_| was_launched && person.is_staff());
    reply::page(&SwitchPage {
        was_launched,
        own: account.map(|account| OwnAccount {
            account: account.number,
            instructor,
        }),
        frame: Frame::of(&visit),
        words: visit.words(),
        offered: frame::shown_name(&person.name, visit.words()),
    })
}

pub async fn switch(visit: Visit) -> Reply {
    offered(&visit)?.ok_or(Refusal::DeadLink)?;
    let key = visit.cookie(OFFERED_COOKIE).unwrap_or_default();
    let response = replace_session(&visit, key, SESSION_LIFETIME, "/")?;
    reply::with_cookie(response, visit.site.cookie(OFFERED_COOKIE, "", 0))
}

pub async fn leave(visit: Visit) -> Reply {
    replace_session(&visit, "", 0, "/")
}

pub async fn home(visit: Visit) -> Reply {
    match &visit.assignments()[..] {
        [only] => reply::go_to(&(base_of(only) + visit.first_page())),
        _ => reply::go_to("/assignments"),
    }
}

/// Whether one of the staff sees the site as `student` or as `staff`.
pub async fn choose_side(visit: Visit, Path(side): Path<String>) -> Reply {
    let go_to = |page, lifetime| {
        let cookie = visit.site.cookie(AS_STUDENT_COOKIE, "yes", lifetime);
        reply::with_cookie(reply::go_to(&visit.at(page))?, cookie)
    };
    match &*side {
        "student" => go_to("/assignment", DAY),
        "staff" => go_to("/course", 0),
        _ => Err(Refusal::NotFound.into()),
    }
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
