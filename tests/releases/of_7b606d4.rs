//! What release 7b606d4 wrote, which `stored/release-2` holds without its pages. The output
//! folder was graded with `--seed pin --count 2 --fuel 6e6 --build --worksheet worksheet.csv`.

use super::same_data::assert_keeps;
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

#[test]
fn its_shards_merge_with_every_reason_for_review() {
    let desk = desk();
    desk.sweepbox("merge shard-1 shard-2 --out merged")
        .exits(0)
        .says(&[
            "dani.c is binary data",
            "it plays the leap game, not the robot game",
            "gema.zip cannot be read",
        ]);
    let rows =
        |file| serde_json::from_str::<Value>(&desk.read(file)).unwrap()["submissions"].take();
    let mut then = rows("merged-results.json");
    // Held rows have since left the ranks.
    for row in then.as_array_mut().unwrap() {
        let row = row.as_object_mut().unwrap();
        row.remove("rank_range");
        if row["mark"].is_null() {
            row["rank"] = Value::Null;
            row["ranked"] = false.into();
        }
    }
    assert_keeps(&rows("merged/results.json"), &then, "submissions");
}

#[test]
fn its_replays_open_and_verify() {
    let desk = desk();
    for (name, shown) in [
        ("board", "finished"),
        (
            "checked",
            "index 3 is past the end of `seen`, which holds 3",
        ),
        ("divides", "the strategy divided by zero"),
        ("leap", "the module must export `fdm`"),
    ] {
        let replay = format!("replay replays/{name}.json");
        desk.sweepbox(&replay).exits(0).says(&[shown]);
        desk.sweepbox(&format!("{replay} --html page.html"))
            .exits(0);
    }
    for (name, module) in [("board", "nearest"), ("divides", "divides")] {
        desk.copy(&format!("tests/stored/release-1/inputs/{module}.wasm"));
        desk.sweepbox(&format!(
            "replay replays/{name}.json --verify {module}.wasm"
        ))
        .exits(0);
    }
}
