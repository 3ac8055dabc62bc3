//! Damage to a course's folder is noticed, and is never a student's loss.

use crate::support::class::like;
use crate::support::course::{Course, GRADINGS};
use crate::support::{Desk, eventually};
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
fn one_changed_byte_of_a_stored_file_holds_its_row_and_is_told_to_both() {
    let mut course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    let mut module = like("eager");
    let id = course.holder_of(&token).submit("a.wasm", &module);
    course.student("bo").submit("a.wasm", &like("random"));
    course.kill();
    module[1] ^= 1;
    let change = "UPDATE files SET contents = ? WHERE submission = 1";
    course.database().execute(change, [&module]).unwrap();
    course.restart();

    eventually(|| {
        let page = course.instructor().get("/course").text();
        Some(())
            .filter(|()| page.contains("these submissions are damaged"))
            .ok_or(page)
    });
    let ana = course.holder_of(&token);
    ana.get(&format!("/submissions/{id}"))
        .says(&["damaged on the server"]);
    ana.get(&format!("/submissions/{id}/file")).is(503);
    assert!(ana.judged(id)["mean"].is_null());
    let marks = course.marks();
    assert!(marks["ana"].is_none() && marks["bo"].is_some(), "{marks:?}");
    assert_eq!(course.marks_of_bundle(1), marks);

    course
        .desk
        .shell("echo >>course/gradings/1/grading.zip")
        .exits(0);
    course
        .instructor()
        .get(&format!("{GRADINGS}/1/bundle"))
        .is(503)
        .says(&["not as it was written"]);
}

#[test]
fn a_course_that_has_lost_its_database_does_not_start_afresh() {
    let mut course = Course::new();
    course.student("ana");
    course.kill();
    course.desk.shell("mv course whole").exits(0);
    for damage in [
        ": >course/course.db",
        "rm course/course.db",
        "rm course/course.db*",
    ] {
        let script = format!(
            "rm -rf course; cp -a whole course; {damage}; ls -l course/course.db* >before || :"
        );
        course.desk.shell(&script).exits(0);
        for flags in ["--listen 127.0.0.1:0", "--new-link", "--backup copy"] {
            let refused = course.desk.sweepbox(&format!("serve course {flags}"));
            refused
                .exits(2)
                .says(&["course.db is missing or empty", "serve a backup"]);
        }
        course
            .desk
            .shell("diff before <(ls -l course/course.db*)")
            .exits(0);
    }
}

#[test]
fn the_last_sound_rubric_stays_in_force_across_a_start() {
    let mut course = Course::with_rubric("[marks]\ncap = 20");
    for (damage, cause) in [
        ("echo capp = 3 >>course/rubric.toml", "line 2"),
        (": >course/rubric.toml", "is empty"),
        ("rm course/rubric.toml", "is missing"),
    ] {
        course.desk.shell(damage).exits(0);
        course.restart();
        let instructor = course.instructor();
        instructor.get("/course").says(&["still in force", cause]);
        instructor
            .get("/assignment")
            .says(&["The highest mark is 20"]);
    }
    course
        .instructor()
        .post("/rubric", &[("text", "[marks]\ncap = 20")])
        .is(303);
    assert!(
        !course
            .instructor()
            .get("/course")
            .text()
            .contains("still in force")
    );
}

#[test]
fn when_the_disk_takes_nothing_the_instructor_still_gets_in_and_sees_why() {
    let mut course = Course::new();
    let token = course.instructor().enrol("ana", "Ana");
    // The database's log is longer than this already, so nothing can be added to it.
    course.holder_of(&token).submit("a.txt", &[0; 300_000]);
    course.restart_after("trap '' XFSZ; ulimit -f 256");
    course
        .holder_of(&token)
        .upload(&[("a.txt", b"more")])
        .is(503);
    let browser = course.browser_of(&course.instructors_token);
    browser
        .get("/course")
        .is(200)
        .says(&["The server last failed", "free space"]);
}

#[test]
fn in_a_folder_that_others_can_enter_all_that_is_a_students_or_secret_is_private() {
    let desk = Desk::new();
    desk.write("course/rubric.toml", "[limits]\nfuel = 6000000");
    let mut course = Course::on(desk, "umask 0; chmod 755 course");
    course.student("ana").submit("a.wasm", &like("eager"));
    course.marks();
    let open_to_others = |course: &Course| {
        let entries = fs::read_dir(course.desk.path("course")).unwrap().flatten();
        let is_open = |entry: &fs::DirEntry| {
            let found = entry.metadata().unwrap();
            found.permissions().mode() & 0o077 != 0 && found.len() > 0
        };
        Vec::from_iter(entries.filter(is_open).map(|entry| entry.file_name()))
    };
    assert_eq!(open_to_others(&course), ["rubric.toml"]);
    course.restart_after("chmod 644 course/course.db*");
    assert_eq!(open_to_others(&course), ["rubric.toml"]);
}
