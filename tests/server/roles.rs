//! Every route, against every role.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::games::packed_example;
use crate::support::http::{Answer, Body, Client};
use crate::support::{assert_has, eventually};
use serde_json::json;
use std::collections::BTreeSet;

/// The statuses for a stranger, a classmate, the student whose work it is, their partner, a student
/// who asks the same of their own work in an assignment that is now hidden, an assistant, and the
/// instructor.
type Statuses = [u16; 7];

const fn anyone(status: u16) -> Statuses {
    [status; 7]
}

const fn signed_in(status: u16) -> Statuses {
    [401, status, status, status, status, status, status]
}

/// Everyone, unless the assignment is hidden from them.
const fn in_assignment(status: u16) -> Statuses {
    [401, status, status, status, 404, status, status]
}

const fn staff(status: u16) -> Statuses {
    [401, 403, 403, 403, 403, status, status]
}

const fn instructor(status: u16) -> Statuses {
    [401, 403, 403, 403, 403, 403, status]
}

const TEAM_AND_STAFF: Statuses = [401, 404, 200, 200, 404, 200, 200];

/// The number of each role's person.
const NUMBERS: [u32; 7] = [0, 4, 2, 3, 5, 6, 1];
const HIDDEN: usize = 4;

/// Each route, what goes between each of its braces, and its answers. Those that undo what others
/// need come last. A route that is also under `/a/ID` or `/api/assignments/ID` is listed once.
/// `own` is a submission's id, and `graded` a grading's number.
#[rustfmt::skip]
pub const TABLE: &[(&str, &str, Statuses)] = &[
    ("GET /api/health", "", anyone(200)),
    ("GET /join/{token}", "0123", anyone(401)),
    ("GET /static/{file}", "style.css", anyone(200)),
    ("GET /static/editor/{file}", "none.js", anyone(404)),
    ("GET /language/{code}", "es", anyone(303)),
    ("GET /api/too-large", "", anyone(413)),
    ("GET /too-large", "", anyone(413)),
    ("GET /lti/keys", "", anyone(200)),
    ("GET /enter/{id}", "main", anyone(303)),
    ("GET /", "", signed_in(303)),
    ("GET /switch", "", signed_in(303)),
    ("GET /me", "", signed_in(200)),
    ("GET /me/data.zip", "", signed_in(200)),
    ("GET /assignments", "", signed_in(200)),
    ("GET /api/assignments", "", signed_in(200)),
    ("GET /assignment", "", in_assignment(200)),
    ("GET /assignment/pictures/{*name}", "board.png", in_assignment(200)),
    ("GET /rubric.toml", "", in_assignment(200)),
    ("GET /public/{number}", "1", in_assignment(200)),
    ("GET /leaderboard", "", in_assignment(200)),
    ("GET /api/leaderboard", "", in_assignment(200)),
    ("GET /editor", "", in_assignment(200)),
    ("GET /draft", "", in_assignment(200)),
    ("GET /draft/versions", "", in_assignment(200)),
    ("GET /run", "", in_assignment(200)),
    ("GET /submissions", "", in_assignment(200)),
    ("GET /mark", "", in_assignment(200)),
    ("GET /run/match", "", [401, 404, 200, 404, 404, 404, 404]),
    ("GET /run/steps", "", [401, 404, 200, 404, 404, 404, 404]),
    ("GET /mark/page", "", [401, 404, 200, 200, 404, 404, 404]),
    ("GET /api/assignments/{assignment}/mark", "", [401, 404, 200, 200, 404, 403, 403]),
    ("GET /api/submissions/{id}", "own", TEAM_AND_STAFF),
    ("GET /submissions/{id}", "own", TEAM_AND_STAFF),
    ("GET /submissions/{id}/match", "own", TEAM_AND_STAFF),
    ("GET /submissions/{id}/file", "own", TEAM_AND_STAFF),
    ("GET /view/{side}", "student", staff(303)),
    ("GET /marks.csv", "", staff(200)),
    ("GET /projector", "", staff(200)),
    ("GET /progress", "", staff(200)),
    ("GET /course", "", staff(200)),
    ("GET /game", "", staff(200)),
    ("GET /rubric", "", staff(200)),
    ("GET /teams", "", staff(200)),
    ("GET /students", "", staff(200)),
    ("GET /students/{number}", "2", staff(200)),
    ("GET /students/{number}/mark", "2", staff(200)),
    ("GET /marking", "", staff(200)),
    ("GET /marking/next", "", staff(303)),
    ("GET /marking/{id}", "own", staff(200)),
    ("GET /copies/{id}/{other}", "own own", staff(200)),
    ("GET /grading", "", staff(200)),
    ("GET /deliveries", "", staff(200)),
    ("GET /grading/{number}/{*path}", "graded gradebook.csv", staff(200)),
    ("GET /api/assignments/{assignment}/gradings/{number}", "graded", staff(200)),
    ("GET /api/assignments/{assignment}/gradings/{number}/bundle", "graded", instructor(200)),
    ("GET /api/export", "", instructor(200)),
    ("GET /api/log", "", instructor(200)),
    ("GET /log", "", instructor(200)),
    ("GET /staff", "", instructor(200)),
    ("GET /platform", "", instructor(200)),
    ("GET /platform/people", "", instructor(200)),
    ("GET /api/lti/contexts", "", instructor(200)),
    ("GET /text", "", instructor(200)),
    ("GET /links", "", instructor(200)),
    ("GET /students/{number}/data.zip", "2", instructor(200)),
    ("POST /switch", "", anyone(401)),
    ("POST /marking/{id}/criteria/{index}", "own 0", staff(303)),
    ("POST /marking/{id}/comments", "own", staff(303)),
    ("POST /marking/{id}/comments/{number}", "own 1", staff(303)),
    ("POST /choice", "", [401, 404, 303, 303, 404, 404, 404]),
    ("POST /draft", "", in_assignment(200)),
    ("POST /draft/submit", "", in_assignment(200)),
    ("POST /run", "", in_assignment(200)),
    ("POST /api/submissions", "", in_assignment(202)),
    ("POST /submissions", "", in_assignment(303)),
    ("POST /api/students", "", instructor(201)),
    ("POST /api/roster", "", instructor(200)),
    ("POST /students", "", instructor(200)),
    ("POST /students/enrol", "", instructor(303)),
    ("POST /submissions/{id}/rejudge", "own", staff(303)),
    ("POST /submissions/{id}/aside", "own", instructor(303)),
    ("PUT /api/assignments/{assignment}/adjustments/{student}", "cy", staff(200)),
    ("POST /students/{number}/extension", "7", staff(303)),
    ("POST /students/{number}/adjustments", "7", staff(303)),
    ("POST /students/{number}/details", "7", instructor(303)),
    ("POST /students/{number}/link", "7", instructor(303)),
    ("PATCH /api/students/{student}", "cy", instructor(200)),
    ("POST /students/{number}/erase", "7", instructor(303)),
    ("DELETE /api/students/{student}", "ed", instructor(204)),
    ("POST /api/staff", "", instructor(201)),
    ("POST /staff", "", instructor(303)),
    ("POST /staff/{number}", "9", instructor(303)),
    ("POST /staff/{number}/link", "9", instructor(303)),
    ("PUT /api/assignments/{id}", "new", instructor(201)),
    ("POST /assignments", "", instructor(303)),
    ("POST /course/remove", "", instructor(409)),
    ("POST /course", "", instructor(303)),
    ("POST /teams", "", instructor(303)),
    ("POST /teams/groups", "", instructor(303)),
    ("POST /deliveries", "", instructor(303)),
    ("POST /api/lti/registrations", "", instructor(201)),
    ("POST /api/lti/contexts/{number}/accept", "1", instructor(404)),
    ("POST /platform/invitations", "", instructor(303)),
    ("POST /platform/registrations", "", instructor(303)),
    ("POST /platform/registrations/{number}", "1", instructor(303)),
    ("POST /platform/registrations/{number}/remove", "1", instructor(303)),
    ("POST /platform/courses/{number}/accept", "1", instructor(404)),
    ("POST /platform/courses/{number}/roster", "1", instructor(303)),
    ("POST /platform/courses/{number}/stop", "1", instructor(404)),
    ("POST /platform/people", "", instructor(303)),
    ("POST /platform/people/join", "", instructor(404)),
    ("POST /text/{language}", "any", instructor(303)),
    ("POST /rubric", "", instructor(303)),
    ("POST /game", "", instructor(303)),
    ("PUT /api/assignments/{assignment}/game", "", instructor(200)),
    ("GET /game/file", "", in_assignment(200)),
    ("GET /api/assignments/{assignment}/game", "", in_assignment(200)),
    ("POST /grading/withdraw", "", instructor(303)),
    ("POST /grading/publish", "", instructor(303)),
    ("POST /api/assignments/{assignment}/gradings/{number}/publish", "graded", instructor(200)),
    ("POST /grading", "", instructor(303)),
    ("POST /api/assignments/{assignment}/gradings", "", instructor(409)),
    ("POST /course/close", "", instructor(303)),
    ("POST /leave", "", signed_in(303)),
    ("POST /links", "", instructor(303)),
];

/// No cookie or token speaks for these, so everyone gets the same.
const FROM_A_PLATFORM: [(&str, u16); 5] = [
    ("GET /lti/join/{token}", 403),
    ("GET /lti/login", 400),
    ("POST /lti/login", 400),
    ("GET /lti/launch", 200),
    ("POST /lti/launch", 400),
];

const SOURCE: &str = "int fdm(char **board) { return 1; }";

/// One that its route accepts, so that only the sender can be at fault.
pub fn body_for(route: &str) -> Option<Body> {
    let (_, path) = route
        .split_once(' ')
        .filter(|(method, _)| *method != "GET")?;
    Some(match path {
        "/draft" | "/draft/submit" | "/run" => Body::form(&[("name", "robot.c"), ("text", SOURCE)]),
        "/choice" => Body::form(&[("submission", "1")]),
        "/api/submissions" | "/submissions" => Body::files(&[("a.wasm", &like("eager"))]),
        "/api/students" => Body::form(&[("id", "cy"), ("name", "Cy")]),
        "/students" => Body::form(&[("text", "di,Di")]),
        "/api/roster" => Body::plain("ed,Ed"),
        "/students/enrol" => Body::form(&[("students", "[]"), ("key", "k")]),
        "/api/assignments/{id}" => Body::json(&json!({})),
        "/api/staff" | "/staff" => {
            Body::form(&[("name", "Flo"), ("role", "assistant"), ("key", "s")])
        }
        _ if path.contains("/adjustments") => Body::form(&[("add", "1")]),
        "/course" => Body::form(&[("time_zone", "UTC"), ("scored_a_day", "5")]),
        "/rubric" => Body::form(&[("text", "[marks]\ndecimals = 1")]),
        "/game" => Body::form(&[("shipped", "coins")]),
        "/api/assignments/{assignment}/game" => Body::plain(packed_example("snake")),
        "/teams" => Body::form(&[("text", "Pair: owner, classmate"), ("confirm", "on")]),
        "/teams/groups" | "/deliveries" | "/platform/people" => Body::form(&[]),
        "/platform/people/join" => Body::form(&[("account", "1"), ("to", "1")]),
        "/platform/registrations" | "/platform/registrations/{number}" => Body::form(&[
            ("issuer", "https://moodle.invalid"),
            ("client_id", "c"),
            ("deployments", "1"),
            ("authorization_url", "https://moodle.invalid/auth"),
            ("token_url", "https://moodle.invalid/token"),
            ("keys_url", "https://moodle.invalid/keys"),
        ]),
        _ => Body::form(&[
            ("grading", "1"),
            ("confirm", "on"),
            ("aside", "yes"),
            ("key", "k"),
            ("name", "Cyril"),
            ("title", "Another"),
            ("model", "game:leap"),
            ("cell", "yes"),
            ("path", "robot.c"),
            ("line", "1"),
            ("text", "Words"),
        ]),
    })
}

/// What a request is about.
#[derive(Clone, Copy)]
pub struct Target {
    /// `None` for the first, by the routes that name none.
    pub assignment: Option<&'static str>,
    pub submission: i64,
}

impl Target {
    pub const FIRST: Self = Self {
        assignment: None,
        submission: 1,
    };
}

/// The same route, where it names its assignment. `None` if there is no such.
fn twin_of(route: &str) -> Option<String> {
    let twin = match route.split_once(" /api/") {
        Some((method, rest)) => format!("{method} /api/assignments/{{assignment}}/{rest}"),
        None => route.replace(" /", " /a/{assignment}/"),
    };
    sweepbox_server::route_names()
        .contains(&twin)
        .then_some(twin)
}

/// As a page of the person with this `number` would ask for it.
pub fn send(client: &Client, number: u32, route: &str, parameters: &str, target: Target) -> Answer {
    let twin = target.assignment.and_then(|_| twin_of(route));
    let (method, pattern) = twin.as_deref().unwrap_or(route).split_once(' ').unwrap();
    let mut parameters = parameters.split(' ');
    let parts = pattern.split('/').map(|part| match part {
        "{assignment}" => target.assignment.unwrap_or("main").into(),
        _ if !part.starts_with('{') => part.into(),
        _ => match parameters.next().unwrap() {
            "own" => target.submission.to_string(),
            "graded" => "1".into(),
            other => other.into(),
        },
    });
    let path = Vec::<String>::from_iter(parts).join("/");
    let path = format!("{path}?person={number}&name=robot.c&key=k");
    client.try_request(method, &path, body_for(route)).unwrap()
}

fn try_the_table(assignment: Option<&'static str>) {
    let course = Course::new();
    let id = assignment.unwrap_or("main");
    let tokens =
        ["owner", "partner", "classmate", "early"].map(|id| course.instructor().enrol(id, id));
    let [owner, partner, _, early] = tokens.each_ref().map(|token| course.holder_of(token));
    let assistant = course.one_of_staff("Ada", "assistant");
    course.plan(
        id,
        json!({"teams": {"Pair": ["owner", "partner"]}, "rubric": "criteria.Style = 1"}),
    );
    course.plan("hidden", json!({}));

    let shown = Target {
        assignment,
        submission: owner.submit_to(id, "robot.c", SOURCE),
    };
    let hidden = Target {
        assignment: Some("hidden"),
        submission: early.submit_to("hidden", "robot.c", SOURCE),
    };
    owner.judged(shown.submission);
    course.plan("hidden", json!({"opens": "2201-01-01T00:00"}));
    let run = format!(
        "{}/run",
        assignment.map_or(String::new(), |id| format!("/a/{id}"))
    );
    let source = [("name", "robot.c"), ("text", SOURCE)];
    for step in [&[][..], &[("step", "1")]] {
        owner.post(&run, &[&source[..], step].concat()).is(200);
        eventually(|| {
            (owner.get("/run").json()["stage"] == "done")
                .then_some(())
                .ok_or("running".into())
        });
    }
    course.publish_grading(id, course.graded(id));
    let folder = assignment.map_or("course".into(), |id| format!("course/assignments/{id}"));
    course
        .desk
        .write(&format!("{folder}/assignment.md"), "![](board.png)");
    course.desk.write(&format!("{folder}/board.png"), "");

    for (route, parameter, expected) in TABLE {
        let roles = [
            course.stranger(),
            course
                .browser_of(&tokens[2])
                .with_header("sec-fetch-site", "same-origin"),
            owner.clone(),
            partner.clone(),
            early.clone(),
            assistant.clone(),
            course.instructor(),
        ];
        let statuses: Statuses = std::array::from_fn(|role| {
            let target = if role == HIDDEN { hidden } else { shown };
            let answer = send(&roles[role], NUMBERS[role], route, parameter, target);
            assert_has(
                answer.header("content-security-policy"),
                &["default-src 'none'"],
            );
            assert_eq!(answer.header("referrer-policy"), "no-referrer");
            answer.status
        });
        assert_eq!(statuses, *expected, "{route}");
    }
}

#[test]
fn the_table_has_every_route() {
    let routes = TABLE.iter().map(|(route, ..)| *route);
    let listed = routes
        .clone()
        .map(String::from)
        .chain(routes.filter_map(twin_of))
        .chain(FROM_A_PLATFORM.map(|(route, _)| route.into()));
    assert_eq!(
        BTreeSet::from_iter(listed),
        BTreeSet::from_iter(sweepbox_server::route_names())
    );
}

#[test]
fn every_route_of_the_first_assignment_answers_every_role_as_the_table_says() {
    try_the_table(None);
}

#[test]
fn every_route_of_another_assignment_answers_every_role_as_the_table_says() {
    try_the_table(Some("second"));
}

#[test]
fn a_page_that_another_site_may_frame_is_the_same_for_everyone() {
    let course = Course::new();
    let instructor = course.browser_of(&course.instructors_token);
    for (route, status) in FROM_A_PLATFORM {
        let [of_a_stranger, of_the_instructor] = [&course.stranger(), &instructor].map(|client| {
            send(client, 1, route, "0123", Target::FIRST)
                .is(status)
                .text()
        });
        assert_eq!(of_a_stranger, of_the_instructor, "{route}");
    }
}
