//! Many assignments under one roster.

use crate::support::class::like;
use crate::support::course::{Course, Marks, field_of};
use crate::support::guests::always;
use crate::support::http::{Body, Client};
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};
use std::io::Cursor;

const FLAT: &str = "[marks]\nscale = [[0, 4], [5000, 4]]\nbonuses = []";
const MOODLE: &str = "Identifier,Full name,Email address,Grade,Maximum Grade";

fn ids_for(client: &Client) -> Value {
    let listed = client.get("/api/assignments").is(200).json();
    listed["assignments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["id"].clone())
        .collect()
}

#[test]
fn each_assignment_has_its_own_game_dates_drafts_leaderboard_and_marks() {
    let mut course = Course::with_rubric(FLAT);
    let token = course.instructor().enrol("ana", "Ana");
    course.student("bo");
    let plan = json!({"title": "Salto", "rubric": "game = 'leap'", "time_zone": "Europe/Madrid", "deadline": "2201-03-01T23:59"});
    course.put_plan("p2", plan).is(201);
    course
        .put_plan("p3", json!({"rubric": FLAT.replace('4', "7")}))
        .is(201);
    course
        .put_plan("P2", json!({"closes": "2201-03-02T10:00"}))
        .is(200)
        .says(&["2201-03-01T23:59", "Salto"]);
    course.restart();

    let ana = course.holder_of(&token);
    assert_eq!(ids_for(&ana), json!(["main", "p2", "p3"]));
    assert_eq!(ana.get("/").header("location"), "/assignments");
    ana.get("/a/p2/editor")
        .says(&["leap.c", "2201-03-01 23:59"]);
    ana.post(
        "/a/p3/draft",
        &[("name", "robot.c"), ("text", "// of the third")],
    )
    .is(200);
    assert!(!ana.get("/editor").text().contains("of the third"));
    ana.judged(ana.submit_to("p3", "a.wasm", like("eager")));
    let entries = |path: &str| ana.get(path).json()["entries"].as_array().unwrap().len();
    assert_eq!(
        ["/api/leaderboard", "/api/assignments/p3/leaderboard"].map(entries),
        [0, 1]
    );

    ana.submit("a.wasm", &always(1));
    // The second waits for the first, and is not refused.
    let [first, third] = ["main", "p3"].map(|id| course.begin_grading_of(id, json!({})));
    assert_eq!(
        course.marks_of("main", first),
        Marks::from([("ana".into(), Some(4.0))])
    );
    assert_eq!(
        course.marks_of("p3", third),
        Marks::from([("ana".into(), Some(7.0))])
    );
    course
        .instructor()
        .get(&format!("/api/assignments/p3/gradings/{first}"))
        .is(404);
    course.publish_grading("p3", third);
    ana.get("/api/assignments/main/mark").is(404);
    ana.get("/assignments")
        .says(&["Your mark: 7", "Nothing has been handed in yet"]);
    let csv = course.instructor().get("/marks.csv").text();
    assert_eq!(
        csv,
        "\u{feff}id,name,email,main (unpublished),p2,p3\r\nana,Ana,,4,,7\r\nbo,bo,,,,\r\n"
    );
    let fills = |id, number| {
        let mut bundle = zip::ZipArchive::new(Cursor::new(course.bundle_of(id, number))).unwrap();
        std::io::read_to_string(bundle.by_index(3).unwrap()).unwrap()
    };
    assert_ne!(fills("main", first), fills("p3", third));
}

#[test]
fn a_plan_with_a_mistake_changes_nothing() {
    let course = Course::new();
    course.student("ana");
    for id in ["main", "new"] {
        for (plan, words) in [
            (
                json!({"title": "T", "rubric": "[marks]\ncapp = 1"}),
                "line 2",
            ),
            (
                json!({"title": "T", "deadline": "2027-03-01"}),
                "not a date and a time",
            ),
            (
                json!({"title": "T", "dead_line": "2027-03-01T10:00"}),
                "unknown field `dead_line`",
            ),
            (
                json!({"title": "T", "rubric": FLAT, "teams": {"P": ["ana", "eva"]}}),
                "`eva` is not the id",
            ),
            (
                json!({"title": "T", "teams": {"P": ["ana"], "Q": ["ANA"]}}),
                "a second time",
            ),
        ] {
            course.put_plan(id, plan).is(400).says(&[words]);
        }
    }
    course.put_plan("a.b", json!({})).is(400);
    assert_eq!(
        course.instructor().get("/api/log").json()["entries"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(ids_for(&course.instructor()), json!(["main"]));
    assert!(!course.desk.path("course/assignments").exists());
    assert!(!course.desk.read("course/rubric.toml").contains("[0, 4]"));
}

#[test]
fn a_hidden_assignment_is_in_no_page_of_a_student_until_it_opens() {
    let course = Course::new();
    let ana = course.student("ana");
    course.plan(
        "p2",
        json!({"title": "Secreta", "opens": "2201-01-01T00:00"}),
    );
    assert_eq!(ana.get("/").header("location"), "/assignment");
    for path in [
        "/assignment",
        "/assignments",
        "/api/assignments",
        "/me",
        "/a/p2/editor",
    ] {
        assert!(!ana.get(path).text().contains("Secreta"), "{path}");
    }
    course.plan("p2", json!({"opens": "2001-01-01T00:00"}));
    course.plan("main", json!({"hidden": true}));
    assert_eq!(ids_for(&ana), json!(["p2"]));
    assert_eq!(ana.get("/").header("location"), "/a/p2/assignment");
    ana.upload(&[("a.wasm", &always(1))]).is(404);

    let form = [
        ("time_zone", "UTC"),
        ("scored_a_day", "10"),
        ("hidden", "on"),
        ("opens", "2001-01-01T00:00"),
    ];
    course.instructor().post("/course", &form).is(303);
    assert_eq!(ids_for(&ana), json!(["main", "p2"]));
    course.instructor().post("/course", &form).is(303);
    assert_eq!(ids_for(&ana), json!(["p2"]));
}

#[test]
fn an_assignment_that_says_when_it_opens_is_hidden_only_until_then() {
    let course = Course::new();
    let teacher = course.instructor();
    let is_hidden = || teacher.get("/api/assignments").json()["assignments"][0]["hidden"] == true;
    let says_when = || teacher.get("/course").text().contains("It opens at");
    let form = [
        ("time_zone", "UTC"),
        ("scored_a_day", "10"),
        ("hidden", "on"),
        ("opens", "2201-01-01T00:00"),
    ];
    teacher.post("/course", &form).is(303);
    assert!(says_when() && !is_hidden());
    teacher.post("/course", &form).is(303);
    assert!(is_hidden() && !says_when());
    course.plan("main", json!({"opens": "2202-01-01T00:00"}));
    assert!(says_when() && !is_hidden());
}

#[test]
fn work_that_is_handed_in_and_past_its_deadline_stands_below_what_is_due() {
    let course = Course::new();
    let ana = course.student("ana");
    course.plan(
        "main",
        json!({"title": "Antigua", "deadline": "2001-01-01T00:00"}),
    );
    course.plan(
        "p2",
        json!({"title": "Nueva", "deadline": "2201-01-01T00:00"}),
    );
    let is_old_one_first = || {
        let page = ana.get("/assignments").text();
        page.find("Antigua").unwrap() < page.find("Nueva").unwrap()
    };
    assert!(is_old_one_first());
    ana.submit("a.wasm", &always(1));
    assert!(!is_old_one_first());
}

#[test]
fn a_copy_has_the_rubric_the_text_and_the_pictures_and_nothing_of_the_people() {
    let course = Course::with_rubric(FLAT);
    let teacher = course.instructor();
    course.student("ana").submit("a.wasm", &always(1));
    course.plan(
        "main",
        json!({"deadline": "2201-03-01T23:59", "teams": {"P": ["ana"]}}),
    );
    teacher
        .post("/text/any", &[("text", "Barre ![](board.png)")])
        .is(303);
    course.desk.write("course/board.png", "picture");
    let added = teacher.post(
        "/assignments",
        &[("title", "Práctica 2"), ("model", "copy:main")],
    );
    assert_eq!(added.header("location"), "/a/practica-2/course");
    teacher
        .post(
            "/assignments",
            &[("title", "practica 2"), ("model", "game:leap")],
        )
        .is(400);
    course.desk.sweepbox("serve course --copy-to next").exits(0);
    course
        .desk
        .sweepbox("serve course --backup backup")
        .exits(0);
    assert_eq!(
        course.desk.read("backup/assignments/practica-2/board.png"),
        "picture"
    );

    let desk = Desk::new();
    std::fs::rename(course.desk.path("next"), desk.path("course")).unwrap();
    let next = Course::on(desk, "");
    next.holder_of(&course.instructors_token)
        .get("/course")
        .is(401);
    assert!(
        !next
            .instructor()
            .get("/students")
            .text()
            .contains("/students/2")
    );
    for teacher in [&teacher, &next.instructor()] {
        let page = teacher.get("/a/practica-2/assignment");
        page.says(&["Barre", "no deadline", "cannot see this assignment"]);
        teacher
            .get("/a/practica-2/assignment/pictures/board.png")
            .says(&["picture"]);
        teacher.get("/a/practica-2/rubric").says(&["[[0, 4]"]);
        teacher
            .get("/a/practica-2/teams")
            .says(&["There are no teams"]);
    }
    let old_seeds = course.leaderboard_seeds();
    assert!(
        next.leaderboard_seeds()
            .iter()
            .all(|seed| !old_seeds.contains(seed))
    );

    teacher.submit_to("practica-2", "a.wasm", always(1));
    teacher.post("/a/practica-2/course/remove", &[]).is(400);
    teacher
        .post("/a/practica-2/course/remove", &[("confirm", "on")])
        .is(303);
    assert_eq!(ids_for(&teacher), json!(["main"]));
}

#[test]
fn a_second_worksheet_is_matched_by_email_and_takes_each_mark_in_its_own_row() {
    let course = Course::new();
    let teacher = course.instructor();
    let first =
        format!("{MOODLE}\nParticipant 1,Ana Paz,ana@u.es,,10\nParticipant 2,Bo Gil,bo@u.es,,10");
    let enrolled = teacher
        .send("/api/roster", Body::plain(first))
        .is(200)
        .json();
    let second = format!(
        "{MOODLE}\nParticipant 2,Ana Paz,ANA@u.es,,10\nParticipant 7,Bo Gil,bo@u.es,,10\nParticipant 1,Cy Sol,cy@u.es,,10"
    );
    let again = teacher
        .send("/api/roster", Body::plain(&*second))
        .is(200)
        .json();
    let ids = Value::from_iter((0..3).map(|row| again["students"][row]["id"].clone()));
    assert_eq!(ids, json!(["1", "2", "1-2"]));

    course.plan("p2", json!({"rubric": FLAT}));
    for row in 0..2 {
        let student = course.holder_of(enrolled["students"][row]["token"].as_str().unwrap());
        student.submit_to("p2", "a.wasm", always(row as i32));
    }
    teacher
        .post("/a/p2/students/3/adjustments", &[("add", "2")])
        .is(303);
    teacher
        .send(
            "/a/p2/grading",
            Body::files(&[("w.csv", second.as_bytes())]),
        )
        .is(303);
    course.marks_of("p2", 1);
    let upload = teacher.get("/a/p2/grading/1/upload.csv").text();
    assert_has(
        &upload,
        &[
            "Participant 2,Ana Paz,ANA@u.es,4",
            "Participant 7,Bo Gil,bo@u.es,6",
            "cy@u.es,,10",
        ],
    );
}

#[test]
fn a_row_that_only_a_name_matches_waits_for_the_instructors_word() {
    let course = Course::with_rubric(FLAT);
    let teacher = course.instructor();
    course
        .holder_of(&teacher.enrol("A7", "Ana Paz"))
        .submit("a.wasm", &always(1));
    let sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 30,Ana Paz,,10";
    let file = || Body::files(&[("w.csv", sheet.as_bytes())]);
    teacher
        .send("/api/roster", Body::plain(sheet))
        .is(400)
        .says(&["line 2", "under another id"]);
    teacher
        .send("/grading", file())
        .is(400)
        .says(&["line 2", "under another id"]);

    let preview = teacher
        .send("/students", file())
        .is(200)
        .says(&["name=\"row-0\"", "value=\"A7\""])
        .text();
    let rows = field_of(&preview, "students");
    let confirm = |id| {
        teacher.post(
            "/students/enrol",
            &[("students", &rows), ("key", "k"), ("row-0", id)],
        )
    };
    confirm("A8").is(400).says(&["no student has the id"]);
    confirm("a7").is(303);
    assert!(!teacher.get("/students").text().contains("/students/3"));
    course.grade_with(file());
    teacher
        .get("/grading/1/upload.csv")
        .says(&["Participant 30,Ana Paz,4"]);
}

#[test]
fn a_row_that_only_a_number_matches_stops_a_grading() {
    let course = Course::new();
    let teacher = course.instructor();
    course
        .holder_of(&teacher.enrol("8", "Bo Ruiz"))
        .submit("a.wasm", &always(1));
    let sheet = format!("{MOODLE}\nParticipant 8,Roberto Gil,,,10");
    teacher
        .send("/grading", Body::files(&[("w.csv", sheet.as_bytes())]))
        .is(400)
        .says(&["line 2"]);
}

#[test]
fn a_corrected_email_takes_the_mark_to_the_right_row() {
    let course = Course::with_rubric(FLAT);
    let teacher = course.instructor();
    let set_email = |id, email| course.correct(id, json!({"email": email})).is(200);
    course.student("ana").submit("a.wasm", &always(1));
    course.student("bo");
    let sheet =
        format!("{MOODLE}\nParticipant 1,Ana Paz,ana@u.es,,10\nParticipant 2,Bo Gil,bo@u.es,,10");
    let file = || Body::files(&[("w.csv", sheet.as_bytes())]);
    set_email("ana", "bo@u.es");
    set_email("bo", "ana@u.es");
    course.grade_with(file());
    set_email("bo", "");
    set_email("ana", "ana@u.es");
    set_email("bo", "bo@u.es");
    course.grade_with(file());
    teacher
        .get("/grading/2/upload.csv")
        .says(&["ana@u.es,4", "bo@u.es,,10"]);
}

#[test]
fn the_instructor_can_take_back_their_word_on_a_namesake() {
    let course = Course::with_rubric(FLAT);
    let teacher = course.instructor();
    teacher.enrol("A1", "Eva Sol");
    course
        .holder_of(&teacher.enrol("A2", "Eva Sol"))
        .submit("a.wasm", &always(1));
    let sheet = format!("{MOODLE}\nParticipant 30,Eva Sol,eva@u.es,,10");
    let file = || Body::files(&[("w.csv", sheet.as_bytes())]);
    for id in ["A1", "A2"] {
        let preview = teacher
            .send("/students", file())
            .says(&["name=\"row-0\""])
            .text();
        let form = [
            ("students", &*field_of(&preview, "students")),
            ("key", "k"),
            ("row-0", id),
        ];
        teacher.post("/students/enrol", &form).is(303);
    }
    course.grade_with(file());
    teacher.get("/grading/1/upload.csv").says(&["eva@u.es,4"]);
    teacher
        .get("/marks.csv")
        .says(&["A1,Eva Sol,,", "A2,Eva Sol,eva@u.es,4"]);

    let rows = field_of(&teacher.send("/students", file()).text(), "students");
    let as_someone_new = [("students", &*rows), ("key", "k"), ("row-0", "")];
    for _ in 0..2 {
        teacher.post("/students/enrol", &as_someone_new).is(303);
    }
    let marks = teacher
        .get("/marks.csv")
        .says(&["A2,Eva Sol,,4", "30,Eva Sol,eva@u.es,"]);
    assert_eq!(marks.text().matches("Eva Sol").count(), 3);
}

#[test]
fn two_namesakes_who_change_places_take_their_rows_emails() {
    let course = Course::new();
    let teacher = course.instructor();
    for id in ["A1", "A2"] {
        teacher.enrol(id, "Eva Sol");
    }
    let sheet = format!(
        "{MOODLE}\nParticipant 30,Eva Sol,e30@u.es,,10\nParticipant 31,Eva Sol,e31@u.es,,10"
    );
    let preview = teacher.send("/students", Body::files(&[("w.csv", sheet.as_bytes())]));
    let rows = field_of(&preview.text(), "students");
    for [first, second] in [["A1", "A2"], ["A2", "A1"]] {
        let form = [
            ("students", &*rows),
            ("key", "k"),
            ("row-0", first),
            ("row-1", second),
        ];
        teacher.post("/students/enrol", &form).is(303);
    }
    teacher
        .get("/marks.csv")
        .says(&["A1,Eva Sol,e31@u.es", "A2,Eva Sol,e30@u.es"]);
}
