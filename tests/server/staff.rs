//! Assistants, the log, who is stuck, and the projector.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::guests::always;
use crate::support::{assert_has, eventually};
use serde_json::json;

#[test]
fn staff_can_submit_to_a_closed_assignment_and_get_no_rank_or_mark() {
    let course = Course::new();
    let ana = course.student("ana");
    ana.judged(ana.submit("a.wasm", &like("random")));
    course.set_dates("", "2001-01-01T00:00");
    for staff in [course.one_of_staff("Ada", "assistant"), course.instructor()] {
        let id = staff.submit("a.wasm", &like("eager"));
        assert!(staff.judged(id)["mean"].as_f64() > Some(3000.0));
        ana.get(&format!("/api/submissions/{id}")).is(404);
    }
    assert_eq!(
        ana.get("/api/leaderboard").json()["entries"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(Vec::from_iter(course.marks().into_keys()), ["ana"]);
}

#[test]
fn nothing_that_an_assistant_can_read_has_a_secret_seed() {
    let course = Course::new();
    let ana = course.student("ana");
    ana.judged(ana.submit("a.wasm", &like("eager")));
    course.publish(&course.grade());
    let query = "SELECT seed FROM gradings";
    let mut seeds = course.leaderboard_seeds();
    seeds.push(
        course
            .database()
            .query_row(query, [], |row| row.get(0))
            .unwrap(),
    );
    let assistant = course.one_of_staff("Ada", "assistant");
    let files = "report.html gradebook.csv results.json handout/leaderboard.html".split(' ');
    let pages = "/course /rubric /grading /students/2 /students/2/mark /submissions/1 /marking/1 /api/assignments \
        /api/assignments/main/gradings/1".split(' ');
    for path in pages
        .map(String::from)
        .chain(files.map(|file| format!("/grading/1/{file}")))
    {
        let text = assistant.get(&path).is(200).text();
        assert!(seeds.iter().all(|seed| !text.contains(seed)), "{path}");
    }
    for file in ["manifest.json", "grading.zip", "fills/001.txt"] {
        assistant.get(&format!("/grading/1/{file}")).is(404);
    }
}

#[test]
fn someone_who_leaves_the_staff_is_shut_out_and_nobody_shuts_themselves_out() {
    let course = Course::new();
    let second = course.one_of_staff("Iris", "instructor");
    let assistant = course.one_of_staff("Ada", "assistant");
    for path in ["/staff/1", "/staff/2"] {
        second.post(path, &[("role", "assistant")]).is(409);
    }
    second.post("/staff/2/link", &[("key", "k")]).is(409);
    second.post("/staff/3", &[("role", "student")]).is(400);
    second
        .post("/api/staff", &[("name", "Bo"), ("role", "student")])
        .is(400);
    second.post("/staff/3", &[("role", "instructor")]).is(303);
    assistant.get("/log").is(200);
    second.post("/staff/3", &[("role", "former")]).is(303);
    assistant.get("/course").is(401);
}

#[test]
fn the_log_says_who_changed_what_and_when() {
    let course = Course::new();
    let began = jiff::Timestamp::now() - jiff::SignedDuration::from_secs(1);
    course.instructor().enrol("7", "Ana Paz");
    let assistant = course.one_of_staff("Ada", "assistant");
    for _ in 0..2 {
        course.set_dates("2201-03-01T23:59", "");
        assistant
            .post("/students/2/extension", &[("until", "2201-03-05T10:00")])
            .is(303);
        assistant
            .post(
                "/students/2/adjustments",
                &[("add", "1"), ("comment", "Bien")],
            )
            .is(303);
    }
    course.desk.write("course/rubric.toml", "[marks]\ncap = 20");
    let lines = eventually(|| {
        let log = course.instructor().get("/api/log").json();
        let line = |entry: &serde_json::Value| {
            assert!(
                entry["time"]
                    .as_str()
                    .unwrap()
                    .parse::<jiff::Timestamp>()
                    .unwrap()
                    > began
            );
            format!(
                "{} | {}",
                entry["who"].as_str().unwrap(),
                entry["what"].as_str().unwrap()
            )
        };
        let lines = Vec::from_iter(log["entries"].as_array().unwrap().iter().map(line));
        lines[0]
            .contains("rubric")
            .then_some(lines)
            .ok_or(log.to_string())
    });
    assert_eq!(
        lines[..4],
        [
            "(in the folder) | main: changed the rubric",
            "Ada | main · Ana Paz: set their adjustments to add = 1, comment",
            "Ada | main · Ana Paz: changed “Extension” from none to 2201-03-05 10:00",
            "Instructor | main: changed “Deadline” from none to 2201-03-01 23:59",
        ]
    );
}

#[test]
fn staff_see_who_never_came_who_keeps_failing_and_what_is_found_most() {
    let course = Course::with_pinned_compiler();
    let [ana, bo, _] = ["ana", "bo", "cy"].map(|id| course.student(id));
    // As a mail scanner would.
    course.browser_of(&course.instructor().enrol("di", "di"));
    let broken = "int fdm(char **board) { return sin_declarar; }";
    let overrun =
        "int seen[5], turn; int fdm(char **b) { seen[turn++ % 6] = 1; return 1 + seen[0]; }";
    ana.post("/draft", &[("name", "robot.c"), ("text", broken)])
        .is(200);
    (0..3).for_each(|_| drop(ana.run("robot.c", broken)));
    bo.run("robot.c", overrun);
    bo.judged(bo.submit("robot.c", overrun.as_bytes()));

    let page = || course.instructor().get("/progress");
    page().says(&[
        "3 in a row",
        "sin_declarar",
        "never come in: 2",
        "handed in nothing: 1",
        "<b>1 student</b>",
        "past the end of",
    ]);
    course
        .instructor()
        .get("/students/2")
        .says(&["sin_declarar"]);
    ana.get("/editor").says(&["Staff can see your draft"]);
    ana.run("robot.c", overrun);
    page().says(&["last 3 runs have all failed", "<b>2 students</b>"]);
}

#[test]
fn the_projector_has_no_name_even_where_the_leaderboard_has() {
    let course = Course::new();
    let ana = course.holder_of(&course.instructor().enrol("7", "Ana Paz"));
    let bo = course.holder_of(&course.instructor().enrol("8", "Bo Gil"));
    course.plan(
        "main",
        json!({"shows_names": true, "teams": {"Los Gil": ["8"]}}),
    );
    for student in [&ana, &bo] {
        student.judged(student.submit("a.wasm", &always(1)));
    }
    ana.get("/leaderboard").says(&["Ana Paz", "Los Gil"]);
    let shown = course
        .one_of_staff("Ada", "assistant")
        .get("/projector")
        .text();
    assert_has(&shown, &["robot-", "robots-"]);
    assert!(
        !["Paz", "Gil", "Ada"]
            .iter()
            .any(|name| shown.contains(name))
    );
}
