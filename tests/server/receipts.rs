//! A student is told the truth, in words for a browser.

use crate::support::class::{built_in, like};
use crate::support::course::Course;
use crate::support::guests::{always, at_move_four};
use crate::support::http::Body;
use crate::support::{Desk, assert_has};
use serde_json::json;

const SOURCE: &str = "int fdm(char **board) { return 1; }";

#[test]
fn the_leaderboard_says_when_it_shows_another_submission_and_leaves_out_the_unranked() {
    let course = Course::new();
    let ana = course.student("ana");
    let entries = || ana.get("/api/leaderboard").json()["entries"].clone();
    let good = ana.submit("a.wasm", &like("eager"));
    ana.judged(good);
    assert_eq!(entries()[0]["counts"], true);
    ana.judged(ana.submit("a.wasm", b"no module"));
    assert_eq!(entries()[0]["counts"], false);
    ana.get("/leaderboard")
        .says(&[&format!("Your row shows submission {good}"), "†"]);

    course.adjust("ana", json!({"ranked": "no"})).is(200);
    ana.judged(ana.submit("a.wasm", &like("random")));
    assert_eq!(entries(), json!([]));
    ana.get("/leaderboard")
        .says(&["taken you out of the ranks"]);
}

#[test]
fn a_receipt_says_by_how_much_it_is_worth_less_and_offers_the_earlier_one() {
    let course = Course::with_rubric("[marks]\nscale = [[0, 1], [100, 8]]\n[late]\nper_day = 1.5");
    let ana = course.student("ana");
    let good = ana.submit("a.wasm", &like("eager"));
    assert!(ana.judged(good)["worth_less"].is_null());
    let loss_of = |id| ana.judged(id)["worth_less"].clone();
    let broken = ana.submit("a.wasm", b"no module");
    assert_eq!(
        loss_of(broken),
        json!({"than": good, "by": 7.0, "is_for_lateness_alone": false})
    );
    ana.get(&format!("/submissions/{broken}"))
        .says(&["worth 7 less", "Make submission 1 count"]);

    let earlier = "UPDATE submissions SET received = received - 3 * 60 * 60 * 1000";
    course.database().execute(earlier, []).unwrap();
    course.set_dates(
        &course.desk.shell("date -u -d '-1 hour' '+%F %R'").stdout,
        "",
    );
    let late = ana.submit("a.wasm", &like("eager"));
    assert_eq!(ana.submission(late)["worth_less"]["by"], 1.5);
    assert_eq!(
        loss_of(late),
        json!({"than": good, "by": 1.5, "is_for_lateness_alone": false})
    );
}

#[test]
fn what_grading_would_hold_is_said_at_once_and_gets_no_provisional_mark() {
    let course = Course::new();
    let ana = course.student("ana");
    let stale = ana.upload(&[
        ("robot.wasm", &like("eager")),
        ("robot.c", SOURCE.as_bytes()),
    ]);
    for (id, why) in [
        (
            stale.json()["id"].as_i64().unwrap(),
            "one of them may be old",
        ),
        (ana.submit("a.wasm", &built_in("eager")), "a copy of eager"),
        (ana.submit("a.pdf", b"%PDF"), "cannot be played as it is"),
    ] {
        assert_has(&ana.judged(id)["holds"].to_string(), &[why]);
        let page = ana
            .get(&format!("/submissions/{id}"))
            .says(&["no mark until", why]);
        assert!(!page.text().contains("provisional mark"));
    }
    assert_eq!(
        ana.judged(ana.submit("a.wasm", &always(1)))["holds"],
        json!([])
    );
}

#[test]
fn finding_no_mistake_says_how_far_it_looked() {
    let late_overrun = "int seen[900], work[256], turn;
        int fdm(char **board) {
            seen[turn++] = 1;
            for (int k = 0; k < 45000; k++) work[k % 256] += board[k / 15 % 15][k % 15];
            return work[3] == 12345 || seen[5];
        }";
    let course = Course::with_pinned_compiler();
    let ana = course.student("ana");
    for (source, extent) in [
        (late_overrun, "Later moves were not looked at"),
        (SOURCE, "The checks watched"),
    ] {
        assert_has(&ana.run("robot.c", source)["check"].to_string(), &[extent]);
        let id = ana.submit("robot.c", source.as_bytes());
        ana.judged(id);
        ana.get(&format!("/submissions/{id}")).says(&[extent]);
    }
}

#[test]
fn a_leap_score_says_when_play_stopped_early() {
    let course = Course::with_rubric("game = \"leap\"");
    let source = "int leap_move(const char *cells, int n, int leap, int at) {
        for (volatile int stuck = leap <= 1; stuck;) {}
        return 3;
    }";
    let view = course.student("ana").run("leap.c", source);
    assert_has(
        &view["headline"].to_string(),
        &["Play stopped early", "of the first"],
    );
}

#[test]
fn no_page_names_a_flag_or_a_status_or_quotes_a_library() {
    let course = Course::new();
    let modules = [
        at_move_four("", "(loop (br 0))"),
        always(1),
        always(2),
        like("eager"),
    ];
    let submissions: [&[(&str, &[u8])]; 6] = [
        &[("a.wasm", &modules[0])],
        &[("a.wasm", &modules[1]), ("b.wasm", &modules[2])],
        &[("a.wasm", &modules[3][..200])],
        &[("a.wasm", &built_in("eager"))],
        &[("a.zip", b"PK no archive")],
        &[("a.wasm", b"\x7fELF\x02\x01\x01")],
    ];
    let students = [1, 2, 3, 4, 5, 6].map(|number| course.student(&number.to_string()));
    for (student, files) in students.iter().zip(submissions) {
        student.judged(student.upload(files).json()["id"].as_i64().unwrap());
    }
    course.publish(&course.grade());

    let mut pages = Vec::new();
    for language in ["en", "es"] {
        let instructor = course.instructor().with_header("accept-language", language);
        pages.extend(
            [
                "/course",
                "/rubric",
                "/grading",
                "/students",
                "/grading/1/report.html",
            ]
            .map(|path| instructor.get(path)),
        );
        for (id, student) in (1..).zip(&students) {
            let student = student.with_header("accept-language", language);
            let paths = [
                "/assignment",
                "/submissions",
                "/mark/page",
                &format!("/submissions/{id}"),
            ];
            pages.extend(paths.map(|path| student.get(path)));
        }
    }
    for page in pages {
        let page = page.is(200).text();
        // A page's own style has variables, such as `--own: red` and `var(--own)`.
        let flag = page.split([' ', '`', '>', '\n']).find(|word| {
            let name = word.strip_prefix("--").unwrap_or_default();
            name.starts_with(char::is_alphabetic) && !name.ends_with(':')
        });
        assert_eq!(flag, None);
        for unwanted in [
            " -o ",
            "adjustments.csv",
            "out-of-fuel",
            "EOCD",
            "offset 0x",
            "accept = yes",
        ] {
            assert_eq!(page.lines().find(|line| line.contains(unwanted)), None);
        }
    }
}

#[test]
fn the_assignment_shows_its_pictures_and_neither_its_comments_nor_any_other_file() {
    let desk = Desk::new();
    let text = "Sweep. <!-- The answer: ![](answer.png) -->\n\n![A board](<figs/el tablero.png>) ![](../fill.txt) ![](course.db)";
    desk.write("course/assignment.md", text);
    desk.write("course/figs/el tablero.png", "a board");
    desk.write("course/answer.png", "private");
    let course = Course::on(desk, "");
    let ana = course.student("ana");
    let page = ana.get("/assignment").text();
    assert!(!page.contains("answer"), "{page}");
    let address = page
        .split("<img src=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    assert_eq!(
        ana.get(address).says(&["a board"]).header("content-type"),
        "image/png"
    );
    for name in ["answer.png", "course.db", "..%2Ffill.txt"] {
        ana.get(&format!("/assignment/pictures/{name}")).is(404);
    }
    course
        .desk
        .shell("sweepbox serve course --backup copy; ls copy/figs/el*")
        .exits(0);
}

#[test]
fn a_file_keeps_its_name_in_any_form_that_a_client_sends() {
    let course = Course::new();
    let ana = course.student("ana");
    let forms: [(&[u8], &str); 8] = [
        (b"filename*=UTF-8''a%C3%B1o.c", "año.c"),
        (
            b"filename=\"=?utf-8?B?YcOxby5j?=\"; filename*=utf-8''a%C3%B1o.c",
            "año.c",
        ),
        (b"filename=\"=?utf-8?B?YcOxby5j?=\"", "año.c"),
        (b"filename=\"a\xf1o.c\"", "año.c"),
        (b"filename=robot.c", "robot.c"),
        (b"filename=\"C:\\Users\\ana\\robot.c\"", "robot.c"),
        (b"filename=\"one; two.c. \"", "one; two.c"),
        (b"filename=\".c\"", "file.c"),
    ];
    for (naming, expected) in forms {
        let body = Body::parts(&[(naming.into(), SOURCE.as_bytes())]);
        let id = ana.send("/api/submissions", body).is(202).json()["id"].clone();
        ana.get(&format!("/submissions/{id}"))
            .says(&[&format!(">{expected}</a>")]);
    }
}

#[test]
fn a_header_is_found_however_its_accent_is_written() {
    for course in [Course::new(), Course::with_pinned_compiler()] {
        let ana = course.student("ana");
        for (included, sent) in [
            ("vi\u{301}a.h", "vi\u{301}a.h"),
            ("vi\u{301}a.h", "vía.h"),
            ("vía.h", "vi\u{301}a.h"),
        ] {
            let source =
                format!("#include \"{included}\"\nint fdm(char **board) {{ return WAY; }}");
            let receipt =
                ana.upload(&[("robot.c", source.as_bytes()), (sent, b"enum { WAY = 1 };")]);
            let judged = ana.judged(receipt.json()["id"].as_i64().unwrap());
            assert_eq!(judged["status"], "completed", "{judged}");
        }
    }
}
