//! What a platform sends a browser to: registration, login, launch, and choosing an assignment.

use super::sign_in;
use crate::course::platform::{Admission, Verified};
use crate::course::schedule::{Moment, SECOND};
use crate::course::{Refusal, SESSION_LIFETIME};
use crate::http::reply::{self, Failed, Reply};
use crate::http::request::{Form, Path, Query};
use crate::http::visit::{LANGUAGE_COOKIE, Visit};
use crate::lti::deep_link::{Activity, Linker};
use crate::lti::launch::{LOGIN_SECONDS, Login, State};
use crate::lti::{DeepLinking, LtiRefusal};
use askama::Template;
use axum::http::StatusCode;
use serde::Deserialize;
use sweepbox_basics::{Result, Words, escape, say, secret};

/// Ties a login to the browser that began it. Its tabs share one.
const LOGIN_COOKIE: &str = "sweepbox-login";

#[derive(Template)]
#[template(path = "lti-note.html")]
struct NotePage {
    words: &'static Words,
    title: String,
    text: String,
    /// Whether the platform waits to be told that a registration is over.
    ends_registration: bool,
}

#[derive(Template)]
#[template(path = "lti-open.html")]
struct OpenPage<'a> {
    words: &'static Words,
    fields: Vec<(&'static str, &'a str)>,
}

#[derive(Template)]
#[template(path = "lti-choose.html")]
struct ChoosePage<'a> {
    words: &'static Words,
    return_url: &'a str,
    choices: Vec<Choice>,
}

struct Choice {
    title: String,
    is_shown: bool,
    highest_mark: f64,
    token: String,
}

pub async fn keys(visit: Visit) -> Reply {
    reply::json(StatusCode::OK, &visit.course().tool_key()?.key_set())
}

#[derive(Deserialize)]
pub struct Registration {
    openid_configuration: Option<String>,
    registration_token: Option<String>,
}

pub async fn register(
    visit: Visit,
    Path(invitation): Path<String>,
    Query(query): Query<Registration>,
) -> Reply {
    let words = visit.words();
    // An administrator has opened it by itself, or a scanner of mail has.
    let Some(configuration) = &query.openid_configuration else {
        visit.course().check_invitation(&invitation, visit.now)?;
        return reply::page(&NotePage {
            words,
            title: say!(words, "lti-paste-title"),
            text: say!(words, "lti-paste-how"),
            ends_registration: false,
        });
    };
    let token = query.registration_token.as_deref();
    let token = token.filter(|token| !token.is_empty());
    visit
        .course()
        .register(&invitation, configuration, token, visit.now)?;
    reply::page(&NotePage {
        words,
        title: say!(words, "lti-registered-title"),
        text: say!(words, "lti-registered-how"),
        ends_registration: true,
    })
}

pub async fn login_by_query(visit: Visit, Query(login): Query<Login>) -> Reply {
    begin(&visit, &login)
}

pub async fn login_by_form(visit: Visit, Form(login): Form<Login>) -> Reply {
    begin(&visit, &login)
}

/// In a frame of another site, a browser may keep no cookie. So a launch goes on in a window.
/// Choosing an assignment must answer into its frame, and needs no cookie, since it signs nobody in.
fn begin(visit: &Visit, login: &Login) -> Reply {
    let course = visit.course();
    if matches!(visit.header("sec-fetch-dest"), Some("iframe" | "frame")) {
        if login.is_for_choosing(&course.tool()?) {
            return reply::go_to(&course.begin_login(login, None)?);
        }
        return reply::page(&OpenPage {
            words: visit.words(),
            fields: login.fields(),
        });
    }
    let known = visit.cookie(LOGIN_COOKIE).map(Into::into);
    let browser = known.map_or_else(secret, Ok)?;
    let response = reply::go_to(&course.begin_login(login, Some(&browser))?)?;
    let lifetime = LOGIN_SECONDS as Moment * SECOND;
    let cookie = visit
        .site
        .cross_site_cookie(LOGIN_COOKIE, &browser, lifetime);
    reply::with_cookie(response, cookie)
}

/// Moodle asks for this page when an activity is saved.
pub async fn explain(visit: Visit) -> Reply {
    let words = visit.words();
    reply::page(&NotePage {
        words,
        title: say!(words, "lti-direct-title"),
        text: say!(words, "lti-direct-how"),
        ends_registration: false,
    })
}

#[derive(Deserialize)]
pub struct Authorized {
    #[serde(default)]
    state: String,
    #[serde(default)]
    id_token: String,
    error: Option<String>,
}

pub async fn launch(mut visit: Visit, Form(form): Form<Authorized>) -> Reply {
    let course = visit.course();
    let state = State::read(&form.state, visit.cookie(LOGIN_COOKIE), &course.secret()?)?;
    if let Some(error) = &form.error {
        // Anyone can begin a login, so these words are cut to what a code could be.
        let error = escape::line(&escape::shorten(error, 30));
        return Err(LtiRefusal::NotAuthorized { error }.into());
    }
    let verified = course.verify_launch(&state, &form.id_token)?;
    visit.language.clone_from(&verified.launch.language);
    // The guard would answer without knowing that language.
    Ok(let_in(&visit, &verified).unwrap_or_else(|Failed(error)| reply::error(&visit, &error)))
}

fn let_in(visit: &Visit, verified: &Verified) -> Reply {
    let course = visit.course();
    let admission = course.admit(verified, visit.now)?;
    if let Some(request) = &verified.launch.deep_linking {
        return choose(visit, verified, request, &admission);
    }
    let assignment = course.assignment_of(&verified.launch)?;
    if !admission.person.is_staff() && !assignment.settings().is_shown(visit.now) {
        return Err(LtiRefusal::NotOpen.into());
    }
    let response = sign_in::after_launch(visit, &admission, &assignment)?;
    let Some(language) = &visit.language else {
        return Ok(response);
    };
    let cookie = visit
        .site
        .cookie(LANGUAGE_COOKIE, &language.to_string(), SESSION_LIFETIME);
    reply::with_cookie(response, cookie)
}

/// Each choice is signed already, so the page needs nothing more of the server.
fn choose(
    visit: &Visit,
    verified: &Verified,
    request: &DeepLinking,
    admission: &Admission,
) -> Reply {
    if !admission.person.is_staff() {
        return Err(Refusal::OnlyForStaff.into());
    }
    let (course, words) = (visit.course(), visit.words());
    let linker = Linker {
        tool: &course.tool()?,
        key: &course.tool_key()?,
        platform: &verified.platform,
        deployment: &verified.launch.deployment,
        request,
    };
    let choices = course.assignments().into_iter().map(|assignment| {
        let title = assignment.title(words);
        let highest_mark = assignment.rules().rubric.cap;
        Ok(Choice {
            token: linker.token_for(&Activity {
                id: &assignment.id,
                title: &title,
                highest_mark,
            })?,
            is_shown: assignment.settings().is_shown(visit.now),
            highest_mark,
            title,
        })
    });
    reply::page(&ChoosePage {
        words,
        return_url: &request.return_url,
        choices: choices.collect::<Result<_>>()?,
    })
}
