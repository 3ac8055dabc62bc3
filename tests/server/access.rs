//! Who gets in where.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::http::{Body, Client};
use crate::support::{Ran, assert_has};
use std::collections::BTreeSet;

/// The statuses for a stranger, for a classmate, for the student whose work it is, and for the instructor.
type Statuses = [u16; 4];

const fn anyone(status: u16) -> Statuses {
    [status; 4]
}

const fn signed_in(status: u16) -> Statuses {
    [401, status, status, status]
}

const fn students(status: u16) -> Statuses {
    [401, status, status, 403]
}

const fn instructor(status: u16) -> Statuses {
    [401, 403, 403, status]
}

const OWNER_AND_INSTRUCTOR: Statuses = [401, 404, 200, 200];
const ONLY_THEIR_OWN: Statuses = [401, 404, 200, 403];

/// Each route, what goes between its braces, and its answers. Those that undo what others need come last.
#[rustfmt::skip]
const TABLE: &[(&str, &str, Statuses)] = &[
    ("GET /api/health", "", anyone(200)),
    ("GET /join/{token}", "0123", anyone(401)),
    ("GET /static/{file}", "style.css", anyone(200)),
    ("GET /static/editor/{file}", "ace.js", anyone(200)),
    ("GET /language/{code}", "es", anyone(303)),
    ("GET /", "", signed_in(303)),
    ("GET /switch", "", signed_in(409)),
    ("GET /assignment", "", signed_in(200)),
    ("GET /rubric.toml", "", signed_in(200)),
    ("GET /public/{number}", "1", signed_in(200)),
    ("GET /leaderboard", "", signed_in(200)),
    ("GET /api/leaderboard", "", signed_in(200)),
    ("GET /api/submissions/{id}", "1", OWNER_AND_INSTRUCTOR),
    ("GET /submissions/{id}", "1", OWNER_AND_INSTRUCTOR),
    ("GET /submissions/{id}/match", "1", OWNER_AND_INSTRUCTOR),
    ("GET /submissions/{id}/file", "1", OWNER_AND_INSTRUCTOR),
    ("GET /editor", "", students(200)),
    ("GET /run", "", students(200)),
    ("GET /run/match", "", ONLY_THEIR_OWN),
    ("GET /submissions", "", students(200)),
    ("GET /mark", "", students(200)),
    ("GET /mark/page", "", ONLY_THEIR_OWN),
    ("GET /api/export", "", instructor(200)),
    ("GET /course", "", instructor(200)),
    ("GET /rubric", "", instructor(200)),
    ("GET /students", "", instructor(200)),
    ("GET /students/{number}", "2", instructor(200)),
    ("GET /grading", "", instructor(200)),
    ("GET /grading/bundle", "", instructor(200)),
    ("GET /grading/files/{*path}", "gradebook.csv", instructor(200)),
    ("POST /draft", "", students(200)),
    ("POST /run", "", students(200)),
    ("POST /choice", "", [401, 404, 303, 403]),
    ("POST /api/submissions", "", students(202)),
    ("POST /submissions", "", students(303)),
    ("POST /api/students", "", instructor(201)),
    ("POST /students", "", instructor(200)),
    ("POST /students/{number}/link", "4", instructor(200)),
    ("POST /students/{number}/extension", "4", instructor(303)),
    ("POST /students/{number}/adjustments", "4", instructor(303)),
    ("POST /students/{number}/remove", "4", instructor(303)),
    ("POST /course", "", instructor(303)),
    ("POST /rubric", "", instructor(303)),
    ("POST /grading/withdraw", "", instructor(303)),
    ("POST /grading/publish", "", instructor(303)),
    ("POST /grading", "", instructor(303)),
    ("POST /course/close", "", instructor(303)),
    ("POST /leave", "", signed_in(303)),
    ("POST /links", "", instructor(200)),
];

const SOURCE: &str = "int fdm(char **board) { return 1; }";

/// One that its route accepts, so that only the sender can be at fault.
fn body_for(route: &str) -> Option<Body> {
    Some(match route.strip_prefix("POST ")? {
        "/draft" | "/run" => Body::form(&[("name", "robot.c"), ("text", SOURCE)]),
        "/choice" => Body::form(&[("submission", "1")]),
        "/api/submissions" | "/submissions" => Body::files(&[("a.wasm", &like("eager"))]),
        "/api/students" => Body::form(&[("id", "cy"), ("name", "Cy")]),
        "/students" => Body::form(&[("text", "di,Di")]),
        "/course" => Body::form(&[("time_zone", "UTC"), ("scored_a_day", "5")]),
        "/rubric" => Body::form(&[("text", "[marks]\ndecimals = 1")]),
        _ => Body::form(&[("grading", "1"), ("confirm", "on")]),
    })
}

fn path_of(route: &str, parameter: &str) -> String {
    let (_, pattern) = route.split_once(' ').unwrap();
    let parts = pattern.split('/');
    let parts = parts.map(|part| {
        if part.starts_with('{') {
            parameter
        } else {
            part
        }
    });
    Vec::from_iter(parts).join("/")
}

#[test]
fn every_route_answers_every_role_as_the_table_says() {
    let listed = BTreeSet::from_iter(TABLE.iter().map(|(route, ..)| route.to_string()));
    assert_eq!(listed, BTreeSet::from_iter(sweepbox_server::route_names()));

    let course = Course::with_pinned_compiler();
    let tokens = ["owner", "classmate"].map(|id| course.instructor().enrol(id, id));
    let owner = course.holder_of(&tokens[0]);
    owner.judged(owner.submit("a.wasm", &like("eager")));
    owner.run("robot.c", SOURCE);
    course.publish(&course.grade());

    for (route, parameter, expected) in TABLE {
        let roles = [
            course.stranger(),
            course
                .browser_of(&tokens[1])
                .with_header("sec-fetch-site", "same-origin"),
            owner.clone(),
            course.instructor(),
        ];
        let path = path_of(route, parameter);
        let status_for = |role: &Client| {
            let answer = role.try_send(&path, body_for(route)).unwrap();
            assert_has(
                answer.header("content-security-policy"),
                &["default-src 'none'"],
            );
            assert_eq!(answer.header("referrer-policy"), "no-referrer");
            answer.status
        };
        assert_eq!(roles.each_ref().map(status_for), *expected, "{route}");
    }
}

#[test]
fn another_site_cannot_make_a_browser_change_anything() {
    let course = Course::new();
    let student = course.browser_of(&course.instructor().enrol("ana", "Ana"));
    let teacher = course.browser_of(&course.instructors_token);
    for (route, parameter, expected) in TABLE.iter().filter(|row| row.0.starts_with("POST")) {
        let browser = if expected[3] == 403 {
            &student
        } else {
            &teacher
        };
        for (header, value) in [
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-site", "same-site"),
            ("origin", "http://other.example"),
            ("origin", "null"),
            ("accept", "*/*"),
        ] {
            let answer = browser
                .with_header(header, value)
                .try_send(&path_of(route, parameter), body_for(route));
            answer
                .unwrap()
                .is(403)
                .says(&["did not come from the course"]);
        }
    }
    let ours = student.with_header("origin", &course.url);
    ours.try_send("/draft", body_for("POST /draft"))
        .unwrap()
        .is(200);
}

#[test]
fn a_link_works_until_it_is_reissued_and_is_stored_and_logged_nowhere() {
    let course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    let of_scanner = course.stranger().get(&format!("/join/{token}")).is(303);
    let cookie = of_scanner.header("set-cookie");
    assert_has(cookie, &["HttpOnly", "SameSite=Lax"]);
    assert!(!cookie.contains(&token));
    let browser = course.browser_of(&token);
    browser.get("/editor").is(200);

    let session = cookie.split(['=', ';']).nth(1).unwrap();
    for secret in [&token, &course.instructors_token, session] {
        assert!(secret.len() >= 32);
        let mut search = course.desk.command("grep");
        Ran::of(search.args(["-rlF", secret, "course", "stderr"])).exits(1);
    }

    course.instructor().post("/students/2/link", &[]).is(200);
    browser.get("/editor").is(401);
    let refused = course
        .holder_of(&token)
        .get("/api/leaderboard")
        .is(401)
        .json();
    assert!(refused["message"].is_string() && refused["hint"].is_string());
}

#[test]
fn a_lost_instructors_link_is_reissued_while_the_server_runs() {
    let course = Course::new();
    let old = course.browser_of(&course.instructors_token);
    let printed = course
        .desk
        .sweepbox("serve course --new-link")
        .exits(0)
        .stdout;
    let token = printed
        .trim()
        .strip_prefix(&format!("{}/join/", course.url));
    course.browser_of(token.unwrap()).get("/course").is(200);
    old.get("/course").is(401);
    course.instructor().get("/course").is(401);
}

#[test]
fn only_the_files_that_the_pages_link_to_can_be_fetched() {
    let course = Course::new();
    course.student("ana").submit("a.wasm", &like("eager"));
    course.grade();
    for path in [
        "/grading/files/../course.db",
        "/grading/files/%2e%2e/course.db",
        "/grading/files/handout/feedback/..%2f..%2freport.html",
        "/grading/files//etc/passwd",
        "/static/..%2f..%2fcourse.db",
    ] {
        course.instructor().get(path).is(404);
    }
}
