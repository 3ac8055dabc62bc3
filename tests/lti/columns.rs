//! Which column of the gradebook an assignment's marks go to.

use crate::support::assert_has;
use crate::support::campus::{Campus, learner, teacher, with};
use crate::support::guests::always;
use serde_json::json;

#[test]
fn of_two_columns_that_may_be_an_assignments_neither_is_guessed() {
    let campus = Campus::accepted();
    campus.course.plan("p2", json!({}));
    for number in [1, 2] {
        campus
            .platform
            .control("column", json!({"number": number, "resourceId": "main"}));
    }
    campus.enter(learner("a", "a")).submit("a.wasm", &always(1));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "not sent: No column")]);

    // The second is a copy, whose parameter was then edited.
    let copy = json!({"column": 2, "custom": {"assignment": "p2"}});
    campus.enter(with(teacher("t", "Teresa"), copy));
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(campus.platform.grades(1)["a"], 80.0);
    assert!(campus.platform.grades(2).is_empty());
}

#[test]
fn a_column_gets_no_more_marks_once_it_is_for_another_assignment_or_is_deleted() {
    let campus = Campus::with_class(&["a"]);
    let platform = &campus.platform;
    campus.course.plan("p2", json!({}));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived")]);

    platform.control("column", json!({"number": 1, "resourceId": "p2"}));
    platform.control("column", json!({"number": 2, "resourceId": "main"}));
    campus.publish(&[("a", 9.0)]);
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(
        [1, 2].map(|column| platform.grades(column)["a"]),
        [80.0, 90.0]
    );

    platform.control("column", json!({"number": 2, "deleted": true}));
    platform.control("column", json!({"number": 3, "resourceId": "main"}));
    campus.check_again();
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(platform.grades(3)["a"], 90.0);
}

#[test]
fn no_mark_goes_to_a_course_that_is_not_accepted() {
    let campus = Campus::with_class(&["a"]);
    campus.platform.control(
        "column",
        json!({"number": 2, "context": "3", "resourceId": "main"}),
    );
    for launch in [teacher("x", "Xavier"), learner("a", "a")] {
        campus
            .launch(with(launch, json!({"context": "3", "column": 2})))
            .is(403);
    }
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived")]);
    campus.await_round();
    assert!(campus.platform.grades(2).is_empty());
}

#[test]
fn an_activity_that_is_given_another_assignment_before_any_mark_gets_none_of_the_first() {
    let campus = Campus::with_class(&["a"]);
    campus.course.plan("p2", json!({}));
    campus.await_roster();
    campus
        .platform
        .control("column", json!({"number": 1, "resourceId": "p2"}));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "not sent: No column")]);
    assert_eq!(campus.platform.stored(), [""; 0]);
}

#[test]
fn a_second_activity_of_one_assignment_does_not_make_its_marks_count_twice() {
    let campus = Campus::with_class(&["a"]);
    campus.platform.control("column", json!({"number": 2}));
    campus.enter(with(learner("a", "a"), json!({"column": 2})));
    campus.publish(&[("a", 8.0)]);
    assert_has(&campus.await_round(), &["2 activities there"]);
    assert_eq!(
        [1, 2].map(|column| campus.platform.grades(column).len()),
        [1, 0]
    );
}

#[test]
fn an_older_activity_that_is_given_an_assignment_does_not_displace_its_column() {
    let campus = Campus::with_class(&["a"]);
    campus.course.plan("p2", json!({}));
    let open = |column: u32, assignment: &str| {
        let activity = json!({"column": column, "custom": {"assignment": assignment}});
        campus.enter(with(learner("a", "a"), activity));
    };
    campus.platform.control("column", json!({"number": 2}));
    open(1, "p2");
    open(2, "main");
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived")]);

    open(1, "main");
    campus.publish(&[("a", 9.0)]);
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(campus.platform.grades(2)["a"], 90.0);
    assert!(campus.platform.grades(1).is_empty());
}

#[test]
fn choosing_the_assignment_that_an_activity_has_changes_nothing() {
    let campus = Campus::with_class(&["a"]);
    campus.platform.control("column", json!({"number": 2}));
    campus.enter(with(learner("a", "a"), json!({"column": 2})));
    campus.publish(&[("a", 8.0)]);
    campus.await_deliveries(&[("a", "arrived")]);
    campus
        .platform
        .control("column", json!({"number": 1, "resourceId": "main"}));
    campus.check_again();
    campus.await_deliveries(&[("a", "arrived")]);
    assert_eq!(campus.platform.stored(), ["a"]);
}
