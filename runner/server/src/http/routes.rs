//! Every route, and who may use it.

use super::guard::Access::{self, Anyone, Instructor, SignedIn, Student};
use super::guard::{Gate, answer};
use super::handlers::{
    api, assignment, course, editor, grading, history, leaderboard, mark, roster, sign_in,
    submission,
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
        get("/join/{token}", Anyone, sign_in::join),
        get("/static/{file}", Anyone, sign_in::own_file),
        get("/static/editor/{file}", Anyone, sign_in::editor_file),
        get("/language/{code}", Anyone, sign_in::choose_language),
        get("/switch", SignedIn, sign_in::switch),
        post("/leave", SignedIn, sign_in::leave),
        get("/", SignedIn, sign_in::home),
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
        let filter = MethodFilter::try_from(method.clone()).expect("it is GET or POST");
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
