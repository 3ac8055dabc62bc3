//! A grading is a record that never changes, and an adjustment is for one piece of work.

use crate::support::assert_has;
use crate::support::class::like;
use crate::support::course::{Course, GRADINGS, marks_in};
use crate::support::guests::always;
use crate::support::http::{Answer, Body};
use serde_json::json;

const MARK: &str = "/api/assignments/main/mark";

fn publish(course: &Course, number: i64, confirm: bool) -> Answer {
    let body = Body::json(&json!({"confirm": confirm}));
    course
        .instructor()
        .send(&format!("{GRADINGS}/{number}/publish"), body)
}

#[test]
fn a_grade_that_fails_or_is_killed_changes_neither_the_fills_nor_the_published_bundle() {
    let mut course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    course.holder_of(&token).submit("a.wasm", &like("eager"));
    let marks = course.marks();
    course.holder_of(&token).get(MARK).is(404);
    let refused = publish(&course, 1, false).is(409).json();
    assert_has(&refused["warnings"].to_string(), &["still open"]);
    publish(&course, 1, true).is(200);
    let bundle = course.bundle(1);

    let mut with_no_worksheet = Body::files(&[("sheet.csv", b"no worksheet")]);
    let new_fills = "--sweepbox-test-boundary\r\nContent-Disposition: form-data; name=\"new_fills\"\r\n\r\non\r\n";
    with_no_worksheet.bytes.splice(..0, new_fills.bytes());
    assert_has(
        &course.grade_with(with_no_worksheet),
        &["The last grading failed", "neither Moodle"],
    );
    course.begin_grading(json!({"new_fills": true}));
    course.restart();
    for number in [2, 3] {
        assert_eq!(course.ended_grading(number)["state"], "failed");
        publish(&course, number, true).is(409);
    }

    assert_eq!(course.marks(), marks);
    let results = |number| {
        course
            .instructor()
            .get(&format!("/grading/{number}/results.json"))
            .is(200)
            .bytes
    };
    assert!(results(4) == results(1));
    assert!(course.bundle(1) == bundle);
    assert_eq!(
        course.holder_of(&token).get(MARK).json()["mark"].as_f64(),
        marks["ana"]
    );
    assert_has(
        &publish(&course, 1, false).is(409).text(),
        &["a later grading"],
    );
}

#[test]
fn an_adjustment_is_for_the_work_that_counted_when_it_was_made_and_the_bundle_agrees() {
    let course = Course::new();
    let ids = [
        "before", "after", "again", "absent", "extended", "twin", "accepted",
    ];
    let [before, after, again, absent, extended, twin, accepted] = ids.map(|id| course.student(id));
    let overridden = json!({"override": 3, "reason": "appeal"});
    for student in [&before, &after, &again, &accepted] {
        student.submit("a.wasm", &always(1));
    }
    course.marks();
    for id in ["before", "again", "absent"] {
        course.adjust(id, overridden.clone()).is(200);
    }
    course.adjust("extended", json!({"days_late": 0})).is(200);
    course.adjust("accepted", json!({"accept": true})).is(200);
    for student in [&before, &after, &absent, &extended, &twin] {
        student.submit("a.wasm", &like("eager"));
    }
    again.submit("a.wasm", &always(1));
    accepted.submit("notes.pdf", b"%PDF");
    course.adjust("after", overridden.clone()).is(200);

    let marks = course.marks();
    let twins = marks["twin"].filter(|mark| *mark > 5.0);
    let expected = [None, Some(3.0), Some(3.0), None, twins, twins, None];
    assert_eq!(ids.map(|id| marks[id]), expected);
    assert_eq!(course.marks_of_bundle(2), marks);
    course.instructor().get("/grading").says(&[
        "other work has come since",
        "written before the work that counts",
    ]);

    course.adjust("before", overridden).is(200);
    assert_eq!(course.marks()["before"], Some(3.0));
    assert_eq!(marks_in(&course.ended_grading(2)["marks"]), marks);
}

#[test]
fn a_newcomer_under_a_removed_students_id_sees_nothing_of_theirs() {
    let course = Course::new();
    let gone = course.student("7");
    course.student("8").submit("a.wasm", &like("eager"));
    course
        .adjust("7", json!({"override": 4, "reason": "ill"}))
        .is(200);
    course.marks();
    publish(&course, 1, true).is(200);
    assert_eq!(gone.get(MARK).json()["mark"], 4.0);

    course
        .instructor()
        .post("/students/2/erase", &[("confirm", "on")])
        .is(303);
    let newcomer = course.student("7");
    for path in [MARK, "/mark/page"] {
        newcomer.get(path).is(404);
    }
    newcomer.submit("a.wasm", &like("eager"));
    let marks = course.marks();
    assert_eq!(marks["7"], marks["8"]);
}

#[test]
fn an_adjustment_that_cannot_apply_is_refused() {
    let course = Course::new();
    course.student("ana").submit("a.wasm", &always(1));
    for (row, cause) in [
        (json!({"override": 11, "reason": "x"}), "not a mark"),
        (json!({"override": 7}), "needs a reason"),
        (json!({"overide": 7}), "`overide` is not a column"),
        (json!({"file": "b.wasm"}), "they are: a.wasm"),
        (json!({"add": [1]}), "cannot be read"),
    ] {
        course.adjust("ana", row).is(400).says(&[cause]);
    }
    course.adjust("bo", json!({"add": 1})).is(404);
}
