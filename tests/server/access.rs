//! Who gets in where.

use super::roles::{self, TABLE, Target, body_for};
use crate::support::class::like;
use crate::support::course::Course;
use crate::support::http::{Answer, Client};
use crate::support::{Desk, Ran, assert_has, project};

fn send(client: &Client, number: u32, route: &str, parameters: &str) -> Answer {
    roles::send(client, number, route, parameters, Target::FIRST)
}

#[test]
fn another_site_cannot_make_a_browser_change_anything() {
    let course = Course::new();
    let student = course.browser_of(&course.instructor().enrol("ana", "Ana"));
    let teacher = course.browser_of(&course.instructors_token);
    for (route, parameter, _) in TABLE.iter().filter(|row| !row.0.starts_with("GET")) {
        for (header, value) in [
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-site", "same-site"),
            ("origin", "http://other.example"),
            ("origin", "null"),
            ("accept", "*/*"),
        ] {
            send(&teacher.with_header(header, value), 1, route, parameter)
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
    // A platform's frames show nobody.
    let forms = Desk::new().shell(&format!(
        "grep -oh '<form[^>]*\"post\"[^>]*' --exclude='lti-*' '{templates}'/*.html"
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
