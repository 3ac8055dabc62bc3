//! A custom game on the course server.

use super::packing::holds;
use crate::support::course::{Course, field_of};
use crate::support::games::{answering, packed_example};
use crate::support::http::{Answer, Body};
use crate::support::{Desk, eventually};
use serde_json::json;

const RUBRIC: &str =
    "[marks]\nscale = [['starter', 2], ['five', 6], [90, 10]]\nbeats = { five = 0.5 }\n";

/// With `count.game` for students, and `private.game`.
fn author() -> Desk {
    let desk = Desk::with_counting_game();
    pack(&desk);
    desk
}

fn pack(author: &Desk) {
    author
        .shell("sweepbox game pack g; sweepbox game pack g --with-baselines -o private.game")
        .exits(0);
}

fn upload(course: &Course, assignment: &str, packed: Vec<u8>) -> Answer {
    let path = format!("/api/assignments/{assignment}/game");
    course
        .instructor()
        .try_request("PUT", &path, Some(Body::plain(packed)))
        .unwrap()
}

fn course_in(author: &Desk) -> Course {
    let course = Course::new();
    upload(&course, "main", author.bytes("private.game")).is(200);
    course.plan("main", json!({"rubric": RUBRIC}));
    course
}

#[test]
fn an_uploaded_game_reaches_a_published_mark_that_its_bundle_repeats() {
    let author = author();
    let course = course_in(&author);
    let [ana, cy] = ["ana", "cy"].map(|id| course.student(id));
    ana.get("/assignment").says(&[
        "<h1>Count</h1>",
        "Return <strong>a lot</strong>.",
        "that of five, about 50.0",
        "count.game",
    ]);
    ana.get("/editor").says(&[
        "count.c",
        "return 1;",
        "<option>five</option>",
        "<option>20</option>",
    ]);

    ana.post(
        "/run",
        &[
            ("name", "count.c"),
            ("text", &answering(3)),
            ("fill", "20"),
            ("rival", "five"),
        ],
    )
    .is(200);
    let view = eventually(|| {
        Some(ana.get("/run").json())
            .filter(|run| run["stage"] == "done")
            .ok_or("running".into())
    });
    assert_eq!(view["view"]["headline"], "30 points, in public match 20");
    ana.get("/run/match")
        .says(&[r#""name":"five""#, r#""kind":"custom""#]);

    let id = ana.submit("count.c", answering(3).as_bytes());
    assert_eq!(ana.judged(id)["mean"], 30.0);
    cy.judged(cy.submit("count.c", answering(7).as_bytes()));
    ana.get(&format!("/submissions/{id}/match")).is(200);
    eventually(|| {
        Some(ana.get("/leaderboard").text())
            .filter(|page| page.contains("(baseline)") && page.contains("five"))
            .ok_or("not played".into())
    });

    let number = course.graded("main");
    let marks = course.marks_of("main", number);
    assert_eq!(json!(marks), json!({"ana": 4.0, "cy": 8.5}));
    assert_eq!(course.marks_of_bundle(number), marks);
    course.publish_grading("main", number);
    assert_eq!(cy.get("/api/assignments/main/mark").json()["mark"], 8.5);

    course.erase("ana").is(204);
    assert_eq!(json!(course.marks_of_bundle(number)), json!({"cy": 8.5}));
}

#[test]
fn nobody_downloads_a_baseline_but_with_the_bundle() {
    let author = author();
    let course = course_in(&author);
    let ana = course.student("ana");
    for client in [&ana, &course.instructor()] {
        for path in ["/game/file", "/api/assignments/main/game"] {
            assert_eq!(client.get(path).is(200).bytes, author.bytes("count.game"));
        }
    }
    assert!(
        holds(&author.bytes("private.game"), "PRIVATE")
            && !holds(&author.bytes("count.game"), "PRIVATE")
    );
    ana.get("/assignment/pictures/count-private.game").is(404);

    let home = Desk::new();
    home.write("count.game", ana.get("/game/file").bytes);
    home.write("rubric.toml", ana.get("/rubric.toml").bytes);
    home.write("s.c", answering(3));
    home.sweepbox("check s.c --rubric rubric.toml")
        .exits(0)
        .says(&["a mark of 4,"]);
}

#[test]
fn a_game_that_cannot_be_used_changes_nothing() {
    let author = author();
    let course = course_in(&author);
    let before = course.desk.read("course/rubric.toml");
    let sound = author.bytes("private.game");
    author.write_game("__builtin_trap();", "");
    author
        .shell("rm -r g/baselines g/starter.c; sweepbox game pack g -o faulty.game")
        .exits(0);
    for (packed, what) in [
        (author.bytes("count.game"), "--with-baselines"),
        (sound[..sound.len() / 2].into(), "is damaged"),
        (author.bytes("faulty.game"), "the game's referee failed"),
        (packed_example("snake"), "delete that line"),
    ] {
        upload(&course, "main", packed).is(400).says(&[what]);
        assert_eq!(course.desk.read("course/rubric.toml"), before);
        assert_eq!(course.desk.bytes("course/count-private.game"), sound);
    }
    upload(&course, "main", vec![0; 9 << 20]).is(413);
    upload(&course, "none", sound).is(404);
}

#[test]
fn a_strangers_name_and_rules_stay_text() {
    let author = Desk::with_counting_game();
    author.write(
        "g/game.toml",
        "name = '<img src=x>'\nrows = 2\ncols = 3\nmoves = 1\n[cells]\n'<' = { name = '<script>' }",
    );
    author.write(
        "g/rules.md",
        "<script>x</script>\n\n[a](javascript:x) ![b](//host/x.png) [c](https://example.org)",
    );
    author
        .sweepbox("game pack g --with-baselines -o private.game")
        .exits(0);
    let course = Course::new();
    upload(&course, "main", author.bytes("private.game")).is(200);
    course
        .student("ana")
        .get("/assignment")
        .says(&["a b <a href=\"https://example.org\">c</a>"]);
    for path in ["/assignment", "/game", "/editor", "/assignments", "/log"] {
        let page = course.instructor().get(path).is(200).text();
        assert!(
            !page.contains("<img") && !page.contains("<script>") && !page.contains("javascript:"),
            "{path}"
        );
    }
}

#[test]
fn picking_an_example_keeps_what_the_instructor_has_set_and_an_old_tab_is_refused() {
    let course = Course::new();
    let instructor = course.instructor();
    let edited = course
        .desk
        .read("course/rubric.toml")
        .replace("decimals = 2", "decimals = 1 # mine");
    course.plan("main", json!({"rubric": edited}));
    let seen = field_of(&instructor.get("/game").text(), "seen");
    let pick = |name| instructor.post("/game", &[("shipped", name), ("seen", &seen)]);
    pick("snake").is(303);
    pick("snake").is(303);
    pick("mines").is(409);
    instructor.get("/rubric").says(&[
        "snake-private.game",
        "decimals = 1 # mine",
        "bonuses = []",
        "greedy",
    ]);

    instructor.post("/game", &[("shipped", "robot")]).is(303);
    instructor.get("/assignment").says(&["4400"]);
    instructor.get("/game/file").is(404);
    instructor
        .post("/assignments", &[("title", "Two"), ("model", "game:mines")])
        .is(303);
    instructor.get("/a/two/assignment").says(&["22 mines"]);
}

#[test]
fn a_failing_referee_blames_no_student_and_a_new_version_plays_all_again() {
    let author = author();
    let course = course_in(&author);
    let [ana, bo] = ["ana", "bo"].map(|id| course.student(id));
    ana.judged(ana.submit("count.c", answering(3).as_bytes()));
    let id = bo.submit("count.c", answering(99).as_bytes());
    let judged = bo.judged(id);
    assert!(
        judged["mean"].is_null() && judged["problem"].to_string().contains("the game's mistake")
    );
    let page = format!("/submissions/{id}");
    assert!(
        !bo.get(&page)
            .says(&["the game failed"])
            .text()
            .contains("returned 99")
    );
    course.instructor().get(&page).says(&["fdm returned 99"]);
    for path in ["/course", "/game", "/progress"] {
        course
            .instructor()
            .get(path)
            .says(&["referee fails on these", &page]);
    }
    let ran = bo.run("count.c", &answering(99)).to_string();
    assert!(ran.contains("the game's mistake") && !ran.contains("returned 99"));
    let number = course.graded("main");
    assert_eq!(
        json!(course.marks_of("main", number)),
        json!({"ana": 4.0, "bo": null})
    );

    author.write_game("", "referee_score(move % 10);");
    pack(&author);
    upload(&course, "main", author.bytes("private.game")).is(200);
    assert_eq!(bo.judged(id)["mean"], 90.0);
    let publish = format!("/api/assignments/main/gradings/{number}/publish");
    course
        .instructor()
        .send(&publish, Body::json(&json!({})))
        .is(409)
        .says(&["changed"]);
    assert_eq!(course.marks()["bo"], Some(10.0));
}

#[test]
fn the_game_outlives_its_file_and_goes_into_every_copy() {
    let author = author();
    let mut course = course_in(&author);
    course
        .instructor()
        .post(
            "/assignments",
            &[("title", "Again"), ("model", "copy:main")],
        )
        .is(303);
    course
        .desk
        .shell("sweepbox serve course --backup backup; sweepbox serve course --copy-to next")
        .exits(0);
    for folder in [
        "course/assignments/again",
        "backup",
        "next",
        "next/assignments/again",
    ] {
        assert_eq!(
            course.desk.bytes(&format!("{folder}/count-private.game")),
            author.bytes("private.game")
        );
    }

    course.desk.write("course/count-private.game", "damaged");
    eventually(|| {
        Some(course.instructor().get("/game").text())
            .filter(|page| page.contains("is not a packed game"))
            .ok_or("unseen".into())
    });

    course.restart();
    let bo = course.student("bo");
    assert_eq!(
        bo.judged(bo.submit("count.c", answering(3).as_bytes()))["mean"],
        30.0
    );

    author.write_game("", "referee_score(move + 1);");
    pack(&author);
    course
        .desk
        .write("course/count-private.game", author.bytes("private.game"));
    eventually(|| {
        (bo.get("/game/file").bytes == author.bytes("count.game"))
            .then_some(())
            .ok_or("unseen".into())
    });
    assert_eq!(course.marks()["bo"], Some(4.0));
}

#[test]
fn the_scale_follows_a_new_version_unless_the_rubric_has_one() {
    let author = author();
    let course = Course::new();
    let described = author.read("g/game.toml");
    let upload_with_top = |top: u32| {
        author.write(
            "g/game.toml",
            format!("{described}matches = 3\nscale = [[0, 0], [{top}, 10]]"),
        );
        pack(&author);
        upload(&course, "main", author.bytes("private.game")).is(200);
    };
    let ana = course.student("ana");
    upload_with_top(100);
    ana.submit("count.c", answering(3).as_bytes());
    assert_eq!(course.marks()["ana"], Some(3.0));
    upload_with_top(60);
    assert_eq!(course.marks()["ana"], Some(5.0));

    let pinned = course
        .desk
        .read("course/rubric.toml")
        .replace("# scale =", "scale =");
    course.plan("main", json!({"rubric": pinned}));
    upload_with_top(30);
    assert_eq!(course.marks()["ana"], Some(5.0));

    course.plan("main", json!({"rubric": "game = 'robot'"}));
    course.graded("main");
    assert!(course.desk.path("course/marks/fills/fill-100.txt").exists());
}
