//! Marking the source: criteria, comments on lines, and copies.

use crate::support::course::{Course, Marks, field_of};
use crate::support::http::{Answer, Client};
use serde_json::json;

const RUBRIC: &str =
    "[marks]\nscale = [[0, 4], [5000, 4]]\nbonuses = []\n[criteria]\nStyle = 1\nPainter = 2";

fn source(answer: u32) -> String {
    format!("int fdm(char **board) {{\n  return {answer}; /* <b> */\n}}\n")
}

fn course() -> Course {
    let course = Course::with_pinned_compiler();
    course.plan("main", json!({"rubric": RUBRIC, "scored_a_day": 0}));
    course
}

fn hand_in(student: &Client, answer: u32) -> i64 {
    let id = student.submit("robot.c", source(answer).as_bytes());
    student.judged(id);
    id
}

fn score(marker: &Client, id: i64, index: usize, marks: &str) -> Answer {
    marker.post(
        &format!("/marking/{id}/criteria/{index}"),
        &[("marks", marks)],
    )
}

/// What the form with this address carries, as the page is now.
fn seen(marker: &Client, id: i64, form: &str) -> String {
    let page = marker.get(&format!("/marking/{id}")).text();
    let (_, rest) = page.split_once(&format!("/marking/{id}/{form}?")).unwrap();
    field_of(rest, "seen")
}

#[test]
fn a_row_has_its_mark_only_once_each_criterion_is_marked_for_the_work_that_counts() {
    let course = course();
    let ana = course.student("ana");
    let marker = course.one_of_staff("Ada", "assistant");
    let id = hand_in(&ana, 1);
    score(&marker, id, 0, "yes").is(303);
    score(&marker, id, 1, "2,5").is(400).says(&["from 0 to 2"]);
    course.adjust("ana", json!({"accept": "yes"})).is(200);
    assert_eq!(course.marks()["ana"], None);

    score(&marker, id, 1, "0,5").is(303);
    let comment = |text| {
        marker.post(
            &format!("/marking/{id}/comments"),
            &[("path", "robot.c"), ("line", "2"), ("text", text)],
        )
    };
    comment("Usa <enum>").is(303);
    hand_in(&ana, 1);
    assert_eq!(course.marks(), Marks::from([("ana".into(), Some(5.5))]));
    assert_eq!(course.marks_of_bundle(2)["ana"], Some(5.5));
    assert!(!ana.get("/submissions/1").text().contains("Usa"));

    course.publish_grading("main", 2);
    comment("Tarde").is(303);
    let page = ana
        .get("/mark/page")
        .says(&["Usa &#60;enum&#62;", "Painter", "= 5.5"])
        .text();
    assert!(!page.contains("Tarde") && !page.contains("/* <b>"));
    course
        .instructor()
        .get("/grading")
        .says(&["has changed since"]);
    course.plan("main", json!({"rubric": RUBRIC.replace("Style", "Estilo")}));
    course
        .instructor()
        .get("/rubric")
        .says(&["do not count under this rubric: Style."]);
    let other = hand_in(&ana, 2);
    assert_eq!(course.marks()["ana"], None);
    marker
        .get(&format!("/marking/{other}"))
        .says(&["id=\"marked-before\""]);
}

#[test]
fn two_markers_are_sent_to_different_work_and_overwrite_nothing() {
    let course = course();
    let ids = [("ana", 1), ("bo", 2)].map(|(id, answer)| hand_in(&course.student(id), answer));
    let [ada, iris] = ["Ada", "Iris"].map(|name| course.one_of_staff(name, "assistant"));
    let next = |marker: &Client, query: &str| {
        marker
            .get(&format!("/marking/next{query}"))
            .header("location")
            .to_owned()
    };
    assert_eq!(
        [next(&ada, ""), next(&iris, "")],
        ids.map(|id| format!("/marking/{id}"))
    );
    assert_eq!(next(&ada, "?after=1"), "/marking?end");
    iris.get("/marking/1").says(&["Ada opened this submission"]);

    let [style, painter] = ["criteria/0", "criteria/1"].map(|form| seen(&iris, 1, form));
    score(&ada, 1, 0, "1").is(303);
    iris.post("/marking/1/criteria/0", &[("cell", "no"), ("seen", &style)])
        .is(409);
    iris.post(
        "/marking/1/criteria/1",
        &[("cell", "no"), ("seen", &painter)],
    )
    .is(303);
    assert_eq!(course.marks()["ana"], Some(5.0));

    let place = [("path", "robot.c"), ("line", "1")];
    let write = |marker: &Client, more: &[(&str, &str)]| {
        marker.post("/marking/1/comments", &[&place, more].concat())
    };
    for marker in [&ada, &ada, &iris] {
        write(marker, &[("text", "Nombre poco claro")]).is(303);
    }
    let before = seen(&ada, 1, "comments/1");
    write(&iris, &[("comment", "1"), ("text", "Otro")]).is(403);
    write(
        &course.instructor(),
        &[("comment", "1"), ("text", "Nombre confuso")],
    )
    .is(303);
    ada.post("/marking/1/comments/1", &[("seen", &before)])
        .is(409);
    assert_eq!(
        ada.get("/marking/1")
            .text()
            .matches("data-comment=")
            .count(),
        1
    );
    iris.get("/marking/2")
        .says(&["<li><button class=\"plain\">Nombre confuso"]);
}

#[test]
fn copies_stand_among_the_rows_for_review_once_for_each_team() {
    let course = course();
    let [ana, _, cy, di] = ["ana", "bo", "cy", "di"].map(|id| course.student(id));
    course.plan("main", json!({"teams": {"Pareja": ["ana", "bo"]}}));
    for (student, answer) in [(&ana, 1), (&cy, 1), (&di, 2)] {
        hand_in(student, answer);
    }
    let page = course.grade();
    assert_eq!(page.matches("href=\"/copies/").count(), 1, "{page}");
    assert!(page.contains("Pareja and cy, side by side") && !page.contains("class=\"held\""));
    let beside = course.instructor().get("/copies/1/3").is(200).text();
    assert_eq!(beside.matches("class=\"shared\"").count(), 2);

    course.erase("ana").is(204);
    course
        .instructor()
        .get("/grading")
        .says(&["Pareja and cy, side by side"]);
}

#[test]
fn the_work_of_a_pair_that_has_split_is_shown_as_both_of_theirs() {
    let course = course();
    let [ana, _] = ["ana", "bo"].map(|id| course.student(id));
    course.plan("main", json!({"teams": {"Pareja": ["ana", "bo"]}}));
    let id = hand_in(&ana, 1);
    course.plan("main", json!({"teams": {}}));
    for path in [format!("/marking/{id}"), format!("/copies/{id}/{id}")] {
        course.instructor().get(&path).says(&[
            "ana · bo",
            "/students/2#adjustments",
            "/students/3#adjustments",
        ]);
    }
}
