//! The editor's *Step through this move*, in Chromium.

use super::gdb;
use crate::support::course::Course;
use crate::support::project;
use serde_json::json;

#[test]
fn it_goes_forwards_and_back_through_calls_recursion_and_a_fault() {
    let course = Course::with_pinned_compiler();
    let seen = gdb::seen_natively(&course.desk);
    let expected = json!({"stops": seen.in_faulty_move, "atFault": seen.at_fault});
    course.desk.write("gdb.json", expected.to_string());
    let script = project("tests/browser/stepping.js");
    let link = format!("{}/join/{}", course.url, course.instructors_token);
    course
        .desk
        .shell(&format!("node '{}' {link}", script.display()))
        .exits(0);
}
