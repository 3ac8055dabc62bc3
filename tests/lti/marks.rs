//! What publishing sends, and what it leaves alone.

use crate::support::assert_has;
use crate::support::campus::{Campus, learner, member, with};
use crate::support::course::field_of;
use crate::support::guests::always;
use serde_json::json;

#[test]
fn publishing_sends_each_mark_once_with_its_arithmetic_and_a_held_row_erases_nothing() {
    let campus = Campus::with_class(&["a", "b", "c"]);
    let Campus { course, platform } = &campus;
    course.plan(
        "main",
        json!({"rubric": "[marks]\nscale = [[0, 6], [5000, 6]]\nbonuses = []"}),
    );
    course.student("by-link").submit("a.wasm", &always(2));
    let a = campus.enter(with(learner("a", "a"), json!({"locale": "es"})));
    course
        .adjust(
            "a@example.edu",
            json!({"add": 1.5, "comment": "vector<int>"}),
        )
        .is(200);
    course.graded("main");
    course
        .instructor()
        .get("/grading")
        .says(&["also sends them"]);
    assert_eq!(platform.count_requests("scores"), 0);

    platform.control("set", json!({"page_size": 1}));
    campus.publish(&[("b", 0.0)]);
    campus.await_deliveries(&[
        ("a", "arrived"),
        ("b", "arrived"),
        ("c", "no mark to send"),
        ("by-link", "not sent: They have no account"),
    ]);
    assert_eq!(
        Vec::from_iter(platform.grades(1).into_values()),
        [75.0, 0.0]
    );
    let comment = platform.state()["columns"]["1"]["marks"]["a"]["comment"].to_string();
    assert_has(&comment, &["6 por la puntuación", "= 7,5", "vector<int>"]);

    // The same marks again, and then new work that its adjustment was not for.
    campus.publish(&[]);
    campus.await_deliveries(&[("a", "arrived"), ("b", "arrived")]);
    a.submit("a.wasm", &always(3));
    campus.publish(&[]);
    campus.await_deliveries(&[("a", "held"), ("b", "arrived")]);
    course.instructor().post("/grading/withdraw", &[]).is(303);
    assert_eq!(platform.stored(), ["a", "b"]);
    assert_eq!(platform.grades(1)["a"], 75.0);
}

#[test]
fn a_grade_that_was_changed_in_the_gradebook_is_shown_and_left_alone() {
    let campus = Campus::with_class(&["a", "b", "c"]);
    let platform = &campus.platform;
    let type_in = |sub: &str, score: Option<f64>| {
        platform.control(
            "override",
            json!({"column": 1, "user": sub, "score": score}),
        );
    };
    type_in("c", Some(33.0));
    campus.publish(&[("a", 8.0), ("b", 7.0), ("c", 6.0)]);
    campus.await_deliveries(&[
        ("a", "arrived"),
        ("b", "arrived"),
        ("c", "changed in the gradebook"),
    ]);

    type_in("a", Some(10.0));
    campus.check_again();
    campus.await_deliveries(&[("a", "changed in the gradebook")]);
    // An override with our own mark is only told by its hiding the next.
    type_in("b", Some(70.0));
    campus.publish(&[("a", 9.0), ("b", 9.0)]);
    campus.await_deliveries(&[("a", "changed"), ("b", "changed"), ("c", "changed")]);
    campus.check_again();
    campus
        .course
        .instructor()
        .get("/deliveries")
        .says(&["33 / 100"]);
    assert_eq!(platform.stored(), ["a", "b", "b"]);

    type_in("a", None);
    campus.check_again();
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(platform.grades(1)["a"], 90.0);
    let state = platform.state();
    let of_canvas = |score: &serde_json::Value| {
        score["https://canvas.instructure.com/lti/submission"]["prioritize_non_tool_grade"] == true
    };
    let protects = Vec::from_iter(state["scores"].as_array().unwrap().iter().map(of_canvas));
    assert_eq!(protects, [true, true, false, false]);
}

#[test]
fn a_refusal_is_shown_with_its_reason_and_sent_again_only_when_asked() {
    let campus = Campus::with_class(&["a", "b"]);
    campus.list(json!([member("a", "a")]));
    campus.publish(&[("a", 8.0), ("b", 7.0)]);
    campus.await_deliveries(&[("a", "arrived"), ("b", "refused: localhost answered “400")]);
    assert_has(&campus.await_round(), &["Checked at"]);

    campus.list(json!([member("a", "a"), member("b", "b")]));
    assert_eq!(campus.platform.count_requests("scores"), 2);
    campus.check_again();
    campus.await_deliveries(&[("b", "arrived")]);
}

#[test]
fn a_mark_that_was_published_earlier_follows_once_its_student_is_joined() {
    let campus = Campus::with_class(&["a"]);
    campus.course.instructor().enrol("11", "Bo Ruiz");
    campus
        .course
        .adjust("11", json!({"override": 4, "reason": "oral"}))
        .is(200);
    campus.list(json!([member("a", "a"), member("b", "Bo Ruiz")]));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived"), ("Bo Ruiz", "not sent")]);
    let answer = [(&*campus.account_of("b"), &*campus.number_of("Bo Ruiz"))];
    campus
        .course
        .instructor()
        .post("/platform/people", &answer)
        .is(303);
    campus.await_deliveries(&[("Bo Ruiz", "arrived")]);
    assert_eq!(campus.platform.grades(1)["b"], 40.0);
}

#[test]
fn the_instructor_can_have_a_changed_grade_replaced_as_they_saw_it() {
    let campus = Campus::with_class(&["a", "b"]);
    let instructor = campus.course.instructor();
    campus.publish(&[("a", 8.0), ("b", 7.0)]);
    campus.await_deliveries(&[("a", "arrived"), ("b", "arrived")]);
    // As a backup from before then would.
    campus.await_round();
    campus
        .course
        .database()
        .execute("DELETE FROM deliveries", [])
        .unwrap();
    campus.publish(&[("a", 9.0), ("b", 9.0)]);
    campus.await_deliveries(&[("a", "changed"), ("b", "changed")]);

    let page = campus.await_round();
    let [a, b] = ["1", "2"].map(|row| field_of(&page, row));
    campus
        .platform
        .control("override", json!({"column": 1, "user": "b", "score": 55}));
    instructor
        .post("/deliveries", &[("1", &a), ("2", &b)])
        .is(303);
    campus.await_deliveries(&[("a", "arrived"), ("b", "changed")]);
    assert_eq!(campus.platform.stored(), ["a", "a", "b"]);
    instructor
        .get("/api/log")
        .says(&["a: had their mark sent over"]);
}

#[test]
fn a_mark_that_went_to_the_wrong_account_is_pointed_out_once_that_is_corrected() {
    let campus = Campus::with_class(&["a", "b", "c", "d"]);
    let course = &campus.course;
    course.instructor().enrol("no-work", "no-work");
    let held = course.student("held");
    held.submit("a.wasm", &always(2));
    course
        .adjust("held", json!({"add": 1, "reason": "oral"}))
        .is(200);
    held.submit("a.wasm", &always(3));
    campus.publish(&[("a", 8.0), ("b", 7.0), ("c", 6.0)]);
    campus.await_deliveries(&[("a", "arrived"), ("b", "arrived"), ("c", "arrived")]);

    for (sub, name) in [("a", "no-work"), ("b", "held"), ("d", "c")] {
        let (account, to) = (campus.account_of(sub), campus.number_of(name));
        let fields = [("account", &*account), ("to", &*to)];
        course
            .instructor()
            .post("/platform/people/join", &fields)
            .is(303);
    }
    campus.await_deliveries(&[
        ("a", "not sent"),
        ("no-work", "an old mark is still there"),
        ("held", "an old mark is still there"),
        ("c", "arrived"),
    ]);
    assert_has(&campus.await_round(), &["The account of c has a mark"]);
}
