//! Grading into the same folder again: nothing is lost, and nothing is played twice.

use crate::support::class::{FEW_FILLS, built_in, like};
use crate::support::guests::{always, at_move_four};
use crate::support::{Desk, SWEEPBOX, eventually, project};
use serde_json::{Value, json};
use std::process::Stdio;

#[test]
fn results_are_the_same_bytes_whatever_the_jobs_and_after_a_kill() {
    let desk = Desk::with_class();
    desk.write("class/slow.wasm", built_in("backtracking"));
    let flags = "--count 40 --seed s --fuel-per-move 2e7";
    desk.sweepbox(&format!("grade class --out one --jobs 1 {flags}"))
        .exits(0)
        .says(&["matches played now: 280"]);
    desk.sweepbox(&format!("grade class --out two --jobs 2 {flags}"))
        .exits(0);
    assert_eq!(desk.read("one/results.json"), desk.read("two/results.json"));

    let arguments = format!("grade class --out out --jobs 1 {flags}");
    let mut runner = desk
        .command(SWEEPBOX)
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let stored = || {
        desk.shell(r#"cat out/matches/* | grep -c '"result":'"#)
            .stdout
            .trim()
            .parse::<usize>()
            .unwrap()
    };
    eventually(|| (stored() >= 10).then_some(()).ok_or("some matches".into()));
    runner.kill().unwrap();
    runner.wait().unwrap();
    let left = 280 - stored();
    assert!(
        !desk.path("out/results.json").exists(),
        "the kill came too late"
    );
    desk.shell(r#"for file in out/matches/*; do printf '{"fill":"cut sho' >> "$file"; done"#)
        .exits(0);
    desk.sweepbox("grade class --out out --fuel-per-move 2e7")
        .exits(0)
        .says(&[&format!("matches played now: {left}\n")]);
    assert_eq!(desk.read("one/results.json"), desk.read("out/results.json"));
    desk.sweepbox("grade class --out out --fuel-per-move 2e7")
        .says(&["matches played now: 0\n"]);
}

#[test]
fn a_second_run_plays_what_is_new_and_lists_the_marks_that_changed() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    desk.write("class/gone.wasm", always(1));
    let grade = |flags: &str| {
        desk.sweepbox(&format!("grade class --out class/out {flags}"))
            .exits(0)
    };
    grade("--count 4").says(&["seed: ", "2 submissions", "matches played now: 8"]);
    grade("").says(&["2 submissions", "matches played now: 0", "No mark changed"]);

    desk.write("class/late.wasm", always(2));
    desk.shell("rm class/gone.wasm").exits(0);
    grade("").says(&[
        "matches played now: 4",
        "late.wasm: new -> ",
        "gone.wasm: ",
        "no longer among",
    ]);
    assert_eq!(
        desk.shell("ls class/out/handout/feedback | wc -l")
            .stdout
            .trim(),
        "2"
    );

    desk.shell("sed -i 's/^scale = .*/scale = [[0, 3], [1, 3]]/; s/^bonuses = .*/bonuses = []/' class/out/rubric.toml").exits(0);
    grade("").says(&["matches played now: 0", "ana.wasm: ", " -> 3\n"]);
    grade("--count 5").says(&["matches played now: 2"]);
    for other in ["--fuel 1e9", "--symbols xo.", "--seed other"] {
        grade(other).says(&["matches played now: 10", "differ from the last run's"]);
    }
    assert_eq!(
        desk.shell("cat class/out/earlier/*manifest.json | grep -c '\"seed\"'")
            .stdout
            .trim(),
        "2"
    );
}

#[test]
fn fills_from_files_are_kept_too() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", always(1));
    desk.write("set/a.txt", desk.bytes("fill.txt"));
    desk.sweepbox("grade class --out out --fills set").exits(0);
    desk.shell("rm -r set; sweepbox grade class --out out")
        .exits(0)
        .says(&["matches played now: 0"]);
    assert_eq!(desk.submission("ana.wasm")["total"], 20);
    desk.write("out/fills/fill-001.txt", "1,1 1,1 1,1 1,1 1,1");
    desk.sweepbox("grade class --out out")
        .exits(2)
        .says(&["not those that its manifest lists"]);
}

#[test]
fn a_folder_in_use_or_of_other_files_is_refused() {
    let desk = Desk::new();
    desk.write("class/slow.wasm", at_move_four("", "(loop (br 0))"));
    let arguments = "grade class --out out --fuel 1e18 --fuel-per-move 1e18 --jobs 1";
    let mut first = desk
        .command(SWEEPBOX)
        .args(arguments.split(' '))
        .spawn()
        .unwrap();
    eventually(|| {
        desk.path("out/manifest.json")
            .exists()
            .then_some(())
            .ok_or("the first run".into())
    });
    let second = desk.sweepbox(arguments);
    first.kill().unwrap();
    first.wait().unwrap();
    second.exits(2).says(&["another sweepbox is using out"]);
    desk.sweepbox("grade class --out .")
        .exits(2)
        .says(&["holds other files"]);
}

#[test]
fn a_full_disk_is_a_clear_error_and_costs_nothing_that_was_played() {
    let desk = Desk::with_class();
    desk.grade("");
    let results = desk.read("out/results.json");
    desk.shell("ln -sf /dev/full out/gradebook.csv").exits(0);
    desk.sweepbox(&format!("grade class --out out {FEW_FILLS}"))
        .exits(3)
        .says(&["gradebook.csv: the disk is full"]);
    assert_eq!(desk.read("out/results.json"), results);
    desk.shell("rm out/gradebook.csv").exits(0);
    desk.grade("").says(&["matches played now: 0"]);
}

/// The folder must never be graded again in place: it is what holds the format.
#[test]
fn an_output_folder_of_the_first_format_opens_whole() {
    let desk = Desk::new();
    desk.shell(&format!(
        "cp -r '{}' out",
        project("tests/stored/output-1").display()
    ))
    .exits(0);
    let manifest: Value = serde_json::from_str(&desk.read("out/manifest.json")).unwrap();
    for (id, hash) in manifest["modules"].as_object().unwrap() {
        let module = desk.bytes(&format!("out/modules/{}.wasm", hash.as_str().unwrap()));
        desk.write(&format!("class/{id}"), module);
    }
    let marks = |desk: &Desk| -> Value {
        desk.submissions()
            .iter()
            .map(|row| json!([row["id"], row["scores"], row["mark"]]))
            .collect()
    };
    let stored = marks(&desk);
    desk.sweepbox("grade class --out out")
        .exits(0)
        .says(&["on 2 fills", "No mark changed"]);
    assert_eq!(marks(&desk), stored);
    assert_eq!(desk.submission("bo.wasm")["override_reason"], "appeal");
    assert!(!desk.read("out/handout/leaderboard.html").contains("ana"));
}
