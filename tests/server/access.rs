//! Who gets in where.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::http::{Answer, Body, Client};
use crate::support::{Desk, Ran, assert_has, project};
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

/// Each route, what goes between each of its braces, and its answers. Those that undo what others need come last.
#[rustfmt::skip]
const TABLE: &[(&str, &str, Statuses)] = &[
    ("GET /api/health", "", anyone(200)),
    ("GET /join/{token}", "0123", anyone(401)),
    ("GET /static/{file}", "style.css", anyone(200)),
    ("GET /static/editor/{file}", "ace.js", anyone(200)),
    ("GET /language/{code}", "es", anyone(303)),
    ("GET /", "", signed_in(303)),
    ("GET /api/too-large", "", anyone(413)),
    ("GET /too-large", "", anyone(413)),
    ("GET /switch", "", signed_in(303)),
    ("GET /assignment/pictures/{*name}", "board.png", signed_in(200)),
    ("GET /draft", "", students(200)),
    ("GET /draft/versions", "", students(200)),
    ("GET /api/assignments/main/mark", "", ONLY_THEIR_OWN),
    ("GET /api/assignments/main/gradings/{number}", "1", instructor(200)),
    ("GET /api/assignments/main/gradings/{number}/bundle", "1", instructor(200)),
    ("GET /links", "", instructor(200)),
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
    ("GET /grading/{number}/{*path}", "1 gradebook.csv", instructor(200)),
    ("POST /switch", "", [401; 4]),
    ("POST /draft", "", students(200)),
    ("POST /draft/submit", "", students(200)),
    ("POST /run", "", students(200)),
    ("POST /choice", "", [401, 404, 303, 403]),
    ("POST /api/submissions", "", students(202)),
    ("POST /submissions", "", students(303)),
    ("POST /api/students", "", instructor(201)),
    ("POST /api/roster", "", instructor(200)),
    ("POST /students", "", instructor(200)),
    ("POST /students/enrol", "", instructor(303)),
    ("POST /submissions/{id}/rejudge", "1", instructor(303)),
    ("POST /submissions/{id}/aside", "1", instructor(303)),
    ("PUT /api/assignments/main/adjustments/{id}", "cy", instructor(200)),
    ("POST /students/{number}/link", "4", instructor(303)),
    ("POST /students/{number}/extension", "4", instructor(303)),
    ("POST /students/{number}/adjustments", "4", instructor(303)),
    ("POST /students/{number}/remove", "4", instructor(303)),
    ("POST /course", "", instructor(303)),
    ("POST /rubric", "", instructor(303)),
    ("POST /grading/withdraw", "", instructor(303)),
    ("POST /grading/publish", "", instructor(303)),
    ("POST /api/assignments/main/gradings/{number}/publish", "1", instructor(200)),
    ("POST /grading", "", instructor(303)),
    ("POST /api/assignments/main/gradings", "", instructor(409)),
    ("POST /course/close", "", instructor(303)),
    ("POST /leave", "", signed_in(303)),
    ("POST /links", "", instructor(303)),
];

const SOURCE: &str = "int fdm(char **board) { return 1; }";

/// One that its route accepts, so that only the sender can be at fault.
fn body_for(route: &str) -> Option<Body> {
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
        _ if path.contains("/adjustments") => Body::form(&[("add", "1")]),
        "/course" => Body::form(&[("time_zone", "UTC"), ("scored_a_day", "5")]),
        "/rubric" => Body::form(&[("text", "[marks]\ndecimals = 1")]),
        _ => Body::form(&[
            ("grading", "1"),
            ("confirm", "on"),
            ("aside", "yes"),
            ("key", "k"),
        ]),
    })
}

/// As a page of the student or instructor with this `number` would ask for it.
fn send(client: &Client, number: u32, route: &str, parameters: &str) -> Answer {
    let (method, pattern) = route.split_once(' ').unwrap();
    let mut parameters = parameters.split(' ');
    let parts = pattern.split('/');
    let parts = parts.map(|part| {
        if part.starts_with('{') {
            parameters.next().unwrap()
        } else {
            part
        }
    });
    let path = format!(
        "{}?person={number}&name=robot.c&key=k",
        Vec::from_iter(parts).join("/")
    );
    client.try_request(method, &path, body_for(route)).unwrap()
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
    course.desk.write("course/assignment.md", "![](board.png)");
    course.desk.write("course/board.png", "");

    for (route, parameter, expected) in TABLE {
        let roles = [
            course.stranger(),
            course
                .browser_of(&tokens[1])
                .with_header("sec-fetch-site", "same-origin"),
            owner.clone(),
            course.instructor(),
        ];
        let status_for = |role: usize| {
            let answer = send(&roles[role], [0, 3, 2, 1][role], route, parameter);
            assert_has(
                answer.header("content-security-policy"),
                &["default-src 'none'"],
            );
            assert_eq!(answer.header("referrer-policy"), "no-referrer");
            answer.status
        };
        assert_eq!([0, 1, 2, 3].map(status_for), *expected, "{route}");
    }
}

#[test]
fn another_site_cannot_make_a_browser_change_anything() {
    let course = Course::new();
    let student = course.browser_of(&course.instructor().enrol("ana", "Ana"));
    let teacher = course.browser_of(&course.instructors_token);
    for (route, parameter, expected) in TABLE.iter().filter(|row| !row.0.starts_with("GET")) {
        let (browser, number) = if expected[3] == 403 {
            (&student, 2)
        } else {
            (&teacher, 1)
        };
        for (header, value) in [
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-site", "same-site"),
            ("origin", "http://other.example"),
            ("origin", "null"),
            ("accept", "*/*"),
        ] {
            send(
                &browser.with_header(header, value),
                number,
                route,
                parameter,
            )
            .is(403)
            .says(&["did not come from the course"]);
        }
    }
    let ours = student.with_header("origin", &course.url);
    send(&ours, 2, "POST /draft", "").is(200);
}

#[test]
fn a_page_of_one_person_can_do_nothing_once_another_has_signed_in() {
    let course = Course::new();
    course.student("ana");
    let bo = course.browser_of(&course.instructor().enrol("bo", "Bo"));
    let bo = bo.with_header("origin", &course.url);
    for (route, parameter, _) in TABLE {
        send(&bo, 2, route, parameter)
            .is(403)
            .says(&["someone else has signed in"]);
    }
    // Nor can one that does not say whose it is.
    bo.try_send("/draft", body_for("POST /draft"))
        .unwrap()
        .is(403);
}

#[test]
fn every_form_says_whom_its_page_shows() {
    let templates = project("runner/server/web").display().to_string();
    let forms = Desk::new().shell(&format!(
        "grep -oh '<form[^>]*\"post\"[^>]*' '{templates}'/*.html"
    ));
    assert!(forms.stdout.lines().count() > 15);
    for form in forms.stdout.lines() {
        assert_has(form, &["stamp }}\""]);
    }
}

#[test]
fn under_tls_no_other_host_can_set_the_cookie() {
    let mut course = Course::new();
    let address = course.url.clone();
    let flags = format!(
        "--listen={} --url=https://robots.example.edu",
        &address["http://".len()..]
    );
    course.restart_after(&format!("FLAGS='{flags}'"));
    course.url = address;
    let joined = course
        .stranger()
        .get(&format!("/join/{}", course.instructors_token));
    let (cookie, attributes) = joined.header("set-cookie").split_once(';').unwrap();
    assert_has(attributes, &["Secure", "Path=/;"]);
    let status_with = |cookie| {
        course
            .stranger()
            .with_header("cookie", cookie)
            .get("/course")
            .status
    };
    assert_eq!(
        [cookie, cookie.strip_prefix("__Host-").unwrap()].map(status_with),
        [200, 401]
    );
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

    course
        .instructor()
        .post("/students/2/link", &[("key", "k")])
        .is(303);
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
        "/grading/1/../course.db",
        "/grading/1/%2e%2e/course.db",
        "/grading/1/handout/feedback/..%2f..%2freport.html",
        "/grading/1//etc/passwd",
        "/static/..%2f..%2fcourse.db",
    ] {
        course.instructor().get(path).is(404);
    }
}
