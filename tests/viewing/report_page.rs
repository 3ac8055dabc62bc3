//! The report and a student's page, in a browser.

use crate::support::class::{built_in, like};
use crate::support::guests::always;
use crate::support::{Desk, assert_has, project};

#[test]
fn the_report_sorts_filters_and_prints_and_a_students_match_plays() {
    let desk = Desk::new();
    desk.write("class/Ana López.wasm", built_in("backtracking"));
    desk.write("class/Bo.wasm", like("eager"));
    desk.write("class/<img src=x>.pdf", "%PDF");
    for number in 1..=250 {
        desk.write(&format!("class/s{number}.wasm"), always(1));
    }
    desk.write(
        "private.csv",
        "id,override,reason\nAna López.wasm,9,a\nBo.wasm,10,b",
    );
    desk.sweepbox("grade class --out out --seed s --count 6 --adjustments private.csv")
        .exits(0);
    assert_has(
        &desk.read("out/report.html"),
        &[
            "<b>1%</b>of the marks pass",
            "Mean scores from 4200",
            "<span>champion</span>",
        ],
    );
    let public = desk.sweepbox("run eager --seed check --json").json();
    let script = project("tests/browser/class.js");
    desk.shell(&format!(
        "node '{}' $PWD/out/report.html $PWD/out/handout/feedback/bo-* {}",
        script.display(),
        public["score"]
    ))
    .exits(0);
}

#[test]
fn what_lets_the_reports_script_run_changes_with_a_students_text() {
    let nonce_with = |name: &str| {
        let desk = Desk::new();
        desk.write(&format!("class/{name}.wasm"), always(1));
        desk.sweepbox("grade class --out out --seed s --count 1")
            .exits(0);
        let report = desk.read("out/report.html");
        let (_, after) = report.split_once("'nonce-").unwrap();
        after.split_once('\'').unwrap().0.to_owned()
    };
    assert_ne!(nonce_with("ana"), nonce_with("bo"));
}
