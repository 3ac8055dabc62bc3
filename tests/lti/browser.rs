//! From registration to a mark in Chromium, across two sites, with third-party cookies blocked.

use crate::support::campus::Campus;
use crate::support::course::Course;
use crate::support::project;

#[test]
fn a_course_goes_from_registration_to_the_gradebook_through_a_platforms_frames() {
    let Campus { course, platform } = &Campus::around(Course::with_pinned_compiler());
    let script = project("tests/browser/lti.js");
    let link = format!("{}/join/{}", course.url, course.instructors_token);
    let command = format!("node '{}' {link} {}", script.display(), platform.url);
    course.desk.shell(&command).exits(0);
    assert_eq!(platform.stored(), ["7", "8"]);
}
