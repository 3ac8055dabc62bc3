//! `sweepbox par`, and `--par`.

use crate::support::guests::always;
use crate::support::{Desk, assert_has};

#[test]
fn par_is_reached_by_its_own_moves_and_other_commands_measure_against_it() {
    let desk = Desk::new();
    let par = desk.sweepbox("par fill.txt --json").exits(0).json();
    desk.write(
        "s.c",
        format!(
            "int n; int fdm(char **b) {{ return {}[n++] - '0'; }}",
            par["directions"]
        ),
    );
    assert_eq!(desk.play("s.c")["score"], par["score"]);
    let score = par["score"].as_f64().unwrap();
    assert!(score > desk.play("champion")["score"].as_f64().unwrap() + 200.0);

    desk.write("set/a.txt", desk.bytes("fill.txt"));
    desk.write("class/s.wasm", always(1));
    assert_eq!(desk.play("s.c --par")["share_of_par"], 1.0);
    desk.sweepbox("compare eager --fills set --par")
        .exits(0)
        .says(&["of par", &format!("{:.1}%", 413_000.0 / score)]);
    desk.sweepbox("grade class --out out --fills set --par")
        .exits(0)
        .says(&["0.4% of par"]);
    assert!(
        (desk.submission("s.wasm")["share_of_par"].as_f64().unwrap() - 20.0 / score).abs() < 1e-12
    );
    assert_has(
        &desk.read("out/gradebook.csv"),
        &[",arithmetic,share_of_par\r\n", ",0.0042\r\n"],
    );
}

#[test]
fn par_loses_only_what_cannot_be_had() {
    let desk = Desk::new();
    // One piece falls on its twin, and one cannot be reached before the next falls on it.
    desk.write("short.txt", "0,0 0,3 0,3 14,14 3,3\n14,14 5,5 6,6 7,7 8,8");
    desk.sweepbox("par short.txt")
        .exits(0)
        .says(&["Par is 80 of 100"]);
}
