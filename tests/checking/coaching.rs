//! What `run` and `compare` tell a student, and the ways of trying an idea.

use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

fn total(result: &Value) -> f64 {
    let parts = [&result["lost"]["overlap"], &result["lost"]["left"]];
    parts.iter().map(|part| part.as_f64().unwrap()).sum()
}

#[test]
fn the_score_and_the_losses_add_up_to_what_was_dropped() {
    let desk = Desk::new();
    let result = desk.play("eager");
    assert_eq!(result["score"].as_f64().unwrap() + total(&result), 5000.0);
    assert_eq!(result["findings"], json!([]));

    desk.write("short.txt", "0,3 0,3 0,3 9,9 8,8");
    desk.write("right.c", "int fdm(char **b) { return 1; }");
    let ran = desk.sweepbox("run right.c short.txt --json");
    assert_eq!(ran.json()["lost"], json!({"overlap": 20, "left": 20}));
    desk.sweepbox("run right.c short.txt")
        .says(&["20 to overlap", "20 left on the board"]);

    let compared = desk
        .sweepbox("compare eager random --seed s --count 4 --json")
        .json();
    for strategy in compared["strategies"].as_array().unwrap() {
        assert_eq!(strategy["mean"].as_f64().unwrap() + total(strategy), 5000.0);
    }
}

#[test]
fn compare_offers_the_biggest_loss_side_by_side() {
    let desk = Desk::new();
    desk.copy("tests/guests/student.c");
    let compared = desk
        .sweepbox("compare champion student.c --seed s --count 6 --json")
        .json();
    let score = |strategy: usize, fill: usize| {
        compared["strategies"][strategy]["scores"][fill]
            .as_i64()
            .unwrap()
    };
    let biggest = (0..6)
        .map(|fill| score(0, fill) - score(1, fill))
        .max()
        .unwrap();

    for order in ["champion student.c", "student.c champion"] {
        let text = desk
            .sweepbox(&format!("compare {order} --seed s --count 6"))
            .stdout;
        let offered: Vec<&str> = text.lines().filter(|line| line.contains("--vs")).collect();
        let [command] = offered[..] else {
            panic!("{text}")
        };
        desk.shell(command)
            .exits(0)
            .says(&[&format!("student.c is {biggest} points behind champion")]);
    }
    let both = desk.play("student.c --vs eager");
    assert_eq!(both["vs"]["directions"], desk.play("eager")["directions"]);
}

#[test]
fn a_match_that_goes_plainly_wrong_gets_its_likely_cause() {
    let desk = Desk::new();
    let causes = [
        (
            "#include <stdlib.h>\nint fdm(char **b) {\nsrand(1);\nreturn rand() % 4; }",
            "reseeds",
            json!("robot.c:3"),
        ),
        (
            "#include <stdio.h>\nint fdm(char **b) { int d = 0;\nscanf(\"%d\", &d); return d; }",
            "reads-input",
            json!("robot.c:3"),
        ),
        (
            "int *p;\nint fdm(char **b) {\nreturn p[1]++; }",
            "null-pointer",
            json!("robot.c:3"),
        ),
        (
            "int fdm(char **b) { return 7; }",
            "wasted-moves",
            Value::Null,
        ),
    ];
    for (source, kind, place) in causes {
        desk.write("robot.c", source);
        let first = &desk.play("robot.c")["findings"][0];
        assert_eq!([&first["kind"], &first["place"]], [&json!(kind), &place]);
        desk.sweepbox("run robot.c fill.txt")
            .says(&["likely cause: ", first["hint"].as_str().unwrap()]);
    }
}

#[test]
fn each_way_of_stopping_has_its_own_words_and_the_students_line_first() {
    let stops = [
        ("assert(n < 0);", "an assert was false"),
        ("abort();", "calling abort()"),
        ("std::vector<int> v(1); n += v.at(n + 1);", "index or a key"),
        (
            "std::vector<int> v(-n); keep = v.data();",
            "impossible size",
        ),
    ];
    for desk in Desk::both() {
        for (statement, words) in stops {
            let source = format!(
                "#include <cassert>\n#include <cstdlib>\n#include <vector>\n\
                 int n = 1, *volatile keep;\nint fdm(char **b) {{\n{statement}\nreturn n; }}"
            );
            desk.write("robot.cpp", source);
            let text = desk
                .sweepbox("run robot.cpp fill.txt")
                .exits(1)
                .says(&[words])
                .stdout;
            let stack = text.split("innermost first:\n").nth(1).unwrap();
            assert!(
                stack.starts_with("  fdm(char**) at robot.cpp:6\n"),
                "{text}"
            );
            assert!(!text.contains("std::__"), "{text}");
        }
    }
}

#[test]
fn a_recursion_is_not_taken_for_the_librarys() {
    let desk = Desk::new();
    let source = "int n;\nint deep(int d) { n += deep(d + 1); return n * deep(d); }\n\
                  int fdm(char **b) { return deep(0); }";
    desk.write("robot.c", source);
    let ran = desk
        .sweepbox("run robot.c fill.txt")
        .exits(1)
        .says(&["deep at robot.c:2"]);
    assert!(!ran.stdout.contains("library"), "{ran:?}");
}

#[test]
fn an_endless_loop_gets_its_line() {
    let loops = [
        ("while (far(b) != 'Z') n += 2;", "going round here when"),
        (
            "for (;;) { int *p = new int[99]; p[0] = n; }",
            "more memory",
        ),
    ];
    for desk in Desk::both() {
        for (statement, words) in loops {
            let source = format!(
                "int n;\nchar far(char **b) {{ for (int i = 0; i < 2; i++) n++; return b[9][9]; }}\n\
                 int fdm(char **b) {{\nif (++n < 4) return 1;\n{statement}\nreturn 1; }}"
            );
            desk.write("robot.cpp", source);
            for command in ["run robot.cpp fill.txt", "check robot.cpp"] {
                desk.sweepbox(command)
                    .exits(1)
                    .says(&["robot.cpp:5: the move", words]);
            }
        }
    }
}

#[test]
fn a_rust_strategy_that_asks_the_time_is_pointed_to_fuel_left() {
    let desk = Desk::new();
    let source = "use sweepbox_sdk::*;\nfn choose(_: &Board) -> Direction {\n\
                  println!(\"{:?}\", std::time::Instant::now());\nDirection::Up }\nstrategy!(choose);";
    desk.write(
        "robot.rs",
        source.replace("println", "sweepbox_sdk::println"),
    );
    desk.sweepbox("run robot.rs fill.txt")
        .exits(1)
        .says(&["fuel_left", "at robot.rs:3"]);
}

fn board(first_rows: &[&str]) -> String {
    let row = |index| format!("{:.<15}\n", first_rows.get(index).unwrap_or(&""));
    (0..15).map(row).collect()
}

#[test]
fn a_match_starts_from_a_typed_position() {
    let desk = Desk::new();
    desk.write("board.txt", board(&["", "..X.o", "", "....o"]));
    let result = desk
        .sweepbox("run eager --board board.txt --json --replay r.json")
        .exits(0)
        .json();
    assert!(result["directions"].as_str().unwrap().starts_with("1122"));
    assert_eq!(
        [&result["score"], &result["seed"]],
        [&json!(20), &Value::Null]
    );
    assert_eq!(result["findings"], json!([]));
    desk.sweepbox("replay r.json")
        .exits(0)
        .says(&["20 points, of 20 possible"]);
    desk.sweepbox("replay r.json --verify eager").exits(0);
    desk.write(
        "edited.json",
        desk.read("r.json").replacen("· · X", "X · ·", 1),
    );
    desk.sweepbox("replay edited.json").exits(2);

    let with_drops = desk.play("eager --board board.txt");
    assert_eq!(
        with_drops["score"].as_f64().unwrap() + total(&with_drops),
        5020.0
    );

    desk.write("board.txt", board(&["X", "..0"]));
    desk.sweepbox("run eager --board board.txt")
        .exits(2)
        .says(&["board.txt, line 2", "`0` is not a cell"]);
}

#[test]
fn a_macro_is_set_from_the_command_line() {
    for desk in Desk::both() {
        desk.write(
            "guarded.c",
            "#ifndef WAY\n#define WAY 0\n#endif\nint fdm(char **b) { return WAY; }",
        );
        desk.write(
            "plain.cpp",
            "#include <vector>\n#define WAY 0 // up\nint fdm(char **b) { return WAY; }",
        );
        for file in ["guarded.c", "plain.cpp"] {
            let result = desk.play(&format!("{file} -D WAY=1+1"));
            assert_eq!(result["directions"], "2".repeat(1000));
        }
        desk.shell("sweepbox build guarded.c -DWAY=3 -D 'NOTE=a b'")
            .exits(0)
            .says(&["-D NOTE changes nothing"]);
        assert_eq!(desk.play("guarded.wasm")["directions"], "3".repeat(1000));
        desk.sweepbox("compare guarded.c guarded.wasm -D WAY=1 --seed s --count 1")
            .says(&["--seed s --nth 1 -D WAY=1", "guarded.wasm is already built"]);
        desk.write(
            "constant.c",
            "const int WAY = 1;\nint fdm(char **b) { return WAY; }",
        );
        desk.sweepbox("build constant.c -D WAY=2")
            .exits(1)
            .says(&["-D replaces `WAY`"]);
        for bad in ["1=2", "WAY=1,5", "=3"] {
            desk.sweepbox(&format!("check guarded.c -D {bad}"))
                .exits(2)
                .says(&["WEIGHT=1.5"]);
        }
    }
}

#[test]
fn run_writes_the_page_that_replay_does() {
    let desk = Desk::new();
    desk.write("odd.c", "int fdm(char **b) { return 77; }");
    desk.sweepbox("run odd.c fill.txt --html run.html --replay r.json")
        .exits(0);
    desk.sweepbox("replay r.json --html replay.html").exits(0);
    assert_eq!(desk.read("run.html"), desk.read("replay.html"));
    assert_has(&desk.read("run.html"), &["fdm returned 77: no direction"]);
    desk.sweepbox("run eager --html fill.txt")
        .exits(2)
        .says(&["not a web page"]);
}
