//! Where the move that is shown is not the whole of the match's own.

use crate::support::Desk;
use serde_json::{Value, json};

fn step(desk: &Desk, source: &str, flags: &str, code: i32) -> Value {
    desk.write("robot.c", source);
    desk.sweepbox(&format!("step robot.c fill.txt --json {flags}"))
        .exits(code)
        .json()
}

#[test]
fn the_move_is_the_one_that_the_match_made() {
    let desk = Desk::new();
    desk.copy("tests/guests/breadth_first.c");
    let directions = desk.play("breadth_first.c")["directions"]
        .as_str()
        .unwrap()
        .to_owned();
    for number in [1, 900, 1000] {
        let result = desk
            .sweepbox(&format!(
                "step breadth_first.c fill.txt --move {number} --json"
            ))
            .exits(0)
            .json();
        assert_eq!(
            result["checked_answer"].to_string(),
            directions[number - 1..number]
        );
        assert_eq!(
            json!([result["answer"], result["notices"]]),
            json!([result["checked_answer"], []])
        );
    }
}

#[test]
fn a_build_with_checks_that_chooses_otherwise_says_so_and_still_sees_the_matchs_boards() {
    let source = "int fdm(char **board) {
        int column = 0;
        while (board[0][column] != 'X') column++;
    #ifdef __OPTIMIZE__
        return 1;
    #else
        return 2;
    #endif
    }";
    let desk = Desk::new();
    let result = step(&desk, source, "--move 6", 0);
    assert_eq!(
        json!([
            result["answer"],
            result["checked_answer"],
            result["earlier_difference"]
        ]),
        json!([1, 2, 1])
    );
    let last = result["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["values"][1], json!({"name": "column", "value": "5"}));
    desk.sweepbox("step robot.c fill.txt --move 6")
        .exits(0)
        .says(&[
            "robot.c:3: while",
            "column = 5",
            "chose another",
            "returned 1",
        ]);
}

#[test]
fn stepping_changes_no_reading_of_the_fuel() {
    let source = "#include \"sweepbox.h\"
    int twice(int n) { return 2 * n; }
    dir_t fdm(char **board) {
        int tries = 0;
        for (long long stop_at = fuel_left() - 50000; fuel_left() > stop_at;) tries += twice(1);
        int left = (int)fuel_left();
        return (tries + left) % 1000;
    }";
    let desk = Desk::new();
    let result = step(&desk, source, "--move 1", 0);
    desk.sweepbox("run robot.c fill.txt --debug --replay checked.json")
        .exits(0);
    let replay: Value = serde_json::from_str(&desk.read("checked.json")).unwrap();
    assert_eq!(result["checked_answer"], replay["other_values"][0]);
}

#[test]
fn a_long_move_is_cut_and_one_that_never_ends_still_opens() {
    let desk = Desk::new();
    let counting = |condition| {
        format!(
            "int fdm(char **board) {{\nvolatile unsigned n = 0;\nwhile ({condition})\nn++;\nreturn 1;\n}}"
        )
    };
    for (condition, answer, notice) in [
        ("n < 50000", json!(1), "first 20000 steps"),
        ("n >= 0", json!(null), "first 20000 steps"),
    ] {
        let result = step(&desk, &counting(condition), "--move 1", 0);
        assert_eq!(result["steps"].as_array().unwrap().len(), 20_000);
        assert_eq!(
            json!([result["was_cut"], result["checked_answer"]]),
            json!([true, answer])
        );
        assert!(
            result["notices"].to_string().contains(notice),
            "{}",
            result["notices"]
        );
    }
}

#[test]
fn a_move_that_cannot_be_reached_names_the_one_that_can() {
    let desk = Desk::new();
    let result = step(
        &desk,
        "int seen[4], turn;\nint fdm(char **board) {\nseen[turn++ % 5] = 1;\nreturn 1;\n}",
        "--move 9",
        1,
    );
    assert_eq!(
        json!([
            result["steps"],
            result["fault"]["move"],
            result["fault"]["kind"]
        ]),
        json!([[], 5, "out-of-bounds"])
    );
    desk.sweepbox("step robot.c fill.txt --move 9")
        .exits(1)
        .says(&[
            "stops before it, in move 5",
            "sweepbox step robot.c fill.txt --move 5",
        ]);
}

#[test]
fn what_cannot_be_stepped_says_why() {
    let desk = Desk::new();
    desk.copy("tests/guests/nearest.c");
    desk.write("broken.c", "int fdm(char **board) { return 1 }");
    for (arguments, code, says) in [
        ("nearest.c fill.txt --move 1001", 2, "its last move is 1000"),
        ("nearest.c fill.txt --move 0", 2, "--move"),
        ("eager fill.txt --move 1", 2, "only C and C++ source"),
        (
            "nearest.c --game leap --move 1",
            2,
            "only a game on a board",
        ),
        (
            "nearest.c --board check:nowhere --move 1",
            2,
            "check:crowded",
        ),
        ("broken.c fill.txt --move 1", 1, "expected ';'"),
    ] {
        desk.sweepbox(&format!("step {arguments}"))
            .exits(code)
            .says(&[says]);
    }
}
