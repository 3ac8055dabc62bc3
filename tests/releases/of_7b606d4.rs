//! An output folder of release 7b606d4, which `stored/release-2` holds without its pages. It was
//! graded with `--seed pin --count 2 --fuel 6e6 --build --worksheet worksheet.csv`.

use crate::support::guests::always;
use crate::support::{Desk, assert_has, project};
use serde_json::{Value, json};

fn desk() -> Desk {
    let desk = Desk::new();
    let stored = project("tests/stored/release-2");
    desk.shell(&format!("cp -r '{}'/. .; mv output out", stored.display()))
        .exits(0);
    desk
}

fn marks(desk: &Desk) -> Value {
    let rows = desk.submissions();
    rows.iter().map(|row| row["mark"].clone()).collect()
}

#[test]
fn it_keeps_its_flags_and_its_marks_but_for_the_copy_and_the_draft() {
    let desk = desk();
    assert_eq!(marks(&desk), json!([7.0, 0.01, 4.5, 0.04, 1.78, 6.5, 2.0]));
    desk.sweepbox("grade class --out out").exits(0).says(&[
        "last run: --fuel 6e6 --build",
        "a copy of random",
        "it is a draft",
    ]);
    assert_eq!(marks(&desk), json!([7.0, 0.01, 4.5, 0.04, null, null, 2.0]));
    assert_has(&desk.read("out/handout/leaderboard.html"), &[">Ana<"]);
}

#[test]
fn its_unconverted_grades_are_known_for_ours_and_replaced() {
    let desk = desk();
    desk.write("fresh.csv", desk.read("out/upload.csv"));
    desk.sweepbox("grade class --out out --worksheet fresh.csv")
        .exits(0)
        .says(&["with 5 marks"]);
    assert_has(&desk.read("out/upload.csv"), &["2 days late,70,100.00"]);
}

#[test]
fn its_adjustments_belong_to_the_work_that_it_saw() {
    let desk = desk();
    for folder in ["Ana_11", "Carla_13", "Gema_17"] {
        desk.write(
            &format!("class/{folder}_assignsubmission_file/fdm.wasm"),
            always(1),
        );
    }
    desk.sweepbox("grade class --out out").exits(0);
    let kinds = ["11", "13", "17"].map(|id| desk.submission(id)["kind"].clone());
    assert_eq!(
        kinds,
        [
            "adjustment-outdated",
            "override-outdated",
            "marked-as-absent"
        ]
    );
}

#[test]
fn a_limit_that_both_a_flag_and_an_edit_may_have_set_is_asked_for() {
    let desk = desk();
    desk.write("out/rubric.toml", "limits.fuel = 8e6");
    desk.sweepbox("grade class --out out")
        .exits(2)
        .says(&["does not say which is newer", "--fuel"]);
    desk.sweepbox("grade class --out out --fuel 8e6").exits(0);
}
