//! How requests are read, and what the log says of them.

use crate::support::course::Course;
use crate::support::guests::always;
use crate::support::{assert_has, eventually};

/// The log, once it has `last`.
fn log_up_to(course: &Course, last: &str) -> String {
    eventually(|| {
        let log = course.desk.read("stderr");
        if log.contains(last) {
            Ok(log)
        } else {
            Err(log)
        }
    })
}

#[test]
fn the_log_has_each_request_and_no_credential() {
    let course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    let joined = course.stranger().get(&format!("/join/{token}")).is(303);
    let cookie = joined.header("set-cookie").split(';').next().unwrap();
    let ana = course.stranger().with_header("cookie", cookie);
    ana.get(&format!("/leaderboard?next={token}")).is(200);
    ana.get(&format!("/jion/{token}")).is(404);
    ana.get("/submissions/77").is(404);

    let log = log_up_to(&course, "GET /submissions/77 status=404 person=2");
    assert_has(
        &log,
        &[
            "POST /api/students status=201",
            "GET /join/{token} status=303",
            "GET /leaderboard status=200",
        ],
    );
    assert_eq!(log.matches("status=404").count(), 2);
    let session = cookie.split_once('=').unwrap().1;
    for credential in [&token, &course.instructors_token, session] {
        assert!(!log.contains(credential), "{log}");
    }
}

#[test]
fn a_students_id_is_not_logged_even_if_it_is_a_number() {
    let course = Course::new();
    course.student("20271234");
    course
        .adjust("20271234", serde_json::json!({"add": 1}))
        .is(200);
    course.erase("20271234").is(204);
    let log = log_up_to(&course, "DELETE /api/students/{student} status=204");
    assert!(!log.contains("20271234"), "{log}");
}

#[test]
fn a_failure_is_logged_with_its_cause() {
    let course = Course::new();
    let ana = course.student("ana");
    course.database().execute("DROP TABLE drafts", []).unwrap();
    assert!(ana.get("/editor").status >= 500);
    assert_has(
        &log_up_to(&course, "GET /editor status=5"),
        &["ERROR", "no such table: drafts"],
    );
}

#[test]
fn so_is_one_that_no_request_waits_for() {
    let course = Course::new();
    let ana = course.student("ana");
    course
        .desk
        .shell("cd course; rm -r .sweepbox-scratch; touch .sweepbox-scratch")
        .exits(0);
    ana.submit("a.wasm", &always(0));
    assert_has(&log_up_to(&course, "judging-1"), &["ERROR"]);
    course.instructor().get("/api/export").is(503);
}

#[test]
fn a_request_that_does_not_fill_its_type_changes_nothing() {
    let course = Course::new();
    let ana = course.student("ana");
    let save = |field, text| ana.post("/draft", &[("name", "robot.c"), (field, text)]);
    save("text", "first draft").is(200);
    save("txet", "second draft").is(400);
    ana.get("/editor").says(&["first draft"]);
    ana.post("/choice", &[("submission", "latest")]).is(400);
    course
        .instructor()
        .post("/students/2/adjustments", &[("comment", "a\0")])
        .is(400);
}
