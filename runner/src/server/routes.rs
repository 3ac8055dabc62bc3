//! Every route, and who may use it.

use super::guard::Access::{self, Anyone, Instructor, SignedIn, Student};
use super::guard::{Handler, Route, answer};
use super::handlers::{
    api, assignment, course, door, editor, grading, history, leaderboard, mark, roster, submission,
};
use super::site::Site;
use crate::classroom::submissions::MOST_BYTES;
use crate::errors::Refusal;
use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::Method;
use axum::routing::{MethodFilter, on};
use std::sync::Arc;

/// Enough for the editor's longest text, as a form encodes it.
const FORM_BYTES: u64 = 512 << 10;

static ROUTES: &[Route] = &[
    get("/api/health", Anyone, api::health),
    post("/api/students", Instructor, api::enrol),
    upload("/api/submissions", Student, api::submit),
    get("/api/submissions/{id}", SignedIn, api::submission),
    get("/api/leaderboard", SignedIn, api::leaderboard),
    get("/api/export", Instructor, api::export),
    get("/join/{token}", Anyone, door::join),
    get("/static/{file}", Anyone, door::own_file),
    get("/static/editor/{file}", Anyone, door::editor_file),
    get("/language/{code}", Anyone, door::choose_language),
    get("/switch", SignedIn, door::switch),
    post("/leave", SignedIn, door::leave),
    get("/", SignedIn, door::home),
    get("/assignment", SignedIn, assignment::page),
    get("/rubric.toml", SignedIn, assignment::rubric_file),
    get("/public/{number}", SignedIn, assignment::public_file),
    get("/leaderboard", SignedIn, leaderboard::page),
    get("/submissions/{id}", SignedIn, submission::page),
    get(
        "/submissions/{id}/match",
        SignedIn,
        submission::public_match,
    ),
    get("/submissions/{id}/file", SignedIn, submission::file),
    get("/editor", Student, editor::page),
    post("/draft", Student, editor::save_draft),
    post("/run", Student, editor::start_run),
    get("/run", Student, editor::run_state),
    get("/run/match", Student, editor::run_match),
    get("/submissions", Student, history::page),
    upload("/submissions", Student, history::submit),
    post("/choice", Student, history::choose),
    get("/mark", Student, mark::page),
    get("/mark/page", Student, mark::feedback),
    get("/course", Instructor, course::page),
    post("/course", Instructor, course::save),
    post("/course/close", Instructor, course::close),
    get("/rubric", Instructor, course::rubric_page),
    post("/rubric", Instructor, course::save_rubric),
    get("/students", Instructor, roster::page),
    upload("/students", Instructor, roster::enrol),
    post("/links", Instructor, roster::reissue_all),
    get("/students/{number}", Instructor, roster::student),
    post("/students/{number}/link", Instructor, roster::reissue),
    post("/students/{number}/extension", Instructor, roster::extend),
    post("/students/{number}/remove", Instructor, roster::remove),
    post(
        "/students/{number}/adjustments",
        Instructor,
        grading::adjust,
    ),
    get("/grading", Instructor, grading::page),
    upload("/grading", Instructor, grading::start),
    post("/grading/publish", Instructor, grading::publish),
    post("/grading/withdraw", Instructor, grading::withdraw),
    get("/grading/bundle", Instructor, grading::bundle),
    get("/grading/files/{*path}", Instructor, grading::file),
];

static NOT_FOUND: Route = get("", Anyone, |_| Err(Refusal::NotFound.into()));
static WRONG_METHOD: Route = get("", Anyone, |_| Err(Refusal::WrongMethod.into()));

const fn get(path: &'static str, access: Access, handler: Handler) -> Route {
    Route {
        method: Method::GET,
        path,
        access,
        body_limit: 0,
        handler,
    }
}

const fn post(path: &'static str, access: Access, handler: Handler) -> Route {
    Route {
        method: Method::POST,
        path,
        access,
        body_limit: FORM_BYTES,
        handler,
    }
}

const fn upload(path: &'static str, access: Access, handler: Handler) -> Route {
    let mut route = post(path, access, handler);
    route.body_limit = MOST_BYTES;
    route
}

pub fn router(site: &Arc<Site>) -> Router {
    let guarded = |route: &'static Route| {
        let site = Arc::clone(site);
        move |request: Request| answer(site, route, request)
    };
    let mut router = Router::new();
    for route in ROUTES {
        let method = MethodFilter::try_from(route.method.clone()).expect("it is GET or POST");
        router = router.route(route.path, on(method, guarded(route)));
    }
    router
        .fallback(guarded(&NOT_FOUND))
        .method_not_allowed_fallback(guarded(&WRONG_METHOD))
        // Each route has its own.
        .layer(DefaultBodyLimit::disable())
}

/// Such as `GET /api/health`, for the test that tries each as everyone.
pub fn route_names() -> Vec<String> {
    let name = |route: &Route| format!("{} {}", route.method, route.path);
    ROUTES.iter().map(name).collect()
}
