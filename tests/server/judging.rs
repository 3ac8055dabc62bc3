//! Runs, scores, the leaderboard and the queue.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::guests::{always, module};
use crate::support::http::Client;
use crate::support::{assert_has, eventually};
use serde_json::Value;

const OVERRUN: &str = "int seen[5];
int fdm(char **board) {
    static int turn;
    seen[turn++ % 6] = 1;
    return 1 + seen[0];
}";

fn ranks(course: &Course) -> Vec<Value> {
    let board = course.instructor().get("/api/leaderboard").json();
    board["entries"].as_array().unwrap().clone()
}

#[test]
fn a_run_scores_as_the_command_does_and_places_errors_and_findings_at_their_lines() {
    let course = Course::with_pinned_compiler();
    let ana = course.student("ana");
    course.desk.copy("tests/guests/student.c");
    let by_command = course
        .desk
        .sweepbox("run student.c --seed check --json")
        .json();
    let view = ana.run("robot.c", &course.desk.read("student.c"));
    let headline = format!("{} of 5000 points", by_command["score"]);
    assert_has(view["headline"].as_str().unwrap(), &[&headline]);
    ana.get("/run/match").says(&["turno 1", "eager"]);

    let view = ana.run("robot.c", "int fdm(char **board) {\n  return 1\n}");
    assert_eq!(view["has_match"], false);
    assert_eq!(view["remarks"][0]["line"], 2, "{view}");
    let view = ana.run("robot.c", OVERRUN);
    assert_eq!(view["remarks"][0]["line"], 4, "{view}");

    let judged = ana.judged(ana.submit("robot.c", OVERRUN.as_bytes()));
    assert_eq!(judged["findings"][0]["place"], "robot.c:4", "{judged}");
}

#[test]
fn the_leaderboard_has_the_latest_or_the_chosen_under_a_lasting_pseudonym() {
    let mut course = Course::new();
    let [ana, bo, cy] = ["ana", "bo", "cy"].map(|id| course.student(id));
    let good = ana.submit("a.wasm", &like("eager"));
    let mean = ana.judged(good)["mean"].clone();
    bo.judged(bo.submit("a.wasm", &like("random")));
    cy.judged(cy.submit("a.wasm", &like("random")));
    let first = ranks(&course);
    assert_eq!(
        Vec::from_iter(first.iter().map(|one| &one["rank"])),
        [1, 2, 2]
    );
    assert_eq!(first[0]["mean"], mean);
    assert!(first[0]["name"].as_str().unwrap().starts_with("robot-"));
    let page = eventually(|| {
        let page = bo.get("/leaderboard").text();
        if page.contains("champion") {
            Ok(page)
        } else {
            Err(page)
        }
    });
    assert_eq!(page.matches("<abbr").count(), 1);
    assert!(!page.contains(">ana<"));

    ana.judged(ana.submit("a.wasm", &always(0)));
    assert_eq!(ranks(&course)[2]["name"], first[0]["name"]);
    ana.post("/choice", &[("submission", &good.to_string())])
        .is(303);
    course.restart();
    assert_eq!(ranks(&course), first);
}

/// It tells of each first drop that no public fill begins with, in every way that it can.
/// The awkward boards of `check` are public too, and have no piece or more than five.
fn telltale(is_secret: &str) -> String {
    format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int fdm(char **board) {{
            static int turn;
            int sum = 0, pieces = 0;
            for (int cell = 0; cell < 225; cell++)
                if (board[cell / 15][cell % 15] == 'o') sum += cell * cell, pieces++;
            char text[20];
            sprintf(text, " %d ", sum);
            if (turn++ == 0 && pieces > 0 && pieces <= 5 && {is_secret}) {{
                fprintf(stderr, "TOLD%s", "SECRET");
                exit(70 + 7);
            }}
            if (turn == 1) printf("%s", text);
            return 1;
        }}"#
    )
}

#[test]
fn of_the_leaderboards_matches_only_a_status_and_a_mean_come_out() {
    let course = Course::new();
    course.desk.write("look.c", telltale("0"));
    let first_boards = (1..=5).map(|fill| {
        let command = format!("run look.c --seed check --nth {fill} --json");
        let played = course.desk.sweepbox(&command).json();
        played["output"][0]["text"].as_str().unwrap().to_owned()
    });
    let source = telltale(&format!(
        "!strstr({:?}, text)",
        String::from_iter(first_boards)
    ));

    let ana = course.student("ana");
    let id = ana.submit("robot.c", source.as_bytes());
    let judged = ana.judged(id);
    assert_ne!(judged["status"], "completed");
    let page = ana.get(&format!("/submissions/{id}")).text();
    let watched = ana.get(&format!("/submissions/{id}/match")).text();
    for shown in [judged.to_string(), page.clone(), watched] {
        assert!(
            !shown.contains("TOLDSECRET") && !shown.contains("exit(77)"),
            "{shown}"
        );
    }
    assert_has(&page, &["only in a secret match"]);
}

#[test]
fn past_the_days_limit_a_submission_is_kept_and_counts_but_is_not_scored() {
    let course = Course::new();
    let fields = [("time_zone", "UTC"), ("scored_a_day", "1")];
    course.instructor().post("/course", &fields).is(303);
    let ana = course.student("ana");
    // One that cannot be played uses none.
    ana.judged(ana.submit("a.wasm", b"no module"));
    let scored = ana.judged(ana.submit("a.wasm", &like("random")));
    let id = ana.submit("a.wasm", &like("eager"));
    assert!(ana.judged(id)["mean"].is_null());
    assert_eq!(ranks(&course)[0]["mean"], scored["mean"].as_f64().unwrap());
    ana.get(&format!("/submissions/{id}"))
        .says(&["past the day", "is the submission that counts"]);
}

#[test]
fn a_changed_limit_rejudges_and_a_rubric_with_a_mistake_changes_nothing() {
    let course = Course::new();
    let ana = course.student("ana");
    let id = ana.submit("a.wasm", &like("eager"));
    assert_eq!(ana.judged(id)["status"], "completed");
    let save = |text| course.instructor().post("/rubric", &[("text", text)]);

    let before = course.desk.read("course/rubric.toml");
    save("[limits]\nfuell = 1")
        .is(400)
        .says(&["line 2", "fuell = 1"]);
    assert_eq!(course.desk.read("course/rubric.toml"), before);
    save("[marks]\ndecimals = 1").is(303);
    assert_eq!(ana.submission(id)["state"], "done");

    save("[limits]\nfuel = 100000").is(303);
    assert_eq!(ana.judged(id)["status"], "out-of-fuel");
    course.desk.write("course/rubric.toml", before);
    eventually(|| match ana.judged(id) {
        judged if judged["status"] == "completed" => Ok(()),
        judged => Err(judged.to_string()),
    });
}

#[test]
fn slow_modules_shut_no_classmate_out_of_judging_or_of_runs() {
    // Each of its matches would take minutes.
    let course = Course::with_rubric(
        "[limits]\nfuel = \"1e12\"\nfuel_per_move = \"1e12\"\ntime_limit = 600",
    );
    let slow = module("", "(loop (br 0)) (i32.const 0)");
    let hogs = ["ana", "bo"].map(|id| course.student(id));
    let waiting = hogs
        .each_ref()
        .map(|hog| [0, 1].map(|_| hog.submit("a.wasm", &slow)));
    let endless = [
        ("name", "robot.c"),
        ("text", "int fdm(char **b) { for (;;) {} }"),
    ];
    hogs[0].post("/run", &endless).is(200);
    hogs[0].post("/run", &endless).is(429);

    let cy = course.student("cy");
    let view = cy.run("robot.c", "int fdm(char **board) { return 1; }");
    assert_eq!(view["has_match"], true);
    assert_eq!(
        cy.judged(cy.submit("a.wasm", &always(1)))["status"],
        "completed"
    );
    for id in waiting.concat() {
        assert_ne!(course.instructor().submission(id)["state"], "done");
    }
    course
        .instructor()
        .get("/course")
        .says(&["The queue", ">ana<", ">bo<"]);
}

#[test]
fn a_score_is_shown_before_its_findings_which_hold_up_nobody_and_outlast_a_restart() {
    // Only the search for mistakes has an empty board, and there this takes minutes.
    const STUCK_ON_AN_EMPTY_BOARD: &str = "#include <string.h>
        int fdm(char **board) {
            static int has_seen_garbage;
            for (int row = 0; row < 15; row++) has_seen_garbage |= strchr(board[row], 'o') != 0;
            while (!has_seen_garbage) {}
            return 1;
        }";
    let mut course = Course::with_rubric(
        "[limits]\nfuel = \"1e12\"\nfuel_per_move = \"1e12\"\ntime_limit = 600",
    );
    let students = ["ana", "bo"].map(|id| course.student(id));
    let submit = |student: &Client| student.submit("robot.c", STUCK_ON_AN_EMPTY_BOARD.as_bytes());
    let ids = students.each_ref().map(submit);
    for id in ids {
        let scored = eventually(|| match course.instructor().submission(id) {
            scored if scored["mean"].is_number() => Ok(scored),
            waiting => Err(waiting.to_string()),
        });
        assert_eq!(scored["state"], "playing");
        assert_eq!(scored["status"], "completed");
        assert!(scored["findings"].is_null());
    }
    assert_eq!(ranks(&course).len(), 2);
    let page = students[0].get(&format!("/submissions/{}", ids[0]));
    let page = page.says(&["id=\"score\"", "Looking for mistakes", "data-every"]);
    assert!(!page.text().contains("That mark is"));

    let cy = course.student("cy");
    let id = cy.submit("a.wasm", &like("random"));
    eventually(|| match ranks(&course).len() {
        3 => Ok(()),
        _ => Err(cy.submission(id).to_string()),
    });

    course.restart();
    assert_eq!(ranks(&course).len(), 3);
    let queue = course.instructor().get("/course");
    queue.says(&["The queue", ">ana<", ">bo<"]);
}

#[test]
fn a_course_on_the_leap_game_runs_scores_and_grades_it() {
    let course = Course::with_rubric("game = \"leap\"");
    let ana = course.student("ana");
    ana.get("/editor").says(&["leap_move"]);
    let gives_up = "int leap_move(const char *cells, int n, int leap, int at) { return 3; }";
    let view = ana.run("leap.c", gives_up);
    assert_has(
        view["headline"].as_str().unwrap(),
        &["of 100 public games right"],
    );
    assert_eq!(view["traces"].as_array().unwrap().len(), 2);

    let solver = like("leap_backtracking");
    assert_eq!(ana.judged(ana.submit("a.wasm", &solver))["mean"], 1.0);
    course.publish(&course.grade());
    ana.get("/mark/page")
        .says(&["<b>100.0%</b>of the games right"]);
}

#[test]
fn rust_source_is_told_that_it_must_be_built_first() {
    let course = Course::new();
    let student = course.student("ana");
    let id = student.submit("lib.rs", b"fn choose() {}");
    student.judged(id);
    student
        .get(&format!("/submissions/{id}"))
        .says(&["must be built first", "sweepbox build"]);
}
