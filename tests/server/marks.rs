//! Grading on the server, and the files that come of it.

use crate::support::assert_has;
use crate::support::class::like;
use crate::support::course::Course;
use crate::support::guests::always;
use crate::support::http::Body;
use crate::support::moodle::Moodle;
use serde_json::Value;

fn results(course: &Course, folder: &str) -> Vec<Value> {
    let results: Value =
        serde_json::from_str(&course.desk.read(&format!("{folder}/results.json"))).unwrap();
    results["submissions"].as_array().unwrap().clone()
}

fn row_of(course: &Course, id: &str) -> Value {
    let rows = results(course, "course/marks");
    rows.into_iter().find(|row| row["id"] == id).unwrap()
}

#[test]
fn the_bundle_gives_grade_and_its_shards_the_servers_marks() {
    let course = Course::with_rubric("[late]\nper_day = 0.5");
    let instructor = course.instructor();
    let ana = course.holder_of(&instructor.enrol("a.1", "Ана López"));
    let bo = course.student("bo_2_assignsubmission_file");
    let cy = course.student("cy");
    course.student("absent");
    let chosen = ana.submit("a.wasm", &like("eager")).to_string();
    ana.submit("a.wasm", &always(0));
    ana.post("/choice", &[("submission", &chosen)]).is(303);
    let header = b"enum { WAY = 2 };";
    let source = b"#include \"way.h\"\nint fdm(char **board) { return WAY; }";
    bo.upload(&[("robot.c", source), ("way.h", header)]).is(202);
    cy.submit("a.wasm", &like("random"));
    let yesterday = course.desk.shell("date -u -d '-30 hours' '+%F %R'").stdout;
    course.set_dates(&yesterday, "");
    instructor
        .post("/students/2/extension", &[("until", "2201-01-01 10:00")])
        .is(303);
    instructor
        .post("/students/4/adjustments", &[("add", "1,5")])
        .is(303);
    course.grade();

    let best = row_of(&course, "a.1");
    assert_eq!(best["name"], "Ана López");
    assert_eq!([&best["rank"], &best["days_late"]], [1, 0]);
    assert_eq!(
        row_of(&course, "bo_2_assignsubmission_file")["status"],
        "completed"
    );
    let late = row_of(&course, "cy");
    assert_eq!([&late["penalty"], &late["add"]], [1.0, 1.5]);

    course.desk.write("grading.zip", course.bundle(1));
    course
        .desk
        .shell(
            "python3 -m zipfile -e grading.zip .
         grade='sweepbox grade submissions.zip --build --fills fills --rubric rubric.toml'
         $grade --adjustments adjustments.csv --out whole
         $grade --shard 1/2 --out one
         $grade --shard 2/2 --out two
         sweepbox merge one two --adjustments adjustments.csv --out merged",
        )
        .exits(0);
    assert_eq!(results(&course, "whole"), results(&course, "course/marks"));
    assert_eq!(results(&course, "merged"), results(&course, "course/marks"));
    assert_eq!(
        instructor.get("/api/export").bytes,
        course.desk.bytes("submissions.zip")
    );
}

#[test]
fn the_final_fills_are_neither_the_leaderboards_nor_public_and_stay_until_drawn_again() {
    let course = Course::new();
    let ana = course.student("ana");
    ana.judged(ana.submit("a.wasm", &like("eager")));
    course.grade();
    let scores = || row_of(&course, "ana")["scores"].as_array().unwrap().clone();
    let finals = scores();

    for seed in ["check", &course.leaderboard_seeds()[0]] {
        let command = format!("compare eager --count 5 --seed {seed} --json");
        let other = &course.desk.sweepbox(&command).json()["strategies"][0]["scores"];
        assert_ne!(other.as_array().unwrap()[..], finals[..5]);
    }
    course.grade();
    assert_eq!(scores(), finals);
    course.grade_with(Body::form(&[("new_fills", "on")]));
    assert_ne!(scores(), finals);
}

#[test]
fn students_see_only_what_was_published_and_publishing_warns_first() {
    let course = Course::new();
    let instructor = course.instructor();
    instructor.post("/grading", &[]).is(409);
    let [ana, bo] = ["ana", "bo"].map(|id| course.student(id));
    ana.submit("a.wasm", &like("eager"));
    bo.upload(&[("old.wasm", &always(1)), ("new.wasm", &always(2))])
        .is(202);
    instructor.post("/course/close", &[]).is(303);
    instructor
        .post("/students/2/extension", &[("until", "2201-01-01 10:00")])
        .is(303);

    let page = course.grade();
    assert_has(
        &page,
        &["ana has an extension that is open", "with no mark: 1"],
    );
    instructor
        .post("/grading/publish", &[("grading", "1")])
        .is(409);
    ana.get("/mark/page").is(404);
    course.publish(&page);
    assert!(row_of(&course, "bo")["mark"].is_null());

    let adjust = |fields| instructor.post("/students/3/adjustments", fields);
    adjust(&[("override", "7")]).is(400).says(&["reason"]);
    adjust(&[("file", "new.wasm"), ("comment", "Send <one> file")]).is(303);
    instructor
        .get("/grading")
        .says(&["has changed since this grading"]);
    let page = course.grade();
    assert!(!bo.get("/mark/page").text().contains("one&"));
    course.publish(&page);
    bo.get("/mark/page").says(&["Send &#60;one&#62; file"]);
    assert!(row_of(&course, "bo")["mark"].is_number());

    instructor.post("/grading/withdraw", &[]).is(303);
    bo.get("/mark/page").is(404);
}

#[test]
fn a_roster_from_moodle_gets_its_marks_and_pages_back_from_every_later_grading() {
    let course = Course::new();
    let instructor = course.instructor();
    let mut moodle = Moodle::default();
    moodle.enrol(7, "Ana López", "");
    moodle.enrol(8, "Bo Ruiz", "");
    moodle.download_worksheet(&course.desk);
    let sheet = course.desk.bytes("sheet.csv");
    let enrolled = instructor
        .send("/api/roster", Body::plain(&*sheet))
        .is(200)
        .json();
    let ana = course.holder_of(enrolled["students"][0]["token"].as_str().unwrap());
    ana.submit("a.wasm", &like("random"));
    course.grade_with(Body::files(&[("sheet.csv", &sheet)]));
    // Moodle says "No submission", which holds no row here.
    let first = row_of(&course, "7")["mark"].as_f64().unwrap();

    ana.submit("a.wasm", &like("eager"));
    assert_has(
        &course.grade(),
        &["/grading/2/upload.csv", "/grading/2/feedback.zip"],
    );
    for file in ["upload.csv", "feedback.zip"] {
        let download = instructor.get(&format!("/grading/2/{file}")).is(200);
        course.desk.write(&format!("out/{file}"), download.bytes);
    }
    moodle.upload(&course.desk);
    let mark = row_of(&course, "7")["mark"].as_f64().unwrap();
    assert!(mark > first);
    assert_eq!(moodle.participant(7).grade, format!("{mark:.2}"));
    assert_eq!(moodle.participant(8).grade, "");
    assert_has(&moodle.pages[&7], &["Ana López"]);
    instructor.get("/grading/1/upload.csv").is(200);
}
