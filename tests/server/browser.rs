//! A whole course, in Chromium.

use crate::support::course::Course;
use crate::support::project;

#[test]
fn a_new_course_reaches_a_published_mark_in_a_browser() {
    let course = Course::with_pinned_compiler();
    course.desk.copy("tests/guests/student.c");
    course
        .desk
        .copy("runner/engine/src/games/robot/built-ins/backtracking.wasm");
    let script = project("tests/browser/course.js");
    let link = format!("{}/join/{}", course.url, course.instructors_token);
    course
        .desk
        .shell(&format!("node '{}' {link}", script.display()))
        .exits(0);
}
