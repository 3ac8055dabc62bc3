//! No submission and no run can stall the others.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::guests::{always, module};
use crate::support::http::Client;
use crate::support::{assert_has, costly, eventually};

/// The compiler works on it until it is stopped.
const ENDLESS_TEMPLATE: &str = "template <int depth, class Path> struct Tree {
    static const int size = Tree<depth - 1, Path *>::size + Tree<depth - 1, Path *const>::size;
};
template <class Path> struct Tree<0, Path> { static const int size = 1; };
extern \"C\" int fdm(char **board) { return Tree<40, char>::size; }";

#[test]
fn an_archive_that_takes_minutes_to_unpack_holds_only_its_own_row() {
    let course = Course::new();
    let hog = course.student("hog");
    let slow = hog.submit("a.tar.bz2", &costly::empty_streams().bytes);
    let ana = course.student("ana");
    assert!(ana.judged(ana.submit("a.wasm", &like("eager")))["mean"].is_number());
    assert_ne!(hog.submission(slow)["state"], "done");

    let judged = hog.judged(slow);
    assert!(judged["mean"].is_null());
    assert_has(&judged["problem"].to_string(), &["more than 10 s"]);
}

#[test]
fn a_run_does_not_wait_for_the_end_of_classmates_endless_builds() {
    let course = Course::with_pinned_compiler();
    let hogs = ["a", "b", "c", "d"].map(|id| course.student(id));
    for hog in &hogs {
        hog.post("/run", &[("name", "robot.cpp"), ("text", ENDLESS_TEMPLATE)])
            .is(200);
    }
    let view = course
        .student("ana")
        .run("robot.c", "int fdm(char **board) { return 1; }");
    assert_eq!(view["has_match"], true);
    let is_waiting = |hog: &&Client| hog.get("/run").json()["stage"] != "done";
    assert!(hogs.iter().filter(is_waiting).count() >= 2);
}

#[test]
fn a_score_does_not_wait_for_the_end_of_classmates_endless_builds() {
    let course = Course::with_pinned_compiler();
    let submit = |id| {
        let hog = course.student(id);
        hog.submit("robot.cpp", ENDLESS_TEMPLATE.as_bytes())
    };
    let endless = ["a", "b", "c"].map(submit);
    let ana = course.student("ana");
    let id = ana.submit("a.wasm", &like("eager"));
    eventually(|| match ana.submission(id) {
        scored if scored["mean"].is_number() => Ok(()),
        waiting => Err(waiting.to_string()),
    });
    let is_waiting = |id: &&i64| course.instructor().submission(**id)["state"] != "done";
    assert!(endless.iter().filter(is_waiting).count() >= 2);
}

#[test]
fn a_submission_that_is_set_aside_is_neither_played_nor_counted_until_it_is_brought_back() {
    let course = Course::with_rubric(
        "[limits]\nfuel = \"1e12\"\nfuel_per_move = \"1e12\"\ntime_limit = 600",
    );
    let instructor = course.instructor();
    let ana = course.student("ana");
    let good = ana.submit("a.wasm", &like("eager"));
    let endless = ana.submit("a.wasm", &module("", "(loop (br 0)) (i32.const 0)"));
    let state_is = |state: &str| {
        eventually(|| {
            Some(())
                .filter(|()| ana.submission(endless)["state"] == state)
                .ok_or(state.into())
        })
    };
    state_is("playing");
    let set_aside = |aside| {
        instructor
            .post(
                &format!("/submissions/{endless}/aside"),
                &[("aside", aside)],
            )
            .is(303)
    };
    set_aside("yes");
    eventually(|| {
        let page = instructor.get("/course").text();
        Some(())
            .filter(|()| !page.contains("The queue"))
            .ok_or(page)
    });
    ana.get(&format!("/submissions/{endless}"))
        .says(&["set this submission aside"]);
    ana.get(&format!("/submissions/{good}"))
        .says(&["is the submission that counts"]);
    ana.post("/choice", &[("submission", &endless.to_string())])
        .is(409);

    set_aside("no");
    state_is("playing");
    ana.get(&format!("/submissions/{endless}"))
        .says(&["is the submission that counts"]);
}

#[test]
fn staff_can_have_a_submission_played_again() {
    let course = Course::new();
    let ana = course.student("ana");
    let id = ana.submit("a.wasm", &always(1));
    ana.judged(id);
    let spoil = "UPDATE verdicts SET outcome = json_set(outcome, '$.status', 'trap')";
    course.database().execute(spoil, []).unwrap();
    assert_eq!(ana.judged(id)["status"], "trap");
    course
        .instructor()
        .post(&format!("/submissions/{id}/rejudge"), &[])
        .is(303);
    assert_eq!(ana.judged(id)["status"], "completed");
}

#[test]
fn a_timeout_is_said_to_have_stopped_play_and_is_tried_again_by_itself() {
    let course = Course::with_rubric(
        "[limits]\nfuel = \"1e12\"\nfuel_per_move = \"1e12\"\ntime_limit = 0.1",
    );
    let ana = course.student("ana");
    let id = ana.submit("a.wasm", &module("", "(loop (br 0)) (i32.const 0)"));
    assert_eq!(ana.judged(id)["status"], "timeout");
    ana.get(&format!("/submissions/{id}"))
        .says(&["Play stopped early", "it will be tried again"]);

    // Its first wait is cut short, and the next is longer.
    let database = course.database();
    assert_eq!(
        database.execute("UPDATE verdicts SET retry_at = 0 WHERE retry_at > 0", []),
        Ok(1)
    );
    eventually(|| {
        let query = "SELECT 1 FROM verdicts WHERE timeouts_in_a_row = 2 AND retry_at > unixepoch() * 1000 + 60000";
        database
            .query_row(query, [], |_| Ok(()))
            .map_err(|error| error.to_string())
    });
}
