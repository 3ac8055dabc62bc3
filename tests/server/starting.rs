//! The command, and what a server can do with what is installed.

use crate::support::class::like;
use crate::support::course::Course;
use crate::support::{Desk, SWEEPBOX, assert_has};

#[test]
fn two_servers_share_neither_a_folder_nor_a_port() {
    let course = Course::new();
    assert_has(&course.desk.read("course/rubric.toml"), &["[marks]"]);
    course
        .desk
        .sweepbox("serve course --listen 127.0.0.1:0")
        .exits(2)
        .says(&["another server is using course"]);

    let address = course.url.strip_prefix("http://").unwrap();
    course
        .desk
        .sweepbox(&format!("serve other --listen {address}"))
        .exits(2)
        .says(&["cannot listen", address]);
    // The link of a course that never started is still to be given.
    course
        .desk
        .sweepbox("serve other --new-link")
        .exits(2)
        .says(&["holds no course"]);
}

#[test]
fn a_mistake_at_the_start_is_named_and_nothing_is_served() {
    let desk = Desk::new();
    desk.write("course/rubric.toml", "[marks]\ncapp = 10");
    desk.write(
        "damaged/course.db",
        "not a database, though long enough to be one".repeat(9),
    );
    for (arguments, code, message) in [
        ("course", 2, "rubric.toml, line 2"),
        ("new --listen 8015", 2, "an address and a port"),
        ("new --url https://example.edu/robots", 2, "no path"),
        ("new --new-link", 2, "new holds no course"),
        ("new --backup copy", 2, "new holds no course"),
        ("damaged", 3, "serve a backup"),
    ] {
        desk.sweepbox(&format!("serve {arguments}"))
            .exits(code)
            .says(&[message]);
    }
    assert!(!desk.path("new").exists());
}

#[test]
fn without_setup_it_has_a_text_area_and_the_systems_compiler() {
    let course = Course::new();
    assert_has(&course.desk.read("stderr"), &["plain text area"]);
    let ana = course.student("ana");
    let page = ana.get("/editor").says(&["plain text area"]).text();
    assert!(!page.contains("ace.js"));

    course.desk.write("private.h", "private words");
    let source = format!("#include {:?}", course.desk.path("private.h"));
    let view = ana.run("robot.c", &source);
    assert_eq!(view["went_wrong"], true);
    assert!(!view.to_string().contains("private words"), "{view}");
    let view = ana.run("robot.c", "int fdm(char **board) { return 1; }");
    assert_eq!(view["has_match"], true);
}

#[test]
fn with_no_compiler_it_plays_modules_and_says_so() {
    let prelude = format!("PATH=$(dirname {SWEEPBOX})");
    let course = Course::on(Desk::new(), &prelude);
    assert_has(&course.desk.read("stderr"), &["can only upload modules"]);
    let ana = course.student("ana");
    ana.get("/editor").says(&["has no compiler"]);
    ana.post("/run", &[("name", "robot.c")]).is(409);
    let module = ana.judged(ana.submit("a.wasm", &like("eager")));
    assert_eq!(module["status"], "completed");

    // That is no fault of the student's, so it is given no score.
    let source = ana.judged(ana.submit("a.c", b"int fdm(char **board) { return 1; }"));
    assert!(source["mean"].is_null(), "{source}");
}

#[test]
fn the_instructors_text_is_shown_in_the_readers_language_and_its_html_stays_text() {
    let course = Course::new();
    course.desk.write(
        "course/assignment.md",
        "\u{feff}Work *alone*.\r\n<script>1</script>",
    );
    course
        .desk
        .write("course/assignment.es.md", "Trabajo *individual*.");
    let ana = course.student("ana");
    ana.get("/assignment")
        .says(&["<em>alone</em>", "&lt;script&gt;"]);
    ana.with_header("accept-language", "ca, es-ES;q=0.9, en;q=0.8")
        .get("/assignment")
        .says(&["<em>individual</em>", "lang=\"es\"", "basura"]);
}

#[test]
fn a_start_waits_for_the_lock_that_a_killed_servers_child_still_has() {
    let mut course = Course::new();
    course.kill();
    let lock = std::fs::File::open(course.desk.path("course/.lock")).unwrap();
    lock.lock().unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(500));
        drop(lock);
    });
    course.restart();
    course.instructor().get("/course").is(200);
}
