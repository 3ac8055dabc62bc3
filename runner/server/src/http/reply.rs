//! Kinds of answer, and the headers that all of them have.

use super::frame::Frame;
use super::visit::Visit;
use crate::course::Refusal;
use crate::lti::{Fault, LtiRefusal};
use askama::Template;
use axum::Json;
use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use serde::Serialize;
use std::fs::File;
use sweepbox_basics::{Error, Explain, Explanation, FileMistake, IoContext, Result, Words, say};
use sweepbox_reports::html::with_code;
use tokio_util::io::ReaderStream;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// Canvas has a host for each school, and a login's form is led on through the platform's.
const POLICY_FOR_A_PLATFORM: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; form-action *; base-uri 'none'; frame-ancestors *";

/// What a handler returns.
pub type Reply = Result<Response, Failed>;

/// It travels inside a response as far as the guard, which knows who is to read it.
#[derive(Clone)]
pub struct Failed(pub Error);

impl Failed {
    pub fn out_of(mut response: Response) -> Result<Response> {
        let failed = response.extensions_mut().remove();
        failed.map_or(Ok(response), |Self(error)| Err(error))
    }
}

impl<E: Into<Error>> From<E> for Failed {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failed {
    fn into_response(self) -> Response {
        (axum::Extension(self), ()).into_response()
    }
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    frame: Frame,
    words: &'static Words,
    error: Explanation,
}

#[derive(Template)]
#[template(path = "lti-error.html")]
struct FramedErrorPage {
    words: &'static Words,
    error: Explanation,
}

pub fn secured(visit: &Visit, mut response: Response) -> Response {
    let policy = if visit.is_from_a_platform {
        POLICY_FOR_A_PLATFORM
    } else {
        POLICY
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}

pub fn page(template: &impl Template) -> Reply {
    Ok(Html(template.render().map_err(Error::internal)?).into_response())
}

/// A page that is shown again with the `error` of its form.
pub fn refused_page(template: &impl Template, error: &Error) -> Reply {
    Ok((status_of(error), page(template)?).into_response())
}

pub fn json(status: StatusCode, value: &impl Serialize) -> Reply {
    Ok((status, Json(value)).into_response())
}

pub fn go_to(path: &str) -> Reply {
    Ok(Redirect::to(path).into_response())
}

pub fn with_cookie(response: Response, cookie: String) -> Reply {
    Ok((AppendHeaders([(header::SET_COOKIE, cookie)]), response).into_response())
}

/// A page that was made to be opened as a file, and so has its own policy in its head.
pub fn document(html: String) -> Reply {
    let own = html.split_once("\"Content-Security-Policy\" content=\"");
    let own = own.and_then(|(_, rest)| rest.split('"').next());
    let policy = format!(
        "{}; form-action 'none'; base-uri 'none'; frame-ancestors 'self'",
        own.unwrap_or("default-src 'none'")
    );
    Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(html)).into_response())
}

/// The browser saves it, and never shows it, whatever it holds.
pub fn download(name: &str, contents: impl Into<Body>) -> Reply {
    let disposition = format!(
        "attachment; filename*=UTF-8''{}",
        percent_encoded(name.as_bytes())
    );
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".into()),
        (header::CONTENT_DISPOSITION, disposition),
    ];
    Ok((headers, contents.into()).into_response())
}

/// It is read as it is sent.
pub fn stream(file: File) -> Body {
    Body::from_stream(ReaderStream::new(tokio::fs::File::from_std(file)))
}

pub fn download_file(name: &str, file: File) -> Reply {
    let length = [(
        header::CONTENT_LENGTH,
        file.metadata().reading(name.as_ref())?.len(),
    )];
    Ok((length, download(name, stream(file))?).into_response())
}

pub fn percent_encoded(bytes: &[u8]) -> String {
    percent_encoding::percent_encode(bytes, percent_encoding::NON_ALPHANUMERIC).to_string()
}

fn status_of(error: &Error) -> StatusCode {
    use Refusal::*;
    if error.mistake::<Fault>().is_some() {
        return StatusCode::BAD_GATEWAY;
    }
    if let Some(refusal) = error.mistake() {
        return status_of_lti(refusal);
    }
    match error.mistake() {
        Some(NotSignedIn | DeadLink) => StatusCode::UNAUTHORIZED,
        Some(
            OnlyForInstructor | OnlyForStaff | OnlyForStudents | CommentOfAnother | CrossSite
            | PageOfAnother | Closed,
        ) => StatusCode::FORBIDDEN,
        Some(NotFound | NoFilesKept) => StatusCode::NOT_FOUND,
        Some(WrongMethod) => StatusCode::METHOD_NOT_ALLOWED,
        Some(TooSlow) => StatusCode::REQUEST_TIMEOUT,
        Some(TooLarge { .. } | TooManyFiles { .. } | OverQuota { .. }) => {
            StatusCode::PAYLOAD_TOO_LARGE
        }
        Some(TooOften { .. } | TooManyDownloads { .. } | AlreadyRunning) => {
            StatusCode::TOO_MANY_REQUESTS
        }
        Some(Busy | NotKept | Damaged { .. }) => StatusCode::SERVICE_UNAVAILABLE,
        Some(
            WorkChanged
            | SetAside
            | IdTaken { .. }
            | HasSubmissions
            | OwnAccess
            | EmailTaken { .. }
            | TwoAccountsOfOne { .. }
            | TeamsChangeWork { .. }
            | MarkedMeanwhile { .. }
            | ChangedElsewhere
            | NoCompiler
            | NothingToGrade
            | AlreadyGrading
            | NotGraded
            | NotConfirmed,
        ) => StatusCode::CONFLICT,
        _ if matches!(error, Error::BadInput(_)) => StatusCode::BAD_REQUEST,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}

fn status_of_lti(refusal: &LtiRefusal) -> StatusCode {
    use LtiRefusal::*;
    match refusal {
        DeadInvitation
        | NotAccepted { .. }
        | NoRole
        | StaffAsLearner
        | FormerStaff
        | AwaitsJoining
        | NotOpen => StatusCode::FORBIDDEN,
        UnknownAssignment { .. } => StatusCode::NOT_FOUND,
        NeedsTls | RegisteredAlready | IssuerInUse => StatusCode::CONFLICT,
        _ => StatusCode::BAD_REQUEST,
    }
}

fn error_as_json(error: &Error) -> Response {
    (status_of(error), Json(error.explain(Words::english()))).into_response()
}

fn error_page(visit: &Visit, failure: &Error) -> Reply {
    let words = visit.words();
    let error = failure.explain(words);
    if visit.is_from_a_platform {
        return refused_page(&FramedErrorPage { words, error }, failure);
    }
    let frame = Frame::of(visit);
    refused_page(
        &ErrorPage {
            frame,
            words,
            error,
        },
        failure,
    )
}

/// The API's errors are JSON in English. Those for a page's script are in the page's language.
pub fn error(visit: &Visit, error: &Error) -> Response {
    let not_kept = Error::from(Refusal::NotKept);
    let mut error = error;
    // A visitor has no say in the server's own files. Other bad input is only answered.
    let is_of_our_files = matches!(
        error.mistake(),
        Some(FileMistake::Unwritable { .. } | FileMistake::NoFolderToWriteIn { .. })
    );
    if error.is_of_the_machine() || is_of_our_files {
        visit.course().log(error);
        // It may name the machine's files, and only the instructor can act on it.
        if !visit.is_instructor() {
            error = &not_kept;
        }
    }
    let words = visit.words();
    let mut response = if visit.is_of_the_api() {
        error_as_json(error)
    } else if visit.header("accept") == Some("application/json") {
        (status_of(error), Json(error.explain(words))).into_response()
    } else {
        error_page(visit, error).unwrap_or_else(|Failed(failure)| error_as_json(&failure))
    };
    let (name, value) = match error.mistake() {
        Some(Refusal::TooOften { seconds }) => (header::RETRY_AFTER, (*seconds).into()),
        Some(Refusal::AlreadyRunning | Refusal::Busy) => (header::RETRY_AFTER, 2.into()),
        // So that its script can tell this from any other refusal.
        Some(Refusal::PageOfAnother) => (
            HeaderName::from_static("sweepbox-page-of-another"),
            1.into(),
        ),
        Some(Refusal::NotSignedIn | Refusal::DeadLink) => {
            (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))
        }
        _ => return response,
    };
    response.headers_mut().insert(name, value);
    response
}
