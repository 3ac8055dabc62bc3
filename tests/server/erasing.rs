//! Correcting, downloading and erasing a student's data.

use crate::support::class::like;
use crate::support::course::{Course, marks_in};
use crate::support::guests::always;
use crate::support::http::{Body, Client};
use crate::support::traces::{files_with, unpacked};
use serde_json::json;

const TRACES: [&str; 6] = [
    "Zuleika",
    "zuleika",
    "Quintanilla",
    "quintanilla",
    "zq4471",
    "marca_propia",
];

fn zuleika(course: &Course) -> Client {
    let student = json!({"id": "zq4471", "name": "Zuleika Quintanila", "email": "zuleika@u.es"});
    let enrolled = course
        .instructor()
        .send("/api/students", Body::json(&student))
        .is(201)
        .json();
    course.holder_of(enrolled["token"].as_str().unwrap())
}

#[test]
fn an_erased_student_is_in_no_file_and_classmates_keep_their_marks() {
    let course = Course::new();
    let teacher = course.instructor();
    let zuleika = zuleika(&course);
    let [bo, cy] = ["bo", "cy"].map(|id| course.student(id));
    course.plan("p2", json!({"teams": {"Zuleika y Bo": ["zq4471", "bo"]}}));
    let own = format!("{}\nint marca_propia;", include_str!("../guests/student.c"));
    zuleika
        .post("/draft", &[("name", "robot.c"), ("text", &own)])
        .is(200);
    zuleika.run("robot.c", &own);
    let id = zuleika.submit("robot.c", own.as_bytes());
    zuleika.judged(id);
    let comment = [
        ("path", "robot.c"),
        ("line", "1"),
        ("text", "Bien, Zuleika"),
    ];
    teacher
        .post(&format!("/marking/{id}/comments"), &comment)
        .is(303);
    course
        .adjust("zq4471", json!({"add": 1, "comment": "Para Zuleika"}))
        .is(200);
    bo.submit("a.wasm", &like("random"));
    cy.submit("a.wasm", &always(1));
    let of_pair = zuleika.submit_to("p2", "a.wasm", like("eager"));
    cy.submit_to("p2", "a.wasm", like("random"));

    let sheet = "Identifier,Full name,Email address,Grade,Maximum Grade\nParticipant 900144719,Zuleika Quintanila,zuleika@u.es,,10";
    course.grade_with(Body::files(&[("w.csv", sheet.as_bytes())]));
    course
        .correct("zq4471", json!({"name": "Zuleika Quintanilla"}))
        .is(200);
    let mut marks = course.marks();
    course.publish_grading("main", 2);
    let mut of_second = course.marks_of("p2", course.graded("p2"));
    for trace in TRACES {
        assert!(
            !files_with(&course.desk.path("course"), &[trace]).is_empty(),
            "{trace}"
        );
    }
    let page = bo.get("/mark/page").is(200).text();

    course.erase("zq4471").is(204);
    assert_eq!(
        files_with(
            &course.desk.path("course"),
            &[&TRACES[..], &["900144719"]].concat()
        ),
        [""; 0]
    );
    assert!(!course.desk.read("stderr").contains("ERROR"));
    zuleika.get("/me").is(401);
    course.erase("zq4471").is(404);
    teacher.get(&format!("/api/submissions/{id}")).is(404);
    teacher.get("/api/log").says(&["erased a student"]);

    marks.remove("zq4471");
    of_second.remove("zq4471");
    assert_eq!(marks_in(&course.ended_grading(2)["marks"]), marks);
    assert_eq!(course.marks_of_bundle(2), marks);
    assert_eq!(course.marks_of_bundle_of("p2", 3), of_second);
    assert_eq!(bo.get("/mark/page").text(), page);
    assert_eq!(bo.judged(of_pair)["status"], "completed");
    assert_eq!(course.marks_of("p2", course.graded("p2")), of_second);
    // Her rank's bonus passes on only in a new grading.
    assert!(course.marks()["bo"] > marks["bo"]);
}

#[test]
fn erasing_empties_the_cache_of_builds() {
    let course = Course::new();
    let zuleika = zuleika(&course);
    let source = "int marca_propia(int n) { return n % 4; }\nint fdm(char **b) { return marca_propia(b[0][0]); }";
    zuleika.run("robot.c", source);
    let home = course.desk.path(".sweepbox");
    assert!(!files_with(&home, &["marca_propia"]).is_empty());
    course.erase("zq4471").is(204);
    assert_eq!(files_with(&home, &["marca_propia"]), [""; 0]);
}

#[test]
fn a_partner_keeps_the_extension_and_the_work_that_counted_though_it_came_before_the_team() {
    let course = Course::new();
    let zuleika = zuleika(&course);
    let bo = course.student("bo");
    let [older, latest] = [1, 2].map(|answer| zuleika.submit("a.wasm", &always(answer)));
    course.plan("main", json!({"teams": {"Pareja 1": ["zq4471", "bo"]}}));
    course
        .instructor()
        .post("/students/2/extension", &[("until", "2201-01-01T00:00")])
        .is(303);
    course.set_dates("2001-01-01T00:00", "");
    course.erase("zq4471").is(204);
    bo.get("/assignments")
        .says(&["Pareja 1", "The deadline is 2201"]);
    course
        .instructor()
        .get(&format!("/api/submissions/{older}"))
        .is(404);
    assert_eq!(bo.judged(latest)["status"], "completed");
    assert!(course.marks()["bo"].is_some());
}

#[test]
fn an_erasure_that_fails_half_way_is_finished_at_the_next_start() {
    let mut course = Course::new();
    let zuleika = zuleika(&course);
    zuleika.submit("a.wasm", &like("eager"));
    course.student("bo").submit("a.wasm", &always(1));
    let before = course.marks()["bo"];
    let results = course.desk.bytes("course/marks/results.json");
    course.desk.write("course/marks/results.json", "{");
    assert_ne!(course.erase("zq4471").status, 204);
    zuleika.get("/me").is(401);

    course.desk.write("course/marks/results.json", results);
    course.restart();
    assert_eq!(files_with(&course.desk.path("course"), &TRACES), [""; 0]);
    assert_eq!(course.marks_of_bundle(1)["bo"], before);
}

#[test]
fn the_pages_button_finishes_an_erasure_that_failed_once_the_row_was_gone() {
    let course = Course::new();
    zuleika(&course);
    let teacher = course.instructor();
    // A reader of the database keeps it from being written anew.
    let reader = course.database();
    reader.execute_batch("BEGIN; SELECT * FROM people").unwrap();
    let press = || teacher.post("/students/2/erase", &[("confirm", "on")]);
    assert!(press().status >= 500);
    teacher.get("/students/2").is(404);
    drop(reader);
    press().is(303);
    assert_eq!(files_with(&course.desk.path("course"), &TRACES), [""; 0]);
    press().is(404);
}

#[test]
fn erasing_reaches_the_gradings_that_a_restored_database_does_not_know() {
    let mut course = Course::new();
    let zuleika = zuleika(&course);
    course
        .desk
        .sweepbox("serve course --backup backup")
        .exits(0);
    course.plan("p2", json!({}));
    zuleika.submit_to("p2", "a.wasm", always(1));
    course.graded("p2");
    course.kill();
    for name in ["course.db", "course.db-wal", "course.db-shm"] {
        let _ = std::fs::remove_file(course.desk.path("course").join(name));
    }
    course
        .desk
        .write("course/course.db", course.desk.bytes("backup/course.db"));
    course.restart();
    assert!(!files_with(&course.desk.path("course/gradings"), &TRACES).is_empty());
    course.erase("zq4471").is(204);
    assert_eq!(files_with(&course.desk.path("course"), &TRACES), [""; 0]);
    assert!(
        course
            .desk
            .path("course/assignments/p2/marks/results.json")
            .exists()
    );
}

#[test]
fn a_student_downloads_all_that_is_theirs_and_nothing_that_is_not_published() {
    let course = Course::new();
    let zuleika = zuleika(&course);
    course.student("bo").submit("de-bo.txt", b"de Bo");
    course.correct("zq4471", json!({"email": "z"})).is(400);
    course
        .correct("bo", json!({"email": "ZULEIKA@u.es"}))
        .is(409);
    course.correct("zq4471", json!({"nombre": "Z"})).is(400);
    course
        .correct("ZQ4471", json!({"email": "z@u.es"}))
        .is(200)
        .says(&["Zuleika"]);
    for (tab, text) in [("1", "// antes"), ("2", "// ahora")] {
        zuleika
            .post(
                "/draft",
                &[
                    ("name", "robot.c"),
                    ("text", text),
                    ("tab", tab),
                    ("overwrite", "yes"),
                ],
            )
            .is(200);
    }
    zuleika.submit("a.wasm", &always(1));
    course
        .adjust(
            "zq4471",
            json!({"override": 7.25, "reason": "private words"}),
        )
        .is(200);
    course.marks();
    let download = || unpacked(&zuleika.get("/me/data.zip").is(200).bytes);
    assert!(!String::from_utf8_lossy(&download()["about.json"]).contains("7.25"));

    course.publish_grading("main", 1);
    let files = download();
    let expected = [
        "about.json",
        "main/drafts/earlier-1/robot.c",
        "main/drafts/robot.c",
        "main/feedback.html",
        "main/submissions/2/a.wasm",
    ];
    assert_eq!(Vec::from_iter(files.keys()), expected);
    assert_eq!(files["main/submissions/2/a.wasm"], always(1));
    let about: serde_json::Value = serde_json::from_slice(&files["about.json"]).unwrap();
    assert_eq!(
        [&about["email"], &about["assignments"][0]["mark"]],
        [&json!("z@u.es"), &json!(7.25)]
    );
    assert!(
        files
            .values()
            .all(|file| !String::from_utf8_lossy(file).contains("private words"))
    );
    let statuses = [(); 4].map(|()| zuleika.get("/me/data.zip").status);
    assert_eq!(statuses, [200, 200, 200, 429]);
}
