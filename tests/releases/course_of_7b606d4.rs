//! A course that release 7b606d4 served until it was killed, so most of its database is still
//! in the write-ahead log. `course-answers.json` has its links, and what that server answered.

use super::same_data::assert_keeps;
use crate::support::course::{Course, GRADINGS, marks_in};
use crate::support::guests::always;
use crate::support::http::Client;
use crate::support::traces::files_with;
use crate::support::{Desk, assert_has, project};
use serde_json::{Value, json};
use std::fs;
use sweepbox_basics::sha256_hex;

struct Stored {
    course: Course,
    then: Value,
}

impl Stored {
    fn open() -> Self {
        Self::after("")
    }

    /// `script` is run on the folder before it is served.
    fn after(script: &str) -> Self {
        let answers = fs::read(project("tests/stored/release-2/course-answers.json")).unwrap();
        let then: Value = serde_json::from_slice(&answers).unwrap();
        let desk = Desk::new();
        desk.copy("tests/stored/release-2/course.tar.gz");
        desk.shell(&format!("tar -xzf course.tar.gz\n{script}"))
            .exits(0);
        let course = Course::resumed(desk, then["tokens"]["instructor"].as_str().unwrap());
        Self { course, then }
    }

    fn student(&self, id: &str) -> Client {
        self.course
            .holder_of(self.then["tokens"][id].as_str().unwrap())
    }

    fn marks(&self) -> Vec<Value> {
        let results = self.course.desk.read("course/marks/results.json");
        let results: Value = serde_json::from_str(&results).unwrap();
        let rows = results["submissions"].as_array().unwrap().iter();
        let fields = ["id", "mark", "total", "add", "penalty", "status"];
        rows.map(|row| fields.iter().map(|field| row[field].clone()).collect())
            .collect()
    }
}

#[test]
fn every_submission_and_the_leaderboard_are_as_they_were() {
    let stored = Stored::open();
    let instructor = stored.course.instructor();
    (1..=6).for_each(|id| drop(instructor.judged(id)));
    for (path, then) in stored.then["answers"].as_object().unwrap() {
        assert_keeps(&instructor.get(path).is(200).json(), then, path);
    }
    stored
        .student("dani")
        .get("/submissions/5")
        .says(&["a.wasm", "b.wasm"]);
    stored
        .student("eva")
        .get("/submissions/6")
        .says(&["robot.c is binary data"]);
}

#[test]
fn drafts_settings_and_decisions_are_as_they_were() {
    let stored = Stored::open();
    let instructor = stored.course.instructor();
    stored.student("bea").get("/editor").says(&["todavía no"]);
    instructor
        .get("/course")
        .says(&["Europe/Madrid", "2026-12-29T23:59", "value=\"7\""]);
    instructor.get("/students").says(&["Ana López", "Fran"]);
    instructor.get("/students/2").says(&["2201-01-01T10:00"]);
    instructor.get("/students/3").says(&["2,5", "Buen informe"]);
    instructor.get("/students/4").says(&["appeal"]);
}

#[test]
fn the_published_pages_stand_and_grading_again_gives_the_same_marks() {
    let stored = Stored::open();
    for (id, hash) in stored.then["pages"].as_object().unwrap() {
        let page = stored.student(id).get("/mark/page").is(200);
        assert_eq!(sha256_hex(page.bytes), *hash, "{id}");
    }
    let instructor = stored.course.instructor();
    assert!(
        !instructor
            .get("/grading")
            .text()
            .contains("has changed since")
    );
    let published = marks_in(&stored.course.ended_grading(1)["marks"]);
    assert_eq!(published.len(), 5);
    assert_eq!(stored.course.marks_of_bundle(1), published);

    let before = stored.marks();
    assert_has(&stored.course.grade(), &["name=\"grading\" value=\"2\""]);
    assert_eq!(stored.marks(), before);
}

#[test]
fn it_is_one_assignment_and_can_be_given_another() {
    let stored = Stored::open();
    let ana = stored.student("ana");
    assert_eq!(ana.get("/").header("location"), "/assignment");
    let listed = ana.get("/api/assignments").json();
    assert_eq!(listed["assignments"].as_array().unwrap().len(), 1);
    assert_eq!(listed["assignments"][0]["id"], "main");
    let mark = ana.get("/api/assignments/main/mark").is(200).json();

    stored
        .course
        .plan("p2", json!({"teams": {"P": ["ana", "bea"]}}));
    ana.submit_to("p2", "a.wasm", always(1));
    let marks = stored.course.marks_of("p2", stored.course.graded("p2"));
    assert_eq!(Vec::from_iter(marks.keys()), ["ana", "bea"]);
    assert_eq!(ana.get("/api/assignments/main/mark").json(), mark);
}

#[test]
fn a_student_of_then_can_be_erased_from_the_grading_of_then() {
    let stored = Stored::open();
    let mut published = marks_in(&stored.course.ended_grading(1)["marks"]);
    let traces = || {
        files_with(
            &stored.course.desk.path("course"),
            &["Ana López", "ana-lopez"],
        )
    };
    assert!(!traces().is_empty());
    stored.course.erase("ana").is(204);
    assert_eq!(traces(), [""; 0]);
    published.remove("ana");
    assert_eq!(stored.course.marks_of_bundle(1), published);
}

#[test]
fn a_grade_that_failed_then_lends_the_published_marks_no_bundle() {
    let stored = Stored::after("touch course/graded/submissions.zip");
    let bundle = stored
        .course
        .instructor()
        .get(&format!("{GRADINGS}/1/bundle"));
    bundle.is(404).says(&["its files were not kept"]);
    stored.student("ana").get("/mark/page").is(200);
}

#[test]
fn an_override_of_then_does_not_pass_to_work_that_comes_now() {
    let stored = Stored::open();
    stored.student("carla").submit("a.wasm", &always(1));
    assert_eq!(stored.course.marks()["carla"], None);
}
