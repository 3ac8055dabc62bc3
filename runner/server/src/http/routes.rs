//! Every route, and who may use it.

use super::guard::Access::{self, Anyone, FromAPlatform, Instructor, SignedIn, Staff, Student};
use super::guard::{Gate, answer};
use super::handlers::{
    accounts, api, assets, assignment, copies, course, course_api, deliveries, draft, editor, game,
    grading, history, launch, leaderboard, links, log, mark, marking, marks_api, overview,
    own_data, platform, progress, roster, rubric, sign_in, staff, student, submission, teams,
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
use sweepbox_engine::games::custom::MAX_PACK_BYTES;

/// Enough for the editor's longest text, as a form encodes it.
const FORM_BYTES: u64 = 512 << 10;
/// Anyone may send a launch, and a real one has a few thousand bytes.
const LAUNCH_BYTES: u64 = 32 << 10;

#[rustfmt::skip]
fn of_the_course() -> Vec<Route> {
    vec![
        get("/api/health", Anyone, api::health),
        get("/api/too-large", Anyone, history::too_large),
        get("/api/assignments", SignedIn, course_api::assignments),
        put("/api/assignments/{id}", Instructor, course_api::plan),
        post("/api/students", Instructor, course_api::enrol),
        patch("/api/students/{student}", Instructor, course_api::correct),
        delete("/api/students/{student}", Instructor, course_api::erase),
        post("/api/staff", Instructor, course_api::add_to_staff),
        get("/api/log", Instructor, course_api::log),
        get("/api/submissions/{id}", SignedIn, api::submission),

        get("/too-large", Anyone, history::too_large),
        get("/join/{token}", Anyone, sign_in::join),
        get("/static/{file}", Anyone, assets::own_file),
        get("/static/editor/{file}", Anyone, assets::editor_file),
        get("/language/{code}", Anyone, sign_in::choose_language),
        get("/switch", SignedIn, sign_in::ask_to_switch),
        get("/enter/{id}", Anyone, sign_in::enter),
        post("/switch", SignedIn, sign_in::switch),
        post("/leave", SignedIn, sign_in::leave),
        get("/", SignedIn, sign_in::home),
        get("/me", SignedIn, own_data::page),
        get("/me/data.zip", SignedIn, own_data::download),
        get("/assignments", SignedIn, overview::page),
        post("/assignments", Instructor, overview::add),
        get("/marks.csv", Staff, overview::csv),
        get("/staff", Instructor, staff::page),
        post("/staff", Instructor, staff::add),
        post("/staff/{number}", Instructor, staff::change),
        post("/staff/{number}/link", Instructor, staff::reissue),
        get("/log", Instructor, log::page),

        get("/submissions/{id}", SignedIn, submission::page),
        get("/submissions/{id}/match", SignedIn, submission::public_match),
        get("/submissions/{id}/file", SignedIn, submission::file),
        post("/submissions/{id}/rejudge", Staff, submission::rejudge),
        post("/submissions/{id}/aside", Instructor, submission::set_aside),
        get("/marking/{id}", Staff, marking::page),
        post("/marking/{id}/criteria/{index}", Staff, marking::score),
        post("/marking/{id}/comments", Staff, marking::comment),
        post("/marking/{id}/comments/{number}", Staff, marking::delete_comment),
        get("/copies/{id}/{other}", Staff, copies::page),
    ]
}

#[rustfmt::skip]
fn of_a_platform() -> Vec<Route> {
    vec![
        get("/lti/keys", Anyone, launch::keys),
        get("/lti/join/{token}", FromAPlatform, launch::register),
        get("/lti/login", FromAPlatform, launch::login_by_query),
        Route::new(Method::POST, LAUNCH_BYTES, "/lti/login", FromAPlatform, launch::login_by_form),
        get("/lti/launch", FromAPlatform, launch::explain),
        Route::new(Method::POST, LAUNCH_BYTES, "/lti/launch", FromAPlatform, launch::launch),

        post("/api/lti/registrations", Instructor, platform::api_invite),
        get("/api/lti/contexts", Instructor, platform::api_contexts),
        post("/api/lti/contexts/{number}/accept", Instructor, platform::api_accept),

        get("/platform", Instructor, platform::page),
        post("/platform/invitations", Instructor, platform::invite),
        post("/platform/registrations", Instructor, platform::register),
        post("/platform/registrations/{number}", Instructor, platform::correct),
        post("/platform/registrations/{number}/remove", Instructor, platform::remove),
        post("/platform/courses/{number}/accept", Instructor, platform::accept),
        post("/platform/courses/{number}/roster", Instructor, platform::read_roster),
        post("/platform/courses/{number}/stop", Instructor, platform::stop_accepting),
        get("/platform/people", Instructor, accounts::page),
        upload("/platform/people", Instructor, accounts::answer),
        post("/platform/people/join", Instructor, accounts::join),
    ]
}

/// Each is the first assignment's, and is under `/a/ID` for any.
#[rustfmt::skip]
fn pages_of_an_assignment() -> Vec<Route> {
    vec![
        get("/assignment", SignedIn, assignment::page),
        get("/assignment/pictures/{*name}", SignedIn, assignment::picture),
        get("/rubric.toml", SignedIn, assignment::rubric_file),
        get("/public/{number}", SignedIn, assignment::public_file),
        get("/game/file", SignedIn, game::for_students),
        get("/leaderboard", SignedIn, leaderboard::page),
        get("/editor", SignedIn, editor::page),
        get("/draft", SignedIn, draft::latest),
        post("/draft", SignedIn, draft::save),
        post("/draft/submit", SignedIn, draft::submit),
        get("/draft/versions", SignedIn, draft::versions),
        post("/run", SignedIn, editor::start_run),
        get("/run", SignedIn, editor::run_state),
        get("/run/match", SignedIn, editor::run_match),
        get("/run/steps", SignedIn, editor::run_steps),
        get("/submissions", SignedIn, history::page),
        upload("/submissions", SignedIn, history::submit),
        post("/choice", SignedIn, history::choose),
        get("/mark", SignedIn, mark::page),
        get("/mark/page", SignedIn, mark::feedback),

        get("/view/{side}", Staff, sign_in::choose_side),
        get("/projector", Staff, leaderboard::projector),
        get("/progress", Staff, progress::page),
        get("/course", Staff, course::page),
        post("/course", Instructor, course::save),
        post("/course/close", Instructor, course::close),
        post("/course/remove", Instructor, course::remove),
        get("/game", Staff, game::page),
        upload("/game", Instructor, game::change),
        get("/rubric", Staff, rubric::page),
        post("/rubric", Instructor, rubric::save),
        get("/text", Instructor, rubric::text_page),
        post("/text/{language}", Instructor, rubric::save_text),
        get("/teams", Staff, teams::page),
        post("/teams", Instructor, teams::save),
        upload("/teams/groups", Instructor, teams::take_groups),
        get("/students", Staff, roster::page),
        upload("/students", Instructor, roster::preview),
        upload("/students/enrol", Instructor, roster::enrol),
        get("/links", Instructor, links::page),
        post("/links", Instructor, links::reissue_all),
        get("/students/{number}", Staff, student::page),
        get("/students/{number}/mark", Staff, student::feedback),
        get("/students/{number}/data.zip", Instructor, own_data::download_of_student),
        post("/students/{number}/extension", Staff, student::extend),
        post("/students/{number}/adjustments", Staff, student::adjust),
        post("/students/{number}/details", Instructor, student::correct),
        post("/students/{number}/link", Instructor, links::reissue),
        post("/students/{number}/erase", Instructor, student::erase),
        get("/marking", Staff, marking::list),
        get("/marking/next", Staff, marking::next),
        get("/grading", Staff, grading::page),
        upload("/grading", Instructor, grading::start),
        post("/grading/publish", Instructor, grading::publish),
        post("/grading/withdraw", Instructor, grading::withdraw),
        get("/grading/{number}/{*path}", Staff, grading::file),
        get("/deliveries", Staff, deliveries::page),
        upload("/deliveries", Instructor, deliveries::send_again),
    ]
}

/// Each is the first assignment's under `/api`, and is under `/api/assignments/ID` for any.
fn api_of_an_assignment() -> Vec<Route> {
    vec![
        upload("/submissions", SignedIn, api::submit),
        get("/leaderboard", SignedIn, api::leaderboard),
        get("/export", Instructor, api::export),
        upload("/roster", Instructor, course_api::enrol_roster),
    ]
}

/// Each is only under `/api/assignments/ID`.
#[rustfmt::skip]
fn api_of_a_named_assignment() -> Vec<Route> {
    vec![
        Route::new(Method::PUT, MAX_PACK_BYTES, "/game", Instructor, game::api_upload),
        get("/game", SignedIn, game::for_students),
        put("/adjustments/{student}", Staff, marks_api::adjust),
        post("/gradings", Instructor, marks_api::start),
        get("/gradings/{number}", Staff, marks_api::grading),
        post("/gradings/{number}/publish", Instructor, marks_api::publish),
        get("/gradings/{number}/bundle", Instructor, marks_api::bundle),
        get("/mark", Student, marks_api::mark),
    ]
}

fn routes() -> Vec<Route> {
    const OF_THE_API: &str = "/api/assignments/{assignment}";
    let mut routes = of_the_course();
    routes.extend(of_a_platform());
    for (prefix, group) in [
        ("", pages_of_an_assignment()),
        ("/a/{assignment}", pages_of_an_assignment()),
        ("/api", api_of_an_assignment()),
        (OF_THE_API, api_of_an_assignment()),
        (OF_THE_API, api_of_a_named_assignment()),
    ] {
        for mut route in group {
            route.gate.path = format!("{prefix}{}", route.gate.path).into();
            route.gate.is_of_an_assignment = true;
            routes.push(route);
        }
    }
    routes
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
                path: path.into(),
                is_of_an_assignment: false,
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

fn patch<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::PATCH, FORM_BYTES, path, access, handler)
}

fn delete<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::DELETE, FORM_BYTES, path, access, handler)
}

fn upload<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, ()>) -> Route {
    Route::new(Method::POST, MOST_BYTES, path, access, handler)
}

pub fn router(site: &Arc<Site>) -> Router {
    let guard = |gate: Gate| {
        let site = Arc::clone(site);
        from_fn(move |request: Request, next| {
            answer(Arc::clone(&site), gate.clone(), request, next)
        })
    };
    let refusing = |refusal: Refusal| {
        let gate = Gate {
            path: "?".into(),
            is_of_an_assignment: false,
            access: Anyone,
            body_limit: 0,
        };
        (move || std::future::ready(Failed::from(refusal))).layer(guard(gate))
    };
    let mut router = Router::new();
    for Route { gate, handler, .. } in routes() {
        router = router.route(&gate.path, handler.route_layer(guard(gate.clone())));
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
