//! Every route, and who may use it.

use super::guard::Access::{self, Anyone, Instructor, SignedIn, Student};
use super::guard::{Gate, answer};
use super::handlers::{
    api, assets, assignment, course, draft, editor, grading, history, leaderboard, links, mark,
    marks_api, roster, sign_in, student, submission,
};
use super::reply::Failed;
use super::site::Site;
use crate::course::{MOST_BYTES, Refusal};
use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::from_fn;
use axum::routing::{MethodFilter, MethodRouter, on};
use std::sync::Arc;

/// Enough for the editor's longest text, as a form encodes it.
const FORM_BYTES: u64 = 512 << 10;

fn routes() -> Vec<Route> {
    vec![
        get("/api/health", Anyone, api::health),
        post("/api/students", Instructor, api::enrol),
        upload("/api/submissions", Student, api::submit),
        get("/api/submissions/{id}", SignedIn, api::submission),
        get("/api/leaderboard", SignedIn, api::leaderboard),
        get("/api/export", Instructor, api::export),
        upload("/api/roster", Instructor, api::enrol_roster),
        put(
            "/api/assignments/main/adjustments/{id}",
            Instructor,
            marks_api::adjust,
        ),
        post(
            "/api/assignments/main/gradings",
            Instructor,
            marks_api::start,
        ),
        get(
            "/api/assignments/main/gradings/{number}",
            Instructor,
            marks_api::grading,
        ),
        post(
            "/api/assignments/main/gradings/{number}/publish",
            Instructor,
            marks_api::publish,
        ),
        get(
            "/api/assignments/main/gradings/{number}/bundle",
            Instructor,
            marks_api::bundle,
        ),
        get("/api/assignments/main/mark", Student, marks_api::mark),
        get("/api/too-large", Anyone, history::too_large),
        get("/too-large", Anyone, history::too_large),
        get("/join/{token}", Anyone, sign_in::join),
        get("/static/{file}", Anyone, assets::own_file),
        get("/static/editor/{file}", Anyone, assets::editor_file),
        get("/language/{code}", Anyone, sign_in::choose_language),
        get("/switch", SignedIn, sign_in::ask_to_switch),
        post("/switch", SignedIn, sign_in::switch),
        post("/leave", SignedIn, sign_in::leave),
        get("/", SignedIn, sign_in::home),
        get("/assignment", SignedIn, assignment::page),
        get(
            "/assignment/pictures/{*name}",
            SignedIn,
            assignment::picture,
        ),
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
        post("/submissions/{id}/rejudge", Instructor, submission::rejudge),
        post("/submissions/{id}/aside", Instructor, submission::set_aside),
        get("/editor", Student, editor::page),
        get("/draft", Student, draft::latest),
        post("/draft", Student, draft::save),
        post("/draft/submit", Student, draft::submit),
        get("/draft/versions", Student, draft::versions),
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
        upload("/students", Instructor, roster::preview),
        upload("/students/enrol", Instructor, roster::enrol),
        get("/links", Instructor, links::page),
        post("/links", Instructor, links::reissue_all),
        get("/students/{number}", Instructor, student::page),
        post("/students/{number}/link", Instructor, links::reissue),
        post("/students/{number}/extension", Instructor, student::extend),
        post("/students/{number}/remove", Instructor, student::remove),
        post(
            "/students/{number}/adjustments",
            Instructor,
            student::adjust,
        ),
        get("/grading", Instructor, grading::page),
        upload("/grading", Instructor, grading::start),
        post("/grading/publish", Instructor, grading::publish),
        post("/grading/withdraw", Instructor, grading::withdraw),
        get("/grading/{number}/{*path}", Instructor, grading::file),
    ]
}

struct Route {
    method: Method,
    gate: Gate,
    handler: MethodRouter,
}

impl Route {
    fn new<T: 'static>(
        method: Method,
        body_limit: u64,
        path: &'static str,
        access: Access,
        handler: impl Handler<T, ()>,
    ) -> Self {
        let filter = MethodFilter::try_from(method.clone()).expect("it is a usual one");
        Self {
            method,
            gate: Gate {
                path,
                access,
                body_limit,
            },
            handler: on(filter, handler),
        }
    }
}

fn get<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::GET, 0, path, access, handler)
}

fn post<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::POST, FORM_BYTES, path, access, handler)
}

fn put<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::PUT, FORM_BYTES, path, access, handler)
}

fn upload<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::POST, MOST_BYTES, path, access, handler)
}

pub fn router(site: &Arc<Site>) -> Router {
    let guard = |gate: Gate| {
        let site = Arc::clone(site);
        from_fn(move |request: Request, next| answer(Arc::clone(&site), gate, request, next))
    };
    let refusing = |refusal: Refusal| {
        let gate = Gate {
            path: "?",
            access: Anyone,
            body_limit: 0,
        };
        (move || std::future::ready(Failed::from(refusal))).layer(guard(gate))
    };
    let mut router = Router::new();
    for Route { gate, handler, .. } in routes() {
        router = router.route(gate.path, handler.route_layer(guard(gate)));
    }
    router
        .fallback(refusing(Refusal::NotFound))
        .method_not_allowed_fallback(refusing(Refusal::WrongMethod))
        // Each route has its own.
        .layer(DefaultBodyLimit::disable())
}

/// Such as `GET /api/health`, for the test that tries each as everyone.
pub fn route_names() -> Vec<String> {
    let name = |route: Route| format!("{} {}", route.method, route.gate.path);
    routes().into_iter().map(name).collect()
}
