//! Courses in Chromium. Each script is in `tests/browser`.

use crate::support::course::Course;
use crate::support::project;

fn run(script: &str) {
    let course = Course::with_pinned_compiler();
    course.desk.copy("tests/guests/student.c");
    course
        .desk
        .copy("runner/engine/src/games/robot/built-ins/backtracking.wasm");
    let script = project("tests/browser").join(script);
    let link = format!("{}/join/{}", course.url, course.instructors_token);
    course
        .desk
        .shell(&format!("node '{}' {link}", script.display()))
        .exits(0);
}

#[test]
fn a_new_course_reaches_a_published_mark_in_a_browser() {
    run("course.js");
}

#[test]
fn a_page_acts_only_as_the_person_whom_it_shows() {
    run("identity.js");
}

#[test]
fn saved_is_true_with_two_tabs_a_slow_network_and_a_tab_closed_in_mid_word() {
    run("saving.js");
}

#[test]
fn an_action_happens_once_and_an_old_tab_undoes_nothing() {
    run("once.js");
}

#[test]
fn a_run_fits_a_laptops_screen_and_comes_into_view_on_a_phone() {
    run("screens.js");
}

#[test]
fn two_assignments_one_in_pairs_go_from_the_roster_to_marks_with_comments_on_lines() {
    run("term.js");
}
