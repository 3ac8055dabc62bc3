//! A platform that fails. Every mark still arrives once, or is shown as not sent.

use crate::support::campus::{Campus, Platform, learner, teacher, with};
use crate::support::traces::files_with;
use crate::support::{assert_has, eventually};
use serde_json::{Value, json};
use std::thread;

const MARKS: [(&str, f64); 2] = [("a", 8.0), ("b", 7.0)];
const ARRIVED: [(&str, &str); 2] = [("a", "arrived"), ("b", "arrived")];

#[test]
fn while_the_gradebook_cannot_be_read_nothing_is_sent_and_the_page_says_why() {
    let campus = Campus::with_class(&["a", "b"]);
    let platform = &campus.platform;
    let other = Platform::start();
    let elsewhere = format!("{}/elsewhere", other.url);
    platform.trouble("token", json!("html-404"));
    campus.publish(&MARKS);
    assert_has(
        &campus.await_round(),
        &["does not let this server in", "RSA key"],
    );
    platform.trouble("token", Value::Null);

    for (service, answer, why) in [
        (
            "token",
            json!({"redirect": elsewhere}),
            "which is not followed",
        ),
        ("results", json!("html"), "answered with a web page"),
        ("results", json!(503), "answered “503"),
        ("results", json!("huge"), "was too large"),
        ("results", json!("lost"), "could not be reached"),
        (
            "results",
            json!({"redirect": elsewhere}),
            "which is not followed",
        ),
        ("results", json!({"next": elsewhere}), "not one of its own"),
    ] {
        // So that a round between two troubles stores nothing either.
        platform.trouble("scores", json!(503));
        platform.trouble(service, answer);
        campus.check_again();
        assert_has(&campus.await_round(), &[why, "The next try is at"]);
        campus.await_deliveries(&[("a", "waiting"), ("b", "waiting")]);
        assert_eq!(platform.stored(), [""; 0]);
        platform.trouble(service, Value::Null);
    }
    assert_eq!(other.count_requests("other"), 0);
    platform.trouble("scores", Value::Null);
    campus.await_deliveries(&ARRIVED);
    assert_eq!(platform.stored(), ["a", "b"]);
}

#[test]
fn each_answer_to_a_score_costs_only_that_mark_and_it_then_arrives_once() {
    let subs = ["a", "b", "c", "d", "e", "f", "g"];
    let answers = [
        json!("lost"),
        json!(409),
        json!("html"),
        json!(500),
        json!(401),
        json!("hang"),
    ];
    let campus = Campus::with_class(&subs);
    for (sub, answer) in subs.iter().zip(answers) {
        let trouble = json!({"service": "scores", "answer": answer, "user": sub, "times": 1});
        campus.platform.control("trouble", trouble);
    }
    campus.publish(&subs.map(|sub| (sub, 5.0)));
    campus.await_deliveries(&subs.map(|sub| (sub, "arrived")));
    assert_eq!(campus.platform.stored(), subs);
}

#[test]
fn marks_that_always_fail_hold_up_no_other() {
    let subs = ["a", "b", "c", "d", "e", "f", "g"];
    let campus = Campus::with_class(&subs);
    for sub in &subs[..6] {
        campus.platform.control(
            "trouble",
            json!({"service": "scores", "answer": 500, "user": sub}),
        );
    }
    campus.publish(&subs.map(|sub| (sub, 5.0)));
    campus.await_deliveries(&[("a", "waiting: localhost answered “500"), ("g", "arrived")]);
}

#[test]
fn a_platform_whose_clock_is_ahead_keeps_a_new_mark_waiting_and_the_page_says_why() {
    let campus = Campus::with_class(&["a"]);
    campus.platform.control("set", json!({"clock_ahead": 3600}));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived")]);
    campus.publish(&[("a", 9.0)]);
    campus.await_deliveries(&[("a", "waiting: localhost answered “409")]);
    assert_has(&campus.await_round(), &["clock may be behind", "80 / 100"]);
}

#[test]
fn the_queue_outlasts_a_kill_and_its_waits_grow() {
    let mut campus = Campus::with_class(&["a", "b"]);
    campus.platform.control(
        "trouble",
        json!({"service": "scores", "answer": 503, "user": "b"}),
    );
    campus.publish(&MARKS);
    let query =
        "SELECT due - ended FROM errands WHERE assignment IS NOT NULL AND failures_in_a_row = ?";
    let waits = [1, 2].map(|failures| {
        let wait = || {
            campus
                .course
                .database()
                .query_row(query, [failures], |row| row.get::<_, i64>(0))
        };
        eventually(|| wait().map_err(|error| error.to_string()))
    });
    assert_eq!(waits, [2000, 4000]);

    campus.course.kill();
    campus.platform.trouble("scores", Value::Null);
    campus.course.restart();
    campus.await_deliveries(&ARRIVED);
    assert_eq!(campus.platform.stored(), ["a", "b"]);
}

#[test]
fn a_mark_that_is_withdrawn_before_it_arrives_is_not_sent() {
    let campus = Campus::with_class(&["a", "b"]);
    campus.platform.trouble("scores", json!(503));
    campus.publish(&MARKS);
    campus.await_round();
    campus
        .course
        .instructor()
        .post("/grading/withdraw", &[])
        .is(303);
    campus.platform.trouble("scores", Value::Null);
    let query = "SELECT count(*) FROM errands WHERE failures_in_a_row > 0 OR due = 0";
    eventually(|| {
        match campus
            .course
            .database()
            .query_row(query, [], |row| row.get(0))
            .unwrap()
        {
            0 => Ok(()),
            count => Err(i64::to_string(&count)),
        }
    });
    assert_eq!(campus.platform.stored(), [""; 0]);
}

#[test]
fn launches_that_wait_for_a_silent_platform_leave_the_pages_their_threads() {
    let campus = Campus::registered();
    campus.platform.control(
        "trouble",
        json!({"service": "keys", "answer": "hang", "times": 1}),
    );
    let authorized = campus.authorize(learner("7", "Ana"));
    thread::scope(|scope| {
        let launches = [(); 40].map(|()| scope.spawn(|| campus.bring_back(&authorized)));
        eventually(|| {
            (campus.platform.count_requests("keys") == 1)
                .then_some(())
                .ok_or("no call".into())
        });
        (0..20).for_each(|_| drop(campus.course.instructor().get("/course").is(200)));
        assert!(launches.iter().all(|launch| !launch.is_finished()));
        let answers = launches.map(|launch| launch.join().unwrap().text());
        assert!(answers.iter().any(|page| page.contains("took too long")));
    });
}

#[test]
fn no_token_hint_or_return_address_reaches_the_log_or_the_folder() {
    let campus = Campus::with_class(&["a", "b"]);
    let invitation = campus.invitation();
    campus.platform.trouble("register", json!(500));
    campus.platform.register(&invitation).is(502);
    campus
        .launch(with(teacher("t", "Teresa"), json!({"deep_linking": true})))
        .is(200);
    campus
        .launch(with(learner("a", "a"), json!({"signing": "stranger"})))
        .is(400);
    let login = format!(
        "/lti/login?iss={}&login_hint=SECRET-HINT",
        campus.platform.url
    );
    campus.course.stranger().get(&login).is(303);
    campus.platform.control(
        "trouble",
        json!({"service": "scores", "answer": 500, "times": 1}),
    );
    campus.publish(&MARKS);
    campus.await_deliveries(&ARRIVED);

    let state = campus.platform.state();
    let tokens = state["secrets"].as_array().unwrap().iter();
    let signatures = tokens.map(|token| token.as_str().unwrap().rsplit('.').next().unwrap());
    let mut secrets = vec![
        "SECRET-",
        "registration-token",
        invitation.rsplit('/').next().unwrap(),
    ];
    secrets.extend(signatures);
    assert!(secrets.len() > 8);
    assert_has(
        &campus.course.desk.read("stderr"),
        &["POST /lti/launch status=400"],
    );
    assert_eq!(files_with(&campus.course.desk.path(""), &secrets), [""; 0]);
}
