//! Copies are told apart by kind, and everyone's source is laid out for other tools.

use crate::support::class::built_in;
use crate::support::guests::NO_LIBC;
use crate::support::{Desk, assert_has, project};
use serde_json::{Value, json};
use std::fs;

/// It chases the last piece that it finds, as nothing that ships does.
const OWN: &str = "int fdm(char **board) {
    int at = 0, goal = 0;
    for (int cell = 0; cell < 225; cell++) {
        if (board[cell / 15][cell % 15] == 'X') at = cell;
        if (board[cell / 15][cell % 15] == 'o') goal = cell;
    }
    if (goal / 15 != at / 15) return goal > at ? 2 : 0;
    return goal > at ? 1 : 3;
}
";

fn copies(desk: &Desk) -> Value {
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    results["copies"].clone()
}

#[test]
fn copies_between_students_are_told_apart_and_simple_strategies_are_only_counted() {
    let desk = Desk::new();
    desk.write("class/ana/fdm.c", OWN);
    desk.write("class/bea/mine.c", OWN.replace('\n', "\r\n"));
    let renamed = OWN.replace("goal", "meta").replace("cell", "casilla");
    desk.write("class/cy/aux.c", format!("/* Cy */\n{renamed}"));
    desk.write("class/cy/unused.c", "int other;");
    let backwards = OWN
        .replace(
            "cell = 0; cell < 225; cell++",
            "cell = 224; cell >= 0; cell--",
        )
        .replace("== 'o')", "== 'o' && !goal)");
    desk.write("class/di/fdm.c", backwards);
    desk.write("class/empty-1.wasm", "");
    desk.write("class/empty-2.wasm", "");
    desk.compile_guest(NO_LIBC, "nearest.c", "class/ed.wasm");
    desk.compile_guest(&format!("{NO_LIBC} -O0"), "nearest.c", "class/flo.wasm");

    desk.grade("--build")
        .says(&["2 entries move as a simple built-in"]);
    let expected = json!([
        {"kind": "identical-files", "ids": ["ana", "bea"]},
        {"kind": "identical-code", "ids": ["ana", "bea", "cy"]},
        {"kind": "same-moves", "ids": ["ana", "bea", "cy", "di"]},
    ]);
    assert_eq!(copies(&desk), expected);
    assert_has(
        &desk.read("out/report.html"),
        &["Identical files: ana, bea"],
    );
    assert!(!desk.feedback("ana").contains("Identical"));

    let listing = || {
        desk.shell("cd out/sources; ls */* | sed 's/-[0-9a-f]*\\//:/'")
            .stdout
    };
    let expected = "ana:1-fdm.c\nbea:1-mine.c\ncy:1-aux.c\ncy:2-unused.c\ndi:1-fdm.c\n";
    assert_eq!(listing(), expected);
    assert_has(
        &desk.read("out/starter/robot.c"),
        &["dir_t fdm(char **board)"],
    );
    assert_eq!(desk.shell("cat out/sources/bea-*/*").stdout, OWN);
    desk.shell("rm -r class/bea class/cy/unused.c").exits(0);
    desk.grade("");
    assert_eq!(listing(), "ana:1-fdm.c\ncy:1-aux.c\ndi:1-fdm.c\n");
}

#[test]
fn whatever_ships_with_sweepbox_is_known_as_a_module_or_as_source() {
    let desk = Desk::new();
    desk.write("class/a.wasm", built_in("champion"));
    desk.write("class/b.wasm", built_in("eager"));
    let clusters = fs::read_to_string(project("example-strategies/c/clusters.c")).unwrap();
    desk.write("class/c.c", clusters.replace("pieces", "piezas"));
    desk.copy("example-strategies/cpp/two_ahead.cpp");
    desk.copy("example-strategies/zig/gravity.zig");
    desk.shell(
        "sweepbox build two_ahead.cpp -o class/d.wasm
         sweepbox build gravity.zig -o class/e.wasm
         sweepbox new class/f --language es
         sweepbox new starter --lang zig
         sweepbox build starter -o class/g.wasm",
    )
    .exits(0);
    desk.grade("--build");
    assert_has(
        &desk.read("out/report.html"),
        &["1 entry moves as a simple"],
    );
    let is_held = desk
        .submissions()
        .into_iter()
        .map(|row| row["kind"] == "shipped");
    assert_eq!(
        Vec::from_iter(is_held),
        [true, true, true, true, true, false, false]
    );
    let shipped = |of: &str, id: &str| json!({"kind": "shipped", "of": of, "ids": [id]});
    let expected = json!([
        shipped("champion", "a.wasm"),
        shipped("eager", "b.wasm"),
        shipped("clusters.c", "c.c"),
        shipped("two_ahead.cpp", "d.wasm"),
        shipped("gravity.zig", "e.wasm"),
        {"kind": "starter", "ids": ["f"]},
    ]);
    assert_eq!(copies(&desk), expected);
}
